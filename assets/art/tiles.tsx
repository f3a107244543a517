<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="48" tileheight="48" tilecount="24" columns="6">
 <image source="tiles.png" width="288" height="192"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,48 48,0 48,48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="solid"/>
 <tile id="8" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,48 48,24 48,48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,24 48,0 48,48 0,48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="solid"/>
 <tile id="11" type="ladder"/>
 <tile id="12" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="48" height="14"/>
  </objectgroup>
 </tile>
 <tile id="13" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polyline points="0,48 48,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polyline points="0,24 48,0"/>
   </object>
  </objectgroup>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="192" tileheight="240" tilecount="8" columns="4">
 <image source="props.png" width="768" height="480"/>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="140"/>
   <frame tileid="3" duration="140"/>
   <frame tileid="4" duration="140"/>
   <frame tileid="5" duration="140"/>
   <frame tileid="6" duration="140"/>
   <frame tileid="7" duration="140"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="140"/>
   <frame tileid="4" duration="140"/>
   <frame tileid="5" duration="140"/>
   <frame tileid="6" duration="140"/>
   <frame tileid="7" duration="140"/>
   <frame tileid="2" duration="140"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="140"/>
   <frame tileid="5" duration="140"/>
   <frame tileid="6" duration="140"/>
   <frame tileid="7" duration="140"/>
   <frame tileid="2" duration="140"/>
   <frame tileid="3" duration="140"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="140"/>
   <frame tileid="6" duration="140"/>
   <frame tileid="7" duration="140"/>
   <frame tileid="2" duration="140"/>
   <frame tileid="3" duration="140"/>
   <frame tileid="4" duration="140"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="140"/>
   <frame tileid="7" duration="140"/>
   <frame tileid="2" duration="140"/>
   <frame tileid="3" duration="140"/>
   <frame tileid="4" duration="140"/>
   <frame tileid="5" duration="140"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="140"/>
   <frame tileid="2" duration="140"/>
   <frame tileid="3" duration="140"/>
   <frame tileid="4" duration="140"/>
   <frame tileid="5" duration="140"/>
   <frame tileid="6" duration="140"/>
  </animation>
 </tile>
</tileset>

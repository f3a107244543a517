<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="48" tileheight="48" tilecount="72" columns="8">
 <image source="tiles.png" width="384" height="432"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,48 48,0 48,48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,48 48,24 48,48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,24 48,0 48,48 0,48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="24,48 48,0 48,48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,48 24,0 48,0 48,48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 48,0 48,48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="48" height="14"/>
  </objectgroup>
 </tile>
 <tile id="29" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="48" height="14"/>
  </objectgroup>
 </tile>
 <tile id="30" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="48" height="14"/>
  </objectgroup>
 </tile>
 <tile id="31" type="ladder"/>
 <tile id="32" type="pickup">
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="6" width="36" height="36"/>
  </objectgroup>
  <animation>
   <frame tileid="32" duration="130"/>
   <frame tileid="33" duration="130"/>
   <frame tileid="34" duration="130"/>
   <frame tileid="35" duration="130"/>
  </animation>
 </tile>
 <tile id="36" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="30" width="32" height="18"/>
  </objectgroup>
 </tile>
 <tile id="37" type="breakable"/>
 <tile id="38" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1"/>
  </properties>
 </tile>
 <tile id="40" type="solid">
  <properties>
   <property name="conveyor" type="float" value="120"/>
  </properties>
  <animation>
   <frame tileid="40" duration="50"/>
   <frame tileid="41" duration="50"/>
   <frame tileid="42" duration="50"/>
   <frame tileid="43" duration="50"/>
  </animation>
 </tile>
 <tile id="44" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-120"/>
  </properties>
  <animation>
   <frame tileid="44" duration="50"/>
   <frame tileid="45" duration="50"/>
   <frame tileid="46" duration="50"/>
   <frame tileid="47" duration="50"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="80"/>
   <frame tileid="49" duration="80"/>
   <frame tileid="50" duration="80"/>
   <frame tileid="51" duration="80"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="520"/>
   <frame tileid="53" duration="520"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="640"/>
   <frame tileid="55" duration="640"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="700"/>
   <frame tileid="57" duration="700"/>
  </animation>
 </tile>
 <tile id="65" type="exit">
  <animation>
   <frame tileid="65" duration="250"/>
   <frame tileid="66" duration="250"/>
  </animation>
 </tile>
 <tile id="67" type="spring">
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="24" width="40" height="24"/>
  </objectgroup>
 </tile>
 <tile id="68" type="checkpoint"/>
 <tile id="69" type="bomb"/>
 <tile id="70" type="portal"/>
 <tile id="71" type="solid"/>
 <wangsets>
  <wangset name="Ground" type="edge" tile="27">
   <wangcolor name="Rock" color="#62d48a" tile="27" probability="1"/>
   <wangtile tileid="0" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="11" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="17" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="0,0,0,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>

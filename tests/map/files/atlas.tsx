<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.12" name="atlas" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <tileoffset x="2" y="-1"/>
 <image source="tiles.png" width="64" height="32"/>
 <tile id="4" probability="0.5">
  <properties><property name="hp" type="int" value="1"/><property name="wood" type="bool" value="true"/></properties>
  <objectgroup><object id="1" type="slope"><polygon points="0,16 16,16 16,0"/></object></objectgroup>
 </tile>
 <tile id="1" type="Coin">
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation>
 </tile>
 <wangsets>
  <wangset name="Paths" type="edge" tile="-1">
   <wangcolor name="Road" color="#ff0000" tile="3" probability="1"/>
   <wangtile tileid="3" wangid="1,0,0,0,1,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>

<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="9" columns="9">
 <image source="tiles.png" width="144" height="16"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="one_way"/>
 <tile id="2" type="solid">
  <objectgroup><object id="1"><polygon points="0,16 16,0 16,16"/></object></objectgroup>
 </tile>
 <tile id="3" type="solid">
  <objectgroup><object id="1"><polygon points="0,0 16,16 0,16"/></object></objectgroup>
 </tile>
 <tile id="4" type="ladder"/>
 <tile id="5" type="hazard"/>
 <tile id="6" type="breakable"/>
 <tile id="7" type="solid"><properties><property name="friction" value="0.1"/></properties></tile>
 <tile id="8" type="solid"><properties><property name="conveyor" value="40"/></properties></tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="raft" tilewidth="144" tileheight="48" tilecount="3" columns="1">
 <image source="raft.png" width="144" height="144"/>
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="144" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
  </animation>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="signs" tilewidth="144" tileheight="120" tilecount="7" columns="7">
 <image source="signs.png" width="1008" height="120"/>
</tileset>

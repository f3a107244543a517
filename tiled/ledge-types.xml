<?xml version="1.0" encoding="UTF-8"?>
<!-- Ledge's roles. A property that is left blank takes Ledge's default, which scales with the level. -->
<objecttypes>
 <objecttype name="solid" color="#00c8e8">
  <property name="friction" type="string" default=""/>
  <property name="conveyor" type="string" default=""/>
 </objecttype>
 <objecttype name="one_way" color="#f0d020">
  <property name="direction" type="string" default=""/>
  <property name="friction" type="string" default=""/>
  <property name="conveyor" type="string" default=""/>
 </objecttype>
 <objecttype name="slope" color="#30d8b0">
  <property name="friction" type="string" default=""/>
  <property name="conveyor" type="string" default=""/>
 </objecttype>
 <objecttype name="breakable" color="#a86c44"/>
 <objecttype name="ladder" color="#50c850"/>
 <objecttype name="hazard" color="#f03838">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="string" default=""/>
  <property name="wait" type="string" default=""/>
 </objecttype>
 <objecttype name="pickup" color="#f8e8a8"/>
 <objecttype name="checkpoint" color="#90c8ff"/>
 <objecttype name="spring" color="#ff90c8">
  <property name="height" type="string" default=""/>
 </objecttype>
 <objecttype name="moving_platform" color="#ff9828">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="string" default=""/>
  <property name="wait" type="string" default=""/>
 </objecttype>
 <objecttype name="portal" color="#9868f0">
  <property name="target" type="object" default="0"/>
  <property name="map" type="file" default=""/>
  <property name="destination" type="string" default=""/>
 </objecttype>
 <objecttype name="bomb" color="#a02030">
  <property name="radius" type="string" default=""/>
  <property name="fuse" type="string" default=""/>
  <property name="push" type="string" default=""/>
  <property name="deadly" type="bool" default="false"/>
 </objecttype>
 <objecttype name="chaser" color="#6440b8">
  <property name="range" type="string" default=""/>
  <property name="speed" type="string" default=""/>
 </objecttype>
 <objecttype name="exit" color="#f030d8">
  <property name="map" type="file" default=""/>
  <property name="needs" type="string" default=""/>
 </objecttype>
 <objecttype name="key" color="#ffce4a">
  <property name="id" type="string" default=""/>
 </objecttype>
 <objecttype name="door" color="#c88c28">
  <property name="id" type="string" default=""/>
  <property name="locked" type="bool" default="true"/>
 </objecttype>
 <objecttype name="switch" color="#78f0aa">
  <property name="target" type="object" default="0"/>
  <property name="mode" type="string" default=""/>
  <property name="time" type="string" default=""/>
 </objecttype>
 <objecttype name="enemy" color="#e05050">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="string" default=""/>
  <property name="wait" type="string" default=""/>
  <property name="direction" type="string" default=""/>
  <property name="stompable" type="bool" default="true"/>
 </objecttype>
 <objecttype name="crate" color="#e6aa6e"/>
 <objecttype name="water" color="#2864ff"/>
 <objecttype name="crumble" color="#bea0be">
  <property name="delay" type="string" default=""/>
  <property name="regrow" type="string" default=""/>
 </objecttype>
 <objecttype name="spawn" color="#ff764c"/>
</objecttypes>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.marquee.Marquee</id>
  <name>Marquee</name>
  <summary>Five arcade games, with replays and rewind</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      ShadowFlap, Wave, Atoms Collector, Cloudvana and Bird Catcher. Every run can be saved, rewound
      and watched again, and the level editor makes new levels for each game.
    </p>
  </description>
  <launchable type="desktop-id">marquee.desktop</launchable>
  <provides>
    <binary>marquee</binary>
    <binary>marquee-editor</binary>
    <mediatype>application/x-marquee-replay</mediatype>
    <mediatype>text/x-marquee-level</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>

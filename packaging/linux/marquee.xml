<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-marquee-level">
    <comment>Marquee level or data file</comment>
    <sub-class-of type="text/plain"/>
    <icon name="marquee-editor"/>
    <glob pattern="*.pinfo"/>
  </mime-type>
  <mime-type type="application/x-marquee-replay">
    <comment>Marquee replay</comment>
    <icon name="marquee"/>
    <glob pattern="*.mqreplay"/>
  </mime-type>
  <mime-type type="application/x-marquee-save">
    <comment>Marquee saved game</comment>
    <icon name="marquee"/>
    <glob pattern="*.mqsave"/>
  </mime-type>
</mime-info>

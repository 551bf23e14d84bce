<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.crokinole.Crokinole</id>
  <name>Crokinole</name>
  <summary>Flick discs across a round wooden board</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play crokinole with up to four people, at one screen or online, or tour four venues against twelve rivals.
      There are five new shots to make each day, and a coach that knows the odds of every shot.
    </p>
  </description>
  <launchable type="desktop-id">org.crokinole.Crokinole.desktop</launchable>
  <provides>
    <binary>crokinole</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2027-01-01"/>
    <release version="2.0.0" date="2026-12-26"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>

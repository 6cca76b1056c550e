<!-- What the pages share. They leave the top 28 px to the tabs, and the right 184 px to Controls. -->
<layout>
  <var name="oak" value="../../../assets/title/scene.png"/>
  <var name="room" value="../../../assets/character/room.png"/>
  <var name="town" value="../../../assets/town/ground.png"/>
  <var name="hero" value="../../../assets/hero/hero.json"/>

  <style for="popup" blur="5" fill="#2b2622c0"/>
  <style name="backdrop" for="image" anchor="fill" fit="zoom" hit="none"/>
  <style name="glass" fill="#191613b8" blur="6" radius="6" border="1" border-color="#f3ead830"/>
  <style name="caption" align="center" outline="${sunken}"/>
  <style name="note" for="label" wrap="word" color="#c4b8a4"/>

  <component name="Page">
    <group anchor="fill" visible="false" clip="true"><children/></group>
  </component>

  <component name="Controls">
    <param name="title"/>
    <param name="about"/>
    <panel class="glass" anchor="top-right" x="-8" y="36" width="176" padding="6 10 10" flow="column"
           gap="4">
      <label text="${title}" bold="true" color="${accent}"/>
      <label class="note" text="${about}" margin="0 0 4"/>
      <children/>
    </panel>
  </component>

  <component name="Knob">
    <param name="label" default=""/>
    <param name="value" default="0"/>
    <param name="min" default="0"/>
    <param name="max" default="100"/>
    <param name="step" default="1"/>
    <group flow="column">
      <group flow="row">
        <label text="${label}" grow="1"/>
        <label name="Readout" color="${accent}"/>
      </group>
      <slider name="Slider" value="${value}" min="${min}" max="${max}" step="${step}"/>
    </group>
  </component>

  <component name="Curtain">
    <popup anchor="fill" padding="0" fill="none" border="0" blur="0" dim="none" dismiss="never"
           level="30" open-animation="none">
      <wipe name="Wipe" anchor="fill" cells="14" angle="45" color="${sunken}" transition="550"/>
    </popup>
  </component>
</layout>

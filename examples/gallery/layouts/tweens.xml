<layout>
  <use src="parts.xml"/>

  <animation name="grow"><to scale="1.3" duration="180" ease="back-out"/></animation>
  <animation name="tilt"><to rotation="-15" duration="80"/></animation>
  <animation name="hop" repeat="forever" yoyo="true"><to shift-y="-6" duration="300"/></animation>

  <component name="Lane">
    <param name="curve"/>
    <param name="item"/>
    <group height="36">
      <label text="${curve}" anchor="left"/>
      <group anchor="left" x="120" width="230" height="2" fill="#f3ead840"/>
      <image name="Runner" src="../../../assets/items.json" frame="${item}" anchor="left" x="108"/>
    </group>
  </component>

  <component name="TweensPage">
    <instance of="Page">
      <image class="backdrop" src="${oak}"/>
      <panel name="Lanes" class="glass" x="8" y="36" width="440" padding="8 14" flow="column">
        <instance of="Lane" name="Linear" curve="linear" item="acorn"/>
        <instance of="Lane" name="Quad" curve="quad-in-out" item="apple"/>
        <instance of="Lane" name="Expo" curve="expo-out" item="coin"/>
        <instance of="Lane" name="Back" curve="back-in-out" item="mushroom"/>
        <instance of="Lane" name="Elastic" curve="elastic-out" item="blue_potion"/>
        <instance of="Lane" name="Bounce" curve="bounce-out" item="red_potion"/>
      </panel>

      <panel class="glass" x="8" y="276" width="440" padding="12 14" flow="row" gap="12"
             align-items="center">
        <label class="note" text="These need no code" grow="1"/>
        <image src="../../../assets/items.json#bag" animation="hop"/>
        <button text="Hover" hover-animation="grow"/>
        <button text="Press" press-animation="tilt"/>
        <button text="Blend" hover-fill="#c8483c" transition="500"/>
      </panel>

      <instance of="Controls" title="Tweens"
                about="Any number, length or colour, on one of 31 curves.">
        <instance of="Knob" name="Duration" label="Milliseconds" value="1500" max="4000" step="50"/>
        <instance of="Knob" name="Turns" label="Turns" value="1" max="4"/>
        <button name="Reverse" class="primary" text="Turn round" margin="4 0 0"/>
      </instance>
    </instance>
  </component>
</layout>

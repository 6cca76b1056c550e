<layout>
  <use src="../theme.xml"/>

  <component name="Meter">
    <param name="bar" default="health"/>
    <gauge class="${bar}" height="14">
      <label name="Amount" class="over-art" anchor="center" y="-1" even-digits="true"/>
    </gauge>
  </component>

  <component name="Status">
    <group class="hud" width="200" flow="column" gap="3">
      <group flow="row" gap="6">
        <label name="Level" color="${accent}"/>
        <label name="Name" class="heading" grow="1" ellipsis="true"/>
      </group>
      <instance of="Meter" name="Health" bar="health"/>
      <instance of="Meter" name="Mana" bar="mana"/>
      <gauge name="Experience" class="experience" tooltip="@{experience}"/>
    </group>
  </component>

  <instance of="Status" anchor="center"/>
</layout>

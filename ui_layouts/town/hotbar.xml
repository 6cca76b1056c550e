<layout>
  <use src="../theme.xml"/>
  <use src="tip.xml"/>

  <component name="HotSlot">
    <param name="key"/>
    <slot hotkey="${key}"><label class="over-art" text="${key}" y="-4" color="${accent}"/></slot>
  </component>

  <component name="Hotbar">
    <group class="hud" flow="row" gap="2">
      <instance of="HotSlot" name="Slot1" key="1"/>
      <instance of="HotSlot" name="Slot2" key="2"/>
      <instance of="HotSlot" name="Slot3" key="3"/>
      <instance of="HotSlot" name="Slot4" key="4"/>
      <instance of="HotSlot" name="Slot5" key="5"/>
      <instance of="HotSlot" name="Slot6" key="6"/>
    </group>
  </component>

  <instance of="Hotbar" anchor="center"/>
</layout>

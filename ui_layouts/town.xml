<!-- The town's HUD. Each part is a component in town/, which can be previewed by itself. -->
<layout>
  <use src="town/status.xml"/>
  <use src="town/minimap.xml"/>
  <use src="town/hotbar.xml"/>
  <use src="town/chat.xml"/>
  <use src="town/bag.xml"/>
  <use src="town/equipment.xml"/>
  <use src="town/shop.xml"/>
  <use src="town/talk.xml"/>
  <use src="town/options.xml"/>
  <use src="town/labels.xml"/>

  <group name="Canvas" anchor="fill">
    <instance of="Labels" name="Labels"/>
    <group name="UICanvas" anchor="fill">
      <group name="Town" anchor="fill">
        <instance of="Status" name="Status" x="8" y="8"/>
        <instance of="Minimap" name="Minimap" anchor="top-right" x="-8" y="8"/>
        <instance of="ChatBox" name="Chat" anchor="bottom-left" x="8" y="-8"/>
        <instance of="Hotbar" name="Hotbar" anchor="bottom" y="-8"/>
        <group anchor="bottom-right" x="-8" y="-8" flow="row" gap="3">
          <button name="BagBtn" text="@{bag}" tooltip="@{bag-key}" hotkey="i" toggles="Bag"/>
          <button name="EquipmentBtn" text="@{equipment}" tooltip="@{equipment-key}" hotkey="e"
                  toggles="Equipment"/>
          <button name="OptionsBtn" text="@{options}" tooltip="@{options-key}" hotkey="o"
                  toggles="Options"/>
        </group>

        <instance of="Talk" name="Talk" anchor="bottom" x="88" y="-62" visible="false"/>
        <instance of="Shop" name="Shop" x="8" y="92" visible="false"/>
        <instance of="Equipment" name="Equipment" anchor="top-right" x="-200" y="126" visible="false"/>
        <instance of="Bag" name="Bag" anchor="top-right" x="-8" y="126" visible="false"/>
        <instance of="Options" name="Options" anchor="top" y="8" visible="false"/>
      </group>
    </group>
  </group>
</layout>

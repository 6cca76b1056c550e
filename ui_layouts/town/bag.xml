<layout>
  <use src="../theme.xml"/>
  <use src="tip.xml"/>

  <component name="BagSlot"><slot menu="Menu"/></component>

  <component name="Bag">
    <window title="@{bag}" flow="column" gap="6">
      <group name="Slots" flow="grid" columns="5" gap="2" min-width="168" min-height="134"/>
      <group flow="row" gap="2" justify="end" align-items="center">
        <label name="Gold" color="${accent}" even-digits="true"/>
        <image src="../../assets/items.json#coin"/>
      </group>

      <menu name="Menu">
        <button name="Use" class="item" text="@{use}"/>
        <button name="Split" class="item" text="@{split}" opens="Splitting"/>
        <button name="Link" class="item" text="@{link}"/>
        <button name="Discard" class="item" text="@{discard}"/>
      </menu>

      <popup name="Splitting" anchor="center" width="170" flow="column" gap="8">
        <label text="@{split-question}" align="center"/>
        <stepper name="Count" min="1" value="1"/>
        <group flow="grid" columns="2" gap="4">
          <button name="Ok" class="primary" text="@{dotori-ok}" closes="Splitting"/>
          <button text="@{dotori-cancel}" closes="Splitting"/>
        </group>
      </popup>
    </window>
  </component>

  <instance of="Bag" anchor="center"/>
</layout>

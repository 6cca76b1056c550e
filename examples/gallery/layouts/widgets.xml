<layout>
  <use src="parts.xml"/>
  <var name="items" value="../../../assets/items.json"/>

  <animation name="hit">
    <together>
      <to shift-y="-24" duration="800" ease="quart-out"/>
      <to opacity="0" delay="500" duration="300"/>
    </together>
  </animation>

  <!-- One of each control. The page's code holds a column in a state. -->
  <component name="Column">
    <param name="title"/>
    <group width="112" flow="column" gap="6">
      <label text="${title}" align="center" color="${accent}"/>
      <button name="Button" text="버튼 Button"/>
      <button name="Primary" class="primary" text="확인 Primary"/>
      <input name="Input" text="도토리 Input"/>
      <group flow="grid" columns="2" gap="3 0">
        <checkbox name="Clear" text="Off"/>
        <checkbox name="Ticked" text="켬" checked="true"/>
        <radio name="Other" text="Off"/>
        <radio name="Chosen" text="켬" checked="true"/>
      </group>
      <slider name="Slider" value="0.6"/>
      <stepper name="Stepper" value="12"/>
      <dropdown name="Dropdown">
        <option text="채널 1"/><option text="채널 2"/><option text="채널 3"/>
      </dropdown>
      <tabs name="Tabs" padding="0"><tab title="장비"/><tab title="Items"/></tabs>
      <group flow="row" justify="space-between">
        <slot name="Empty"/>
        <slot name="Full" icon="${items}#red_potion" count="25"/>
        <slot name="Cooling" icon="${items}#fireball" cooldown="0.6"/>
      </group>
    </group>
  </component>

  <component name="Order">
    <group class="row" flow="row">
      <label name="Name" grow="1"/>
      <label name="Price" color="${accent}" even-digits="true"/>
    </group>
  </component>

  <component name="Hit">
    <pin lifetime="800"><label text="-18" anchor="bottom" outline="#000" animation="hit"/></pin>
  </component>

  <component name="BagSlot"><slot menu="Menu" tooltip="Drag it, or right-click"/></component>

  <component name="Bag">
    <window title="가방 Bag" width="190" height="134" flow="column" gap="6">
      <group name="Slots" flow="grid" columns="5" gap="4" grow="1"/>
      <label class="note" text="Space picks up and drops." align="center"/>
      <menu name="Menu">
        <button name="Use" class="item" text="Use"/>
        <button class="item" text="Sell" enabled="false"/>
        <button name="Discard" class="item" text="Discard"/>
      </menu>
    </window>
  </component>

  <component name="Fight">
    <window title="Gauges, pins and a canvas" width="228" height="134"
            closable="false" flow="column" gap="6">
      <group height="73" clip="true">
        <canvas name="Field" anchor="fill"/>
        <world name="World">
          <pin x="108" y="52"><label text="허수아비" anchor="top" outline="#000"/></pin>
        </world>
      </group>
      <group flow="row" gap="6" align-items="center">
        <group grow="1" flow="column" gap="4">
          <gauge name="Health" value="100" max="100"/>
          <gauge value="0.4" bar-fill="#4a8fd8"/>
        </group>
        <button name="Strike" text="Strike" hotkey="s"/>
      </group>
    </window>
  </component>

  <component name="Talk">
    <group width="228" height="150" flow="column" gap="4">
      <chat name="Log" grow="1" channel-colors="system:${accent}"/>
      <input name="Line" placeholder="Say something" history="20"/>
    </group>
  </component>

  <component name="WidgetsPage">
    <group anchor="fill" visible="false" padding="34 8 8" fill="#211d1a">
      <tabs name="Sheets" anchor="fill">
        <tab title="Controls">
          <panel name="States" anchor="fill" padding="4 10" flow="row" justify="space-between">
            <instance of="Column" name="Rest" title="At rest"/>
            <instance of="Column" name="Hover" title="hover-" hit="ghost"/>
            <instance of="Column" name="Pressed" title="pressed-" hit="ghost"/>
            <instance of="Column" name="Focused" title="focused-" hit="ghost"/>
            <instance of="Column" name="Disabled" title="disabled-" enabled="false"/>
          </panel>
        </tab>

        <tab title="Windows">
          <window name="Market" title="100,000 orders" width="190" height="292" resizable="true">
            <list name="Orders" anchor="fill"/>
          </window>

          <instance of="Bag" name="Bag" x="198"/>

          <window name="Notes" title="Scroll" x="198" y="142" width="190" height="150">
            <scroll anchor="fill" gap="6">
              <label wrap="word" text="Drag a window by its title bar. It snaps to the edges of the screen, and never leaves it."/>
              <label wrap="word" text="Tab and the arrows move the focus. Alt and the arrows move the window that has it."/>
              <label wrap="word" text="Escape closes the window in front, and R opens them all again."/>
            </scroll>
          </window>

          <instance of="Fight" name="Fight" x="396"/>

          <instance of="Talk" name="Talk" x="396" y="142"/>
        </tab>
      </tabs>
    </group>
  </component>
</layout>

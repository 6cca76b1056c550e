<!-- The inspector's own screen. -->
<layout>
  <var name="mark" value="#4fd6ff"/>

  <style name="note" color="#b3a896"/>
  <style name="small" for="button" padding="0 6 2" checked-fill="#b06a1e"
         checked-border-color="${accent}"/>
  <style name="field" for="input" padding="0 3 2" mode-mark="false" border-color="${raised}"/>
  <style name="sheet" for="popup" visible="true" anchor="fill" padding="0" fill="none" border="0"
         modal="false" dim="none" dismiss="never" hit="ghost" open-animation="none"/>
  <style name="grip" width="7" height="7" fill="#fff" border="1" border-color="#08303d"/>

  <component name="Inspector">
    <group anchor="fill">
      <popup name="Marks" class="sheet" level="1001">
        <group name="Hovered" fill="#4fd6ff40" border="1" border-color="#4fd6ff99"/>
        <group name="Picked" border="2" border-color="#08303d">
          <group anchor="fill" margin="1" border="1" border-color="${mark}"/>
        </group>
        <group name="GripAcross" class="grip"/>
        <group name="GripDown" class="grip"/>
        <group name="GripBoth" class="grip"/>
      </popup>

      <popup name="Panel" visible="true" width="272" max-width="100%" flow="column" padding="1"
             radius="4" fill="#241f1c" dim="none" dismiss="never" level="1002" clip="true"
             open-animation="none">
        <group name="Bar" flow="row" gap="4" padding="3 4 3 6" radius="3" fill="${raised}"
               align-items="center">
          <label text="Inspector" color="${accent}"/>
          <label name="Frame" class="note" grow="1" align="right" ellipsis="true"/>
          <button name="Fold" class="small" text="-" width="20" padding="0 0 2"/>
        </group>

        <group name="Body" flow="column" gap="6" padding="6" grow="1">
          <group flow="row" gap="3">
            <button name="WidgetTab" class="small" text="Widget"/>
            <button name="TreeTab" class="small" text="Tree"/>
            <button name="ViewTab" class="small" text="View"/>
            <group grow="1"/>
            <checkbox name="Picking" text="Pick" checked="true"/>
          </group>

          <group name="Widget" flow="column" gap="4" grow="1">
            <label name="Path" color="${mark}" wrap="word"/>
            <group flow="row" gap="6">
              <label name="Box"/>
              <label name="Place" class="note" grow="1" align="right" ellipsis="true"/>
            </group>
            <group flow="row" gap="3">
              <button name="Parent" class="small" text="Parent"/>
              <button name="CopyBind" class="small" text="Copy #[bind]"/>
            </group>
            <scroll name="Attributes" gap="1" padding="0 2 0 0" grow="1"/>
            <group flow="row" gap="3">
              <input name="NewName" class="field" width="96" placeholder="attribute"/>
              <input name="NewValue" class="field" width="40" grow="1" placeholder="value, then Enter"/>
            </group>
          </group>

          <list name="Tree" height="300" grow="1" fill="${sunken}"/>

          <group name="View" flow="column" gap="4" grow="1">
            <scroll name="Options" gap="4" grow="1"/>
            <group flow="row" gap="4">
              <label class="note" text="Mock-up" width="62"/>
              <input name="MockUp" class="field" width="40" grow="1" placeholder="picture.png, then Enter"/>
            </group>
          </group>

          <label name="Status" wrap="word"/>
          <group name="History" flow="row" gap="3">
            <button name="Undo" class="small" text="Undo"/>
            <button name="Redo" class="small" text="Redo"/>
            <button name="Discard" class="small" text="Discard"/>
            <group grow="1"/>
            <button name="SaveCopy" class="small primary" text="Save a copy" visible="false"/>
            <button name="Save" class="small primary" text="Save"/>
          </group>
        </group>
      </popup>
    </group>
  </component>

  <component name="AttributeRow">
    <group flow="column">
      <label name="File" color="${muted}" margin="2 0 1" align="right" ellipsis="true"/>
      <group flow="row" gap="3">
        <label name="Name" width="96" ellipsis="true" color="#cfc4b0" checked-color="${accent}"/>
        <input name="Value" class="field" width="40" grow="1"/>
        <label name="Line" min-width="22" color="${muted}" align="right"/>
      </group>
    </group>
  </component>

  <component name="TreeRow">
    <group class="row" padding="0 4 1" flow="row" gap="5">
      <label name="Tag" color="${muted}"/>
      <label name="Name" grow="1" ellipsis="true"/>
    </group>
  </component>

  <component name="Section">
    <group flow="row" gap="4">
      <label name="Title" class="note" width="62" valign="top"/>
      <group name="Choices" width="40" grow="1" flow="grid" columns="2" gap="2"/>
    </group>
  </component>

  <component name="Choice"><button class="small" padding="0 2 2" clip="true"/></component>

  <component name="MockUp">
    <popup class="sheet" level="1000"><image anchor="center" opacity="0.5"/></popup>
  </component>
</layout>

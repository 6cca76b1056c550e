<layout>
  <use src="parts.xml"/>

  <style name="villager" for="sprite" src="${hero}" play="idle"/>

  <component name="DyePage">
    <instance of="Page">
      <image class="backdrop" src="${room}"/>

      <!-- The layers follow the frames and the flip of the sprite that they are in. -->
      <sprite name="Doll" src="../../../assets/hero/cape.json" play="idle" x="184" y="138"
              width="96" height="120">
        <sprite name="Body" src="${hero}" anchor="fill"/>
        <sprite name="Hat" src="../../../assets/hero/hat.json" anchor="fill" visible="false"/>
        <sprite name="Sword" src="../../../assets/hero/sword.json" anchor="fill"/>
      </sprite>
      <state name="idle" group="pose"/>
      <state name="walk" group="pose"><set path="Doll" play="walk"/></state>
      <state name="attack" group="pose"><set path="Doll" play="attack"/></state>

      <panel class="glass" anchor="bottom-left" x="8" y="-8" width="440" padding="4 12" flow="row"
             align-items="center" gap="2">
        <label class="note" text="One texture and one draw call for all of these" grow="1"/>
        <sprite class="villager"/>
        <sprite class="villager" dye="1:#1f1a2e,#7a7a9e 4:#5a1f35,#c8483c,#ee8058"/>
        <sprite class="villager" dye="1:#9a5a34,#f2c75c,#fff0a8 4:#23284e,#6aa8d0"/>
        <sprite class="villager" dye="1:#5e5878,#fffaf4 3:#48262a,#a06a46 4:#7a4428,#ffdc70"/>
        <sprite class="villager" dye="1:#8c3d6b,#ffd6d8 4:#75647a,#fffaec" flip="true"/>
        <sprite class="villager" dye="1:#2a3068,#a8dfe8 3:#9c5640,#f2c38e 4:#1e1826,#6e6880" flip="true"/>
        <sprite class="villager" dye="1:#742a38,#e6742f,#f8b45a 4:#38224e,#b88ad4" flip="true"/>
      </panel>

      <instance of="Controls" title="Dye" about="Each numbered part takes a ramp of colours.">
        <instance of="Knob" name="Hair" label="Hair hue" value="200" max="360"/>
        <instance of="Knob" name="Eyes" label="Eye hue" value="40" max="360"/>
        <instance of="Knob" name="Skin" label="Skin tone" value="76" min="30" max="84"/>
        <instance of="Knob" name="Clothes" label="Clothes hue" value="270" max="360"/>
        <group flow="grid" columns="3" gap="3" margin="4 0 0">
          <button name="Idle" text="idle" padding="3 0" enters="idle"/>
          <button name="Walk" text="walk" padding="3 0" enters="walk"/>
          <button name="Attack" text="attack" padding="3 0" enters="attack"/>
          <button name="Hat" text="hat" padding="3 0" toggles="Doll/Hat"/>
          <button name="Sword" text="sword" padding="3 0" toggles="Doll/Sword"/>
          <checkbox name="Flip" text="flip"/>
        </group>
      </instance>
    </instance>
  </component>
</layout>

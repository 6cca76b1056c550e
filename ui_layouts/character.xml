<layout>
  <use src="theme.xml"/>

  <animation name="flicker" repeat="forever" yoyo="true">
    <to opacity="0.8" duration="900" ease="sine-in-out"/>
  </animation>

  <component name="Swatch">
    <button width="20" height="20" padding="0" skin="none" radius="4" border="2"
            border-color="${night}" hover-border-color="${faint-ink}" focused-border-color="#fff" focused-border="4"
            hover-skin="none" pressed-skin="none" focused-skin="none">
      <group name="Tick" anchor="fill" margin="-2" radius="6" border="2" border-color="${warning}"
             hit="none" visible="false"/>
      <state name="chosen"><set path="Tick" visible="true"/></state>
    </button>
  </component>

  <component name="Palette">
    <param name="label"/>
    <group flow="column" gap="3">
      <label text="${label}"/>
      <group name="Swatches" flow="row" gap="6"/>
    </group>
  </component>

  <group name="Canvas" anchor="fill">
    <image src="../assets/character/room.png" anchor="fill" fit="zoom" hit="none"/>
    <group name="UICanvas" anchor="fill">
      <group name="Character" anchor="fill">
        <panel anchor="center" x="220" width="250" flow="column" gap="8">
          <label class="heading" text="@{dress-up}" align="center"/>
          <instance of="Palette" name="Hair" label="@{hair}"/>
          <instance of="Palette" name="Eyes" label="@{eyes}"/>
          <instance of="Palette" name="Skin" label="@{skin}"/>
          <instance of="Palette" name="Clothes" label="@{clothes}"/>
          <label class="note" text="@{lantern}" wrap="word" align="center"/>
          <group flow="grid" columns="2" gap="4">
            <button name="Start" class="primary" text="@{start}"/>
            <button name="LogOut" text="@{log-out}"/>
          </group>
        </panel>

        <!-- It comes after the panel, so that the lantern cannot be lost behind that. -->
        <group name="Stand" anchor="center" x="-176" y="72" width="128" height="160">
          <sprite name="Hero" src="../assets/hero/hero.json" play="idle" anchor="fill"
                  shading="steps3" ambient="#5c5484" highlight="#403020">
            <light direction="-0.5 0.6 0.6" color="#181c38"/>
            <light name="Flame" position="45 7 12" range="200" color="#ffcf80"/>
          </sprite>
          <label name="Name" class="heading over-art" anchor="bottom" y="30"/>
          <group name="Lantern" anchor="center" x="124" y="-56" width="28" height="44" hit="box"
                 tooltip="@{lantern}">
            <image src="../assets/character/glow.png" anchor="center" y="4" width="192"
                   height="192" hit="none" animation="flicker"/>
            <image src="../assets/character/lantern.png" anchor="fill" hit="none"/>
          </group>
        </group>
      </group>
    </group>
  </group>
</layout>

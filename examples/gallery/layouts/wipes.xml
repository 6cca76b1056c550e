<layout>
  <use src="parts.xml"/>

  <component name="WipeCard">
    <param name="pattern"/>
    <panel class="glass" padding="6 6 3" flow="column" gap="3">
      <group width="128" height="126" clip="true">
        <image src="${oak}" x="-480" y="-150"/>
        <wipe name="Wipe" anchor="fill" pattern="${pattern}" color="${text}"/>
      </group>
      <label text="${pattern}" align="center"/>
    </panel>
  </component>

  <component name="WipesPage">
    <instance of="Page">
      <image name="Scene" class="backdrop" src="${town}"/>
      <state name="indoors"><set path="Scene" src="${room}"/></state>

      <group name="Cards" x="8" y="36" flow="grid" columns="3" gap="6">
        <instance of="WipeCard" name="Squares" pattern="squares"/>
        <instance of="WipeCard" name="Dots" pattern="dots"/>
        <instance of="WipeCard" name="Diamonds" pattern="diamonds"/>
        <instance of="WipeCard" name="Blinds" pattern="blinds"/>
        <instance of="WipeCard" name="Crosses" pattern="crosses"/>
        <instance of="WipeCard" name="Sparkles" pattern="sparkles"/>
      </group>

      <instance of="Controls" title="Wipes" about="A shape grows in each cell, in an order.">
        <instance of="Knob" name="Progress" label="Progress" value="42"/>
        <instance of="Knob" name="Cells" label="Cells" value="7" min="1" max="24"/>
        <instance of="Knob" name="Angle" label="Angle" max="90"/>
        <group name="Orders" flow="grid" columns="2" gap="2">
          <radio name="Inwards" text="inwards" checked="true"/>
          <radio name="Outwards" text="outwards"/>
          <radio name="Across" text="across"/>
          <radio name="Down" text="down"/>
          <radio name="Diagonal" text="diagonal"/>
          <radio name="Scattered" text="scattered"/>
        </group>
        <button name="Travel" class="primary" text="Change the scene" margin="4 0 0"/>
      </instance>
    </instance>
  </component>
</layout>

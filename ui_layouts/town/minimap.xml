<layout>
  <use src="../theme.xml"/>

  <component name="Minimap">
    <group class="hud" flow="column" gap="3">
      <label text="@{town}" align="center"/>
      <canvas name="Map" width="120" height="80"/>
    </group>
  </component>

  <instance of="Minimap" anchor="center"/>
</layout>

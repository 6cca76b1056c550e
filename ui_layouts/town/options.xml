<layout>
  <use src="../theme.xml"/>

  <component name="Options">
    <window title="@{options}" width="250" flow="column" gap="10">
      <group flow="grid" columns="2" gap="8" align-items="center">
        <label text="@{ui-scale}" anchor="left"/>
        <dropdown name="Scale" tooltip="@{ui-scale-hint}">
          <option text="@{automatic}"/>
          <option text="1×"/>
          <option text="2×"/>
          <option text="3×"/>
        </dropdown>
        <label text="@{language}" anchor="left"/>
        <group name="Language" flow="row" gap="8">
          <radio name="Korean" text="한국어"/>
          <radio name="English" text="English"/>
        </group>
      </group>
      <button name="LogOut" text="@{log-out}"/>
    </window>
  </component>

  <instance of="Options" anchor="center"/>
</layout>

<layout>
  <use src="../theme.xml"/>

  <component name="Tip">
    <group flow="row" gap="8" padding="3 2">
      <image name="Icon" src="../../assets/items.json#acorn"/>
      <group flow="column" gap="2" max-width="180">
        <label name="Name" class="heading" color="${accent}" text="@{acorn}"/>
        <label name="About" wrap="word" text="@{acorn-about}"/>
      </group>
    </group>
  </component>

  <instance of="Tip" anchor="center"/>
</layout>

<layout>
  <use src="../theme.xml"/>
  <use src="tip.xml"/>

  <component name="Equipment">
    <window title="@{equipment}" flow="row" gap="8" align-items="center">
      <sprite name="Doll" play="idle" width="96" height="120">
        <sprite name="Cape" src="../../assets/hero/cape.json" anchor="fill"/>
        <sprite name="Body" src="../../assets/hero/hero.json" anchor="fill"/>
        <sprite name="Hat" src="../../assets/hero/hat.json" anchor="fill"/>
        <sprite name="Sword" src="../../assets/hero/sword.json" anchor="fill"/>
      </sprite>
      <group name="Slots" flow="column" gap="4">
        <slot name="Hat"/>
        <slot name="Cape"/>
        <slot name="Sword"/>
      </group>
    </window>
  </component>

  <instance of="Equipment" anchor="center"/>
</layout>

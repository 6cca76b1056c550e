<layout>
  <component name="Row">
    <group class="row" flow="row" gap="6" align-items="center">
      <label name="Name" wrap="word" grow="1"/>
      <button text="사기"/>
    </group>
  </component>
  <list name="List" width="300" height="500"/>
</layout>

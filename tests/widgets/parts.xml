<layout>
  <component name="Row">
    <group class="row" height="20"><label name="Text"/></group>
  </component>
  <component name="Cell"><slot/></component>
  <component name="Tip">
    <group width="200" height="100"><label name="Text"/></group>
  </component>
</layout>

<layout>
  <component name="Item">
    <panel flow="row">
      <label name="Name" text="도토리"/>
      <button name="Buy" text="사기"/>
    </panel>
  </component>

  <group name="Canvas" anchor="fill">
    <panel name="Shop" flow="column" width="200">
      <input name="Search"/>
      <group name="Items" flow="column">
        <instance of="Item" name="Acorn"/>
        <instance of="Item" name="Apple"/>
      </group>
      <group flow="row">
        <button name="SellBtn" text="팔기"/>
        <button name="CloseBtn" text="닫기"/>
      </group>
    </panel>
    <image name="Map" anchor="top-right"/>
    <popup name="Notice" anchor="center">
      <label name="Message"/>
    </popup>
  </group>
</layout>

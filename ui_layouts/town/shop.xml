<layout>
  <use src="../theme.xml"/>
  <use src="tip.xml"/>

  <component name="ShopRow">
    <param name="item" default="acorn"/>
    <param name="price" default="0"/>
    <group class="row" flow="row" gap="6" align-items="center">
      <image name="Icon" src="../../assets/items.json#${item}"/>
      <label name="Name" text="@{${item}}" grow="1" ellipsis="true"/>
      <label name="Price" text="${price}" color="${accent}" even-digits="true"/>
      <button name="Buy" text="@{buy}"/>
      <state name="too-dear">
        <set path="Price" color="${too-dear}"/>
        <set path="Buy" enabled="false"/>
      </state>
    </group>
  </component>

  <component name="Shop">
    <window title="@{shop}" width="262" height="250" min-width="230" min-height="130"
            resizable="true" flow="column" gap="4">
      <list name="Goods" grow="1">
        <instance of="ShopRow" name="0" item="apple" price="10"/>
        <instance of="ShopRow" name="1" item="hat" price="300"/>
        <instance of="ShopRow" name="2" item="sword" price="1,200"/>
      </list>
      <label text="@{sell-hint}" align="center" opacity="0.7" wrap="word"/>
    </window>
  </component>

  <instance of="Shop" anchor="center"/>
</layout>

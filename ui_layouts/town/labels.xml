<!-- What is pinned to the world. -->
<layout>
  <use src="../theme.xml"/>
  <font name="damage" src="../../assets/fonts/damage.fnt"/>

  <animation name="damage">
    <together>
      <from scale="1.8" duration="140"/>
      <to shift-y="-44" duration="900" ease="quart-out"/>
      <to opacity="0" delay="600" duration="300"/>
    </together>
  </animation>

  <component name="NameTag">
    <pin><label name="Text" class="over-art" anchor="top" y="2"/></pin>
  </component>

  <component name="Bubble">
    <pin lifetime="4s" open-animation="fade">
      <group anchor="bottom" flow="column" align-items="center">
        <label name="Text" class="bubble" wrap="word" max-width="180" max-height="76" ellipsis="true"/>
        <image src="../../assets/ui/bubble_tail.png" margin="-2 0 0"/>
      </group>
    </pin>
  </component>

  <component name="Damage">
    <pin lifetime="900"><label name="Text" font="damage" anchor="bottom" animation="damage"/></pin>
  </component>

  <component name="Labels"><world/></component>
</layout>

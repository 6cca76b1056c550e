<layout>
  <use src="../theme.xml"/>

  <component name="Talk">
    <window title="@{elder}" width="400" flow="row" gap="10">
      <image src="../../assets/town/portrait_elder.png" width="96" height="96"/>
      <group flow="column" gap="4" grow="1" width="0">
        <label name="Line" text="@{elder-hello}" wrap="word" markup="true" reveal="30" hit="box"
               min-height="48"/>
        <group name="Choices" flow="column">
          <button name="About" class="item" text="@{ask-about}"/>
          <button name="Gift" class="item" text="@{ask-gift}"/>
          <button name="Bye" class="item" text="@{say-bye}" closes="../.."/>
        </group>
      </group>
      <state name="speaking" duration="150"><set path="Choices" opacity="0" enabled="false"/></state>
    </window>
  </component>

  <instance of="Talk" name="Talk" anchor="center"/>
</layout>

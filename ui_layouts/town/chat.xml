<layout>
  <use src="../theme.xml"/>

  <component name="ChatBox">
    <group width="272" flow="column" gap="2">
      <tabs name="Channels" padding="0">
        <tab title="@{chat-all}"/>
        <tab title="@{chat-players}"/>
        <tab title="@{chat-system}"/>
      </tabs>
      <chat name="Log" height="100" margin="-2 0 0" channel-colors="system:${accent}"/>
      <input name="Line" class="chat-line" placeholder="@{chat-hint}" hotkey="enter" max-length="200"
             history="20"/>
    </group>
  </component>

  <instance of="ChatBox" anchor="center"/>
</layout>

<layout>
  <use src="theme.xml"/>

  <animation name="bob" repeat="forever" yoyo="true">
    <to shift-y="-4" duration="1.8s" ease="sine-in-out"/>
  </animation>
  <animation name="drift" repeat="forever" yoyo="true">
    <to shift-x="90" duration="40s" ease="sine-in-out"/>
  </animation>
  <animation name="glimmer">
    <together>
      <sequence repeat="forever" yoyo="true"><to opacity="0.1" duration="1.3s" ease="sine-in-out"/></sequence>
      <sequence repeat="forever" yoyo="true"><to shift-x="22" duration="3.7s" ease="sine-in-out"/></sequence>
      <sequence repeat="forever" yoyo="true"><to shift-y="-16" duration="2.3s" ease="sine-in-out"/></sequence>
    </together>
  </animation>
  <animation name="glimmer-late">
    <together>
      <sequence repeat="forever" yoyo="true"><from opacity="0.1" duration="1.7s" ease="sine-in-out"/></sequence>
      <sequence repeat="forever" yoyo="true"><to shift-x="-26" duration="4.3s" ease="sine-in-out"/></sequence>
      <sequence repeat="forever" yoyo="true"><to shift-y="12" duration="2.9s" ease="sine-in-out"/></sequence>
    </together>
  </animation>
  <animation name="fall" repeat="forever">
    <together>
      <to shift-y="330" duration="9s" ease="linear"/>
      <sequence repeat="3" yoyo="true"><to shift-x="36" duration="1.5s" ease="sine-in-out"/></sequence>
      <sequence><from opacity="0" duration="1s"/><to opacity="0" delay="7s" duration="1s"/></sequence>
    </together>
  </animation>

  <style name="firefly" for="image" src="../assets/title/firefly.png" anchor="center" width="14"
         height="14" animation="glimmer"/>

  <group name="Canvas" anchor="fill">
    <group anchor="fill" hit="ghost">
      <image src="../assets/title/scene.png" anchor="fill" fit="zoom"/>
      <image src="../assets/title/cloud.png" anchor="center" x="250" y="-170" width="180"
             height="52" animation="drift"/>
      <image src="../assets/title/leaf.png" anchor="center" x="-200" y="-130" width="18"
             height="18" animation="fall"/>
      <image class="firefly" x="-390" y="170"/>
      <image class="firefly" x="-190" y="230" animation="glimmer-late"/>
      <image class="firefly" x="170" y="200"/>
      <image class="firefly" x="290" y="150" animation="glimmer-late"/>
      <image class="firefly" x="380" y="240"/>
    </group>

    <group name="UICanvas" anchor="fill">
      <image name="Logo" src="../assets/title/logo.png" anchor="center" y="-140" width="312"
             height="124" animation="bob"/>

      <panel name="TitleBg" anchor="center" y="50" width="264" flow="column" gap="5">
        <label class="heading" text="@{welcome}" align="center" margin="0 0 2"/>
        <input name="IDInput" placeholder="@{id}" max-length="12"/>
        <input name="PWInput" placeholder="@{password}" password="true" max-length="64"
               submits="LoginBtn"/>
        <group flow="row" align-items="center">
          <checkbox name="Remember" text="@{remember-id}" grow="1"/>
          <label name="CapsLock" class="warning" text="@{caps-lock}" visible="false"/>
        </group>
        <group flow="grid" columns="2" gap="4">
          <button name="LoginBtn" class="primary" text="@{log-in}"/>
          <button name="SignUpBtn" text="@{sign-up}"/>
        </group>
        <!-- Cancel takes the rules' place, so nothing moves and a double click cannot reach it. -->
        <group>
          <label name="Rules" class="note" text="@{rules}" width="100%" wrap="word" align="center"/>
          <group name="Waiting" anchor="fill" flow="row" gap="6" align-items="center" visible="false">
            <image src="../assets/ui/spinner.json" play="spin"/>
            <label text="@{waiting}" grow="1"/>
            <button name="Cancel" text="@{dotori-cancel}" hotkey="escape"/>
          </group>
        </group>

        <state name="waiting">
          <set path="Waiting" visible="true"/>
          <set path="Rules" opacity="0"/>
          <set path="*Btn" enabled="false"/>
          <set path="*Input" enabled="false"/>
        </state>
      </panel>

      <button name="Language" anchor="top-right" x="-10" y="10" text="@{other-language}"/>

      <popup name="Notice" anchor="center" y="40" width="360" padding="20 24" flow="column" gap="12">
        <label name="Message" wrap="word" align="center"/>
        <button name="Ok" class="primary" text="@{dotori-ok}" closes="Notice" anchor="center"
                min-width="96"/>
      </popup>
    </group>
  </group>
</layout>

<!-- To add a page: use its file, and give it an instance, a tab and a state. -->
<layout size="640x360">
  <use src="parts.xml"/>
  <use src="blur.xml"/>
  <use src="wipes.xml"/>
  <use src="dye.xml"/>
  <use src="light.xml"/>
  <use src="tweens.xml"/>
  <use src="popups.xml"/>
  <use src="widgets.xml"/>

  <style name="tab" for="button" padding="2 9" fill="none" border-color="none" color="#c4b8a4"
         hover-fill="#f3ead820" transition="120"/>

  <group name="Gallery" anchor="fill">
    <instance of="BlurPage" name="Blur"/>
    <instance of="WipesPage" name="Wipes"/>
    <instance of="DyePage" name="Dye"/>
    <instance of="LightPage" name="Light"/>
    <instance of="TweensPage" name="Tweens"/>
    <instance of="PopupsPage" name="Popups"/>
    <instance of="WidgetsPage" name="Widgets"/>

    <group name="Tabs" width="100%" height="28" padding="0 8" flow="row" gap="2" align-items="center"
           fill="#191613d8" blur="4">
      <image src="../../../assets/ui/acorn.png"/>
      <label text="도토리 gallery" bold="true" margin="0 4" grow="1"/>
      <button name="Blur" class="tab" text="Blur" enters="blur"/>
      <button name="Wipes" class="tab" text="Wipes" enters="wipes"/>
      <button name="Dye" class="tab" text="Dye" enters="dye"/>
      <button name="Light" class="tab" text="Light" enters="light"/>
      <button name="Tweens" class="tab" text="Tweens" enters="tweens"/>
      <button name="Popups" class="tab" text="Popups" enters="popups"/>
      <button name="Widgets" class="tab" text="Widgets" enters="widgets"/>
    </group>

    <state name="blur" group="page">
      <set path="Blur" visible="true"/>
      <set path="Tabs/Blur" fill="${accent}" color="${sunken}"/>
    </state>
    <state name="wipes" group="page">
      <set path="Wipes" visible="true"/>
      <set path="Tabs/Wipes" fill="${accent}" color="${sunken}"/>
    </state>
    <state name="dye" group="page">
      <set path="Dye" visible="true"/>
      <set path="Tabs/Dye" fill="${accent}" color="${sunken}"/>
    </state>
    <state name="light" group="page">
      <set path="Light" visible="true"/>
      <set path="Tabs/Light" fill="${accent}" color="${sunken}"/>
    </state>
    <state name="tweens" group="page">
      <set path="Tweens" visible="true"/>
      <set path="Tabs/Tweens" fill="${accent}" color="${sunken}"/>
    </state>
    <state name="popups" group="page">
      <set path="Popups" visible="true"/>
      <set path="Tabs/Popups" fill="${accent}" color="${sunken}"/>
    </state>
    <state name="widgets" group="page">
      <set path="Widgets" visible="true"/>
      <set path="Tabs/Widgets" fill="${accent}" color="${sunken}"/>
    </state>
  </group>
</layout>

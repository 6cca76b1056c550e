<layout>
  <var name="text" value="#f3ead8"/>
  <var name="muted" value="#8f8679"/>
  <var name="surface" value="#2b2622"/>
  <var name="sunken" value="#191613"/>
  <var name="raised" value="#4a4037"/>
  <var name="edge" value="#6b5c4c"/>
  <var name="accent" value="#e8a33d"/>

  <font name="default"/>

  <animation name="pop"><from scale="0.85" opacity="0" duration="180" ease="back-out"/></animation>
  <animation name="fade"><from opacity="0" duration="120"/></animation>
  <animation name="rise"><from shift-y="12" opacity="0" duration="180"/></animation>

  <style for="layout" font="default" color="${text}"/>
  <style for="panel" fill="${surface}" border="1" border-color="${edge}" radius="4"/>
  <style for="popup" visible="false" fill="#2b2622e6" border="1" border-color="${edge}" radius="6"
         padding="12" dim="#00000066" open-animation="pop"/>
  <style for="button" align="center" padding="3 10" radius="3" border="1"
         fill="${raised}" border-color="${edge}" hover-fill="#5e5145" pressed-fill="#372f28"
         focused-border-color="${accent}" disabled-fill="#332d28" disabled-color="${muted}"/>
  <style name="primary" fill="#b06a1e" border-color="${accent}" hover-fill="#c97c26"
         pressed-fill="#8c5316" focused-border-color="${text}" disabled-fill="#332d28"
         disabled-border-color="${edge}"/>
  <style for="input" padding="2 5" radius="2" border="1" fill="${sunken}" border-color="${edge}"
         focused-border-color="${accent}" disabled-color="${muted}" mode-mark="true"/>
  <style for="checkbox" mark-fill="${sunken}" mark-border="2" mark-border-color="${edge}"
         mark-radius="2" checked-mark-fill="${accent}" hover-mark-border-color="${muted}"
         focused-mark-border-color="${text}" disabled-opacity="0.5"/>
  <style for="radio" mark-fill="${sunken}" mark-border="2" mark-border-color="${edge}"
         mark-radius="6" checked-mark-fill="${accent}" hover-mark-border-color="${muted}"
         focused-mark-border-color="${text}" disabled-opacity="0.5"/>
  <style for="slider" track-fill="${sunken}" track-radius="2" bar-fill="${accent}" bar-radius="2"
         thumb-fill="${text}" thumb-radius="3" thumb-border="1" thumb-border-color="${sunken}"
         hover-thumb-fill="#fff" focused-thumb-border-color="${accent}"
         disabled-bar-fill="${edge}" disabled-thumb-fill="${muted}"/>

  <component name="Alert">
    <popup anchor="center" width="240" flow="column" gap="10">
      <label name="Message" wrap="word" align="center"/>
      <button name="Ok" class="primary" text="@{dotori-ok}"/>
    </popup>
  </component>
  <component name="Confirm">
    <popup anchor="center" width="240" flow="column" gap="10">
      <label name="Message" wrap="word" align="center"/>
      <group flow="grid" columns="2" gap="4">
        <button name="Ok" class="primary" text="@{dotori-ok}"/>
        <button name="Cancel" text="@{dotori-cancel}"/>
      </group>
    </popup>
  </component>
  <component name="Prompt">
    <popup anchor="center" width="240" flow="column" gap="8">
      <label name="Message" wrap="word"/>
      <input name="Field" submits="Ok"/>
      <group flow="grid" columns="2" gap="4">
        <button name="Ok" class="primary" text="@{dotori-ok}"/>
        <button name="Cancel" text="@{dotori-cancel}"/>
      </group>
    </popup>
  </component>
  <component name="Toast">
    <popup anchor="bottom" y="-72" max-width="80%" padding="6 12" modal="false" dim="none"
           dismiss="never" hit="ghost" level="10" open-animation="rise">
      <label name="Message" wrap="word" align="center"/>
    </popup>
  </component>
  <component name="Tooltip">
    <popup max-width="240" padding="4 6" radius="3" fill="${sunken}" modal="false" dim="none"
           dismiss="never" hit="ghost" level="20" open-animation="none">
      <label name="Message" wrap="word"/>
    </popup>
  </component>
  <component name="Curtain">
    <popup anchor="fill" padding="0" fill="none" border="0" skin="none" blur="0" dim="none"
           dismiss="never" level="30" open-animation="none">
      <wipe name="Wipe" anchor="fill" transition="450"/>
    </popup>
  </component>
  <component name="ReloadError">
    <popup anchor="top" width="100%" max-height="100%" clip="true" fill="#4a1010f0" border="0"
           radius="0" skin="none" color="#fff" modal="false" dim="none" dismiss="never" hit="ghost"
           level="40" open-animation="none">
      <label name="Message" wrap="char" align="left"/>
    </popup>
  </component>
</layout>

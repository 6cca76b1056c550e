<layout>
  <var name="text" value="#f3ead8"/>
  <var name="muted" value="#8f8679"/>
  <var name="surface" value="#2b2622"/>
  <var name="sunken" value="#191613"/>
  <var name="raised" value="#4a4037"/>
  <var name="edge" value="#6b5c4c"/>
  <var name="accent" value="#e8a33d"/>

  <style for="layout" font="default" color="${text}"/>
  <style for="panel" fill="${surface}" border="1" border-color="${edge}" radius="4"/>
  <style for="popup" visible="false" fill="#2b2622e6" border="1" border-color="${edge}" radius="6"
         padding="12" dim="#00000066" open-animation="pop"/>
  <style for="button" align="center" padding="2 10 4" radius="3" border="1"
         fill="${raised}" border-color="${edge}" hover-fill="#5e5145" pressed-fill="#372f28"
         focused-border-color="${accent}" disabled-fill="#332d28" disabled-color="${muted}"/>
  <style name="primary" fill="#b06a1e" border-color="${accent}" hover-fill="#c97c26"
         pressed-fill="#8c5316" focused-border-color="${text}" disabled-fill="#332d28"
         disabled-border-color="${edge}"/>
  <style for="input" padding="1 5 3" radius="2" border="1" fill="${sunken}" border-color="${edge}"
         focused-border-color="${accent}" hover-fill="#0e0c0a" disabled-fill="none"
         disabled-color="${muted}" mode-mark="true"/>
  <style for="checkbox" mark-fill="${sunken}" mark-border="1" mark-border-color="${edge}"
         mark-radius="2" tick-color="${accent}" hover-mark-border-color="${text}"
         pressed-mark-fill="${raised}" focused-mark-border-color="${accent}" disabled-opacity="0.5"/>
  <style for="radio" mark-fill="${sunken}" mark-border="1" mark-border-color="${edge}"
         mark-radius="6" tick-color="${accent}" hover-mark-border-color="${text}"
         pressed-mark-fill="${raised}" focused-mark-border-color="${accent}" disabled-opacity="0.5"/>
  <style for="slider" track-fill="${sunken}" track-radius="2" bar-fill="${accent}" bar-radius="2"
         thumb-fill="${text}" thumb-radius="3" thumb-border="1" thumb-border-color="${sunken}"
         hover-thumb-fill="#fff" pressed-thumb-fill="${accent}"
         focused-thumb-border-color="${accent}" disabled-bar-fill="${edge}"
         disabled-thumb-fill="${muted}"/>
  <style for="window" fill="${surface}" border="1" border-color="${edge}" radius="4" padding="6"
         bar-fill="${raised}" bar-radius="4" bar-border="1" bar-border-color="${edge}"/>
  <style for="scroll" flow="column" track-fill="#0000004d" track-radius="4" thumb-fill="${edge}"
         thumb-radius="4" hover-thumb-fill="${muted}" focused-thumb-fill="${accent}"/>
  <style for="list" flow="column" track-fill="#0000004d" track-radius="4" thumb-fill="${edge}"
         thumb-radius="4" hover-thumb-fill="${muted}" focused-thumb-fill="${accent}"/>
  <style for="chat" fill="#00000080" padding="2 4" track-fill="#0000004d" track-radius="4"
         thumb-fill="${edge}" thumb-radius="4" focused-thumb-fill="${accent}"/>
  <style name="row" padding="1 4 3" hover-fill="#ffffff14" checked-fill="#e8a33d4d"/>
  <style for="tabs" padding="6 0 0" tab-fill="${sunken}" tab-radius="3" current-fill="${raised}"
         current-radius="3" current-border="1" current-border-color="${edge}"
         focused-current-border-color="${accent}" disabled-opacity="0.5"/>
  <style for="tab" anchor="fill"/>
  <style for="stepper" align="center" padding="2" radius="3" border="1" fill="${sunken}"
         border-color="${edge}" focused-border-color="${accent}" less-fill="${raised}"
         less-radius="2" more-fill="${raised}" more-radius="2" hover-less-fill="#5e5145"
         hover-more-fill="#5e5145" disabled-opacity="0.5"/>
  <style for="dropdown" align="left" padding="2 7 4" radius="3" border="1" fill="${raised}"
         border-color="${edge}" hover-fill="#5e5145" pressed-fill="#372f28"
         focused-border-color="${accent}" disabled-opacity="0.5"/>
  <style for="menu" visible="false" flow="column" padding="3" radius="3" border="1"
         fill="${sunken}" border-color="${edge}" color="${text}" open-animation="fade"/>
  <style name="item" for="button" align="left" padding="2 10 2 6" radius="2" border="0" fill="none"
         hover-fill="${raised}" focused-fill="${raised}" pressed-fill="${edge}"
         disabled-fill="none" checked-color="${accent}"/>
  <style for="gauge" padding="1" radius="2" fill="${sunken}" bar-fill="#d0483c" bar-radius="1"
         trail-fill="#f3ead8b3"/>
  <style for="slot" padding="2" radius="3" border="1" fill="${sunken}" border-color="${edge}"
         outline="#000" hover-border-color="${text}" focused-border-color="${accent}"
         pressed-fill="${raised}" disabled-opacity="0.5"/>
  <style for="world" anchor="fill" hit="ghost"/>

  <component name="DropdownMenu">
    <menu at-pointer="false"><scroll name="Items" max-height="200"/></menu>
  </component>
  <component name="DropdownItem"><button class="item"/></component>
  <component name="Alert">
    <popup anchor="center" width="240" max-height="100%" flow="column" gap="10">
      <label name="Message" wrap="word" align="center" grow="1" clip="true"/>
      <button name="Ok" class="primary" text="@{dotori-ok}"/>
    </popup>
  </component>
  <component name="Confirm">
    <popup anchor="center" width="240" max-height="100%" flow="column" gap="10">
      <label name="Message" wrap="word" align="center" grow="1" clip="true"/>
      <group flow="grid" columns="2" gap="4">
        <button name="Ok" class="primary" text="@{dotori-ok}"/>
        <button name="Cancel" text="@{dotori-cancel}"/>
      </group>
    </popup>
  </component>
  <component name="Prompt">
    <popup anchor="center" width="240" max-height="100%" flow="column" gap="8">
      <label name="Message" wrap="word" grow="1" clip="true"/>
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
    <popup max-width="240" padding="3 6 5" radius="3" fill="${sunken}" modal="false" dim="none"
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

<!-- Flat glass and neon, with no pictures: the built-in theme in other colours. -->
<layout>
  <var name="text" value="#e6ecff"/>
  <var name="muted" value="#8790b8"/>
  <var name="surface" value="#161a33f4"/>
  <var name="sunken" value="#0b0d1e"/>
  <var name="raised" value="#2c3363"/>
  <var name="edge" value="#4a56a6"/>
  <var name="accent" value="#6ff0d8"/>
  <var name="faint-ink" value="#8790b8"/>
  <var name="warning" value="#ff7aa8"/>
  <var name="too-dear" value="#ff7aa8"/>
  <var name="night" value="#0b0d1e"/>

  <style for="panel" padding="18" radius="10" blur="8" fill="#161a33b8"/>
  <style for="popup" padding="16" radius="10" blur="8" fill="#161a33b8"/>
  <style for="window" radius="6" padding="8"/>
  <style for="button" radius="10" hover-fill="#3d4688" pressed-fill="#20264d" disabled-fill="#1a1e3a"/>
  <style for="gauge" border="1" border-color="${edge}"/>
  <style for="dropdown" hover-fill="#3d4688"/>
  <style for="list" focused-border="1" focused-border-color="${accent}"/>
  <style for="chat" fill="#0b0d1ed0" focused-border="1" focused-border-color="${accent}"/>
  <style name="chat-line" for="input" fill="#0b0d1ee0"/>
  <style name="primary" for="button" fill="#1d8f86" hover-fill="#26b0a4" pressed-fill="#16706a"
         disabled-fill="#1a1e3a"/>

  <style name="heading" bold="true"/>
  <style name="note" color="${muted}"/>
  <style name="warning" color="${warning}"/>
  <style name="over-art" color="${text}" outline="${night}"/>
  <style name="hud" padding="6" radius="6" border="1" fill="${surface}" border-color="${edge}"/>
  <style name="bubble" padding="3 7 5" radius="6" fill="${text}" color="${night}"/>
  <style name="health" for="gauge" bar-fill="#e0508a"/>
  <style name="mana" for="gauge" bar-fill="#4a7df0"/>
  <style name="experience" for="gauge" bar-fill="${accent}" height="6"/>
</layout>

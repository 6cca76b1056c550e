<layout size="320x180">
  <!-- The commands lack the game's code, so this tells them of its widget. -->
  <widget tag="rating" attributes="value stars star-color"/>
  <style for="rating" padding="4" radius="3" border="1" border-color="none" star-color="${accent}"
         hover-star-color="#ffc866" focused-border-color="${accent}"/>

  <panel name="Review" anchor="center" padding="12 16" flow="column" gap="8" align-items="center">
    <label text="How was the dungeon?"/>
    <rating name="Stars" stars="5" value="3"/>
    <label name="Verdict" text="Click, or use Tab and the arrows." color="${muted}"/>
  </panel>
</layout>

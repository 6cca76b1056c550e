<!-- Carved wood and parchment, from the artist's pictures. -->
<layout>
  <var name="text" value="#fff3d0"/>
  <var name="ink" value="#4a2a2a"/>
  <var name="faint-ink" value="#8f6a52"/>
  <var name="warning" value="#b8322a"/>
  <var name="accent" value="#ffd460"/>
  <var name="night" value="#2e1a22"/>

  <font name="heading" src="../../fonts/Galmuri11-Bold.ttf" size="12"/>

  <style for="panel" skin="../../assets/ui/panel.png" slice="22" padding="20" color="${ink}"/>
  <style for="popup" skin="../../assets/ui/glass.png" mask="../../assets/ui/glass_mask.png"
         slice="12" padding="16" blur="6" dim="#1a0e2055" color="${text}"/>
  <style for="button" skin="../../assets/ui/button.png" slice="7" padding="3 10 5" color="${text}"
         shadow="${night}" hover-skin="../../assets/ui/button_hover.png"
         focused-skin="../../assets/ui/button_focus.png"
         pressed-skin="../../assets/ui/button_pressed.png" pressed-padding="4 10"
         disabled-skin="../../assets/ui/button_disabled.png" disabled-color="#c9b8a0"/>
  <style name="primary" for="button" skin="../../assets/ui/primary.png" slice="7" font="heading"
         padding="3 10 5" shadow="${night}" hover-skin="../../assets/ui/primary_hover.png"
         focused-skin="../../assets/ui/primary_focus.png"
         pressed-skin="../../assets/ui/primary_pressed.png" pressed-padding="4 10"
         disabled-skin="../../assets/ui/button_disabled.png" disabled-color="#c9b8a0"/>
  <style for="input" skin="../../assets/ui/field.png" slice="4" padding="2 6 4" color="${night}"
         focused-skin="../../assets/ui/field_focused.png" placeholder-color="#a8886c"
         selection-color="#f2b45a99" mode-mark="true" disabled-color="${faint-ink}"/>
  <style for="checkbox" mark-skin="../../assets/ui/check.png"
         checked-mark-skin="../../assets/ui/check_on.png" focused-bold="true"/>

  <style name="heading" font="heading"/>
  <style name="note" color="${faint-ink}"/>
  <style name="warning" color="${warning}"/>
  <style name="over-art" color="${text}" outline="${night}"/>

  <component name="Curtain">
    <popup anchor="fill" padding="0" skin="none" blur="0" dim="none" dismiss="never" level="30"
           open-animation="none">
      <wipe name="Wipe" anchor="fill" cells="14" angle="45" color="${night}" transition="550"/>
    </popup>
  </component>
</layout>

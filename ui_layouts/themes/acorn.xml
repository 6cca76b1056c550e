<!-- Carved wood and parchment, from the artist's pictures. -->
<layout>
  <var name="text" value="#fff3d0"/>
  <var name="ink" value="#4a2a2a"/>
  <var name="faint-ink" value="#805a44"/>
  <var name="warning" value="#b8322a"/>
  <var name="too-dear" value="#ff8c7c"/>
  <var name="accent" value="#ffd460"/>
  <var name="night" value="#2e1a22"/>
  <var name="sunken" value="#2e1a22"/>
  <var name="raised" value="#6b4030"/>
  <var name="edge" value="#9a6a44"/>

  <font name="heading" src="../../fonts/Galmuri11-Bold.ttf" size="12"/>

  <style for="layout" cursor="../../assets/ui/cursor.png"/>
  <style for="panel" skin="../../assets/ui/panel.png" slice="22" padding="20" color="${ink}"/>
  <style for="popup" skin="../../assets/ui/glass.png" mask="../../assets/ui/glass_mask.png"
         slice="12" padding="16" blur="6" dim="#1a0e2055" color="${text}"/>
  <style for="button" skin="../../assets/ui/button.png" slice="7" padding="3 10 5" color="${text}"
         cursor="../../assets/ui/cursor_hand.png" sound="click"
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
  <style name="chat-line" for="input" skin="none" focused-skin="none" fill="#2e1a22e0" border="1"
         border-color="${edge}" focused-border-color="${accent}" radius="2" padding="2 6 4"
         color="${text}" placeholder-color="#c9b8a0"/>
  <style for="checkbox" mark-skin="../../assets/ui/check.png"
         checked-mark-skin="../../assets/ui/check_on.png" radius="3" focused-fill="#f2b45a80"/>
  <style for="radio" focused-color="${accent}"/>
  <style for="window" skin="../../assets/ui/window.png" slice="8" padding="6 8 8" color="${text}"
         bar-skin="../../assets/ui/titlebar.png" bar-slice="6" open-animation="fade"
         close-skin="../../assets/ui/close.png" grip-fill="${edge}" grip-radius="3"/>
  <style for="slot" skin="../../assets/ui/slot.png" slice="4" padding="3" outline="${night}"
         hover-skin="../../assets/ui/slot_hover.png" focused-skin="../../assets/ui/slot_hover.png"/>
  <style for="gauge" skin="../../assets/ui/gauge.png" slice="3" bar-slice="3"/>
  <style for="tabs" tab-skin="../../assets/ui/tab.png" tab-slice="6"
         current-skin="../../assets/ui/tab_on.png" current-slice="6" focused-color="${accent}"/>
  <style for="list" track-skin="../../assets/ui/track.png" track-slice="3"
         thumb-skin="../../assets/ui/thumb.png" thumb-slice="3" focused-border="1"
         focused-border-color="${accent}"/>
  <style for="chat" fill="#2e1a22d0" focused-border="1" focused-border-color="${accent}"
         padding="3 6" track-skin="../../assets/ui/track.png"
         track-slice="3" thumb-skin="../../assets/ui/thumb.png" thumb-slice="3"/>
  <style for="menu" skin="../../assets/ui/tooltip.png" slice="5" padding="4"/>
  <style name="item" for="button" skin="none" align="left" padding="1 10 3 6" radius="2"
         hover-skin="none" focused-skin="none" pressed-skin="none" disabled-skin="none"
         pressed-padding="1 10 3 6" hover-fill="${raised}" focused-fill="${raised}"
         hover-color="${accent}" checked-color="${accent}" disabled-color="${faint-ink}"/>

  <style name="hud" skin="../../assets/ui/window.png" slice="8" padding="7"/>
  <style name="bubble" skin="../../assets/ui/bubble.png" slice="5" padding="3 7 5" color="${night}"/>
  <style name="health" for="gauge" bar-skin="../../assets/ui/gauge_hp.png"/>
  <style name="mana" for="gauge" bar-skin="../../assets/ui/gauge_mp.png"/>
  <style name="experience" for="gauge" bar-skin="../../assets/ui/gauge_exp.png"/>
  <style name="heading" font="heading"/>
  <style name="note" color="${faint-ink}"/>
  <style name="warning" color="${warning}"/>
  <style name="over-art" color="${text}" outline="${night}"/>

  <component name="Tooltip">
    <popup skin="../../assets/ui/tooltip.png" slice="5" padding="4 7 6" max-width="240" modal="false"
           dismiss="never" hit="ghost" level="20" open-animation="none" blur="0">
      <label name="Message" wrap="word"/>
    </popup>
  </component>

  <component name="Curtain">
    <popup anchor="fill" padding="0" skin="none" blur="0" dim="none" dismiss="never" level="30"
           open-animation="none">
      <wipe name="Wipe" anchor="fill" cells="14" angle="45" color="${night}" transition="550"/>
    </popup>
  </component>
</layout>

<layout>
  <use src="parts.xml"/>

  <animation name="stroll" repeat="forever">
    <to shift-x="700" duration="12s" ease="linear"/>
  </animation>
  <animation name="hover" repeat="forever" yoyo="true">
    <to shift-y="36" duration="3s" ease="sine-in-out"/>
  </animation>

  <component name="BlurPage">
    <instance of="Page">
      <image src="${town}" x="-250" y="-40"/>
      <sprite src="${hero}" play="walk" x="-50" y="150" width="64" height="80" animation="stroll"/>

      <group name="RoundPane" x="24" y="70" width="190" height="190" padding="12" fill="#ffffff18"
             border="1" border-color="#ffffff90" animation="hover">
        <label class="caption" anchor="bottom" text="blur and radius"/>
      </group>
      <group name="MaskPane" x="240" y="110" width="190" height="190" slice="12"
             skin="../../../assets/ui/glass.png" mask="../../../assets/ui/glass_mask.png">
        <label class="caption" anchor="bottom" y="-12" text="blur, mask and skin"/>
      </group>

      <instance of="Controls" title="Backdrop blur"
                about="Any widget can blur what is behind it.">
        <instance of="Knob" name="Sigma" label="Blur" value="4" max="24" step="0.5"/>
        <instance of="Knob" name="Radius" label="Radius" value="28" max="95"/>
        <instance of="Knob" name="Opacity" label="Opacity" value="100"/>
      </instance>
    </instance>
  </component>
</layout>

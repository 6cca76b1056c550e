<layout>
  <use src="parts.xml"/>

  <component name="Lit">
    <param name="shading"/>
    <sprite shading="${shading}" anchor="center">
      <light name="Lamp" position="0 0 30" range="300" color="#ffe8c0"/>
      <light direction="1 -0.5 0.1" color="#283870"/>
    </sprite>
  </component>

  <component name="Ramp">
    <param name="shading"/>
    <param name="about"/>
    <panel class="glass" padding="12 3 8" flow="column" gap="6" align="center">
      <instance of="Lit" name="Ball" shading="${shading}" src="game:ball" width="80" height="80"/>
      <instance of="Lit" name="Hero" shading="${shading}" src="${hero}" play="idle" width="96"
                height="120" dye="1:#9a5a34,#f2c75c,#fff0a8 4:#23284e,#6aa8d0"/>
      <label text="${shading}" bold="true" color="${accent}" margin="8 0 0"/>
      <label class="note" text="${about}" width="80" anchor="center"/>
    </panel>
  </component>

  <component name="LightPage">
    <instance of="Page">
      <image class="backdrop" src="${room}"/>
      <group name="Ramps" x="8" y="36" width="440" flow="grid" columns="4" gap="6">
        <instance of="Ramp" name="Linear" shading="linear" about="Even, with no bands"/>
        <instance of="Ramp" name="Steps3" shading="steps3" about="Three hard bands"/>
        <instance of="Ramp" name="Smooth2" shading="smooth2" about="Two soft bands"/>
        <instance of="Ramp" name="Smooth3" shading="smooth3" about="Three soft bands"/>
      </group>

      <instance of="Controls" title="Toon light"
                about="Flat art, rounded by normals estimated from its outline.">
        <instance of="Knob" name="Angle" label="Lamp angle" value="135" max="360"/>
        <instance of="Knob" name="Height" label="Lamp height" value="30" min="1"/>
        <instance of="Knob" name="Range" label="Lamp range" value="400" min="40" max="600" step="5"/>
        <instance of="Knob" name="Ambient" label="Ambient" value="30"/>
        <instance of="Knob" name="Highlight" label="Highlight" value="20"/>
      </instance>
    </instance>
  </component>
</layout>

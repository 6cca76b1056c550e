<layout>
  <use src="parts.xml"/>

  <animation name="drop"><from shift-y="-260" duration="700" ease="bounce-out"/></animation>
  <animation name="twirl"><from scale="0" rotation="-180" duration="450" ease="back-out"/></animation>
  <animation name="sink"><to shift-y="40" opacity="0" duration="200"/></animation>

  <component name="Note">
    <param name="portrait"/>
    <param name="says"/>
    <popup anchor="center" width="260" flow="column" gap="8" dismiss="outside">
      <group flow="row" gap="10" align-items="center">
        <image src="../../../assets/town/portrait_${portrait}.png"/>
        <label text="${says}" wrap="word" grow="1"/>
      </group>
      <group flow="row" gap="4" justify="end"><children/></group>
    </popup>
  </component>

  <component name="PopupsPage">
    <instance of="Page">
      <image class="backdrop" src="${oak}"/>

      <instance of="Note" name="DropNote" x="-120" y="-30" open-animation="drop" close-animation="sink"
                portrait="elder" says="Popups stack. Each one dims and blurs all that is beneath it.">
        <button name="More" class="primary" text="One more" opens="TwirlNote"/>
        <button text="Close" closes="DropNote"/>
      </instance>
      <instance of="Note" name="TwirlNote" x="-50" y="55" open-animation="twirl"
                portrait="merchant" says="Escape closes the top one, and the focus goes back.">
        <button class="primary" text="Close" closes="TwirlNote"/>
      </instance>

      <instance of="Controls" title="Popups" about="The layout names how each one opens and closes.">
        <group flow="grid" columns="2" gap="4">
          <button name="Drop" class="primary" text="Drop" opens="DropNote"/>
          <button name="Twirl" class="primary" text="Twirl" opens="TwirlNote"/>
        </group>
        <instance of="Knob" name="Dim" label="Dimming" value="30"/>
        <label class="note" text="These take one call each." margin="6 0 0"/>
        <group flow="grid" columns="2" gap="4">
          <button name="Alert" text="Alert" tooltip="ui.alert(…)"/>
          <button name="Confirm" text="Confirm" tooltip="ui.confirm(…)"/>
          <button name="Prompt" text="Prompt" tooltip="ui.prompt(…)"/>
          <button name="Toast" text="Toast" tooltip="ui.toast(…)"/>
        </group>
      </instance>
    </instance>
  </component>
</layout>

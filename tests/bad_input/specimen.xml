<layout>
<var name="tone" value="#123"/><style name="loud" for="label" line-spacing="2" hover-color="${tone}"/>
<font name="big" size="24"/><animation name="hop" repeat="2"><to shift-y="4" scale="2" duration="50" delay="1"/></animation>
<component name="Row"><param name="p" default="3"/><group flow="row" gap="${p}" margin="1"><children/></group></component>
<state name="on" duration="40"><set path="A/*" opacity="0.5" width="50%"/></state>
<panel name="A" flow="grid" columns="4" gap="2" padding="4" radius="3" border="1" blur="2">
<label name="Label" class="loud" font="big" wrap="word" markup="true" text="가나 [b]다[/b]" max-width="90"/>
<input name="Input" text="ab" max-length="9" width="40" history="2"/>
<instance of="Row" name="Row"><button name="Button" text="b" switches="on" opens="Popup" animation="hop"/></instance>
<image name="Image" src="a.png" slice="2" fit="tile" width="30" height="30"/>
<sprite name="Sprite" src="a.png" dye="1:#c04020"><light name="Light" position="0 0 30" range="300"/></sprite>
<wipe name="Wipe" cells="4" angle="30" progress="0.5" width="20" height="20"/>
<slider name="Slider" value="0.6" width="50"/><stepper name="Stepper" value="12"/>
<checkbox name="Checkbox" text="c"/><radio name="Radio" text="r" checked="true"/>
<dropdown name="Dropdown"><option name="Option" text="1"/><option text="2"/></dropdown>
<tabs name="Tabs" width="90" height="40"><tab name="Tab" title="장비"/><tab title="b"/></tabs>
<slot name="Slot" icon="a.png" count="25" cooldown="0.6" tooltip="t"/><gauge name="Gauge" value="3" max="9"/>
<scroll name="Scroll" width="40" height="30"><label text="a" height="99"/></scroll>
<list name="List" width="40" height="40"/><chat name="Chat" width="90" height="40" channel-colors="a:#f00"/>
<world name="World" width="40" height="40"><pin name="Pin" x="9" y="9"><label text="p"/></pin></world>
<canvas name="Canvas" width="9" height="9"/><group name="Group" menu="Menu" width="9" height="9"/>
</panel>
<window name="Window" title="창" x="500" width="90" height="60" resizable="true"/>
<menu name="Menu"><button text="m"/></menu>
<popup name="Popup" anchor="center" skin="a.png" slice="1" width="60" height="40"><button name="Close" closes="Popup"/></popup>
</layout>

//! No damaged layout or script panics.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use dotori::{Harness, Script, Step};
use fastrand::Rng;

use crate::blank;
use crate::support::ui_with;

const LAYOUT: &str = "<layout size='400x300'>
<var name='tone' value='#123'/>
<font name='big' size='24'/>
<style name='loud' for='label' font='big' line-spacing='2' hover-color='${tone}'/>
<animation name='hop' repeat='2'><to shift-y='4' scale='2' duration='50' delay='1'/></animation>
<component name='Row'><param name='p' default='3'/>
<group flow='row' gap='${p}' margin='1'><children/></group>
</component>
<state name='on' duration='40'><set path='A/*' opacity='0.5' width='50%' padding='3'/></state>
<panel name='A' flow='grid' columns='2' gap='2' padding='4' radius='3' border='1' blur='2'>
<label name='L' class='loud' wrap='word' markup='true' text='가나 다' max-width='90' x='1'/>
<input name='I' text='ab' max-length='9' width='40' height='20' margin='2' rotation='0'/>
<instance of='Row' name='R' justify='center' min-height='5' y='0' padding='1'>
<button name='B' text='b' switches='on' opens='P' grow='1' animation='hop' margin='0'/>
<image src='a.png' slice='2' fit='tile' width='30' height='30' scale='1' shift-x='0'/>
</instance>
<sprite src='a.png' dye='1:#c04020' width='8'/>
<wipe cells='4' angle='30' progress='0.5' width='20' height='20'/>
<slider name='S' value='0' width='50' thumb-radius='1'/>
</panel>
<popup name='P' anchor='center' skin='a.png' slice='1' width='60' height='40' level='1' clip='true'>
<button name='C' closes='P' tooltip='t' transition='30'/>
</popup>
</layout>";

const SCRIPT: &str = "click A/I\nkey hangul\nkeys gksrmf\nkey ctrl+a\npaste 가 b\nwheel 2
set A/L text x\nset A padding 3\nset A/I width 30\nset A/R/B scale 1\ndown A/S\nmove 5,5\nup 9,9 right
click A/R/B\nwait 40\nmove P/C\nresize 300x200\nclose P\nopen P\nkey tab\nkey enter\nwait 30";

const VALUES: &[&str] = &[
    "",
    "0",
    "1",
    "-1",
    "0.0001",
    "64",
    "255",
    "512",
    "8192",
    "1000000",
    "-1000000",
    "1000000%",
    "1e39",
    "NaN",
    "none",
    "auto",
    "fill",
    "row",
    "false",
    "forever",
    "..",
    "/",
    "**",
    "A",
    "${p}",
    "${",
    "@{",
    "[b]",
    "[/",
    "\u{301}",
    "한",
    "1x1",
    "8192x1",
    "a.png#0",
    "1000000,1000000",
];

/// Replaces some of the pieces between `separator`s, then perhaps damages the lines or characters.
fn mutate(text: &str, separator: char, may_change: fn(usize) -> bool, random: &mut Rng) -> String {
    let mut lines: Vec<String> = text.lines().map(Into::into).collect();
    for _ in 0..random.usize(1..4) {
        let (line, other) = (random.usize(..lines.len()), random.usize(..lines.len()));
        match random.u8(..12) {
            0 => lines.swap(line, other),
            1 => lines[line] = lines[other].clone(),
            2 => lines[line] = lines[line].chars().filter(|_| random.u8(..30) > 0).collect(),
            _ => {
                let mut pieces: Vec<_> = lines[line].split(separator).collect();
                if let Some(index) =
                    random.choice((0..pieces.len()).filter(|i| may_change(*i)).collect::<Vec<_>>())
                {
                    pieces[index] = VALUES[random.usize(..VALUES.len())];
                }
                lines[line] = pieces.join(&separator.to_string());
            }
        }
    }
    lines.join("\n")
}

/// Plays every step that can be read and done, and says whether the layout opened.
fn play(layout: &str, script: &str) -> bool {
    let run = || {
        let mut harness = Harness::new(ui_with(layout, &[("a.png", blank(8, 8))]));
        if let Err(error) = harness.open_layout("test.xml") {
            assert!(
                error.to_string().starts_with("test.xml:")
                    || error.to_string().starts_with("<built-in"),
                "{error}"
            );
            return false;
        }
        let is_quick =
            |step: &Step| !matches!(step, Step::Wait(time) if *time > Duration::from_secs(1));
        for step in script.lines().filter_map(|line| line.parse().ok()).filter(is_quick) {
            drop(harness.play(Script::from_iter([step]), |_| {}));
        }
        harness.reload(&["test.xml".into()]);
        harness.paint();
        true
    };
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| panic!("{layout}\n{script}"))
}

#[test]
fn a_damaged_layout_opens_or_is_refused() {
    assert!(play(LAYOUT, SCRIPT));
    let damaged = |seed| mutate(LAYOUT, '\'', |index| index % 2 == 1, &mut Rng::with_seed(seed));
    let opened = (0..1000).filter(|seed| play(&damaged(*seed), SCRIPT)).count();
    assert!((50..950).contains(&opened), "{opened} opened");
}

#[test]
fn a_damaged_script_is_played_or_refused() {
    for seed in 0..200 {
        let script = mutate(SCRIPT, ' ', |index| index > 0, &mut Rng::with_seed(seed));
        assert!(play(LAYOUT, &script));
    }
}

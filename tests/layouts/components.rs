//! Components, their parameters and their children.

use crate::support::{Probe, open};
use crate::{color, fill, text};

const CARD: &str = "<component name='Card'>
      <param name='title'/><param name='tone' default='#00a'/>
      <panel flow='column' fill='${tone}' width='50'>
        <label name='Title' text='[${title}]'/>
        <group name='Body'><children/></group>
      </panel>
    </component>";

#[test]
fn each_instance_has_its_own_arguments_and_paths() {
    let mut harness = open(&format!(
        "{CARD}<instance of='Card' name='A' title='하나'/>
         <instance of='Card' name='B' TITLE='둘' tone='#00b' width='70'/>"
    ));
    assert_eq!(["A/Title", "B/Title"].map(|path| text(&mut harness, path)), ["[하나]", "[둘]"]);
    assert_eq!([fill(&harness, "A"), fill(&harness, "B")], ["#00a", "#00b"].map(color));
    assert_eq!(["A", "B"].map(|path| harness.widget(path).rect[2]), [50, 70]);
}

#[test]
fn children_go_in_their_place_and_see_the_names_of_where_they_are_written() {
    let mut harness = open(&format!(
        "{CARD}<var name='title' value='variable'/>
         <component name='Shop'><param name='title' default='shop'/>
           <instance of='Card' title='card'><label name='Own' text='${{title}}'/><children/></instance>
         </component>
         <instance of='Shop' name='A'>
           <instance of='Card' name='Inner' title='${{title}}'/>
         </instance>"
    ));
    let texts =
        ["A/Title", "A/Body/Own", "A/Body/Inner/Title"].map(|path| text(&mut harness, path));
    assert_eq!(texts, ["[card]", "shop", "[variable]"]);
}

#[test]
fn an_argument_is_not_expanded_twice() {
    let mut harness = open(&format!("{CARD}<instance of='Card' name='A' title='$${{tone}}'/>"));
    assert_eq!(text(&mut harness, "A/Title"), "[${tone}]");
}

#[test]
fn a_button_in_a_component_opens_its_own_instances_popup() {
    let mut harness = open(
        "<component name='Item'>
           <group><button name='Ask' text='?' opens='Help'/><popup name='Help'/></group>
         </component>
         <instance of='Item' name='A'/><instance of='Item' name='B' y='100'/>",
    );
    harness.steps("click B/Ask");
    assert_eq!(["A/Help", "B/Help"].map(|path| harness.widget(path).visible), [false, true]);
}

#[test]
fn components_added_by_the_game_are_numbered_and_laid_out() {
    let mut harness = open(
        "<component name='Row'><group height='10'><label name='Name'/></group></component>
         <group name='List' flow='column' width='40'/>",
    );
    let list = harness.at("List");
    let rows = [(); 3].map(|()| harness.add_component(list, "Row").unwrap());
    harness.remove(rows[0]);
    assert_eq!(harness.widget("List/2").rect, [0, 10, 40, 10]);
    assert!(!harness.dump().widgets.contains_key("List/0/Name"));
    let error = harness.add_component(list, "Rwo").unwrap_err().to_string();
    assert!(error.contains("did you mean `Row`"), "{error}");
}

#[test]
fn siblings_keep_their_order_however_they_are_added_removed_raised_and_ordered() {
    let mut harness = open("<component name='Dot'><group/></component><group name='Holder'/>");
    let (holder, mut expected) = (harness.at("Holder"), Vec::new());
    let mut random = fastrand::Rng::with_seed(9);
    for step in 0..4000 {
        // It fills up and empties by turns.
        let additions = if step / 200 % 2 == 0 { 12 } else { 4 };
        let place = random.usize(..expected.len().max(1));
        match random.u32(..20) {
            roll if roll < additions || expected.is_empty() => {
                expected.push(harness.add_component(holder, "Dot").unwrap());
            }
            19 => {
                random.shuffle(&mut expected);
                harness.order_children(holder, expected.iter().copied());
            }
            16.. => {
                harness.raise(expected[place]);
                expected[place..].rotate_left(1);
            }
            _ => harness.remove(expected.remove(place)),
        }
        assert_eq!(harness.children(holder), expected, "at step {step}");
    }
}

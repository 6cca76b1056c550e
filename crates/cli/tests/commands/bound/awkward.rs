use dotori::prelude::*;

#[derive(Bind)]
#[bind(layout = "tests/commands/bound/awkward.xml", root = "Canvas")]
struct Awkward {
    #[bind("IDInput")]
    id_input: Handle<Input>,
    #[bind("type")]
    the_type: Handle<Button>,
    #[bind("Self")]
    the_self: Handle<Button>,
    #[bind("gen")]
    the_gen: Handle<Button>,
    #[bind("확인")]
    확인: Handle<Label>,
    #[bind("1st")]
    the_1st: Handle<Label>,
    #[bind("x²")]
    x: Handle<Label>,
    #[bind("-")]
    the_: Handle<Label>,
    #[bind("keep-me")]
    keep_me: Handle<Checkbox>,
    #[bind("Keep_Me")]
    keep_me_2: Handle<Panel>,
    #[bind("Keep_Me/IDInput")]
    keep_me_id_input: Handle<Slider>,
    #[bind("Hero")]
    hero: Handle<Sprite>,
    #[bind("Hero/Sun")]
    sun: Handle<Lamp>,
}

//! The slips of a designer's first day, each answered with what to do.

use crate::support::{error_of, png};

#[test]
fn a_slip_is_answered_with_its_cure() {
    let others = [
        ("art/ok.png", png(1, 1, |_, _| [0; 4])),
        ("ui/part.xml", br#"<layout><style for="image" src="art/ok.png"/></layout>"#.to_vec()),
    ];
    let row = r#"<component name="Row"><param name="crowd"/><group/></component>"#;
    let cases = [
        ("<label text=“입장”/>", "straight quotes"),
        ("<label x=4/>", "straight quotes"),
        (r#"<label text="입장 name="A"/>"#, "closing quote"),
        ("<group>\n<label>\n<label/><label></label>\n</group>", "<label> of line 2"),
        (&format!(r#"{row}<instance of="Row" crowed="5"/>"#), "`crowed` a slip"),
        (r#"<use src="ui/part.xml"/>"#, "did you mean `../art/ok.png`"),
    ];
    for (body, cure) in cases {
        let error = error_of(body, &others);
        assert!(error.contains(cure), "{error}");
    }
}

//! What stops the build, and with what message. `TRYBUILD=overwrite` renews the snapshots.

use std::fs;
use std::path::Path;

#[test]
fn each_mistake_stops_the_build_with_a_message_for_a_designer() {
    // A layout is relative to the manifest, which for these sources is the one that trybuild makes.
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("../tests/trybuild/dotori");
    fs::create_dir_all(&project).unwrap();
    let shop = include_str!("layouts/shop.xml");
    let layouts = [
        ("shop.xml", shop.to_owned()),
        ("renamed.xml", shop.replace("SellBtn", "SellButton")),
        ("broken.xml", shop.replace("팔기", "사기 & 팔기")),
    ];
    for (name, text) in layouts {
        fs::write(project.join(name), text).unwrap();
    }
    trybuild::TestCases::new().compile_fail("tests/binding/broken/*.rs");
}

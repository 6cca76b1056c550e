//! `dotori check`.

use crate::{Project, assert_says};

const GOOD: &str = "<layout><panel name='Box'><button name='Go'/></panel></layout>";
const BAD: &str = "<layout>\n<buton/></layout>";

#[test]
fn it_reports_every_files_errors_and_ends_with_status_1() {
    let project = Project::new(&[("good.xml", GOOD), ("a.xml", BAD), ("ui/깊이/B.XML", BAD)]);
    assert_says(&project.run("check good.xml", 0), &["1 layout"]);
    let printed = project.run("check good.xml a.xml ui", 1);
    assert_says(
        &printed,
        &["a.xml:2:2: error", "ui/깊이/B.XML:2:2: error", "`button`", "2 mistakes"],
    );
    assert_says(&project.run("check god.xml", 1), &["did you mean `good.xml`"]);
    assert_says(
        &project.run(&format!("check {}", project.path("ui").display()), 1),
        &["B.XML:2:2"],
    );
}

#[test]
fn a_folder_is_searched_for_layouts_only() {
    let project = Project::new(&[
        ("ui/good.xml", GOOD),
        ("maps/town.xml", "<map/>"),
        ("target/a.xml", BAD),
        (".git/a.xml", BAD),
        ("drafts/.dotoriignore", ""),
        ("drafts/a.xml", BAD),
    ]);
    assert_says(&project.run("check .", 0), &["1 layout "]);
    assert_says(&project.run("check maps", 1), &["no layouts"]);
}

#[test]
fn a_themes_mistake_is_reported_once() {
    let user = "<layout><use src='theme.xml'/></layout>";
    let theme = "<layout><style name='a' skin='no.png'/></layout>";
    let project = Project::new(&[("a.xml", user), ("b.xml", user), ("theme.xml", theme)]);
    assert_says(&project.run("check .", 1), &["theme.xml:1:31", "1 mistake "]);
}

#[test]
fn a_rename_that_breaks_rust_is_found_without_compiling() {
    let source = "mod screens {\n#[derive(Bind)]\n#[bind(layout = \"ui/a.xml\", root = \"Box\")]\n\
        struct A {\n#[bind(\"Go\")]\ngo: Handle<Button>,\n}\n}";
    let project = Project::new(&[
        ("game/Cargo.toml", ""),
        ("game/src/a.rs", source),
        ("game/ui/a.xml", GOOD),
    ]);
    assert_says(&project.run("check game", 0), &["1 bound struct"]);
    project.write("game/ui/a.xml", GOOD.replace("Go", "Start"));
    assert_says(&project.run("check game", 1), &["a.rs:5:8", "did you mean `Start`"]);
    project.write("game/ui/a.xml", GOOD.replace("button", "label"));
    assert_says(&project.run("check game/src/a.rs", 1), &["a.rs:6:", "<label>", "Handle<Button>"]);
}

#[test]
fn a_games_own_widget_passes_once_it_is_vouched_for() {
    let uses =
        "<style for='minimap' zoom='1'/><minimap name='M' zoom='2' width='9'><label/></minimap>";
    let project = Project::new(&[("a.xml", &format!("<layout>{uses}</layout>"))]);
    assert_says(&project.run("check a.xml", 1), &["<minimap>"]);
    let vouched = format!("<layout><widget tag='minimap' attributes='zoom'/>{uses}</layout>");
    project.write("a.xml", &vouched);
    project.run("check a.xml", 0);
    project.run("render a.xml", 0);
    project.write("a.xml", vouched.replace("zoom='2'", "zom='2'"));
    assert_says(&project.run("check a.xml", 1), &["<minimap> has no attribute `zom`", "`zoom`"]);
}

#[test]
fn text_that_overflows_in_one_language_is_a_warning() {
    let layout = "<layout><messages lang='ko' src='ko.ftl'/><messages lang='en' src='en.ftl'/>
<button width='60' text='@{go}'/>
<popup width='70'><label text='@{go}'/></popup>
<label width='60' wrap='word' text='@{go}'/></layout>";
    let project = Project::new(&[
        ("a.xml", layout),
        ("ko.ftl", "go = 출발"),
        ("en.ftl", "go = Set out on the journey"),
    ]);
    let printed = project.run("check a.xml", 0);
    assert_says(&printed, &["a.xml:2:26: warning", "a.xml:3:32: warning", "`en`", "2 warnings"]);
    project.write("en.ftl", "og = Go");
    assert_says(&project.run("check a.xml", 1), &["a.xml:2:26: error", "`en`", "`go`"]);
}

#[test]
fn the_repositorys_own_layouts_and_sources_are_right() {
    let printed = Project::new(&[]).finish(
        std::process::Command::new(crate::DOTORI).arg("check").arg(crate::schema::REPOSITORY),
        0,
    );
    assert_says(&printed, &["all right"]);
}

#[test]
fn a_broken_translation_is_blamed_and_not_the_layout_that_uses_it() {
    let layout = "<layout><messages lang='ko' src='ko.ftl'/><label text='@{go}'/></layout>";
    let project = Project::new(&[("a.xml", layout), ("ko.ftl", "go = 출발\nstop 멈춤")]);
    assert_says(&project.run("check a.xml", 1), &["ko.ftl:2:", "1 mistake "]);
    for end in ["\n", "\r\n", "\r"] {
        project.write("ko.ftl", format!("# 주석{end}go = 출발{end}"));
        project.run("check a.xml", 0);
    }
}

//! Saving, beside other programs that write the same file.

use std::fs;

use crate::Desk;
use crate::support::{Probe, open};

const BUTTON: &str = r#"<button name="A" x="1"/>"#;
const THEIRS: &str = r#"<layout><!-- theirs --><button name="A" x="70"/></layout>"#;

#[test]
fn an_edit_made_elsewhere_is_never_overwritten_and_ours_is_kept_too() {
    let mut desk = Desk::new(BUTTON);
    desk.steps("click A\nkey right");
    fs::write(desk.file("a.xml"), THEIRS).unwrap();
    desk.reload(&["a.xml".into()]);
    desk.steps("key ctrl+s");
    assert!(desk.says("Status").contains("changed elsewhere"));
    assert_eq!(desk.widget("A").rect[0], 2);

    desk.press("History/SaveCopy");
    assert_eq!(fs::read_to_string(desk.file("a.xml")).unwrap(), THEIRS);
    assert!(fs::read_to_string(desk.file("a.edited-1.xml")).unwrap().contains(r#"x="2""#));
    assert_eq!(desk.widget("A").rect[0], 70);
    assert_eq!(fs::read_dir(desk.folder.path()).unwrap().count(), 2);
}

#[test]
fn neither_undo_nor_a_nudge_buries_an_edit_made_after_saving() {
    for key in ["ctrl+z", "right"] {
        let mut desk = Desk::new(BUTTON);
        desk.steps("click A\nkey right\nkey ctrl+s");
        fs::write(desk.file("a.xml"), THEIRS).unwrap();
        desk.steps(&format!("key {key}"));
        assert!(desk.says("Status").contains("changed"));
        desk.steps("key ctrl+s");
        assert_eq!(fs::read_to_string(desk.file("a.xml")).unwrap(), THEIRS);
    }
}

#[test]
fn editing_goes_on_from_a_file_that_was_reloaded() {
    let mut desk = Desk::new(BUTTON);
    desk.steps("click A\nkey right\nkey ctrl+z");
    fs::write(desk.file("a.xml"), THEIRS).unwrap();
    desk.reload(&["a.xml".into()]);
    desk.steps("key right\nkey ctrl+s");
    assert_eq!(fs::read_to_string(desk.file("a.xml")).unwrap(), THEIRS.replace("70", "71"));
}

#[test]
fn unsaved_edits_outlast_closing_and_discarding_them_can_be_undone() {
    let mut desk = Desk::new(BUTTON);
    desk.steps("click A\nkey right\nkey f12\nkey f12");
    desk.press("History/Discard");
    assert_eq!(desk.widget("A").rect[0], 1);
    desk.steps("key ctrl+z\nkey ctrl+s");
    assert_eq!(desk.on_disk(), BUTTON.replace('1', "2"));
}

#[test]
fn an_embedded_file_can_be_tried_out_but_not_saved() {
    let mut ui = open(BUTTON);
    ui.steps("key f12\nclick A\nkey right\nkey ctrl+s");
    assert_eq!(ui.widget("A").rect[0], 2);
    assert!(ui.widget("Inspector/Panel/Body/Status").own.text.unwrap().contains("built into"));
}

#[test]
fn a_read_only_file_is_left_alone() {
    let mut desk = Desk::new(BUTTON);
    let mut permissions = desk.file("a.xml").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.file("a.xml"), permissions).unwrap();
    desk.steps("click A\nkey right\nkey ctrl+s");
    assert!(desk.says("Status").contains("read-only"));
    assert_eq!(desk.on_disk(), BUTTON);
}

#[cfg(unix)]
#[test]
fn saving_replaces_what_a_link_leads_to_whole_and_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (real, original) = (folder.path().join("real.xml"), format!("<layout>{BUTTON}</layout>"));
    fs::write(&real, &original).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    symlink("real.xml", folder.path().join("a.xml")).unwrap();
    let reader = fs::File::open(&real).unwrap();

    let mut desk = Desk::in_folder(folder);
    desk.steps("click A\nkey right\nkey ctrl+s");
    assert!(desk.file("a.xml").is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), original.replace('1', "2"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o664);
    // A file that was written in place would have changed under its reader.
    assert_eq!(std::io::read_to_string(reader).unwrap(), original);
}

#[test]
fn a_closed_inspector_opens_when_unsaved_edits_hide_a_change_on_disk() {
    let mut desk = Desk::new(BUTTON);
    desk.steps("click A\nkey right\nkey f12");
    fs::write(desk.file("a.xml"), THEIRS).unwrap();
    desk.reload(&["a.xml".into()]);
    desk.steps("wait 20");
    assert!(desk.says("Status").contains("changed elsewhere"));
}

#[test]
fn quitting_with_unsaved_edits_has_to_be_asked_for_twice() {
    let mut desk = Desk::new(BUTTON);
    assert!(desk.may_quit());
    desk.steps("click A\nkey right\nkey f12");
    assert!(!desk.may_quit());
    desk.steps("wait 20");
    assert!(desk.says("Status").contains("not saved"));
    assert!(desk.may_quit());
}

//! Live reload, on real files.

use std::fs;
use std::time::{Duration, Instant};

use dotori::art::Pixels;
use dotori::files::Folder;
use dotori::{Button, Handle, Harness, Input, Label, Ui};

use crate::support::{Probe, png};
use crate::{blank, color, fill, text};

const LOGIN: &str = "<layout>
  <component name='Row'><group flow='row'><label name='Name' text='row'/></group></component>
  <panel name='Box' fill='#001' flow='column' width='200'>
    <state name='waiting'><set path='Status' fill='#00a'/></state>
    <input name='Id'/><label name='Status' text='file'/><button name='Go' text='go'/>
    <group name='List' flow='column'/>
  </panel>
  <popup name='Notice' anchor='center'><input name='Code' width='60'/></popup>
</layout>";

/// A game that watches a folder, in which a designer saves files.
struct Studio {
    folder: tempfile::TempDir,
    game: Harness,
}

impl Studio {
    fn new(layout: &str, others: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut studio = Self { game: Harness::new(Ui::new(Folder::new(folder.path()))), folder };
        studio.save("ui.xml", layout);
        others.iter().for_each(|(name, bytes)| studio.save(name, bytes));
        studio.game.preview("ui.xml").unwrap();
        studio.game.watch().unwrap();
        studio
    }

    fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Runs frames until the screen is as it should be.
    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&mut Harness) -> bool) {
        let began = Instant::now();
        while !is_done(&mut self.game) {
            let error = self.game.reload_error();
            assert!(began.elapsed().as_secs() < 10, "it never happened; the error is {error:?}");
            std::thread::sleep(Duration::from_millis(2));
            self.game.steps("wait 0");
        }
    }

    /// Saves a layout that is like [`LOGIN`] in another colour, and waits to see it.
    #[track_caller]
    fn recolour(&mut self, layout: &str, to: &str) {
        self.save("ui.xml", layout.replace("#001", to));
        self.until(|game| fill(game, "Box") == color(to) && game.reload_error().is_none());
    }

    #[track_caller]
    fn until_error(&mut self, saying: &str) {
        self.until(|game| game.reload_error().is_some_and(|e| e.to_string().contains(saying)));
        let shown = self.game.widget("ReloadError/Message");
        assert!(shown.visible && shown.own.text.unwrap().contains(saying));
    }
}

#[test]
fn typed_text_the_caret_and_the_focus_outlast_a_new_colour() {
    let mut studio = Studio::new(LOGIN, &[]);
    studio.game.steps("click Box/Id\nkeys ac\nkey left\nkey hangul\nkeys gk");
    studio.recolour(LOGIN, "#002");
    studio.game.steps("keys s\nkey hangul\nkeys b");
    assert_eq!(text(&mut studio.game, "Box/Id"), "a한bc");
}

#[test]
fn handles_popups_states_components_and_the_games_values_outlast_regrouping() {
    let mut studio = Studio::new(LOGIN, &[]);
    let game = &mut studio.game;
    let (status, list) = (game.find::<Label>("Box/Status").unwrap(), game.at("Box/List"));
    game.edit(status).set_text("game");
    game.set_state(status, "waiting", true).unwrap();
    let rows = [(); 2].map(|()| game.add_component(list, "Row").unwrap());
    game.steps("set Box/List/1/Name text mine\nopen Notice\nwait 500\nclick Notice/Code\nkeys 12");
    game.events();

    let edited = LOGIN
        .replace("<input name='Id'/>", "<label text='new'/><group><input name='Id'/>")
        .replace("<button", "</group><button")
        .replace("'file'", "'saved'")
        .replace("#00a", "#00b")
        .replace("text='row'", "text='new row'");
    studio.recolour(&edited, "#002");
    let game = &mut studio.game;
    assert_eq!((game[status].text(), game.style(status).fill), ("game", color("#00b")));
    assert_eq!(game.children(list), rows);
    assert_eq!(game.events(), [""; 0]);
    assert_eq!(["0", "1"].map(|n| text(game, &format!("Box/List/{n}/Name"))), ["new row", "mine"]);
    game.steps("keys 3\nclick Box/Go");
    assert_eq!(game.events().iter().find(|event| event.contains("clicked")), None);
    assert_eq!(text(game, "Notice/Code"), "123");
    game.set_state(status, "waiting", false).unwrap();
    game.settle();
    assert_eq!(game.style(status).fill, dotori::Color::CLEAR);
}

#[test]
fn widgets_keep_their_state_when_what_holds_them_gets_another_tag() {
    let layout = "<layout><group name='Box' fill='#001' flow='column'>
        <input/><group name='In' flow='column'><input name='Id'/><input/></group></group></layout>";
    let mut studio = Studio::new(layout, &[]);
    studio.game.steps("key tab\nkeys 1\nkey tab\nkeys 2\nkey tab\nkeys 3");
    let inputs = |game: &Harness| {
        let (outer, inner) = (game.children(game.at("Box")), game.children(game.at("Box/In")));
        let typed = |input: Handle| (input, game[input.cast::<Input>()].text().to_owned());
        [outer[0], inner[0], inner[1]].map(typed)
    };
    let before = inputs(&studio.game);
    assert_eq!(before.each_ref().map(|(_, text)| text), ["1", "2", "3"]);
    studio.recolour(&layout.replace("group", "panel"), "#002");
    assert_eq!(studio.game.tag(studio.game.at("Box/In")), "panel");
    assert_eq!(inputs(&studio.game), before);
}

#[test]
fn unnamed_windows_keep_their_own_sizes_and_order_after_one_is_raised() {
    let layout = "<layout><group name='Box' fill='#001' anchor='fill'>
        <window width='70'/><window width='80'/><window width='90'/></group></layout>";
    let mut studio = Studio::new(layout, &[]);
    let windows = |game: &Harness| {
        let sized = |window: &Handle| (*window, game.rect(*window).width);
        Vec::from_iter(game.children(game.at("Box")).iter().map(sized))
    };
    let [first, second, third] = windows(&studio.game)[..] else { panic!() };
    studio.game.raise(second.0);
    studio.game.raise(first.0);
    for tone in ["#002", "#003"] {
        studio.recolour(layout, tone);
        assert_eq!(windows(&studio.game), [third, second, first]);
    }
}

#[test]
fn the_games_order_stays_in_a_free_flow_and_gives_way_to_a_column() {
    let layout = "<layout><component name='Card'><group/></component>
        <group name='Box' fill='#001'><group name='A'/><group name='B'/></group></layout>";
    let mut studio = Studio::new(layout, &[]);
    let [holder, a, b] = ["Box", "Box/A", "Box/B"].map(|path| studio.game.at(path));
    studio.game.order_children(holder, [b, a].into_iter());
    let card = studio.game.add_component(holder, "Card").unwrap();
    studio.recolour(layout, "#002");
    assert_eq!(studio.game.children(holder), [b, a, card]);
    studio.recolour(&layout.replace("name='Box'", "name='Box' flow='column'"), "#003");
    assert_eq!(studio.game.children(holder), [a, b, card]);
}

#[test]
fn a_screen_that_was_removed_does_not_come_back() {
    let mut studio = Studio::new("<layout/>", &[("a.xml", b"<layout><slot name='A'/></layout>")]);
    let root = studio.game.open_layout("a.xml").unwrap();
    studio.game.remove(root);
    studio.game.reload(&["a.xml".into()]);
    assert_eq!(Vec::from_iter(studio.game.dump().widgets.into_keys()), [""; 0]);
}

#[test]
fn screens_stay_in_their_order() {
    let mut studio = Studio::new("<layout/>", &[("cover.xml", b"<layout><slot/></layout>")]);
    let game = &mut studio.game;
    let [_, back, front] = [(); 3].map(|()| game.open_layout("cover.xml").unwrap());
    let slot_in_front = |game: &mut Harness| {
        game.settle();
        game.parent(game.widget_at(dotori::Point::new(9, 9)).unwrap())
    };
    for raised in [front, back] {
        game.raise(raised);
        game.reload(&["cover.xml".into()]);
        assert_eq!(slot_in_front(game), Some(raised));
    }
}

#[test]
fn a_reloaded_screen_is_the_one_that_a_fresh_start_gives() {
    let edits = [
        (" width='200'", ""),
        ("flow='column'", "flow='row' gap='3'"),
        ("<input name='Id'/>", ""),
        ("<input name='Id'/>", "<button name='Id' text='id'/>"),
        ("<input name='Id'/>", "<input name='Id' text='given' visible='false'/>"),
        ("name='Status'", "name='Status' enabled='false' bold='true' shift-x='4'"),
        ("<button name='Go' text='go'/>", "<panel name='In'><button name='Go'/></panel>"),
        ("<layout>", "<layout size='400x300'><style for='button' padding='9'/>"),
        ("anchor='center'", "anchor='right' visible='true'"),
    ];
    let mut studio = Studio::new(LOGIN, &[]);
    for (from, to) in edits {
        for (layout, tone) in [(&LOGIN.replace(from, to)[..], "#002"), (LOGIN, "#003")] {
            studio.recolour(layout, tone);
            let mut fresh = Studio::new(&layout.replace("#001", tone), &[]).game;
            let game = &mut studio.game;
            game.steps("wait 500");
            game.clear_focus();
            fresh.clear_focus();
            let shown = |game: &mut Harness| {
                game.dump().widgets.into_iter().filter(|(_, w)| w.visible).collect::<Vec<_>>()
            };
            assert_eq!(shown(game), shown(&mut fresh), "{to}, {tone}");
            assert!(game.shot(800, 600) == fresh.shot(800, 600), "{to}, {tone}");
        }
    }
}

#[test]
fn a_start_on_a_broken_file_is_mended_by_deleting_and_creating_it() {
    let mut studio = Studio::new("<layout><pannel/></layout>", &[]);
    studio.until_error("ui.xml:1:10");
    fs::remove_file(studio.folder.path().join("ui.xml")).unwrap();
    studio.until_error("no such file");
    studio.save("ui.xml", LOGIN);
    studio.until(|game| game.reload_error().is_none());
    assert_eq!(text(&mut studio.game, "Box/Status"), "file");
    assert!(!studio.game.dump().widgets.contains_key("ReloadError"));
}

#[test]
fn an_editor_that_replaces_the_file_is_noticed_every_time() {
    let mut studio = Studio::new(LOGIN, &[]);
    for tone in ["#002", "#003", "#004"] {
        studio.save("ui.xml~", LOGIN.replace("#001", tone));
        let folder = studio.folder.path();
        fs::rename(folder.join("ui.xml~"), folder.join("ui.xml")).unwrap();
        studio.until(|game| fill(game, "Box") == color(tone));
    }
}

#[test]
fn a_save_is_noticed_while_another_file_in_the_folder_keeps_changing() {
    let mut studio = Studio::new(LOGIN, &[]);
    let log = studio.folder.path().join("game.log");
    studio.save("ui.xml", LOGIN.replace("#001", "#002"));
    studio.until(|game| {
        fs::write(&log, "frame").unwrap();
        fill(game, "Box") == color("#002")
    });
}

#[test]
fn a_broken_file_or_a_lost_bound_widget_keeps_the_last_good_screen() {
    let mut studio = Studio::new(LOGIN, &[]);
    let (top, list) = (studio.game.at("Box"), studio.game.at("Box/List"));
    let go: Handle<Button> = studio.game.bind_at(top, "Go").unwrap();
    let row = studio.game.add_component(list, "Row").unwrap();
    let _: Handle<Label> = studio.game.bind_at(row, "Name").unwrap();
    let edits = [
        ("</layout>", "", "ends before"),
        ("width='200'", "width='wide'", "ui.xml:3:"),
        ("name='Go'", "name='Start'", "Box/Go"),
        ("<button", "<label", "now a <label>"),
        ("name='Name'", "name='Title'", "Name"),
        ("name='Row'", "name='Line'", "Row"),
        ("name='List'", "name='Rows'", "Box/List"),
    ];
    for (from, to, saying) in edits {
        studio.save("ui.xml", LOGIN.replace(from, to).replace("#001", "#002"));
        studio.until_error(saying);
        assert_eq!(fill(&studio.game, "Box"), color("#001"));
        studio.game.steps("click Box/Go");
        assert!(studio.game.clicked(go) && studio.game.contains(row));
        studio.recolour(LOGIN, "#001");
    }
}

#[test]
fn a_theme_is_reloaded_even_from_a_folder_that_was_replaced() {
    let theme = |tone: &str| format!("<layout><style for='panel' fill='{tone}'/></layout>");
    let layout = "<layout><use src='themes/a/theme.xml'/><panel name='Box'/></layout>";
    let mut studio = Studio::new(layout, &[("themes/a/theme.xml", theme("#001").as_bytes())]);
    studio.save("themes/a/theme.xml", theme("#002"));
    studio.until(|game| fill(game, "Box") == color("#002"));
    fs::remove_dir_all(studio.folder.path().join("themes")).unwrap();
    studio.until_error("theme.xml");
    for tone in ["#003", "#004"] {
        studio.save("themes/a/theme.xml", theme(tone));
        studio.until(|game| fill(game, "Box") == color(tone));
    }
}

#[test]
fn an_image_is_reloaded_and_a_cut_off_one_keeps_its_pixels() {
    let layout = "<layout><image name='Art' src='art/a.png'/></layout>";
    let mut studio = Studio::new(layout, &[("art/a.png", &blank(4, 4))]);
    for (side, rgba) in [(4, [255, 0, 0, 255]), (6, [0, 255, 0, 255])] {
        studio.save("art/a.png", png(side, side, |_, _| rgba));
        let inside = |x, y| if x < side && y < side { rgba } else { [0, 0, 0, 255] };
        studio.until(|game| game.shot(8, 8) == Pixels::from_fn(8, 8, inside));
    }
    studio.save("art/a.png", &blank(9, 9)[..40]);
    studio.until_error("art/a.png");
    assert_eq!(studio.game.widget("Art").rect[2], 6);
    studio.save("art/a.png", blank(9, 9));
    studio.until(|game| game.reload_error().is_none() && game.widget("Art").rect[2] == 9);
}

#[test]
fn a_sheet_is_reloaded_and_its_frames_are_found_by_name_again() {
    let frame = |name: &str, width: u32| {
        format!(r#""{name}": {{"frame": {{"x": 0, "y": 0, "w": {width}, "h": 2}}}}"#)
    };
    let sheet = |frames: &[String]| {
        format!(r#"{{"frames": {{{}}}, "meta": {{"image": "a.png"}}}}"#, frames.join(","))
    };
    let layout = "<layout><image name='A' src='a.json#apple'/><image name='B'/></layout>";
    let first = sheet(&[frame("apple", 2), frame("pear", 3)]);
    let mut studio = Studio::new(layout, &[("a.png", &blank(8, 8)), ("a.json", first.as_bytes())]);
    studio.game.steps("set B src a.json#pear");
    studio.save("a.json", sheet(&[frame("new", 7), frame("pear", 5), frame("apple", 4)]));
    studio.until(|game| ["A", "B"].map(|path| game.widget(path).rect[2]) == [4, 5]);
    studio.save("a.json", sheet(&[frame("pear", 5)]));
    studio.until_error("apple");
}

#[test]
fn a_font_is_reloaded() {
    let font = |name| fs::read(format!("{}/fonts/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let layout =
        "<layout><font name='f' src='f.ttf'/><label name='A' font='f' text='가나'/></layout>";
    let mut studio = Studio::new(layout, &[("f.ttf", &font("Galmuri11Bitmap-Regular.ttf"))]);
    let before = studio.game.widget("A").rect[2];
    studio.save("f.ttf", "not a font");
    studio.until_error("f.ttf");
    assert_eq!(studio.game.widget("A").rect[2], before);
    studio.save("f.ttf", font("Galmuri14Bitmap-Regular.ttf"));
    studio.until(|game| game.widget("A").rect[2] > before);
}

#[cfg(feature = "fluent")]
#[test]
fn a_translation_is_reloaded_and_a_broken_one_keeps_the_old_words() {
    let layout =
        "<layout><messages lang='ko' src='ko.ftl'/><label name='A' text='@{hi}'/></layout>";
    let mut studio = Studio::new(layout, &[("ko.ftl", "hi = 안녕".as_bytes())]);
    studio.save("ko.ftl", "hi = 반가워");
    studio.until(|game| text(game, "A") == "반가워");
    for (broken, saying) in [("hi = { 안녕", "ko.ftl:1:"), ("hello = 안녕", "`hi`")] {
        studio.save("ko.ftl", broken);
        studio.until_error(saying);
        assert_eq!(text(&mut studio.game, "A"), "반가워");
    }
    studio.save("ko.ftl", "hi = 어서 와");
    studio.until(|game| text(game, "A") == "어서 와" && game.reload_error().is_none());
}

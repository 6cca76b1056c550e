//! The ways to look at a screen: size, scale, language, theme, state, popups and animations.

use dotori_layout::{Document, Element, FileId, Files, join, rewrite};
use smol_str::SmolStr;

use crate::Ui;
use crate::geometry::Size;
use crate::tree::{Handle, Role, Tree};
use crate::ui::inspector::drafts::Drafts;
use crate::ui::inspector::editor::reload;
use crate::ui::inspector::origin::file_name;

const SIZES: [Size; 6] = [
    Size::new(640, 480),
    Size::new(800, 600),
    Size::new(1024, 768),
    Size::new(1280, 720),
    Size::new(1366, 768),
    Size::new(1920, 1080),
];

/// One button of the View page.
#[derive(Clone, PartialEq)]
pub(super) enum Choice {
    Size(Size),
    Scale(u32),
    Language(String),
    /// A file that a layout uses, and the name of the one to read for it.
    Theme(String, String),
    State(Handle, SmolStr),
    Popup(Handle),
    Replay(Handle),
}

fn last_name(tree: &Tree, widget: Handle) -> String {
    tree.nodes.get(widget).and_then(|node| node.name.as_deref()).unwrap_or(tree.tag(widget)).into()
}

impl Choice {
    /// All that there are for these widgets, section by section.
    pub fn all(ui: &Ui, widgets: &[Handle], themes: &[Self]) -> Vec<Self> {
        let mut all = Vec::from(SIZES.map(Self::Size));
        all.extend((1..=4).map(Self::Scale));
        all.extend(ui.languages().map(|language| Self::Language(language.into())));
        all.extend_from_slice(themes);
        for &holder in widgets {
            let states = ui.nodes[holder].rare.iter().flat_map(|rare| rare.states.iter());
            all.extend(states.map(|state| Self::State(holder, state.name.clone())));
        }
        let opens = |widget: &&Handle| {
            let traits = &ui.nodes[**widget].tag.traits;
            traits.floats || traits.raises || ui.style(**widget).open_animation.is_some()
        };
        all.extend(widgets.iter().filter(opens).map(|widget| Self::Popup(*widget)));
        let replays = |widget: &&Handle| {
            let (style, is_named) = (ui.style(**widget), ui.nodes[**widget].name.is_some());
            ui.is_visible(**widget)
                && (style.open_animation.is_some() || style.animation.is_some() && is_named)
        };
        all.extend(widgets.iter().filter(replays).map(|widget| Self::Replay(*widget)));
        all
    }

    /// Each theme that the open screens use, with the themes in its folder, if it is not alone.
    pub fn themes(tree: &Tree, drafts: &Drafts) -> Vec<Self> {
        let screens = tree.children(tree.top).iter();
        let sources = screens.filter_map(|screen| Some(tree.nodes[*screen].library()?.sources()));
        let mut used: Vec<_> = sources.flat_map(|sources| sources.paths().skip(1)).collect();
        used.sort_unstable();
        used.dedup();
        let mut themes = Vec::new();
        for path in
            used.iter().filter(|path| drafts.swapped(path).is_some() || is_theme(drafts, path))
        {
            let folder = drafts.on_disk(path).and_then(|file| file.parent()?.read_dir().ok());
            let names = folder.into_iter().flatten().flatten().map(|entry| entry.file_name());
            let mut names: Vec<_> = names.filter_map(|name| name.into_string().ok()).collect();
            names.retain(|name| {
                let other = join(path, name);
                other == *path
                    || drafts.swapped(path).as_ref() == Some(name)
                    || !used.contains(&other.as_str())
                        && name.ends_with(".xml")
                        && is_theme(drafts, &other)
            });
            names.sort();
            let is_stand_in = used
                .iter()
                .any(|for_| drafts.swapped(for_).is_some_and(|name| join(for_, &name) == *path));
            if names.len() > 1 && !is_stand_in {
                themes.extend(names.into_iter().map(|name| Self::Theme(path.to_string(), name)));
            }
        }
        themes
    }

    pub fn section(&self) -> &'static str {
        match self {
            Self::Size(_) => "Size",
            Self::Scale(_) => "Scale",
            Self::Language(_) => "Language",
            Self::Theme(..) => "Theme",
            Self::State(..) => "State",
            Self::Popup(_) => "Open",
            Self::Replay(_) => "Replay",
        }
    }

    pub fn label(&self, tree: &Tree) -> String {
        match self {
            Self::Size(Size { width, height }) => format!("{width}x{height}"),
            Self::Scale(scale) => format!("{scale}x"),
            Self::Language(language) => language.clone(),
            Self::Theme(_, name) => name.trim_end_matches(".xml").into(),
            Self::State(_, name) => name.to_string(),
            Self::Popup(widget) | Self::Replay(widget) => last_name(tree, *widget),
        }
    }

    pub fn is_on(&self, ui: &Ui, drafts: &Drafts) -> bool {
        match self {
            Self::Size(size) => ui.screen_size() == *size,
            Self::Scale(scale) => ui.scale() == Some(*scale),
            Self::Language(language) => ui.language() == language,
            Self::Theme(path, name) => {
                drafts.swapped(path).as_deref().unwrap_or(file_name(path)) == name
            }
            Self::State(holder, name) => ui.in_state(*holder, name) == Ok(true),
            Self::Popup(widget) => ui.is_open(*widget),
            Self::Replay(_) => false,
        }
    }

    pub fn choose(&self, ui: &mut Ui, drafts: &Drafts) -> Result<(), String> {
        let was_on = self.is_on(ui, drafts);
        match self {
            Self::Size(size) => ui.resize(*size),
            Self::Scale(scale) => ui.set_scale(Some(*scale)),
            Self::Language(language) => ui.set_language(language),
            Self::Theme(path, name) => {
                let changed = std::slice::from_ref(path);
                let before = drafts.swap(path, Some(name.clone()).filter(|n| n != file_name(path)));
                reload(ui, changed).inspect_err(|_| {
                    drafts.swap(path, before);
                    ui.reload(changed);
                })?;
            }
            Self::State(holder, name) => {
                ui.set_state(*holder, name, !was_on).map_err(|error| error.to_string())?;
            }
            Self::Popup(widget) => ui.edit(*widget).set_visible(!was_on),
            Self::Replay(widget) => {
                let style = ui.style(*widget);
                let tweens = [style.open_animation.clone(), style.animation.clone()];
                for (role, tween) in [Role::Open, Role::Ambient].into_iter().zip(tweens) {
                    tween.into_iter().for_each(|tween| ui.start(*widget, role, tween, true));
                }
            }
        }
        Ok(())
    }
}

/// Whether a file has no widgets of its own, and has variables or styles for whole tags.
fn is_theme(files: &Drafts, path: &str) -> bool {
    let bytes = files.read(path).unwrap_or_default();
    let tags = rewrite::tags(&encoding_rs::UTF_8.decode(&bytes).0, FileId::default());
    let sets_a_look =
        |tag: &Element| tag.tag == "var" || tag.tag == "style" && tag.attribute("for").is_some();
    tags.iter().any(sets_a_look)
        && Document::read(files, path).is_ok_and(|read| read.root.children.is_empty())
}

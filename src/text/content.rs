//! Text as a value: plain, emphasised in places, marked up, or a translated message.

use std::borrow::Cow;

use dotori_layout::nfc;
use smol_str::{SmolStr, ToSmolStr};

use crate::assets::{Assets, Picture};
use crate::color::Color;
use crate::language::{Argument, decimal};
use crate::text::markup;

/// Stands in a string for an icon.
pub(super) const ICON: char = '\u{fffc}';

/// How a run of text differs from the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Emphasis {
    /// Its colour.
    pub color: Option<Color>,
    /// Whether it is bold.
    pub bold: bool,
    /// What a click on it reports.
    pub link: Option<SmolStr>,
}

/// A run of text, which lasts until the next one starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Span {
    pub start: usize,
    pub emphasis: Emphasis,
    pub icon: Option<Picture>,
}

/// What a widget says.
///
/// A string converts into plain text, which is never read as markup. So are the arguments of
/// markup and of messages, which makes them the place for what players write.
///
/// ```
/// use dotori::Text;
///
/// let name = "[color=#f00]해커";
/// let greeting = Text::markup("[b]{name}[/b]님, 어서 오세요!").arg("name", name);
/// let translated = Text::message("picked-up").arg("item", "사과").arg("count", 1200);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Text {
    string: String,
    rich: Option<Box<Rich>>,
}

#[derive(Clone, Debug, Default)]
struct Rich {
    spans: Vec<Span>,
    template: Option<Template>,
    /// The revision of the languages, and the markup setting, that the string was made with.
    made_with: Option<(u32, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
struct Template {
    source: Source,
    arguments: Vec<(String, Argument)>,
    /// The file that icons' names are relative to.
    file: SmolStr,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    /// Markup from the program.
    Markup(Cow<'static, str>),
    /// From a layout; markup if the widget says so.
    Written(String),
    /// A message's id; markup if the widget says so.
    Message(SmolStr),
}

impl Text {
    /// Markup, in which `{name}` stands for an [argument](Self::arg). It takes a literal so that
    /// a player's text cannot be formatted into it by mistake.
    pub fn markup(markup: &'static str) -> Self {
        Self::from_template(Source::Markup(markup.into()), "")
    }

    /// Like [`Text::markup`], for markup from the game's own data, such as a quest's script.
    pub fn trusted_markup(markup: String) -> Self {
        Self::from_template(Source::Markup(markup.into()), "")
    }

    /// The message with this id, in whatever language is being shown.
    pub fn message(id: &str) -> Self {
        Self::from_template(Source::Message(id.into()), "")
    }

    /// Gives markup or a message an argument. Numbers get thousands separators.
    #[must_use]
    pub fn arg(mut self, name: &str, value: impl Into<Argument>) -> Self {
        if let Some(Rich { template: Some(template), made_with, .. }) = self.rich.as_deref_mut() {
            template.arguments.push((name.to_owned(), value.into()));
            *made_with = None;
        }
        self
    }

    /// Appends plain text.
    pub fn push(&mut self, text: &str, emphasis: Emphasis) {
        self.push_span(emphasis, None);
        self.string.push_str(&nfc(text));
    }

    /// Appends an icon, which stands in the line like a letter.
    pub fn push_icon(&mut self, icon: Picture, emphasis: Emphasis) {
        self.push_span(emphasis, Some(icon));
        self.string.push(ICON);
    }

    fn push_span(&mut self, emphasis: Emphasis, icon: Option<Picture>) {
        let last = self.spans().last().cloned().unwrap_or_default();
        if last.emphasis != emphasis || last.icon.is_some() || icon.is_some() {
            let span = Span { start: self.string.len(), emphasis, icon };
            self.rich.get_or_insert_default().spans.push(span);
        }
    }

    /// Cuts it to at most so many bytes. A message that is cut is no longer translated.
    pub fn truncate(&mut self, bytes: usize) {
        if self.string.len() > bytes {
            self.string = self.string[..self.string.floor_char_boundary(bytes)].to_owned();
            if let Some(rich) = &mut self.rich {
                rich.template = None;
                rich.spans.retain(|span| span.start < bytes);
            }
        }
    }

    /// The letters alone. Markup and messages have theirs once a widget shows them.
    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// Whether it says nothing, and never will.
    pub fn is_empty(&self) -> bool {
        self.string.is_empty() && self.template().is_none()
    }

    /// Whether any of it is a link.
    pub fn has_links(&self) -> bool {
        self.spans().iter().any(|span| span.emphasis.link.is_some())
    }

    /// Makes the letters of markup or of a message, if they are out of date. `markup` says whether
    /// text from files may have any. Broken markup shows as it is written, and is the error.
    pub(crate) fn resolve(&mut self, assets: &mut Assets, markup: bool) -> Result<(), String> {
        let wanted = Some((assets.languages.revision, markup));
        let Some(rich) = self.rich.as_deref_mut().filter(|rich| rich.made_with != wanted) else {
            return Ok(());
        };
        let Some(Template { source, arguments, file }) = &rich.template else { return Ok(()) };
        let (source, is_markup) = match source {
            Source::Markup(source) => (fill_in(source, arguments), true),
            Source::Written(source) => (source.clone(), markup),
            Source::Message(id) => {
                (assets.languages.format(id, arguments, markup::isolate), markup)
            }
        };
        let parsed = is_markup.then(|| markup::parse(&source, |src| assets.picture(file, src)));
        let (text, result) = match parsed.transpose() {
            Ok(Some(text)) => (text, Ok(())),
            other => (markup::unisolate(&source).into(), other.map(drop)),
        };
        rich.spans = text.rich.map(|rich| rich.spans).unwrap_or_default();
        rich.made_with = wanted;
        self.string = text.string;
        result
    }

    /// Text as a layout gives it: `@{id}` is a message.
    pub(crate) fn written(text: &str, file: &str, assets: &mut Assets) -> Result<Self, String> {
        let source = match text.strip_prefix("@{").and_then(|rest| rest.strip_suffix('}')) {
            Some(id) => {
                assets.languages.check(id.trim())?;
                Source::Message(id.trim().into())
            }
            None if text.contains('[') => Source::Written(text.to_owned()),
            None => return Ok(text.into()),
        };
        let mut text = Self::from_template(source, file);
        text.resolve(assets, false)?;
        Ok(text)
    }

    /// Makes it this plain text without allocating, and says whether that changed it.
    fn assign(&mut self, plain: &str) -> bool {
        let plain = nfc(plain);
        let changed = self.rich.take().is_some() || self.string != plain;
        if changed {
            self.string.clear();
            // Room for a counter to grow a few digits.
            self.string.reserve(16);
            self.string.push_str(&plain);
        }
        changed
    }

    pub(super) fn spans(&self) -> &[Span] {
        self.rich.as_ref().map_or(&[], |rich| &rich.spans)
    }

    fn template(&self) -> Option<&Template> {
        self.rich.as_ref()?.template.as_ref()
    }

    fn from_template(source: Source, file: &str) -> Self {
        let template = Some(Template { source, arguments: Vec::new(), file: file.into() });
        Self { string: String::new(), rich: Some(Box::new(Rich { template, ..Rich::default() })) }
    }
}

/// Replaces each `{name}` once, so that an argument cannot bring in another.
fn fill_in(mut source: &str, arguments: &[(String, Argument)]) -> String {
    let mut filled = String::new();
    while let Some((before, after)) = source.split_once('{') {
        filled.push_str(before);
        let named = |(name, value): &(String, Argument)| {
            Some((after.strip_prefix(name.as_str())?.strip_prefix('}')?, value.clone()))
        };
        let (rest, value) = match arguments.iter().rev().find_map(named) {
            Some((rest, Argument::Text(text))) => (rest, markup::isolate(&text).into_owned()),
            Some((rest, Argument::Number(number))) => (rest, decimal(number)),
            None => (after, "{".to_owned()),
        };
        filled.push_str(&value);
        source = rest;
    }
    filled + source
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        match (self.template(), other.template()) {
            (None, None) => self.string == other.string && self.spans() == other.spans(),
            (mine, theirs) => mine == theirs,
        }
    }
}

impl From<&str> for Text {
    fn from(plain: &str) -> Self {
        Self { string: nfc(plain).into_owned(), rich: None }
    }
}

impl From<String> for Text {
    fn from(plain: String) -> Self {
        plain.as_str().into()
    }
}

impl From<&String> for Text {
    fn from(plain: &String) -> Self {
        plain.as_str().into()
    }
}

/// What a widget's text can be set to: a string, a [`Text`] or `format_args!(…)`.
/// All but a `Text` are plain, and reuse the widget's memory.
pub trait IntoText {
    /// Makes `text` this, and says whether that changed it.
    fn write_to(self, text: &mut Text) -> bool;
}

impl IntoText for Text {
    fn write_to(self, text: &mut Text) -> bool {
        (*text != self).then(|| *text = self).is_some()
    }
}

impl IntoText for &str {
    fn write_to(self, text: &mut Text) -> bool {
        text.assign(self)
    }
}

impl IntoText for &String {
    fn write_to(self, text: &mut Text) -> bool {
        text.assign(self)
    }
}

impl IntoText for String {
    fn write_to(self, text: &mut Text) -> bool {
        text.assign(&self)
    }
}

impl IntoText for std::fmt::Arguments<'_> {
    fn write_to(self, text: &mut Text) -> bool {
        text.assign(&self.to_smolstr())
    }
}

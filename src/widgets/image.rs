//! `<image>`: a picture, still or animated.

use std::time::Duration;

use smol_str::SmolStr;

use crate::Attributes;
use crate::assets::Picture;
use crate::draw::Painter;
use crate::geometry::Point;
use crate::tree::{Context, Edit, View, Widget};

/// Shows a picture, as large as it is unless told otherwise. `slice`, `fit`, `tint` and `radius`
/// apply to it.
#[derive(Default, Attributes)]
pub struct Image {
    /// The picture.
    #[attribute(look)]
    src: Option<Picture>,
    /// A frame of it, by name or by number from 0.
    #[attribute(look)]
    frame: SmolStr,
    /// A tag of it, which plays in a loop.
    #[attribute(look)]
    play: SmolStr,
    reel: Reel,
}

/// Which frame of a picture shows.
#[derive(Default)]
pub(super) struct Reel {
    still: Option<Picture>,
    tag: SmolStr,
    started: Duration,
}

impl Reel {
    pub fn load<W: Widget>(
        &mut self,
        src: Option<&Picture>,
        frame: &str,
        tag: &SmolStr,
        cx: &mut Context<'_, W>,
    ) {
        if self.tag != *tag {
            (self.tag, self.started) = (tag.clone(), cx.time());
        }
        self.still = src.map(|src| {
            let (attribute, chosen) = match (frame, tag.as_str()) {
                ("", "") => return src.clone(),
                (_, "") => ("frame", src.frame(frame)),
                _ => ("play", src.animated(tag, Duration::ZERO).map(|(first, _)| first)),
            };
            chosen.map_err(|error| cx.problem(attribute, error)).unwrap_or_else(|()| src.clone())
        });
        cx.set_picture(self.still.clone());
    }

    pub fn is_playing(&self) -> bool {
        !self.tag.is_empty()
    }

    /// The frame that shows now, when it plays in step with `leader`.
    pub fn frame(&self, leader: &Self, view: &View<'_>) -> Option<Picture> {
        let still = self.still.as_ref()?;
        let playing =
            leader.is_playing().then(|| still.animated(&leader.tag, view.time() - leader.started));
        let Some(Ok((frame, remaining))) = playing else { return Some(still.clone()) };
        view.repaint_after(remaining);
        Some(frame)
    }
}

impl Widget for Image {
    const TAG: &'static str = "image";
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        self.reel.load(self.src.as_ref(), &self.frame, &self.play, cx);
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        if let Some(picture) = self.reel.frame(&self.reel, view) {
            let style = view.own_style();
            painter.picture(
                &picture,
                style.shape(view.content()),
                style.stretch(&picture),
                style.tint,
            );
        }
    }

    fn shows_at(&self, point: Point, view: &View<'_>) -> bool {
        let picture = self.reel.frame(&self.reel, view);
        picture.is_some_and(|picture| view.own_style().shows_at(&picture, view.content(), point))
    }
}

impl Edit<'_, Image> {
    /// Sets the picture, or takes it away.
    pub fn set_picture(&mut self, picture: impl Into<Option<Picture>>) {
        self.set(Image::SRC, picture.into());
    }

    /// Shows another frame of its picture.
    pub fn set_frame(&mut self, frame: &str) {
        self.set(Image::FRAME, frame.into());
    }
}

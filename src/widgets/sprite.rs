//! `<sprite>` and the `<light>`s inside it.

use smol_str::SmolStr;

use crate::Attributes;
use crate::assets::Picture;
use crate::color::Color;
use crate::draw::{
    Dye, Figure, Light, Lighting, MAX_LIGHTS, Painter, Shading, Source, Stretch, texel_at,
};
use crate::geometry::Point;
use crate::tree::{Context, Edit, Handle, Tree, View, Widget};
use crate::widgets::image::Reel;

/// A picture that can be dyed, flipped and lit. Sprites inside a sprite are the layers of a paper
/// doll: they follow its `frame`, `play`, `flip` and lights.
#[derive(Attributes)]
pub struct Sprite {
    /// The picture.
    #[attribute(look)]
    src: Option<Picture>,
    /// A frame of it, by name or by number from 0.
    #[attribute(look)]
    frame: SmolStr,
    /// A tag of it, which plays in a loop.
    #[attribute(look)]
    play: SmolStr,
    /// The colours of its parts. With one, even an empty one, an unmarked file is read as dyeable.
    #[attribute(paint, look)]
    dye: Option<Dye>,
    /// Whether it is mirrored left to right.
    #[attribute(paint, look)]
    flip: bool,
    /// Its normals, with the same frames; estimated from its outline if there are none.
    #[attribute]
    normal_map: Option<Picture>,
    /// How light falls off into bands.
    #[attribute(paint, look)]
    shading: Shading,
    /// The light that reaches all of it, once it has a `light`.
    #[attribute(paint, look)]
    ambient: Color,
    /// The colour of its highlights; none at first.
    #[attribute(paint, look)]
    highlight: Color,
    /// How tight its highlights are.
    #[attribute(paint, look, range(1, 1000))]
    shininess: f32,
    reel: Reel,
}

impl Default for Sprite {
    fn default() -> Self {
        let Lighting { shading, ambient, highlight, shininess, .. } = Lighting::default();
        Self {
            src: None,
            frame: SmolStr::default(),
            play: SmolStr::default(),
            dye: None,
            flip: false,
            normal_map: None,
            shading,
            ambient,
            highlight,
            shininess,
            reel: Reel::default(),
        }
    }
}

impl Sprite {
    /// The sprite that this one is a layer of.
    fn doll<'a>(view: &'a View<'_>) -> Option<(Handle, &'a Self)> {
        let parent = view.parent(view.handle())?;
        Some((parent, view.get(parent.cast::<Self>())?))
    }

    /// The frame that shows now, and whether it is mirrored.
    fn pose(&self, view: &View<'_>) -> Option<(Picture, bool)> {
        let doll = Self::doll(view).map(|(_, doll)| doll);
        let leader = doll.filter(|_| self.frame.is_empty() && self.play.is_empty());
        let picture = self.reel.frame(&leader.unwrap_or(self).reel, view)?;
        let followed = leader.filter(|leader| !leader.reel.is_playing()).and_then(|leader| {
            // Layers from different files may give their frames different names.
            let number = leader.reel.frame(&leader.reel, view)?.frame;
            let by_name = picture.frame(&leader.frame).ok().filter(|_| !leader.frame.is_empty());
            by_name.or_else(|| picture.frame(&number.to_string()).ok().filter(|_| number > 0))
        });
        Some((followed.unwrap_or(picture), self.flip != doll.is_some_and(|doll| doll.flip)))
    }

    /// The lights inside the sprite `handle`, with `zoom` pixels to one of the picture's.
    fn lighting(&self, handle: Handle, zoom: [f32; 2], tree: &Tree) -> Option<Lighting> {
        let lamps = tree.children(handle).iter().filter(|child| tree.is_open(**child));
        let lights: Vec<_> = lamps
            .filter_map(|lamp| tree.get(lamp.cast::<Lamp>())?.light(*lamp, zoom, tree))
            .collect();
        let Self { shading, ambient, highlight, shininess, .. } = *self;
        (!lights.is_empty()).then_some(Lighting { lights, shading, ambient, highlight, shininess })
    }
}

impl Widget for Sprite {
    const TAG: &'static str = "sprite";
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        self.reel.load(self.src.as_ref(), &self.frame, &self.play, cx);
        if let (Some(art), Some(normals)) = (&self.src, &self.normal_map) {
            let (wanted, found) = (art.size(), normals.size());
            if wanted != found {
                let (wanted, found) = (
                    format!("{}×{}", wanted.width, wanted.height),
                    format!("{}×{}", found.width, found.height),
                );
                cx.problem(
                    "normal-map",
                    format!("the normal map is {found}, but the sprite's frames are {wanted}"),
                );
            }
        }
        let own = cx.handle();
        if cx.children(own).iter().filter(|child| cx.get(child.cast::<Lamp>()).is_some()).count()
            > MAX_LIGHTS
        {
            cx.problem("src", format!("a sprite has at most {MAX_LIGHTS} lights"));
        }
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        let (doll, Some((picture, flip))) = (Self::doll(view), self.pose(view)) else { return };
        let rect = view.content();
        let size = picture.size();
        let zoom = [(rect.width, size.width), (rect.height, size.height)]
            .map(|(drawn, own)| drawn as f32 / own.max(1) as f32);
        let own = self.lighting(view.handle(), zoom, view);
        let mut lighting =
            own.or_else(|| doll.and_then(|(handle, doll)| doll.lighting(handle, zoom, view)));
        for light in lighting.iter_mut().flat_map(|lighting| &mut lighting.lights) {
            light.translate(rect.origin());
        }
        let figure = Figure {
            picture: &picture,
            dye: self.dye.as_ref(),
            flip,
            lighting: lighting.as_ref(),
            normal_map: self.normal_map.as_ref(),
        };
        painter.figure(figure, rect);
    }

    fn shows_at(&self, point: Point, view: &View<'_>) -> bool {
        let (rect, Some((picture, flip))) = (view.content(), self.pose(view)) else { return false };
        let x = if flip { rect.x + rect.right() - 1 - point.x } else { point.x };
        let texel = texel_at(picture.size(), rect, Stretch::default(), Point { x, ..point });
        texel.is_some_and(|texel| picture.is_solid_at(texel, self.dye.is_some()))
    }
}

impl Edit<'_, Sprite> {
    /// Sets the colours of its parts.
    pub fn set_dye(&mut self, dye: Dye) {
        self.set(Sprite::DYE, Some(dye));
    }

    /// Plays a tag from its start, unless it is playing.
    pub fn play(&mut self, tag: &str) {
        self.set(Sprite::PLAY, tag.into());
    }
}

/// Lights the sprite that it is in, in its own `color`, which is white unless given.
#[derive(Default, Attributes)]
pub struct Lamp {
    /// Points at a far light: x right, y up, z towards the viewer.
    #[attribute]
    direction: Option<[f32; 3]>,
    /// Where a near light is, in the sprite's pixels from its top left corner, z above the screen.
    #[attribute]
    position: Option<[f32; 3]>,
    /// The distance at which a near light has faded to nothing.
    #[attribute(range(0.001, 1e6))]
    range: Option<f32>,
}

impl Lamp {
    fn light(&self, handle: Handle, [across, down]: [f32; 2], tree: &Tree) -> Option<Light> {
        let source = match (self.position, self.range) {
            (Some([x, y, z]), Some(range)) => Source::Point {
                position: [x * across, y * down, z * across],
                range: range * across,
            },
            _ => Source::Direction(self.direction?),
        };
        Some(Light { source, color: tree.style(handle).color.unwrap_or(Color::WHITE) })
    }
}

impl Widget for Lamp {
    const TAG: &'static str = "light";
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        cx.update_parent::<Sprite>();
        match (self.direction, self.position, self.range) {
            (Some([0.0, 0.0, 0.0]), ..) => cx.problem("direction", "this direction points nowhere"),
            (Some(_), None, None) | (None, Some(_), Some(_)) => {}
            _ => {
                cx.problem("", "a <light> has either a `direction`, or a `position` and a `range`")
            }
        }
    }
}

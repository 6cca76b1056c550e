//! Sprites that are dyed and lit.

use std::hash::{BuildHasher, Hash, Hasher};
use std::rc::Rc;
use std::str::FromStr;

use rustc_hash::FxBuildHasher;

use crate::art::{Encoding, Pixels, estimate_normals};
use crate::assets::{Content, Picture};
use crate::color::Color;
use crate::draw::atlas::with_border;
use crate::draw::mesh::sides;
use crate::draw::painter::Painter;
use crate::draw::palette::BLOCK;
use crate::draw::textures::{Purpose, Texture, TextureId};
use crate::draw::{Material, palette_address};
use crate::geometry::{Point, Rect};

/// The most lights on one sprite.
pub const MAX_LIGHTS: usize = 8;
/// The most colours in one part's ramp.
const MAX_RAMP: usize = BLOCK as usize - 1;

/// The colours of a sprite's numbered parts. Cloning it is cheap.
///
/// ```
/// use dotori::{Color, Dye};
///
/// let blond = [Color::hex(0x402010), Color::hex(0xffe080)];
/// let dye = Dye::default().with(1, &[Color::hex(0xc04020)]).with(2, &blond);
/// assert_eq!(Ok(dye), "1:#c04020 2:#402010,#ffe080".parse());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dye {
    hash: u64,
    parts: Rc<[(u8, Vec<Color>)]>,
}

impl Dye {
    /// Gives a part one colour, which tints it, or a ramp of up to 15, which spreads from its
    /// darkest grey to its lightest. With none, the part is drawn as painted.
    #[must_use]
    pub fn with(&self, part: u8, colors: &[Color]) -> Self {
        let mut parts: Vec<_> = self.parts.iter().filter(|(id, _)| *id != part).cloned().collect();
        parts.push((part, colors[..colors.len().min(MAX_RAMP)].to_vec()));
        parts.sort_by_key(|(id, _)| *id);
        Self { hash: FxBuildHasher.hash_one(&parts), parts: parts.into() }
    }

    /// A part's colours.
    pub fn colors(&self, part: u8) -> &[Color] {
        self.parts.iter().find(|(id, _)| *id == part).map_or(&[], |(_, colors)| colors)
    }
}

impl Hash for Dye {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl FromStr for Dye {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let expected =
            "expected parts from 1 to 255 with colours, like `1:#c04020 2:#402010,#ffe080`";
        let tidy =
            |text: &str, mark| text.split(mark).map(str::trim).collect::<Vec<_>>().join(mark);
        let mut dye = Self::default();
        for entry in tidy(&tidy(text, ","), ":").split_whitespace() {
            let (part, colors) = entry.split_once(':').ok_or(expected)?;
            let part = part.parse::<std::num::NonZeroU8>().map_err(|_| expected)?.get();
            let colors: Vec<Color> = colors.split(',').map(str::parse).collect::<Result<_, _>>()?;
            if colors.len() > MAX_RAMP {
                return Err(format!("a ramp has at most {MAX_RAMP} colours"));
            }
            if !dye.colors(part).is_empty() {
                return Err(format!("part {part} is given twice"));
            }
            dye = dye.with(part, &colors);
        }
        Ok(dye)
    }
}

/// How light falls off into bands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, crate::Keyword)]
pub enum Shading {
    /// No bands.
    Linear,
    /// Three hard bands.
    Steps3,
    /// Two soft bands.
    Smooth2,
    /// Three soft bands.
    #[default]
    Smooth3,
}

/// Where a light shines from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// From far away. The vector points at the light: x right, y up, z towards the viewer.
    Direction([f32; 3]),
    /// From a lamp.
    Point {
        /// Where it is: x right, y down, z above the screen.
        position: [f32; 3],
        /// The distance at which its light has faded to nothing.
        range: f32,
    },
}

/// One light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Where it shines from.
    pub source: Source,
    /// Its colour.
    pub color: Color,
}

impl Light {
    /// Moves it, unless it shines from far away.
    pub(crate) fn translate(&mut self, by: Point) {
        if let Source::Point { position: [x, y, _], .. } = &mut self.source {
            (*x, *y) = (*x + by.x as f32, *y + by.y as f32);
        }
    }
}

/// How a figure is lit.
#[derive(Clone, Debug, PartialEq)]
pub struct Lighting {
    /// The first [`MAX_LIGHTS`] count. Positions are in the coordinates that the figure is drawn in.
    pub lights: Vec<Light>,
    /// The ramp that each light goes through.
    pub shading: Shading,
    /// The light that reaches everything.
    pub ambient: Color,
    /// The colour of highlights; black for none.
    pub highlight: Color,
    /// How tight highlights are.
    pub shininess: f32,
}

impl Default for Lighting {
    fn default() -> Self {
        Self {
            lights: Vec::new(),
            shading: Shading::default(),
            ambient: Color::hex(0x4d_4d4d),
            highlight: Color::BLACK,
            shininess: 24.0,
        }
    }
}

/// A frame of a sprite, and how it is dyed and lit.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    /// The frame.
    pub picture: &'a Picture,
    /// With a dye, even an empty one, a file that is not marked is read as dyeable.
    pub dye: Option<&'a Dye>,
    /// Whether it is mirrored left to right.
    pub flip: bool,
    /// It is lit when this has a light.
    pub lighting: Option<&'a Lighting>,
    /// Its normals; estimated from its outline if there are none.
    pub normal_map: Option<&'a Picture>,
}

impl<'a> Figure<'a> {
    /// The picture as painted.
    pub fn new(picture: &'a Picture) -> Self {
        Self { picture, dye: None, flip: false, lighting: None, normal_map: None }
    }
}

/// What was learnt while a sprite's frames were put in one texture.
struct Packed {
    frames: Vec<Rect>,
    /// Each part's darkest and lightest grey, from part 1.
    greys: Vec<[f32; 2]>,
}

impl Painter<'_> {
    /// Draws a sprite stretched over `rect`. Sprites of one file under the same lights share a
    /// draw call, however they are dyed.
    pub fn figure(&mut self, figure: Figure<'_>, rect: Rect) {
        let picture = figure.picture;
        if rect.intersection(self.visible()).is_empty() || Rect::from(picture.size()).is_empty() {
            return;
        }
        let content = picture.album.content();
        let encoding = content.sheet.encoding.or(figure.dye.map(|_| Encoding::Keyed));
        let (art, source, palette, block) = match content.texture {
            Some(size) => (Texture { id: TextureId::Game(content.id), size }, size.into(), None, 0),
            None => {
                let keyed = encoding == Some(Encoding::Keyed);
                let (art, packed) =
                    self.list.textures.owned(picture, Purpose::Art { keyed }, || {
                        let (pixels, frames) =
                            pack(&content, |frame| content.pixels(frame).clone());
                        (pixels, Packed { frames, greys: greys(&content, encoding) })
                    });
                let source = *packed.frames.get(picture.frame).unwrap_or(&packed.frames[0]);
                let place = encoding.filter(|_| !packed.greys.is_empty()).map(|_| {
                    let dye = figure.dye.cloned().unwrap_or_default();
                    self.list.palette.place(art, &dye, &packed.greys, &mut self.list.textures)
                });
                (art, source, place.map(|(page, _)| page), place.map_or(0, |(_, block)| block))
            }
        };
        let encoding = encoding.filter(|_| content.texture.is_none());
        let lighting =
            figure.lighting.filter(|l| !l.lights.is_empty() && content.texture.is_none());
        let lit = lighting.map(|lighting| {
            Box::new((self.normals(figure, encoding), moved(lighting, self.origin())))
        });
        self.select(Material::Figure { art, encoding, palette, lit });
        let [left, top, right, bottom] = sides(source);
        let texels =
            if figure.flip { [right, top, left, bottom] } else { [left, top, right, bottom] };
        self.quad(rect, texels, palette_address(block, 255));
    }

    /// A texture of normals, laid out like the art's own.
    fn normals(&mut self, figure: Figure<'_>, encoding: Option<Encoding>) -> Texture {
        let content = figure.picture.album.content();
        let map = figure.normal_map.map(|map| (map.album.content(), map.frame));
        let normals_of = |frame: usize| {
            let art = content.pixels(frame);
            let (width, height) = (art.width(), art.height());
            let Some((map, chosen)) = &map else {
                let opacity =
                    |texel: [u8; 4]| encoding.map_or(texel[3], |e| e.decode(texel).opacity);
                return estimate_normals(width, height, |x, y| opacity(art.at(x, y)) > 0);
            };
            let in_step = map.sheet.frames.len() == content.sheet.frames.len();
            let normals = map.pixels(if in_step { frame } else { *chosen });
            Pixels::from_fn(width, height, |x, y| normals.at(x, y))
        };
        let keyed = encoding == Some(Encoding::Keyed);
        let purpose = Purpose::Normals { keyed, map: map.as_ref().map(|(map, at)| (map.id, *at)) };
        self.list.textures.owned(figure.picture, purpose, || (pack(&content, normals_of).0, ())).0
    }
}

fn moved(lighting: &Lighting, by: Point) -> Lighting {
    let mut lighting = lighting.clone();
    lighting.lights.iter_mut().for_each(|light| light.translate(by));
    lighting
}

/// Puts every frame on shelves of one picture, and says where each is.
fn pack(content: &Content, pixels_of: impl Fn(usize) -> Pixels) -> (Pixels, Vec<Rect>) {
    let count = content.sheet.frames.len();
    if count == 1 {
        let pixels = pixels_of(0);
        let whole = Rect::new(0, 0, pixels.width() as i32, pixels.height() as i32);
        return (pixels, vec![whole]);
    }
    let frames: Vec<_> = (0..count).map(|frame| with_border(&pixels_of(frame))).collect();
    let area: usize = frames.iter().map(|frame| frame.rgba().len()).sum();
    let width = frames.iter().map(Pixels::width).fold(area.isqrt() as u32, u32::max);
    let (mut x, mut y, mut height) = (0, 0, 0);
    let (mut texels, mut rects) = (Vec::new(), Vec::new());
    for frame in &frames {
        if x + frame.width() > width {
            (x, y) = (0, height);
        }
        height = height.max(y + frame.height());
        texels.resize(width as usize * height as usize, [0; 4]);
        for (row, line) in (y as usize..).zip(frame.rgba().chunks(frame.width() as usize)) {
            texels[row * width as usize + x as usize..][..line.len()].copy_from_slice(line);
        }
        let [left, top, across, down] = [x, y, frame.width(), frame.height()].map(|n| n as i32);
        rects.push(Rect::new(left + 1, top + 1, across - 2, down - 2));
        x += frame.width();
    }
    (Pixels::from_fn(width, height, |x, y| texels[(y * width + x) as usize]), rects)
}

fn greys(content: &Content, encoding: Option<Encoding>) -> Vec<[f32; 2]> {
    let mut greys: Vec<[f32; 2]> = Vec::new();
    let Some(encoding) = encoding else { return greys };
    for texel in content.sheet.frames.iter().flat_map(|frame| frame.pixels.rgba()) {
        let decoded = encoding.decode(*texel);
        if decoded.part > 0 && decoded.opacity > 0 {
            let part = usize::from(decoded.part);
            greys.resize(greys.len().max(part), [1.0, 0.0]);
            let ([darkest, lightest], grey) = (greys[part - 1], Color(*texel).grey());
            greys[part - 1] = [darkest.min(grey), lightest.max(grey)];
        }
    }
    greys
}

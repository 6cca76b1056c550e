//! The textures that a draw list needs, and the uploads that a renderer still owes them.

use std::any::Any;
use std::rc::{Rc, Weak};

use rustc_hash::FxHashMap;

use crate::art::Pixels;
use crate::assets::{Album, Picture, Reading};
use crate::geometry::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TextureId {
    Own(u32),
    /// A game's texture, by the id of the content that stands for it.
    Game(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Texture {
    pub id: TextureId,
    pub size: Size,
}

impl Texture {
    fn bytes(self) -> usize {
        self.size.width as usize * self.size.height as usize * 4
    }
}

pub(crate) enum Upload {
    Create(Texture),
    Write(TextureId, Point, Pixels),
    Delete(TextureId),
}

impl Upload {
    fn texture(&self) -> TextureId {
        match self {
            Self::Create(Texture { id, .. }) | Self::Write(id, ..) | Self::Delete(id) => *id,
        }
    }
}

/// What a texture of one picture's own holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Purpose {
    /// One frame that is too large for the atlas.
    Large(usize, Reading),
    /// Every frame, as it is stored.
    Art { keyed: bool },
    /// The normals of every frame, from the content and frame given or else estimated.
    Normals { keyed: bool, map: Option<(u32, usize)> },
}

struct Owned {
    album: Weak<Album>,
    texture: Texture,
    details: Rc<dyn Any>,
}

#[derive(Default)]
pub(crate) struct Textures {
    pub uploads: Vec<Upload>,
    /// What they all take on the GPU.
    pub bytes: usize,
    owned: FxHashMap<(u32, Purpose), Owned>,
    next_id: u32,
}

impl Textures {
    pub(super) fn create(&mut self, size: Size) -> Texture {
        self.next_id += 1;
        let texture = Texture { id: TextureId::Own(self.next_id), size };
        self.bytes += texture.bytes();
        self.uploads.push(Upload::Create(texture));
        texture
    }

    pub(super) fn write(&mut self, texture: Texture, at: Point, pixels: Pixels) {
        self.uploads.push(Upload::Write(texture.id, at, pixels));
    }

    pub(super) fn delete(&mut self, texture: Texture) {
        let id = texture.id;
        self.bytes -= texture.bytes();
        let never_made = self.uploads.iter().any(|u| matches!(u, Upload::Create(t) if t.id == id));
        self.uploads.retain(|upload| upload.texture() != id);
        if !never_made {
            self.uploads.push(Upload::Delete(id));
        }
    }

    /// The texture that `make` fills for a picture, with whatever `make` learnt on the way.
    pub(super) fn owned<T: Any>(
        &mut self,
        picture: &Picture,
        purpose: Purpose,
        make: impl FnOnce() -> (Pixels, T),
    ) -> (Texture, Rc<T>) {
        let key = (picture.album.content().id, purpose);
        if let Some(owned) = self.owned.get(&key)
            && let Ok(details) = owned.details.clone().downcast()
        {
            return (owned.texture, details);
        }
        let (pixels, details) = make();
        let texture = self.create(Size::new(pixels.width() as i32, pixels.height() as i32));
        self.write(texture, Point::ZERO, pixels);
        let (album, details) = (Rc::downgrade(&picture.album), Rc::new(details));
        self.owned.insert(key, Owned { album, texture, details: details.clone() });
        (texture, details)
    }

    pub(super) fn sweep(&mut self) {
        let is_stale = |(content, _): &(u32, Purpose), owned: &mut Owned| {
            owned.album.upgrade().is_none_or(|album| album.content().id != *content)
        };
        let stale: Vec<_> = self.owned.extract_if(is_stale).collect();
        for (_, owned) in stale {
            self.delete(owned.texture);
        }
    }

    pub(super) fn clear(&mut self) {
        *self = Self { next_id: self.next_id, ..Self::default() };
    }
}

//! A picture in memory.

/// A picture in memory: rows from the top, four bytes a pixel, alpha not premultiplied.
#[derive(Clone, PartialEq, Eq)]
pub struct Pixels {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl Pixels {
    /// Wraps RGBA bytes, or returns `None` unless there are exactly `width × height × 4` of them.
    pub fn new(width: u32, height: u32, rgba: Vec<u8>) -> Option<Self> {
        let expected = u128::from(width) * u128::from(height) * 4;
        (rgba.len() as u128 == expected).then_some(Self { width, height, rgba })
    }

    /// Makes a picture by asking `color` for the pixel at each `x`, `y`.
    #[inline]
    pub fn from_fn(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        let mut texels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            texels.extend((0..width).map(|x| color(x, y)));
        }
        Self { width, height, rgba: texels.into_flattened() }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Every pixel, row by row from the top.
    pub fn rgba(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    /// The pixel at `x`, `y`; transparent black outside the picture.
    #[inline]
    pub fn at(&self, x: u32, y: u32) -> [u8; 4] {
        if x >= self.width || y >= self.height {
            return [0; 4];
        }
        self.rgba()[y as usize * self.width as usize + x as usize]
    }
}

impl std::fmt::Debug for Pixels {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Pixels({}x{})", self.width, self.height)
    }
}

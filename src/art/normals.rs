//! Guesses a normal map from a sprite's outline.
//!
//! The shape is inflated like a balloon. Its height is √u, where u is 0 on the outline and ∇²u = −4
//! within: a disc becomes a hemisphere, and a limb is round however thin. A fixed number of
//! relaxation passes, from long strides to short, comes close enough in linear time. Every sum adds
//! opposite sides first, so mirrored shapes round alike.

use super::Pixels;

/// How far each round of passes looks. The first sees only the outline.
const STRIDES: [u32; 7] = [u32::MAX, 32, 16, 8, 4, 2, 1];
const PASSES: usize = 3;
/// The share of the old value that a pass keeps; with none, a checkerboard never fades.
const DAMPING: f32 = 0.2;

/// A normal map that inflates the pixels where `solid` holds into a rounded body.
///
/// A normal is `2 × rgb − 1`, with x right, y up and z towards the viewer. The picture's border
/// counts as outline, and pixels outside the shape face the viewer.
pub(crate) fn estimate_normals(
    width: u32,
    height: u32,
    solid: impl Fn(u32, u32) -> bool,
) -> Pixels {
    let shape = Shape::new(width as usize, height as usize, solid);
    let mut field = vec![0.0; shape.reach.len()];
    for stride in STRIDES {
        for _ in 0..PASSES {
            field = (0..field.len()).map(|index| shape.relax(&field, index, stride)).collect();
        }
    }
    Pixels::from_fn(width, height, |x, y| {
        let index = y as usize * shape.width + x as usize;
        let normal = shape.neighbours(&field, index, 1).map_or([0.0, 0.0, 1.0], |neighbours| {
            let [left, right, above, below] = neighbours.map(|neighbour| neighbour.value);
            [(left - right) / 4.0, (below - above) / 4.0, field[index].sqrt()]
        });
        let length = normal.iter().map(|axis| axis * axis).sum::<f32>().sqrt();
        let [red, green, blue] = normal.map(|axis| (128.0 + (127.0 * axis / length).round()) as u8);
        [red, green, blue, 255]
    })
}

struct Shape {
    width: usize,
    /// The steps from each pixel to the first empty one: left, right, up and down.
    reach: Vec<[u32; 4]>,
}

#[derive(Clone, Copy)]
struct Neighbour {
    distance: f32,
    value: f32,
}

impl Shape {
    fn new(width: usize, height: usize, solid: impl Fn(u32, u32) -> bool) -> Self {
        let mut reach = vec![[0; 4]; width * height];
        for index in 0..reach.len() {
            let (x, y) = (index % width, index / width);
            if solid(x as u32, y as u32) {
                reach[index][0] = 1 + if x > 0 { reach[index - 1][0] } else { 0 };
                reach[index][2] = 1 + if y > 0 { reach[index - width][2] } else { 0 };
            }
        }
        for index in (0..reach.len()).rev() {
            let (x, y) = (index % width, index / width);
            if reach[index][0] > 0 {
                reach[index][1] = 1 + if x + 1 < width { reach[index + 1][1] } else { 0 };
                reach[index][3] = 1 + if y + 1 < height { reach[index + width][3] } else { 0 };
            }
        }
        Self { width, reach }
    }

    /// What lies `stride` away from a solid pixel on each side, or the outline if that is nearer.
    fn neighbours(&self, field: &[f32], index: usize, stride: u32) -> Option<[Neighbour; 4]> {
        let [left, right, up, down] = self.reach[index];
        let look = |reach: u32, step: isize| {
            if reach <= stride {
                return Neighbour { distance: reach as f32, value: 0.0 };
            }
            let value = field[index.wrapping_add_signed(step * stride as isize)];
            Neighbour { distance: stride as f32, value }
        };
        let row = self.width as isize;
        (left > 0).then(|| [look(left, -1), look(right, 1), look(up, -row), look(down, row)])
    }

    /// The value that makes ∇²u = −4 at a pixel, given its unevenly spaced neighbours.
    fn relax(&self, field: &[f32], index: usize, stride: u32) -> f32 {
        let Some([left, right, above, below]) = self.neighbours(field, index, stride) else {
            return 0.0;
        };
        let pull = |a: Neighbour, b: Neighbour| {
            (a.value / a.distance + b.value / b.distance) / (a.distance + b.distance)
        };
        let stiffness =
            1.0 / (left.distance * right.distance) + 1.0 / (above.distance * below.distance);
        let solved = (pull(left, right) + pull(above, below) + 2.0) / stiffness;
        DAMPING * field[index] + (1.0 - DAMPING) * solved
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn normal(map: &Pixels, x: u32, y: u32) -> [f32; 3] {
        let [red, green, blue, _] = map.at(x, y);
        [red, green, blue].map(|channel| f32::from(channel) / 127.5 - 1.0)
    }

    #[test]
    fn a_disc_becomes_a_hemisphere_with_y_up() {
        for radius in [8, 60] {
            let offset = |value: u32| (value as f32 + 0.5) / radius as f32 - 1.0;
            let side = 2 * radius;
            let map = estimate_normals(side, side, |x, y| offset(x).hypot(offset(y)) <= 1.0);
            for (x, y) in (0..side * side).map(|index| (index % side, index / side)) {
                let (right, up) = (offset(x), -offset(y));
                if right.hypot(up) < 0.9 {
                    let sphere = [right, up, (1.0 - right * right - up * up).sqrt()];
                    let cosine: f32 =
                        normal(&map, x, y).iter().zip(sphere).map(|(a, b)| a * b).sum();
                    assert!(cosine > 0.98, "radius {radius} at {x}, {y}: {cosine}");
                }
            }
        }
    }

    #[test]
    fn the_border_counts_as_outline() {
        let map = estimate_normals(9, 9, |_, _| true);
        assert_eq!(map.at(4, 4), [128, 128, 255, 255]);
        assert!(normal(&map, 0, 4)[0] < -0.5 && normal(&map, 4, 0)[1] > 0.5);
    }

    #[test]
    fn mirroring_a_shape_mirrors_its_normals_exactly() {
        let mut random = fastrand::Rng::with_seed(2);
        let cells: Vec<bool> = (0..64).map(|_| random.u8(..4) > 0).collect();
        let solid = |x: u32, y: u32| cells[(y / 5 * 8 + x / 5) as usize];
        let map = estimate_normals(37, 40, solid);
        let turned = estimate_normals(37, 40, |x, y| solid(36 - x, 39 - y));
        let expected = Pixels::from_fn(37, 40, |x, y| {
            let [red, green, blue, alpha] = map.at(36 - x, 39 - y);
            [red.wrapping_neg(), green.wrapping_neg(), blue, alpha]
        });
        assert_eq!(turned.rgba(), expected.rgba());
    }

    #[test]
    fn empty_and_lone_pixels_face_the_viewer() {
        assert_eq!(estimate_normals(3, 1, |x, _| x == 1).rgba(), [[128, 128, 255, 255]; 3]);
        assert!(estimate_normals(0, 5, |_, _| true).rgba().is_empty());
    }
}

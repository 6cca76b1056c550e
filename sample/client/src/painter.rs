//! Draws the town and its map, with plain macroquad.

use std::time::Duration;

use dotori::{Dye, Error, Figure, Host, Picture, Point, Size, Ui};
use macroquad::prelude::*;

use crate::game::Game;
use crate::town::Town;
use crate::town::world::{GROUND, Npc, ZOOM};

const ACTION: Duration = Duration::from_millis(300);

/// Draws the town and its map.
pub struct Painter {
    ground: Texture2D,
    map: Texture2D,
    shadow: Picture,
    npcs: Vec<Picture>,
    /// Back to front, each with the equipment slot that it shows; the body has none.
    doll: Vec<(Picture, Option<usize>)>,
}

/// A tag of a sheet, and how long it has played.
type Pose = (&'static str, Duration);

fn texture(png: &[u8]) -> Texture2D {
    let texture = Texture2D::from_file_with_format(png, Some(ImageFormat::Png));
    texture.set_filter(FilterMode::Nearest);
    texture
}

impl Painter {
    /// Loads the town's art.
    pub fn new(ui: &mut Ui) -> Result<Self, Error> {
        let mut art = |name: &str| ui.load_picture(&format!("../../assets/{name}"));
        let layers = [("cape", Some(1)), ("hero", None), ("hat", Some(0)), ("sword", Some(2))];
        Ok(Self {
            ground: texture(include_bytes!("../../../assets/town/ground.png")),
            map: texture(include_bytes!("../../../assets/town/map.png")),
            shadow: art("town/shadow.png")?,
            npcs: Npc::ALL
                .iter()
                .map(|npc| art(&format!("town/{}.json", npc.id())))
                .collect::<Result<_, _>>()?,
            doll: layers
                .iter()
                .map(|(name, slot)| Ok((art(&format!("hero/{name}.json"))?, *slot)))
                .collect::<Result<_, Error>>()?,
        })
    }

    /// Draws what is beneath the UI, and the map that is in it.
    pub fn draw(&self, game: &Game, host: &mut Host, ui: &mut Ui) {
        let Some(town) = game.town() else { return };
        let view = Vec2::from(miniquad::window::screen_size()) / (ZOOM * host.scale() as f32);
        clear_background(Color::from_hex(0x1c2a22));
        set_camera(&Camera2D {
            target: town.world.corner + view / 2.0,
            zoom: 2.0 / view,
            ..Camera2D::default()
        });
        draw_texture(&self.ground, 0.0, 0.0, WHITE);
        let now = ui.time();
        host.draw_in_world(ui, |painter| self.draw_figures(town, now, painter));
        set_default_camera();
        host.draw_canvas(ui, town.minimap, |size| self.draw_map(town, size));
    }

    fn draw_map(&self, town: &Town, size: Size) {
        let size = vec2(size.width as f32, size.height as f32);
        let stretched = DrawTextureParams { dest_size: Some(size), ..Default::default() };
        draw_texture_ex(&self.map, 0.0, 0.0, WHITE, stretched);
        let npcs = Npc::ALL.map(|npc| (npc.feet(), GOLD));
        for (feet, color) in npcs.into_iter().chain([(town.world.feet, WHITE)]) {
            let Vec2 { x, y } = (feet / GROUND * size).round();
            draw_rectangle(x - 2.0, y - 2.0, 5.0, 5.0, BLACK);
            draw_rectangle(x - 1.0, y - 1.0, 3.0, 3.0, color);
        }
    }

    /// Those further up the screen are further away, and are drawn first.
    fn draw_figures(&self, town: &Town, now: Duration, painter: &mut dotori::Painter<'_>) {
        let mut everyone = Vec::from(Npc::ALL.map(|npc| (npc.feet(), Some(npc))));
        everyone.push((town.world.feet, None));
        everyone.sort_by(|(above, _), (below, _)| above.y.total_cmp(&below.y));
        for (feet, npc) in everyone {
            let feet = Point::new(feet.x.round() as i32, feet.y.round() as i32);
            let size = self.shadow.size();
            let corner = feet - Point::new(size.width / 2, size.height / 2 + 1);
            painter.figure(Figure::new(&self.shadow), dotori::Rect::at(corner, size));
            if let Some(npc) = npc {
                let hit = acting("hit", town.world.dummy_hit, now).filter(|_| npc == Npc::Dummy);
                let pose = hit.unwrap_or(("idle", now));
                stand(painter, &self.npcs[npc as usize], pose, feet, false, None);
            } else {
                self.draw_hero(town, feet, now, painter);
            }
        }
    }

    fn draw_hero(
        &self,
        town: &Town,
        feet: Point,
        now: Duration,
        painter: &mut dotori::Painter<'_>,
    ) {
        let gait = if town.world.is_walking { "walk" } else { "idle" };
        let pose = acting("attack", town.world.swung, now).unwrap_or((gait, now));
        for (art, slot) in &self.doll {
            if slot.is_none_or(|slot| town.player.worn[slot].is_some()) {
                let dye = slot.is_none().then_some(&town.dye);
                stand(painter, art, pose, feet, town.world.faces_left, dye);
            }
        }
    }
}

/// The pose of an action that began at `since`, for as long as it lasts.
fn acting(tag: &'static str, since: Option<Duration>, now: Duration) -> Option<Pose> {
    let played = now - since?;
    (played < ACTION).then_some((tag, played))
}

/// Draws a sheet's frame with the middle of its bottom edge at `feet`.
fn stand(
    painter: &mut dotori::Painter<'_>,
    art: &Picture,
    (tag, time): Pose,
    feet: Point,
    flip: bool,
    dye: Option<&Dye>,
) {
    let frame = art.animated(tag, time).map_or_else(|_| art.clone(), |(frame, _)| frame);
    let size = frame.size();
    let rect = dotori::Rect::at(feet - Point::new(size.width / 2, size.height), size);
    painter.figure(Figure { dye, flip, ..Figure::new(&frame) }, rect);
}

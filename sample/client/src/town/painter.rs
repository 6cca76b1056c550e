//! Draws the town and its map, with plain macroquad.

use std::time::Duration;

use dotori::{Error, Figure, Host, Picture, Point, Size, Ui};
use macroquad::prelude::*;

use crate::game::{Game, Scene};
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
            ground: texture(include_bytes!("../../../../assets/town/ground.png")),
            map: texture(include_bytes!("../../../../assets/town/map.png")),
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

    /// Draws what is beneath the UI, and sets the UI's scale for the next frame.
    pub fn draw(&mut self, game: &Game, host: &mut Host, ui: &mut Ui) {
        let (width, height) = miniquad::window::screen_size();
        ui.set_scale(Some(
            game.scale(Size::new(width as i32, height as i32), Host::automatic_scale()),
        ));
        let Scene::Town(town) = &game.scene else { return };

        let view = vec2(width, height) / (ZOOM * host.scale() as f32);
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

        host.draw_canvas(ui, town.minimap, |size| {
            let size = vec2(size.width as f32, size.height as f32);
            draw_texture_ex(
                &self.map,
                0.0,
                0.0,
                WHITE,
                DrawTextureParams { dest_size: Some(size), ..Default::default() },
            );
            for (feet, color) in
                Npc::ALL.map(|npc| (npc.feet(), GOLD)).into_iter().chain([(town.world.feet, WHITE)])
            {
                let Vec2 { x, y } = (feet / GROUND * size).round();
                draw_rectangle(x - 2.0, y - 2.0, 5.0, 5.0, BLACK);
                draw_rectangle(x - 1.0, y - 1.0, 3.0, 3.0, color);
            }
        });
    }

    /// Those further up the screen are further away, and are drawn first.
    fn draw_figures(&self, town: &Town, now: Duration, painter: &mut dotori::Painter<'_>) {
        let world = &town.world;
        let acting =
            |since: Option<Duration>| since.map(|since| now - since).filter(|time| *time < ACTION);
        let mut everyone: Vec<_> = Npc::ALL
            .map(|npc| (npc.feet(), Some(npc)))
            .into_iter()
            .chain([(world.feet, None)])
            .collect();
        everyone.sort_by(|(above, _), (below, _)| above.y.total_cmp(&below.y));
        for (feet, npc) in everyone {
            let feet = Point::new(feet.x.round() as i32, feet.y.round() as i32);
            let mut stand = |art: &Picture, (tag, time): (&str, Duration), flip, dye| {
                let picture = &art.animated(tag, time).map_or(art.clone(), |(frame, _)| frame);
                let size = picture.size();
                let lift = if tag.is_empty() { size.height / 2 + 1 } else { size.height };
                let rect = dotori::Rect::at(feet - Point::new(size.width / 2, lift), size);
                painter.figure(Figure { dye, flip, ..Figure::new(picture) }, rect);
            };
            stand(&self.shadow, ("", now), false, None);
            if let Some(npc) = npc {
                let hit = acting(world.dummy_hit).filter(|_| npc == Npc::Dummy);
                stand(
                    &self.npcs[npc as usize],
                    hit.map_or(("idle", now), |time| ("hit", time)),
                    false,
                    None,
                );
                continue;
            }
            let pose = acting(world.swung)
                .map_or((if world.is_walking { "walk" } else { "idle" }, now), |time| {
                    ("attack", time)
                });
            for (art, slot) in self
                .doll
                .iter()
                .filter(|(_, slot)| slot.is_none_or(|slot| town.player.worn[slot].is_some()))
            {
                stand(art, pose, world.faces_left, slot.is_none().then_some(&town.dye));
            }
        }
    }
}

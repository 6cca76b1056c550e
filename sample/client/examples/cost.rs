//! Plays ten simulated minutes in the town with no window, and prints what its frames cost.
//! `scripts/bench sample` starts it, on Linux.

use std::time::{Duration, Instant};

use anyhow::Context;
use dotori::{Harness, InputEvent, KeyPress, Point, Size};
use dotori_client::{Game, Settings};
use dotori_server::Server;

const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES_A_MINUTE: usize = 3600;

const TO_THE_DUMMY: &str = "
keys darami
key tab
keys acorns-1004
key enter
wait-for Canvas/UICanvas/Character
wait-gone Curtain
click Canvas/UICanvas/Character/Start
wait-for Canvas/UICanvas/Town
wait-gone Curtain
click 330,590
wait 2000
click 325,450
wait 1400";

fn main() -> anyhow::Result<()> {
    let data = tempfile::tempdir()?;
    dotori_server::add_user(data.path(), "darami", "acorns-1004")?;
    let server = Server::start_local(data.path())?;
    let mut ui = Harness::new(dotori_client::ui());
    ui.resize(Size::new(960, 600));
    let mut game = Game::new(&mut ui, server.connect()?, Settings::load(data.path().into()))?;
    ui.play(TO_THE_DUMMY.parse()?, |ui| game.frame(ui).expect("the layouts are right"))?;

    let mut times = vec![Duration::MAX; 10 * FRAMES_A_MINUTE];
    for (frame, time) in times.iter_mut().enumerate() {
        let start = Instant::now();
        ui.advance(FRAME);
        input(frame).into_iter().for_each(|event| ui.input(event));
        game.frame(&mut ui)?;
        ui.paint();
        *time = start.elapsed();
        if frame.is_multiple_of(60) {
            // A harness keeps its events until they are asked for.
            ui.dump();
        }
        if [1, 10].map(|minutes| minutes * FRAMES_A_MINUTE).contains(&(frame + 1)) {
            println!("after {:>2} minutes: {}", (frame + 1) / FRAMES_A_MINUTE, resident()?);
        }
    }
    times.sort_unstable();
    let [median, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("a frame of the game and its UI, without GL: median {median:.1?}, p99 {p99:.1?}");
    Ok(())
}

/// The player circles the pointer, hits the dummy twice a second, and keeps toggling the bag.
fn input(frame: usize) -> Vec<InputEvent> {
    let (sin, cos) = (frame as f32 / 40.0).sin_cos();
    let pointer = Point::new(480 + (cos * 440.0) as i32, 300 + (sin * 270.0) as i32);
    let mut events = vec![InputEvent::PointerMove(pointer)];
    for (key, every) in [('1', 30), ('2', 200), ('i', 90)] {
        if let Some(press) = KeyPress::typing(key).filter(|_| frame.is_multiple_of(every)) {
            events.extend([InputEvent::KeyDown(press), InputEvent::KeyUp(press.key)]);
        }
    }
    events
}

fn resident() -> anyhow::Result<String> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let size = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    Ok(format!("{} resident", size.context("the system does not say")?.trim()))
}

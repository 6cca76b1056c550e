//! The sample game's command line and window.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use dotori::{Host, Script, Size};
use dotori_client::{Game, Painter, Settings};
use dotori_server::{Connection, Server, Trust};
use macroquad::prelude::{Conf, is_quit_requested, miniquad, next_frame, prevent_quit};

/// dotori's sample game.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The login server; without it, the game starts one inside itself
    #[arg(long, value_name = "HOST:PORT")]
    server: Option<String>,
    /// A certificate to trust besides the system's, such as the server's cert.pem
    #[arg(long, value_name = "CERT", requires = "server")]
    trust: Option<PathBuf>,
    /// Where settings are kept, and the accounts of the server inside the game
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// A script to play; the game ends with it
    #[arg(long, value_name = "SCRIPT")]
    play: Option<PathBuf>,
}

fn main() -> ExitCode {
    ExitCode::from(status(start(Options::parse())))
}

fn status(outcome: anyhow::Result<()>) -> u8 {
    let Err(error) = outcome else { return 0 };
    eprintln!("error: {error:#}");
    1
}

fn start(options: Options) -> anyhow::Result<()> {
    let script = options.play.as_deref().map(Script::read).transpose()?;
    anyhow::ensure!(
        Host::has_display(),
        "there is no display; `scripts/run` plays a tour without one"
    );
    let data = options.data.map_or_else(dotori_server::default_data_folder, Ok)?;
    let (server, connection) = match &options.server {
        Some(address) => {
            let trust =
                options.trust.as_deref().map_or_else(|| Ok(Trust::system()), Trust::file)?;
            (None, Connection::new(address, trust)?)
        }
        None => {
            let server =
                Server::start_local(&data).context("cannot start the server inside the game")?;
            let connection = server.connect()?;
            (Some(server), connection)
        }
    };
    let window = Conf {
        window_title: "도토리 dotori".into(),
        window_width: 960,
        window_height: 600,
        high_dpi: true,
        ..Conf::default()
    };
    macroquad::Window::from_config(window, async move {
        let outcome = play(connection, Settings::load(data.join("client")), script).await;
        drop(server);
        // Some systems never return from their window.
        std::process::exit(status(outcome).into());
    });
    Ok(())
}

async fn play(
    connection: Connection,
    settings: Settings,
    script: Option<Script>,
) -> anyhow::Result<()> {
    let mut ui = dotori_client::ui();
    let mut game = Game::new(&mut ui, connection, settings)?;
    let (mut host, painter) = (Host::new(), Painter::new(&mut ui)?);
    host.limit_frame_rate(60);
    if let Some(script) = script {
        host.play(script);
    }
    prevent_quit();
    let outcome = loop {
        host.feed(&mut ui);
        game.frame(&mut ui)?;
        let (width, height) = miniquad::window::screen_size();
        ui.set_scale(Some(
            game.scale(Size::new(width as i32, height as i32), Host::automatic_scale()),
        ));
        painter.draw(&game, &mut host, &mut ui);
        host.draw(&mut ui);
        if let Some(outcome) = host.script_outcome().or(is_quit_requested().then_some(Ok(()))) {
            break outcome;
        }
        next_frame().await;
    };
    game.finish();
    Ok(outcome?)
}

//! The `dotori-server` command.

use std::error::Error;
use std::io::{self, BufRead, Read, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use dotori_server::{Limits, Server, default_data_folder};

/// The login server of dotori's sample game.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:7878", value_parser = resolve)]
    listen: SocketAddr,
    /// The folder of the accounts and the certificate [default: dotori, in the user's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Make an account, reading its password from standard input
    AddUser {
        /// The account's name
        name: String,
    },
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<(), Box<dyn Error>> {
    let data = arguments.data.map_or_else(default_data_folder, Ok)?;
    match arguments.command {
        Some(Command::AddUser { name }) => add_user(&data, &name),
        None => serve(arguments.listen, &data),
    }
}

fn add_user(data: &Path, name: &str) -> Result<(), Box<dyn Error>> {
    // Far more than any password, so a longer line is refused and never cut to fit.
    let line = io::stdin().lock().take(4096).lines().next().transpose();
    let password = line.map_err(|error| format!("can't read the password: {error}"))?;
    dotori_server::add_user(data, name, &password.unwrap_or_default())?;
    Ok(writeln!(io::stdout(), "added {name}")?)
}

fn serve(listen: SocketAddr, data: &Path) -> Result<(), Box<dyn Error>> {
    // Each connection is an open file, and many systems start a program with room for 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "can't raise the limit on open files");
    }
    let server = Server::start(listen, data, Limits::default())?;
    let announce = async { writeln!(io::stdout(), "listening on {}", server.address()) };
    // In this order, Ctrl+C is caught from the moment that the line appears.
    let running = async { tokio::try_join!(biased; tokio::signal::ctrl_c(), announce) };
    tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(running)?;
    drop(server);
    tracing::info!("stopped");
    Ok(())
}

fn resolve(address: &str) -> io::Result<SocketAddr> {
    address.to_socket_addrs()?.next().ok_or(io::ErrorKind::AddrNotAvailable.into())
}

//! Servers to test against, and waiting on a connection as a frame loop would.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use dotori_server::{ChatLine, Connection, Event, Limits, Server, Trust};
use tempfile::{NamedTempFile, TempDir};

pub const PASSWORD: &str = "correct horse 9";
/// Only a broken test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(20);
pub const ANY_PORT: &str = "127.0.0.1:0";

pub fn folder() -> TempDir {
    tempfile::tempdir().unwrap()
}

/// A server inside the test's process.
pub fn server(limits: Limits) -> (TempDir, Server) {
    let data = folder();
    let server = Server::start(ANY_PORT.parse().unwrap(), &data, limits).unwrap();
    (data, server)
}

/// The real program, killed when dropped.
pub struct Process {
    pub child: Child,
    pub address: SocketAddr,
    pub certificate: Vec<u8>,
    log: NamedTempFile,
}

impl Process {
    pub fn start(data: impl AsRef<Path>, listen: &str) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut child = command(&data, &["--listen", listen])
            .stderr(File::create(&log).unwrap())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next();
        let line = line.unwrap_or_else(|| panic!("{:?}", fs::read_to_string(&log))).unwrap();
        let address = line.strip_prefix("listening on ").unwrap().parse().unwrap();
        let certificate = fs::read(data.as_ref().join("cert.pem")).unwrap();
        Self { child, address, certificate, log }
    }

    pub fn connect(&self) -> Connection {
        connect(self.address, &self.certificate)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }
}

impl Drop for Process {
    /// On Unix this is `kill -9`.
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn command(data: impl AsRef<Path>, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dotori-server"));
    command.args(arguments).arg("--data").arg(data.as_ref()).stdout(Stdio::piped());
    command
}

/// Runs the program to its end.
pub fn run(data: impl AsRef<Path>, arguments: &[&str], input: &str) -> Output {
    let (reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(input.as_bytes()).unwrap();
    drop(writer);
    command(data, arguments).stdin(reader).output().unwrap()
}

pub fn connect(address: SocketAddr, certificate: &[u8]) -> Connection {
    Connection::new(&address.to_string(), Trust::pem(certificate).unwrap()).unwrap()
}

#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        sleep(Duration::from_millis(1));
    }
}

#[track_caller]
pub fn next(connection: &mut Connection) -> Event {
    eventually(|| connection.poll())
}

/// The first event after a run of `Reconnecting`, and the length of that run.
#[track_caller]
pub fn after_reconnecting(connection: &mut Connection) -> (Event, u32) {
    let mut attempts = 0;
    loop {
        match next(connection) {
            Event::Reconnecting { attempt } => {
                attempts += 1;
                assert_eq!(attempt, attempts);
            }
            event => return (event, attempts),
        }
    }
}

#[track_caller]
pub fn sign_up(connection: &mut Connection, name: &str, password: &str) -> Event {
    assert!(connection.sign_up(name, password));
    next(connection)
}

#[track_caller]
pub fn log_in(connection: &mut Connection, name: &str, password: &str) -> Event {
    assert!(connection.log_in(name, password));
    next(connection)
}

/// A new account, logged in.
#[track_caller]
pub fn player(mut connection: Connection, name: &str) -> Connection {
    assert_eq!(sign_up(&mut connection, name, PASSWORD), Event::SignedUp);
    assert_eq!(log_in(&mut connection, name, PASSWORD), welcome(name));
    connection
}

pub fn welcome(name: &str) -> Event {
    Event::LoggedIn { name: name.into(), look: Default::default() }
}

pub fn chat(sender: &str, text: &str) -> Event {
    Event::Chat(ChatLine { sender: sender.into(), text: text.into() })
}

/// The session works, and has no older event waiting.
#[track_caller]
pub fn assert_alive(connection: &mut Connection, name: &str) {
    assert!(connection.say("still here"));
    assert_eq!(next(connection), chat(name, "still here"));
}

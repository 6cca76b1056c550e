//! The server's benchmark, on loopback: logins a second beside argon2id alone, and the memory of a
//! server that holds 1,000 sessions. It reads memory from `/proc`, so it runs on Linux.
//!
//! `cargo run --release -p dotori-server --example load`

use std::error::Error;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use argon2::{Argon2, Block};
use dotori_server::{Connection, Event, Limits, Server, Trust, add_user};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const SESSIONS: usize = 1000;
/// The two sides take turns, so that a change in the machine's load falls on both.
const ROUNDS: usize = 5;
const LOGINS_AT_ONCE: usize = 16;
const TIME_LIMIT: Duration = Duration::from_secs(120);
const PASSWORD: &str = "a benchmark's password";

const MOST_MEBIBYTES: f64 = 150.0;
const LEAST_SHARE: f64 = 0.8;

fn main() -> Outcome {
    rlimit::increase_nofile_limit(u64::MAX)?;
    match env::args_os().nth(1) {
        Some(data) => serve(data.as_ref()),
        None => measure(),
    }
}

/// The server's own process. It ends when its parent closes standard input, or dies.
fn serve(data: &Path) -> Outcome {
    let server = Server::start("127.0.0.1:0".parse()?, data, Limits::default())?;
    println!("{}", server.address());
    io::stdin().read_to_end(&mut Vec::new())?;
    Ok(())
}

fn measure() -> Outcome {
    let deadline = Instant::now() + TIME_LIMIT;
    let data = tempfile::tempdir()?;
    make_accounts(data.path())?;
    let mut server = Command::new(env::current_exe()?)
        .arg(data.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut address = String::new();
    BufReader::new(server.stdout.take().ok_or("no output")?).read_line(&mut address)?;
    let trust = Trust::file(data.path().join("cert.pem"))?;
    let mut players = (0..SESSIONS)
        .map(|number| {
            Ok((format!("user{number}"), Connection::new(address.trim(), trust.clone())?))
        })
        .collect::<Outcome<Vec<_>>>()?;

    let (mut hashing, mut logging_in) = (Duration::ZERO, Duration::ZERO);
    for round in players.chunks_mut(SESSIONS / ROUNDS) {
        hashing += hash_alone(round.len());
        logging_in += log_in(round, deadline)?;
    }
    // A session that had been dropped along the way would report that first.
    players[0].1.say("everyone here?");
    for (name, connection) in &mut players {
        let event = next(connection, deadline)?;
        if !matches!(event, Event::Chat(_)) {
            return Err(format!("{name} was not held: {event:?}").into());
        }
    }
    let peak = peak_mebibytes(server.id())?;
    drop(players);
    server.wait()?;

    let rate = |time: Duration| SESSIONS as f64 / time.as_secs_f64();
    let share = rate(logging_in) / rate(hashing);
    println!("argon2id alone  {:6.1} a second", rate(hashing));
    println!("logins          {:6.1} a second, {:.0}% of that", rate(logging_in), share * 100.0);
    println!("peak memory     {peak:6.1} MiB with {SESSIONS} sessions");
    if share < LEAST_SHARE || peak >= MOST_MEBIBYTES {
        let least = LEAST_SHARE * 100.0;
        return Err(format!("the targets are {least}% and under {MOST_MEBIBYTES} MiB").into());
    }
    Ok(())
}

/// Copies one account, since hashing for each would take as long as the benchmark.
fn make_accounts(data: &Path) -> Outcome {
    add_user(data, "user0", PASSWORD)?;
    rusqlite::Connection::open(data.join("accounts.db"))?.execute(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n + 1 < ?)
         INSERT INTO accounts (name, name_key, password_hash)
         SELECT 'user' || n, 'user' || n, password_hash FROM numbers, accounts",
        [SESSIONS as u32],
    )?;
    Ok(())
}

/// Hashes at the server's cost, on as many threads as it does, in memory that is ready.
fn hash_alone(count: usize) -> Duration {
    let threads = Limits::default().running_hashes.get();
    let argon2 = &Argon2::default();
    let mut memories = vec![vec![Block::new(); argon2.params().block_count()]; threads];
    let left = &std::sync::Mutex::new(0..count);
    let start = Instant::now();
    thread::scope(|scope| {
        for memory in &mut memories {
            scope.spawn(move || {
                while left.lock().unwrap().next().is_some() {
                    let password = PASSWORD.as_bytes();
                    argon2
                        .hash_password_into_with_memory(
                            password,
                            &[7; 16],
                            &mut [0; 32],
                            &mut *memory,
                        )
                        .expect("the default cost is valid");
                }
            });
        }
    });
    start.elapsed()
}

/// Logs everyone in, each with a handshake of their own.
fn log_in(players: &mut [(String, Connection)], deadline: Instant) -> Outcome<Duration> {
    let start = Instant::now();
    for turn in 0..players.len() + LOGINS_AT_ONCE {
        if let Some(earlier) = turn.checked_sub(LOGINS_AT_ONCE) {
            let event = next(&mut players[earlier].1, deadline)?;
            if !matches!(event, Event::LoggedIn { .. }) {
                return Err(format!("a login failed: {event:?}").into());
            }
        }
        if let Some((name, connection)) = players.get_mut(turn) {
            connection.log_in(name, PASSWORD);
        }
    }
    Ok(start.elapsed())
}

fn next(connection: &mut Connection, deadline: Instant) -> Outcome<Event> {
    while Instant::now() < deadline {
        match connection.poll() {
            Some(event) => return Ok(event),
            None => thread::sleep(Duration::from_millis(8)),
        }
    }
    Err("out of time".into())
}

fn peak_mebibytes(process: u32) -> Outcome<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
}

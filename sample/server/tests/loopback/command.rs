//! The `dotori-server` program, and the files that it keeps.

use std::fs;
use std::process::Output;

use dotori_server::{Event, Failure};

use crate::support::*;

#[track_caller]
fn assert_fails(output: Output, status: i32, message: &str) {
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{said}");
    assert!(said.contains(message), "{said}");
}

#[test]
fn add_user_works_beside_a_running_server() {
    let data = folder();
    let server = Process::start(&data, ANY_PORT);
    assert!(run(&data, &["add-user", "도토리"], " spaces count \r\n").status.success());
    assert_eq!(log_in(&mut server.connect(), "도토리", " spaces count "), welcome("도토리"));
}

#[test]
fn wrong_input_exits_with_one_and_a_wrong_command_line_with_two() {
    let data = folder();
    assert!(run(&data, &["add-user", "acorn"], PASSWORD).status.success());
    assert_fails(run(&data, &["add-user", "ACORN"], PASSWORD), 1, "taken");
    assert_fails(run(&data, &["add-user", "a"], PASSWORD), 1, "2 to 12");
    assert_fails(run(&data, &["add-user", "owl"], ""), 1, "8 to 64");
    assert_fails(run(&data, &["add-user"], ""), 2, "<NAME>");
    assert_fails(run(&data, &["--listen", "no port"], ""), 2, "--listen");
    let server = Process::start(&data, ANY_PORT);
    assert_fails(run(&data, &["--listen", &server.address.to_string()], ""), 1, "can't listen");
}

#[test]
fn a_database_from_a_newer_version_is_refused_and_left_alone() {
    let data = folder();
    let path = data.path().join("accounts.db");
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(&path).unwrap();
    assert_fails(run(&data, &["--listen", ANY_PORT], ""), 1, "newer version");
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_damaged_file_is_named_and_never_replaced() {
    let damaged = "This is not what the server wrote here.";
    for name in ["accounts.db", "key.pem", "cert.pem"] {
        let data = folder();
        drop(dotori_server::Server::start_local(&data).unwrap());
        fs::write(data.path().join(name), damaged).unwrap();
        assert_fails(run(&data, &["--listen", ANY_PORT], ""), 1, name);
        assert_eq!(fs::read_to_string(data.path().join(name)).unwrap(), damaged);
    }
}

#[test]
fn no_password_reaches_the_log_or_the_disk() {
    let data = folder();
    let server = Process::start(&data, ANY_PORT);
    let _player = player(server.connect(), "acorn");
    for (name, password) in [("acorn", "mistyped1"), ("misplaced1", "")] {
        let event = log_in(&mut server.connect(), name, password);
        assert_eq!(event, Event::Failed(Failure::WrongNameOrPassword));
    }
    let mut written = server.log();
    assert!(written.contains("logged in") && written.contains("refused"), "{written}");
    for file in fs::read_dir(&data).unwrap() {
        written += &String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap());
    }
    assert!(written.contains("$argon2id$"));
    for secret in [PASSWORD, "mistyped1", "misplaced1"] {
        assert!(!written.contains(secret), "{secret}");
    }
}

#[cfg(unix)]
#[test]
fn every_file_but_the_certificate_is_its_owners_alone() {
    use std::os::unix::fs::PermissionsExt;

    let data = folder();
    // The second time round, the key has been copied in carelessly.
    for _ in 0..2 {
        let server = Process::start(&data, ANY_PORT);
        assert_eq!(
            log_in(&mut server.connect(), "x", ""),
            Event::Failed(Failure::WrongNameOrPassword)
        );
        let files: Vec<_> = fs::read_dir(&data).unwrap().map(Result::unwrap).collect();
        assert!(files.iter().any(|file| file.file_name() == "accounts.db-wal"));
        for file in files {
            let mode = file.metadata().unwrap().permissions().mode() & 0o777;
            assert_eq!(
                mode,
                if file.file_name() == "cert.pem" { 0o644 } else { 0o600 },
                "{file:?}"
            );
        }
        fs::set_permissions(data.path().join("key.pem"), PermissionsExt::from_mode(0o644)).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_closes_the_sessions_and_the_database() {
    let data = folder();
    let mut server = Process::start(&data, ANY_PORT);
    let mut connection = player(server.connect(), "acorn");
    let interrupt = format!("kill -INT {}", server.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(eventually(|| server.child.try_wait().unwrap()).code(), Some(0));
    assert_eq!(next(&mut connection), Event::Reconnecting { attempt: 1 });
    assert!(!data.path().join("accounts.db-wal").exists());
}

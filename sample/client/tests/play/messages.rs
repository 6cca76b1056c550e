//! What the player is told when something fails.

use std::collections::BTreeSet;
use std::time::Duration;

use dotori_server::Failure;

use crate::headless::{Headless, themed};
use crate::{NAME, PASSWORD, log_in};

#[test]
fn every_failure_has_a_message_of_its_own_in_both_languages() {
    use Failure::*;
    let failures = [
        WrongNameOrPassword,
        NameTaken,
        BadName,
        BadPassword,
        TooManyTries { seconds: 37 },
        Busy,
        Unreachable,
        Untrusted,
        VersionMismatch,
        TimedOut,
        ConnectionLost,
        LoggedInElsewhere,
    ];
    let (mut ui, mut told) = (Headless::at_the_title("acorn").ui, BTreeSet::new());
    for language in ["ko", "en"] {
        ui.set_language(language);
        for failure in failures {
            let message = ui.translate(dotori_client::explain(failure));
            let is_korean = message.chars().any(|letter| ('가'..='힣').contains(&letter));
            assert!(message.ends_with('.') && is_korean == (language == "ko"), "{message}");
            assert_eq!(message.contains("37"), matches!(failure, TooManyTries { .. }), "{message}");
            assert!(told.insert(message), "{failure:?} repeats another");
        }
    }
}

#[test]
fn a_refused_sign_up_says_why_and_goes_back_to_the_field_at_fault() {
    let mut game = Headless::at_the_title("acorn");
    for (name, password, says, field) in [
        ("x", PASSWORD, "An ID is 2 to 12", "IDInput"),
        ("hoot", "short", "A password is 8 to 64", "PWInput"),
        ("DARAMI", PASSWORD, "That ID is taken", "IDInput"),
    ] {
        game.play(&format!(
            "click ~TitleBg/IDInput\nkey ctrl+a\nkeys {name}\nkey tab\nkey ctrl+a\nkeys {password}
            click ~TitleBg/SignUpBtn\nwait-for ~Notice"
        ));
        assert!(game.text("~Notice/Message").starts_with(says), "{says}");
        game.play("key enter\nwait-gone ~Notice");
        assert!(game.at(&format!("~TitleBg/{field}")).focused, "{says}");
    }
}

#[test]
fn a_server_that_stays_away_ends_the_session_with_a_notice() {
    let mut game = Headless::new(themed("acorn"), Duration::from_millis(1500));
    game.play(&log_in(NAME));
    game.server = None;
    game.play("wait-for ~Notice");
    assert_eq!(game.text("~Notice/Message"), "The connection to the server was lost.");
}

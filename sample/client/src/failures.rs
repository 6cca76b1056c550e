//! The server's failures, in the player's language.

use dotori::Text;
use dotori_server::Failure;

/// What to tell the player.
pub fn explain(failure: Failure) -> Text {
    Text::message(match failure {
        Failure::WrongNameOrPassword => "wrong-name-or-password",
        Failure::NameTaken => "name-taken",
        Failure::BadName => "bad-name",
        Failure::BadPassword => "bad-password",
        Failure::TooManyTries { seconds } => {
            return Text::message("too-many-tries").arg("seconds", seconds);
        }
        Failure::Busy => "busy",
        Failure::Unreachable => "unreachable",
        Failure::Untrusted => "untrusted",
        Failure::VersionMismatch => "version-mismatch",
        Failure::TimedOut => "timed-out",
        Failure::ConnectionLost => "connection-lost",
        Failure::LoggedInElsewhere => "logged-in-elsewhere",
    })
}

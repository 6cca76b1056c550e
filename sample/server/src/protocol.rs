//! The messages that cross the wire.
//!
//! Both sides open with a [`Hello`]. The client then sends one [`Request`] and gets an [`Answer`].
//! After [`Accepted::LoggedIn`] the connection is a session, with [`Action`]s going up and
//! [`Update`]s coming down. After any other answer it closes.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::rules::{self, NAME_LENGTH, PASSWORD_LENGTH};

/// The most bytes in a frame, not counting the four big-endian bytes of length before it.
pub const MAX_FRAME_BYTES: usize = 1024;

/// The first frame in each direction. Its shape never changes, so any two versions can read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// Tells this protocol from any other.
    pub magic: [u8; 6],
    /// Raise it whenever another message changes.
    pub version: u32,
}

impl Hello {
    /// What this build speaks.
    pub const CURRENT: Self = Self { magic: *b"dotori", version: 1 };
}

/// What a client came for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Make an account.
    SignUp(Credentials),
    /// Start a session, ending any other on the account.
    LogIn(Credentials),
    /// Carry on a session whose connection was lost, unless another login has taken its place.
    Resume(Credentials, SessionId),
}

/// What the server says to a [`Request`].
pub type Answer = Result<Accepted, Failure>;

/// A yes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Accepted {
    /// The account is on disk.
    SignedUp,
    /// The session has begun.
    LoggedIn {
        /// The name as it was spelt at sign-up.
        name: String,
        /// The look saved last.
        look: Look,
        /// What to [`Request::Resume`] with.
        session: SessionId,
    },
}

/// What a client does in a session.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Say a line to everyone.
    Say(String),
    /// Store the character's look.
    SaveLook(Look),
    /// Ask for an [`Update::Pong`], to show that both ends are alive.
    Ping,
}

/// What the server tells a session.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Update {
    /// Someone spoke.
    Chat(ChatLine),
    /// The outcome of an [`Action::SaveLook`].
    LookSaved(Result<Look, Failure>),
    /// The reply to an [`Action::Ping`].
    Pong,
    /// A second login ended this session.
    Replaced,
}

/// A name and a password. `Debug` shows neither, since players type one into the other's field.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credentials {
    pub(crate) name: String,
    pub(crate) password: String,
}

impl Credentials {
    /// Takes both as the player typed them.
    pub fn new(name: &str, password: &str) -> Self {
        Self { name: rules::composed(name), password: rules::composed(password) }
    }

    /// Whether an account may be made of these.
    pub(crate) fn check(&self) -> Result<(), Failure> {
        rules::check_name(&self.name).and(rules::check_password(&self.password))
    }
}

impl fmt::Debug for Credentials {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Credentials").finish_non_exhaustive()
    }
}

/// Tells one login to an account from the next. It is no secret, and grants nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionId(pub u64);

/// A character's colours, as indices into the game's swatches. The server stores any value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    /// The hair's swatch.
    pub hair: u8,
    /// The eyes' swatch.
    pub eyes: u8,
    /// The skin's swatch.
    pub skin: u8,
    /// The clothes' swatch.
    pub clothes: u8,
}

/// Something that a player said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    /// The account that said it.
    pub sender: String,
    /// Plain text, after [`rules::clean_chat`]. Never treat it as markup.
    pub text: String,
}

/// Why a request failed or a session ended. `Display` is for logs and terminals: a screen matches
/// on the variant, and shows a message in the player's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Failure {
    /// There is no such account, or that is not its password.
    #[error("the name or the password is wrong")]
    WrongNameOrPassword,
    /// Another account has the name.
    #[error("that name is taken; choose another")]
    NameTaken,
    /// The name fails [`rules::check_name`].
    #[error(
        "a name is {} to {} Hangul syllables, letters (A to Z) or digits",
        NAME_LENGTH.start(), NAME_LENGTH.end()
    )]
    BadName,
    /// The password fails [`rules::check_password`].
    #[error("a password is {} to {} characters", PASSWORD_LENGTH.start(), PASSWORD_LENGTH.end())]
    BadPassword,
    /// Logins with this name, or from this address, have failed too often.
    #[error("too many tries; wait {seconds} s")]
    TooManyTries {
        /// How long until the next try is heard, rounded up.
        seconds: u32,
    },
    /// The server is at one of its limits, or can't use its database.
    #[error("the server is busy; try again shortly")]
    Busy,
    /// Nothing at the address speaks TLS.
    #[error("the server can't be reached; check its address")]
    Unreachable,
    /// The certificate is unknown, out of date or for another host.
    #[error("the server's certificate isn't trusted")]
    Untrusted,
    /// The two ends speak different versions of the protocol.
    #[error("the client and the server are different versions; update the older")]
    VersionMismatch,
    /// No answer came in time.
    #[error("the server didn't answer in time")]
    TimedOut,
    /// The connection broke.
    #[error("the connection was lost")]
    ConnectionLost,
    /// A second login to the account ended this session.
    #[error("the account was logged in to from somewhere else")]
    LoggedInElsewhere,
}

/// A message as the body of a frame.
pub fn encode(message: &impl Serialize) -> postcard::Result<Vec<u8>> {
    postcard::to_stdvec(message)
}

/// The message in the body of a frame, if it holds exactly one.
pub fn decode<Message: DeserializeOwned>(body: &[u8]) -> Option<Message> {
    let (message, rest) = postcard::take_from_bytes(body).ok()?;
    rest.is_empty().then_some(message)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    fn text(random: &mut Rng, most: usize) -> String {
        (0..random.usize(..=most)).map(|_| random.char(..)).collect()
    }

    /// The message comes back whole, no shorter or longer body passes for one, and a damaged body
    /// is either refused or a message in its own right.
    fn check<Message>(random: &mut Rng, message: Message)
    where
        Message: Serialize + DeserializeOwned + PartialEq + fmt::Debug,
    {
        let mut body = encode(&message).unwrap();
        assert!(body.len() <= MAX_FRAME_BYTES);
        assert_eq!(decode(&body), Some(message));
        assert_eq!(decode::<Message>(&body[..random.usize(..body.len())]), None);
        assert_eq!(decode::<Message>(&[&body[..], &[random.u8(..)]].concat()), None);
        for _ in 0..4 {
            let place = random.usize(..body.len().min(8));
            body[place] = random.u8(..);
            if let Some(other) = decode::<Message>(&body) {
                assert_eq!(decode(&encode(&other).unwrap()), Some(other));
            }
        }
    }

    #[test]
    fn decoding_accepts_whole_messages_and_survives_damaged_ones() {
        let random = &mut Rng::with_seed(5);
        for _ in 0..1000 {
            let (name, line) = (text(random, 12), text(random, rules::MAX_CHAT_LENGTH));
            let credentials = Credentials::new(&name, &text(random, 64));
            let session = SessionId(random.u64(..));
            let [hair, eyes, skin, clothes] = random.u32(..).to_le_bytes();
            let look = Look { hair, eyes, skin, clothes };
            check(random, Hello::CURRENT);
            check(random, Request::Resume(credentials, session));
            check(random, Answer::Ok(Accepted::LoggedIn { name: name.clone(), look, session }));
            check(random, Action::Say(line.clone()));
            check(random, Update::Chat(ChatLine { sender: name, text: line }));
        }
    }

    #[test]
    fn hello_keeps_the_shape_that_every_version_reads() {
        assert_eq!(encode(&Hello { version: 7, ..Hello::CURRENT }).unwrap(), b"dotori\x07");
    }

    #[test]
    fn debug_output_hides_what_the_player_typed() {
        let request = Request::LogIn(Credentials::new("acorn", "hunter2hunter2"));
        assert_eq!(format!("{request:?}"), "LogIn(Credentials { .. })");
    }
}

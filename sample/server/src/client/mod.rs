//! The handle that a frame loop holds. Nothing here waits: `link` does that, on tokio's thread.

mod endpoint;
mod link;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

use tokio::runtime::{self, Runtime};
use tokio::sync::mpsc;

use self::endpoint::Endpoint;
pub use self::endpoint::Trust;
use self::link::Link;
use crate::protocol::{Action, ChatLine, Credentials, Failure, Look, Request};
use crate::rules;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(8);
const QUEUED_ACTIONS: usize = 64;
const QUEUED_EVENTS: usize = 1024;

/// Something that happened on a [`Connection`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The account is on the server's disk. The player is not logged in yet.
    SignedUp,
    /// A session has begun.
    LoggedIn {
        /// The name as it was spelt at sign-up.
        name: String,
        /// The look saved last, or the default one.
        look: Look,
    },
    /// A sign-up or a login failed; or, in a session that goes on, saving a look did.
    Failed(Failure),
    /// The look is on the server's disk.
    LookSaved(Look),
    /// Someone spoke. The player's own lines come back this way too.
    Chat(ChatLine),
    /// The session's connection broke, and another try is coming.
    Reconnecting {
        /// Which try, from 1.
        attempt: u32,
    },
    /// The session is back. Chat in the meantime was missed.
    Reconnected,
    /// The session is over, and nothing more will be tried.
    Disconnected(Failure),
}

/// Why a [`Connection`] couldn't be made. What goes wrong on the network is a [`Failure`] instead.
#[derive(Debug, thiserror::Error)]
pub enum ConnectionError {
    /// The address is malformed.
    #[error("{0:?} is not an address; write HOST:PORT, such as localhost:7878")]
    Address(String),
    /// The file to trust can't be read.
    #[error("can't read {}: {}", .0.display(), .1)]
    TrustFile(PathBuf, io::Error),
    /// What was given to trust holds no certificate, or a damaged one.
    #[error("the certificate to trust is not valid PEM; use the server's cert.pem")]
    Certificate,
    /// The system refused a thread.
    #[error("can't start the network thread: {0}")]
    Thread(io::Error),
}

/// A game's way to a server. No method blocks; outcomes arrive through [`poll`](Self::poll).
///
/// It does one thing at a time: it is idle, waiting for an answer, or logged in. A method that
/// doesn't fit the moment does nothing and returns `false`, so a double click sends one login.
pub struct Connection {
    endpoint: Arc<Endpoint>,
    timeout: Duration,
    exchange: Option<Exchange>,
    /// `None` only while dropping.
    runtime: Option<Runtime>,
}

/// One request, and the session that may follow it. Each has channels of its own, so that
/// dropping it drops every late reply too.
struct Exchange {
    actions: mpsc::Sender<Action>,
    events: mpsc::Receiver<Event>,
    logged_in: bool,
}

impl Connection {
    /// Prepares to talk to `HOST:PORT`. The network is first touched by a sign-up or a login.
    pub fn new(address: &str, trust: Trust) -> Result<Self, ConnectionError> {
        let endpoint = Arc::new(Endpoint::new(address, trust)?);
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .thread_name("connection")
            .enable_all()
            .build()
            .map_err(ConnectionError::Thread)?;
        Ok(Self { endpoint, timeout: DEFAULT_TIMEOUT, exchange: None, runtime: Some(runtime) })
    }

    /// Changes how long the server has to answer, from 8 s. It is also the longest pause between
    /// tries to reconnect.
    #[must_use]
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout;
        self
    }

    /// Asks for an account. Ends in [`Event::SignedUp`] or [`Event::Failed`].
    pub fn sign_up(&mut self, name: &str, password: &str) -> bool {
        let credentials = Credentials::new(name, password);
        self.begin(credentials.check().map(|()| Request::SignUp(credentials)))
    }

    /// Asks for a session. Ends in [`Event::LoggedIn`] or [`Event::Failed`].
    pub fn log_in(&mut self, name: &str, password: &str) -> bool {
        let credentials = Credentials::new(name, password);
        // These can't be right, and might not fit in a frame.
        let too_long = credentials.name.chars().count() > *rules::NAME_LENGTH.end()
            || credentials.password.chars().count() > *rules::PASSWORD_LENGTH.end();
        let request = (!too_long).then_some(Request::LogIn(credentials));
        self.begin(request.ok_or(Failure::WrongNameOrPassword))
    }

    /// Gives up the sign-up or login that is waiting; no event of it follows. A sign-up that had
    /// reached the server may still have made its account.
    pub fn cancel(&mut self) {
        self.exchange.take_if(|exchange| !exchange.logged_in);
    }

    /// Ends the session, or a wait for one; no event of it follows.
    pub fn log_out(&mut self) {
        self.exchange = None;
    }

    /// Stores the look. Ends in [`Event::LookSaved`] or [`Event::Failed`], after a reconnection
    /// if need be. `false` with no session, or with too much still unsent.
    pub fn save_look(&mut self, look: Look) -> bool {
        self.act(Action::SaveLook(look))
    }

    /// Says a line to everyone. `false` for a blank line, with no session, or with too much still
    /// unsent.
    pub fn say(&mut self, text: &str) -> bool {
        rules::clean_chat(text).is_some_and(|line| self.act(Action::Say(line)))
    }

    /// Whether a sign-up or a login has begun, and its outcome has not been polled.
    pub fn is_waiting(&self) -> bool {
        self.exchange.as_ref().is_some_and(|exchange| !exchange.logged_in)
    }

    /// Whether there is a session, even one that is reconnecting.
    pub fn is_logged_in(&self) -> bool {
        self.exchange.as_ref().is_some_and(|exchange| exchange.logged_in)
    }

    /// The next event, if one has come. Call it each frame until it gives `None`.
    pub fn poll(&mut self) -> Option<Event> {
        let exchange = self.exchange.as_mut()?;
        let event = exchange.events.try_recv().ok()?;
        match event {
            Event::LoggedIn { .. } => exchange.logged_in = true,
            Event::SignedUp | Event::Failed(_) => self.cancel(),
            Event::Disconnected(_) => self.log_out(),
            _ => {}
        }
        Some(event)
    }

    fn begin(&mut self, request: Result<Request, Failure>) -> bool {
        let (None, Some(runtime)) = (&self.exchange, &self.runtime) else { return false };
        let (action_sender, actions) = mpsc::channel(QUEUED_ACTIONS);
        let (events, event_receiver) = mpsc::channel(QUEUED_EVENTS);
        let link = Link::new(self.endpoint.clone(), self.timeout, actions, events);
        runtime.spawn(link.run(request));
        self.exchange =
            Some(Exchange { actions: action_sender, events: event_receiver, logged_in: false });
        true
    }

    fn act(&self, action: Action) -> bool {
        self.exchange
            .as_ref()
            .is_some_and(|exchange| exchange.logged_in && exchange.actions.try_send(action).is_ok())
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // A plain drop would hold up the frame until a slow name look-up had finished.
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

impl fmt::Debug for Connection {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Connection")
            .field("waiting", &self.is_waiting())
            .field("logged_in", &self.is_logged_in())
            .finish_non_exhaustive()
    }
}

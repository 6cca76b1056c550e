//! The task behind a `Connection`: one request, then the session, with its heartbeat and its
//! reconnecting. It ends when the handle drops its ends of the channels.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::select;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::Event;
use super::endpoint::Endpoint;
use crate::protocol::{Accepted, Action, Answer, Failure, Look, Request, Update};
use crate::wire::Wire;

/// Well inside the silence that the server allows.
const LONGEST_HEARTBEAT: Duration = Duration::from_secs(10);
const RECONNECT_ATTEMPTS: u32 = 8;

pub struct Link {
    endpoint: Arc<Endpoint>,
    timeout: Duration,
    actions: mpsc::Receiver<Action>,
    events: mpsc::Sender<Event>,
    /// Sent and not yet answered, oldest first. They are sent again after a reconnection.
    unanswered_looks: VecDeque<Look>,
}

/// How a session's connection ended, when it didn't break.
enum Ending {
    LoggedOut,
    Replaced,
}

impl Link {
    pub fn new(
        endpoint: Arc<Endpoint>,
        timeout: Duration,
        actions: mpsc::Receiver<Action>,
        events: mpsc::Sender<Event>,
    ) -> Self {
        Self { endpoint, timeout, actions, events, unanswered_looks: VecDeque::new() }
    }

    pub async fn run(mut self, request: Result<Request, Failure>) {
        let answered = match &request {
            Ok(request) => self.ask(request).await,
            Err(failure) => Err(*failure),
        };
        match (request, answered) {
            (Ok(Request::SignUp(_)), Ok((_, Accepted::SignedUp))) => {
                self.report(Event::SignedUp).await;
            }
            (
                Ok(Request::LogIn(credentials)),
                Ok((wire, Accepted::LoggedIn { name, look, session })),
            ) => {
                self.report(Event::LoggedIn { name, look }).await;
                if let Err(failure) = self.hold(wire, &Request::Resume(credentials, session)).await
                {
                    self.report(Event::Disconnected(failure)).await;
                }
            }
            (_, Ok(_)) => self.report(Event::Failed(Failure::VersionMismatch)).await,
            (_, Err(failure)) => self.report(Event::Failed(failure)).await,
        }
    }

    /// Sends a request on a connection of its own.
    async fn ask(&self, request: &Request) -> Result<(Wire, Accepted), Failure> {
        let asking = async {
            let mut wire = self.endpoint.open().await?;
            wire.send(request).await.or(Err(Failure::ConnectionLost))?;
            let answer: Answer = wire.receive().await.or(Err(Failure::ConnectionLost))?;
            Ok((wire, answer?))
        };
        self.unless_dropped(timeout(self.timeout, asking)).await?.or(Err(Failure::TimedOut))?
    }

    /// Keeps a session up until the player logs out or it can't be kept.
    async fn hold(&mut self, mut wire: Wire, resume: &Request) -> Result<(), Failure> {
        loop {
            match self.converse(wire).await {
                Ok(Ending::LoggedOut) => return Ok(()),
                Ok(Ending::Replaced) => return Err(Failure::LoggedInElsewhere),
                Err(error) => tracing::warn!(%error, "lost the connection to the server"),
            }
            wire = self.reconnect(resume).await?;
            self.report(Event::Reconnected).await;
        }
    }

    async fn converse(&mut self, mut wire: Wire) -> io::Result<Ending> {
        for &look in &self.unanswered_looks {
            timeout(self.timeout, wire.send(&Action::SaveLook(look))).await??;
        }
        let heartbeat = self.timeout.min(LONGEST_HEARTBEAT);
        let (mut heard, mut pinged) = (Instant::now(), Instant::now());
        loop {
            let action = select! {
                // Time is judged last, so that a reply that has come is never counted as late.
                biased;
                action = self.actions.recv() => action,
                () = sleep_until(pinged + heartbeat) => {
                    pinged = Instant::now();
                    Some(Action::Ping)
                }
                update = wire.receive() => {
                    match update? {
                        Update::Chat(line) => self.report(Event::Chat(line)).await,
                        Update::LookSaved(outcome) => {
                            self.unanswered_looks.pop_front();
                            self.report(outcome.map_or_else(Event::Failed, Event::LookSaved)).await;
                        }
                        Update::Pong => {}
                        Update::Replaced => return Ok(Ending::Replaced),
                    }
                    heard = Instant::now();
                    continue;
                }
                () = sleep_until(heard + heartbeat + self.timeout) => {
                    return Err(io::ErrorKind::TimedOut.into());
                }
            };
            let Some(action) = action else {
                timeout(self.timeout, wire.close()).await.ok();
                return Ok(Ending::LoggedOut);
            };
            if let Action::SaveLook(look) = action {
                self.unanswered_looks.push_back(look);
            }
            timeout(self.timeout, wire.send(&action)).await??;
        }
    }

    async fn reconnect(&self, resume: &Request) -> Result<Wire, Failure> {
        let mut pause = self.timeout / 32;
        for attempt in 1..=RECONNECT_ATTEMPTS {
            self.report(Event::Reconnecting { attempt }).await;
            // Scattered, so that a restarted server doesn't get all its players back at once.
            self.unless_dropped(sleep(pause.mul_f32(0.5 + fastrand::f32() / 2.0))).await?;
            pause = (pause * 2).min(self.timeout);
            match self.ask(resume).await {
                Ok((wire, _)) => return Ok(wire),
                Err(
                    Failure::Unreachable
                    | Failure::TimedOut
                    | Failure::ConnectionLost
                    | Failure::Busy
                    | Failure::TooManyTries { .. },
                ) => {}
                Err(lasting) => return Err(lasting),
            }
        }
        Err(Failure::ConnectionLost)
    }

    /// Does some work, but stops as soon as the player cancels or logs out.
    async fn unless_dropped<T>(&self, work: impl Future<Output = T>) -> Result<T, Failure> {
        select! {
            biased;
            () = self.events.closed() => Err(Failure::ConnectionLost),
            outcome = work => Ok(outcome),
        }
    }

    async fn report(&self, event: Event) {
        // This fails only once the player has cancelled or logged out, and wants no more events.
        self.events.send(event).await.ok();
    }
}

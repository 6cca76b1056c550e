//! One connection, from its handshake to its end. An error here closes that connection alone.

use std::io;
use std::net::IpAddr;
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::select;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};
use tokio_rustls::TlsAcceptor;

use super::Limits;
use super::accounts::Accounts;
use super::database::Account;
use super::lobby::{Lobby, Presence};
use crate::protocol::{Accepted, Action, Answer, ChatLine, Failure, Hello, Request, Update};
use crate::rules;
use crate::wire::Wire;

/// How many messages a session may send before [`Limits::pace`] applies.
const BURST: u32 = 20;
/// How long a connection is kept just to tell it something last.
const PARTING: Duration = Duration::from_secs(3);

/// What every connection shares.
pub struct Host {
    pub tls: TlsAcceptor,
    pub accounts: Accounts,
    pub lobby: Lobby,
    pub limits: Limits,
}

impl Host {
    pub async fn serve(&self, socket: TcpStream, address: IpAddr) -> io::Result<()> {
        let (mut wire, request) = timeout(self.limits.greeting, self.hear(socket)).await??;
        let outcome = select! {
            outcome = self.consider(request, address) => outcome,
            // A client that cancels hangs up, and its hash is then skipped.
            early = wire.receive::<Action>() => {
                return early.and(Err(io::Error::other("spoke before its answer")));
            }
        };
        match outcome {
            Ok(Some((Account { name, look, .. }, presence))) => {
                tracing::info!(name, "logged in");
                let welcome =
                    Accepted::LoggedIn { name: name.clone(), look, session: presence.session };
                timeout(self.limits.silence, wire.send(&Answer::Ok(welcome))).await??;
                self.converse(wire, &name, presence).await
            }
            Ok(None) => part(wire, &Answer::Ok(Accepted::SignedUp)).await,
            Err(failure) => {
                // The name stays out of the log: it may be a password typed in the wrong field.
                tracing::info!(?failure, "refused");
                part(wire, &Answer::Err(failure)).await
            }
        }
    }

    pub async fn turn_away(&self, socket: TcpStream) -> io::Result<()> {
        let (wire, _) = timeout(PARTING, self.hear(socket)).await??;
        part(wire, &Answer::Err(Failure::Busy)).await
    }

    /// Everything up to the request.
    async fn hear(&self, socket: TcpStream) -> io::Result<(Wire, Request)> {
        socket.set_nodelay(true)?;
        let mut wire = Wire::new(self.tls.accept(socket).await?);
        if wire.greet().await? != Hello::CURRENT {
            return Err(io::Error::other("speaks another version"));
        }
        let request = wire.receive().await?;
        Ok((wire, request))
    }

    /// Carries out a request. All but a sign-up lead to a session.
    async fn consider(
        &self,
        request: Request,
        address: IpAddr,
    ) -> Result<Option<(Account, Presence<'_>)>, Failure> {
        let (credentials, resumed) = match request {
            Request::SignUp(new) => return self.accounts.sign_up(new).await.map(|()| None),
            Request::LogIn(credentials) => (credentials, None),
            Request::Resume(credentials, session) => (credentials, Some(session)),
        };
        let account = self.accounts.log_in(credentials, address).await?;
        let presence = self.lobby.enter(account.id, resumed)?;
        Ok(Some((account, presence)))
    }

    async fn converse(&self, mut wire: Wire, name: &str, mut me: Presence<'_>) -> io::Result<()> {
        let Limits { silence, pace, .. } = self.limits;
        let too_slow = || io::Error::other("reads too slowly");
        let mut heard = Instant::now();
        // Each message books one `pace` of the future; reading waits while over a burst is booked.
        let mut booked = heard;
        loop {
            let next_action = async {
                let excess = (booked - heard).saturating_sub(pace * BURST);
                if !excess.is_zero() {
                    sleep_until(heard + excess).await;
                }
                timeout_at(heard + silence, wire.receive()).await?
            };
            let update = select! {
                () = me.replaced.notified() => break,
                line = me.chat.recv() => Update::Chat(line.map_err(|_| too_slow())?),
                action = next_action => {
                    heard = Instant::now();
                    booked = booked.max(heard) + pace;
                    match action? {
                        Action::Ping => Update::Pong,
                        Action::SaveLook(look) => {
                            Update::LookSaved(self.accounts.save_look(me.account, look).await)
                        }
                        Action::Say(text) => {
                            if let Some(text) = rules::clean_chat(&text) {
                                self.lobby.say(ChatLine { sender: name.into(), text });
                            }
                            continue;
                        }
                    }
                }
            };
            // Lines that are already waiting share one write.
            let more = !me.chat.is_empty();
            let write =
                async { if more { wire.queue(&update).await } else { wire.send(&update).await } };
            timeout(silence, write).await.map_err(|_| too_slow())??;
        }
        tracing::info!(name, "replaced by another login");
        part(wire, &Update::Replaced).await
    }
}

/// Sends a last message and hangs up.
async fn part(mut wire: Wire, message: &impl serde::Serialize) -> io::Result<()> {
    timeout(PARTING, wire.send(message)).await??;
    timeout(PARTING, wire.close()).await.ok();
    Ok(())
}

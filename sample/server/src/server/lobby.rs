//! Who is logged in, and the chat between them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::{Notify, broadcast};

use super::database::AccountId;
use crate::protocol::{ChatLine, Failure, SessionId};

/// Lines are kept once for everyone. A session that falls further behind than this is dropped.
const CHAT_BACKLOG: usize = 1024;

pub struct Lobby {
    online: Mutex<HashMap<AccountId, Occupant>>,
    chat: broadcast::Sender<ChatLine>,
}

struct Occupant {
    session: SessionId,
    replaced: Arc<Notify>,
}

/// A session's place in the lobby. Dropping it leaves.
pub struct Presence<'a> {
    lobby: &'a Lobby,
    pub account: AccountId,
    pub session: SessionId,
    /// Notified when another connection takes the account.
    pub replaced: Arc<Notify>,
    pub chat: broadcast::Receiver<ChatLine>,
}

impl Lobby {
    pub fn new() -> Self {
        Self { online: Mutex::default(), chat: broadcast::Sender::new(CHAT_BACKLOG) }
    }

    /// Enters, ending the account's earlier session. One that is only `resumed` gives way to any
    /// other instead: it was cut off, and missed the notice that it had been replaced.
    pub fn enter(
        &self,
        account: AccountId,
        resumed: Option<SessionId>,
    ) -> Result<Presence<'_>, Failure> {
        let mut online = self.online.lock().unwrap();
        if let Some(earlier) = online.get(&account) {
            if resumed.is_some_and(|session| session != earlier.session) {
                return Err(Failure::LoggedInElsewhere);
            }
            earlier.replaced.notify_one();
        }
        let session = resumed.unwrap_or_else(|| SessionId(fastrand::u64(..)));
        let replaced = Arc::new(Notify::new());
        online.insert(account, Occupant { session, replaced: replaced.clone() });
        Ok(Presence { lobby: self, account, session, replaced, chat: self.chat.subscribe() })
    }

    /// Gives a line to every session, and waits for none.
    pub fn say(&self, line: ChatLine) {
        // This fails only when nobody is there to hear.
        self.chat.send(line).ok();
    }
}

impl Drop for Presence<'_> {
    fn drop(&mut self) {
        let mut online = self.lobby.online.lock().unwrap();
        let is_ours = |occupant: &Occupant| Arc::ptr_eq(&occupant.replaced, &self.replaced);
        if online.get(&self.account).is_some_and(is_ours) {
            online.remove(&self.account);
        }
    }
}

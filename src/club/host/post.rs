//! Who is connected, and the messages that wait until what they tell of is stored.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::door::Outlet;
use crate::club::name::Name;
use crate::club::protocol::{Refusal, Sight, ToMember};

pub type GuestId = u64;

/// One connection.
pub struct Guest {
    pub name: Option<Name>,
    pub is_keeper: bool,
    pub sight: Sight,
    pub outlet: Outlet,
}

#[derive(Default)]
pub struct Post {
    pub guests: BTreeMap<GuestId, Guest>,
    waiting: Vec<(GuestId, Arc<[u8]>)>,
    /// Dismissed, but for their last messages.
    leaving: BTreeMap<GuestId, Guest>,
}

impl Post {
    pub fn tell(&mut self, id: GuestId, message: &ToMember) {
        self.waiting.push((id, encode(message)));
    }

    pub fn tell_all(&mut self, hears: impl Fn(&Guest) -> bool, message: &ToMember) {
        let (bytes, hearers) =
            (encode(message), self.guests.iter().filter(|(_, guest)| hears(guest)));
        self.waiting.extend(hearers.map(|(id, _)| (*id, bytes.clone())));
    }

    /// Oldest first.
    pub fn connections_of(&self, name: &Name) -> Vec<GuestId> {
        let own = self.guests.iter().filter(|(_, guest)| guest.name.as_ref() == Some(name));
        own.map(|(id, _)| *id).collect()
    }

    pub fn dismiss(&mut self, id: GuestId, refusal: Option<Refusal>) {
        if let Some(refusal) = refusal {
            self.tell(id, &ToMember::Refused(refusal));
        }
        self.leaving.extend(self.guests.remove_entry(&id));
    }

    pub fn deliver(&mut self) {
        for (id, message) in self.waiting.drain(..) {
            if let Some(guest) = self.guests.get(&id).or(self.leaving.get(&id)) {
                guest.outlet.push(message);
            }
        }
        self.leaving.clear();
    }
}

fn encode(message: &ToMember) -> Arc<[u8]> {
    serde_json::to_vec(message).unwrap_or_default().into()
}

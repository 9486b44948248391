//! Who belongs to the club, and who is let in.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use super::database::SECRET;
use super::door::Outlet;
use super::hall::Hall;
use super::post::{Guest, GuestId};
use super::results::today;
use crate::club::invite::Secret;
use crate::club::limits::{CONNECTIONS, CONNECTIONS_A_MEMBER, MEMBERS};
use crate::club::name::Name;
use crate::club::protocol::{Hello, Presence, Refusal, Sight, ToMember};
use crate::club::wire::Key;
use crate::store::records;
use crate::text::Text;

pub const FOLDER: &str = "member";
const FIRST_RATING: i32 = 1200;

#[derive(Serialize, Deserialize)]
pub struct Member {
    pub name: Name,
    key: Key,
    pub rating: i32,
    /// The days of the dailies that they have finished.
    pub days: BTreeSet<Date>,
    /// The key stays barred, and the name taken.
    pub is_removed: bool,
}

pub fn fresh_secret() -> Result<Secret, Text> {
    let mut secret = Secret::default();
    getrandom::fill(&mut secret).map(|()| secret).map_err(Text::plain)
}

impl Hall {
    /// Says whether the connection is let in.
    pub fn receive(&mut self, id: GuestId, key: Key, hello: Hello, outlet: Outlet) -> bool {
        let (admission, is_keeper) = (self.identify(key, hello), key == self.invite.host);
        let name = admission.clone().ok().flatten();
        self.post
            .guests
            .insert(id, Guest { name: name.clone(), is_keeper, sight: Sight::Nothing, outlet });
        if let Err(refusal) = admission {
            self.post.dismiss(id, Some(refusal));
            return false;
        }
        self.post.tell(id, &ToMember::Welcome(name.clone()));
        if is_keeper {
            self.post.tell(id, &ToMember::Invite(self.invite.clone()));
        }
        if let Some(name) = name {
            // The oldest are likely dead links that have not timed out yet.
            for old in self.post.connections_of(&name).into_iter().rev().skip(CONNECTIONS_A_MEMBER)
            {
                self.post.dismiss(old, Some(Refusal::Elsewhere));
            }
            self.post.tell(id, &ToMember::Handout(self.handout.clone()));
            self.rooms_of(&name).into_iter().for_each(|room| self.show_room(id, room));
            self.note_lobby_change();
        }
        true
    }

    pub fn presences(&self) -> Vec<Presence> {
        let here: BTreeSet<&Name> =
            self.post.guests.values().flat_map(|guest| &guest.name).collect();
        let today = today();
        let presence = |member: &Member| Presence {
            name: member.name.clone(),
            is_here: here.contains(&member.name),
            rating: member.rating,
            // A member in the east may be a day ahead.
            streak: records::streak(
                &member.days,
                member.days.last().map_or(today, |last| today.max(*last)),
            ),
        };
        self.members.values().filter(|member| !member.is_removed).map(presence).collect()
    }

    pub fn is_member(&self, name: &Name) -> bool {
        self.members.get(name).is_some_and(|member| !member.is_removed)
    }

    pub fn change_member(&mut self, name: &Name, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.members.get_mut(name) {
            change(member);
            self.database.put(format!("{FOLDER}/{name}"), member);
            self.note_lobby_change();
        }
    }

    pub fn remove(&mut self, typed: &Name) -> Result<(), Refusal> {
        let mut others = self.members.values().filter(|member| member.key != self.invite.host);
        let member = others.find(|member| member.name.resembles(typed) && !member.is_removed);
        let name = member.ok_or(Refusal::NoSuchMember)?.name.clone();
        self.change_member(&name, |member| member.is_removed = true);
        self.rooms_of(&name).into_iter().for_each(|room| self.leave(&name, room));
        for id in self.post.connections_of(&name) {
            self.post.dismiss(id, Some(Refusal::Removed));
        }
        Ok(())
    }

    /// The old invite stops working. Members need none.
    pub fn renew(&mut self) -> Result<(), Text> {
        self.invite.secret = fresh_secret()?;
        self.database.put(SECRET, &self.invite.secret);
        self.post.tell_all(|guest| guest.is_keeper, &ToMember::Invite(self.invite.clone()));
        Ok(())
    }

    fn identify(&mut self, key: Key, hello: Hello) -> Result<Option<Name>, Refusal> {
        let is_keeper = key == self.invite.host;
        match (self.members.values().find(|member| member.key == key), hello.joining) {
            _ if self.post.guests.len() >= CONNECTIONS && !is_keeper => Err(Refusal::Full),
            (Some(member), _) if member.is_removed => Err(Refusal::Removed),
            (Some(member), _) => Ok(Some(member.name.clone())),
            (None, None) if is_keeper => Ok(None),
            (None, None) => Err(Refusal::NotAMember),
            (None, Some((secret, _))) if secret.ct_ne(&self.invite.secret).into() => {
                Err(Refusal::WrongInvite)
            }
            _ if self.members.len() >= MEMBERS => Err(Refusal::Full),
            (None, Some((_, name))) if self.members.keys().any(|other| other.resembles(&name)) => {
                Err(Refusal::NameTaken)
            }
            (None, Some((_, name))) => {
                let (rating, days) = (FIRST_RATING, BTreeSet::new());
                self.members.insert(
                    name.clone(),
                    Member { name: name.clone(), key, rating, days, is_removed: false },
                );
                self.change_member(&name, |_| {});
                Ok(Some(name))
            }
        }
    }
}

//! The club as a member last heard of it. Nothing in it grows without a bound.

use std::collections::{BTreeMap, VecDeque};
use std::time::Instant;

use crate::club::invite::Invite;
use crate::club::limits::{RACERS, ROOMS_A_MEMBER};
use crate::club::name::Name;
use crate::club::protocol::{Daily, Lobby, Refusal, Sight, ToMember};
use crate::club::room::{Merit, Room, RoomId, Stage};
use crate::contract::club::Glimpse;
use crate::text::Text;

/// A member's own, with those that have ended or are challenges.
const MOST_ROOMS: usize = 8 * ROOMS_A_MEMBER;
const MOST_NEWS: usize = 8;

#[derive(Clone, PartialEq)]
pub enum Status {
    Connecting,
    /// With the connection's number: what was sent on an earlier one may have been lost.
    Online(u64),
    Away(Text),
    /// For good.
    Barred(Text),
}

/// What the member should be told, whatever is on the screen.
pub enum News {
    Refused(Refusal),
    /// A room has begun to wait for them.
    Awaited(RoomId),
    Offered(RoomId),
}

pub struct View {
    pub name: Name,
    pub status: Status,
    pub sight: Sight,
    /// Only the keeper has it.
    pub invite: Option<Invite>,
    pub lobby: Lobby,
    pub ranking: Option<(Daily, Vec<(Name, Merit)>)>,
    pub has_handout: bool,
    /// How many of this member's entries have been settled.
    pub settled: usize,
    pub news: VecDeque<News>,
    rooms: BTreeMap<RoomId, Heard>,
}

struct Heard {
    room: Room,
    at: Instant,
    glimpses: BTreeMap<Name, Glimpse>,
}

impl View {
    pub(super) fn new(name: Name, has_handout: bool) -> Self {
        Self {
            name,
            status: Status::Connecting,
            sight: Sight::Nothing,
            invite: None,
            lobby: Lobby::default(),
            ranking: None,
            has_handout,
            settled: 0,
            news: VecDeque::new(),
            rooms: BTreeMap::new(),
        }
    }

    pub fn is_online(&self) -> bool {
        matches!(self.status, Status::Online(_))
    }

    pub fn room(&self, id: RoomId) -> Option<&Room> {
        self.rooms.get(&id).map(|heard| &heard.room)
    }

    /// How long ago the room's clocks were as it has them.
    pub fn age_ms(&self, id: RoomId) -> u64 {
        self.rooms.get(&id).map_or(0, |heard| heard.at.elapsed().as_millis() as u64)
    }

    pub fn own_rooms(&self) -> impl Iterator<Item = &Room> {
        let rooms = self.rooms.values().map(|heard| &heard.room);
        rooms.filter(|room| {
            room.stage != Stage::Closed && room.party().any(|name| *name == self.name)
        })
    }

    pub fn glimpse(&self, room: &Room, name: &Name) -> Glimpse {
        let heard = self.rooms.get(&room.id).and_then(|heard| heard.glimpses.get(name));
        if room.awaits(name) { heard.cloned().unwrap_or_default() } else { Glimpse::part(1, 1) }
    }

    /// The host sends again the rooms that are still there. One that waited may not be.
    pub(super) fn connect(&mut self, number: u64) {
        self.status = Status::Online(number);
        self.rooms.retain(|_, heard| !matches!(heard.room.stage, Stage::Waiting { .. }));
    }

    pub(super) fn hear(&mut self, message: ToMember) {
        match message {
            ToMember::Welcome(_) | ToMember::Pong => {}
            ToMember::Invite(invite) => self.invite = Some(invite),
            ToMember::Refused(refusal) => self.tell(News::Refused(refusal)),
            ToMember::Settled(_, refusal) => {
                self.settled += 1;
                refusal.into_iter().for_each(|refusal| self.tell(News::Refused(refusal)));
            }
            ToMember::Lobby(lobby) => self.lobby = lobby,
            ToMember::Room(room) if room.players.len() <= RACERS => self.adopt(room),
            ToMember::Room(_) => {}
            ToMember::Glimpse(id, name, glimpse) => {
                if let Some(heard) = self.rooms.get_mut(&id)
                    && heard.room.players.contains(&name)
                {
                    heard.glimpses.insert(name, glimpse);
                }
            }
            ToMember::Ranking(daily, results) => self.ranking = Some((daily, results)),
            ToMember::Handout(text) => self.has_handout = text.is_some(),
        }
    }

    fn adopt(&mut self, room: Room) {
        let before = self.rooms.remove(&room.id);
        if room.awaits(&self.name)
            && !before.as_ref().is_some_and(|old| old.room.awaits(&self.name))
        {
            self.tell(News::Awaited(room.id));
        }
        if room.offer_to(&self.name).is_some_and(|offer| {
            Some(offer) != before.as_ref().and_then(|old| old.room.offer_to(&self.name))
        }) {
            self.tell(News::Offered(room.id));
        }
        if self.rooms.len() >= MOST_ROOMS {
            let stalest =
                self.rooms.values().min_by_key(|heard| (!heard.room.has_ended(), heard.at));
            stalest.map(|heard| heard.room.id).and_then(|id| self.rooms.remove(&id));
        }
        let mut glimpses = before.map(|old| old.glimpses).unwrap_or_default();
        glimpses.retain(|name, _| room.players.contains(name));
        self.rooms.insert(room.id, Heard { room, at: Instant::now(), glimpses });
    }

    fn tell(&mut self, news: News) {
        self.news.push_front(news);
        self.news.truncate(MOST_NEWS);
    }
}

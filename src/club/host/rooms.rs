//! Opening, filling, leaving and clearing away rooms.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::hall::Hall;
use super::post::{Guest, GuestId};
use super::referee::{Task, chance};
use crate::club::limits::{ENDED_ROOM_LIFE, RACERS, ROOM_LIFE, ROOMS, ROOMS_A_MEMBER};
use crate::club::name::Name;
use crate::club::protocol::{Listing, Refusal, Sight, ToMember};
use crate::club::room::{Race, Room, RoomId, Stage};
use crate::contract::club::{Glimpse, Pace, Umpire, Wish};

pub const FOLDER: &str = "room";

/// A room with what is not stored of it. Time while the host is down costs nobody anything.
pub struct Held {
    pub room: Room,
    /// Up to when the clocks of a duel have been run.
    clocked: Instant,
    /// Made from the moves when it is first needed.
    pub umpire: Option<Box<dyn Umpire>>,
}

impl Held {
    pub fn new(room: Room) -> Self {
        Self { room, clocked: Instant::now(), umpire: None }
    }

    pub fn run_clock(&mut self) {
        let passed = self.clocked.elapsed().as_millis() as u64;
        self.clocked += Duration::from_millis(passed);
        if let Stage::Duel(duel) = &mut self.room.stage {
            duel.bout.pass_time(passed);
        }
    }

    pub fn flag_falls(&self) -> Option<Instant> {
        let Stage::Duel(duel) = &self.room.stage else { return None };
        Some(self.clocked + Duration::from_millis(duel.bout.running_ms()?))
    }

    pub fn listing(&self) -> Option<Listing> {
        let (pace, has_begun) = match &self.room.stage {
            Stage::Waiting { pace, guest: None } => (*pace, false),
            Stage::Duel(duel) if duel.bout.end.is_none() => (duel.bout.pace, true),
            Stage::Race(_) if !self.room.has_ended() => (None, true),
            _ => return None,
        };
        let Room { id, game, players, .. } = &self.room;
        Some(Listing { id: *id, game: game.clone(), players: players.clone(), pace, has_begun })
    }

    fn is_stale(&self, now: Timestamp) -> bool {
        let life = if self.room.has_ended() { ENDED_ROOM_LIFE } else { ROOM_LIFE };
        now.duration_since(self.room.touched).as_secs() > life.as_secs() as i64
    }
}

impl Hall {
    /// The oldest first.
    pub fn rooms_of(&self, name: &Name) -> Vec<RoomId> {
        let rooms = self.rooms.values().map(|held| &held.room);
        let mut own: Vec<&Room> =
            rooms.filter(|room| room.party().any(|other| other == name)).collect();
        own.sort_by_key(|room| std::cmp::Reverse((!room.has_ended(), room.touched)));
        own.iter().take(4 * ROOMS_A_MEMBER).rev().map(|room| room.id).collect()
    }

    pub fn show_room(&mut self, guest: GuestId, id: RoomId) {
        let room = self.rooms.get_mut(&id).map(|held| {
            held.run_clock();
            held.room.clone()
        });
        self.post.tell(guest, &ToMember::Room(room.unwrap_or_else(|| closed(id))));
    }

    /// Stores a room that has changed, and tells its party, its onlookers and one who has left.
    pub fn publish(&mut self, id: RoomId, leaver: Option<&Name>) {
        let Some(held) = self.rooms.get_mut(&id) else { return };
        held.room.touched = Timestamp::now();
        self.database.put(format!("{FOLDER}/{id}"), &held.room);
        let hears = |guest: &Guest| {
            hears(guest, &held.room) || (leaver.is_some() && guest.name.as_ref() == leaver)
        };
        self.post.tell_all(hears, &ToMember::Room(held.room.clone()));
        if !matches!(&held.room.stage, Stage::Duel(duel) if duel.version > 0 && duel.bout.end.is_none())
        {
            self.note_lobby_change();
        }
    }

    pub fn open_room(
        &mut self,
        owner: Name,
        id: RoomId,
        game: String,
        pace: Option<Pace>,
        guest: Option<Name>,
    ) -> Result<(), Refusal> {
        let is_duel = self.referee.umpire(&game).is_some();
        if self.rooms.contains_key(&id) {
            return Ok(());
        } else if !self.referee.has_game(&game) || (!is_duel && (pace.is_some() || guest.is_some()))
        {
            return Err(Refusal::NoSuchGame);
        } else if guest.as_ref().is_some_and(|guest| *guest == owner || !self.is_member(guest)) {
            return Err(Refusal::NoSuchMember);
        }
        self.make_way()?;
        self.check_load(&owner)?;
        let stage = Stage::Waiting { pace, guest };
        self.rooms.insert(id, Held::new(Room { game, players: vec![owner], stage, ..closed(id) }));
        self.publish(id, None);
        Ok(())
    }

    pub fn sit(&mut self, name: Name, id: RoomId) -> Result<(), Refusal> {
        let load = self.check_load(&name);
        let room = &mut self.rooms.get_mut(&id).ok_or(Refusal::NoSuchRoom)?.room;
        let pace = match &room.stage {
            _ if room.players.contains(&name) => return Ok(()),
            _ if room.players.len() >= RACERS => return Err(Refusal::Full),
            Stage::Waiting { pace, guest } if guest.as_ref().is_none_or(|guest| *guest == name) => {
                *pace
            }
            _ => return Err(Refusal::NoSuchRoom),
        };
        load?;
        room.players.push(name);
        if self.referee.umpire(&room.game).is_some() {
            room.players.rotate_left(chance() as usize % 2);
            self.begin_duel(id, pace);
        } else {
            self.publish(id, None);
        }
        Ok(())
    }

    /// Calls off, declines, gives up or resigns, as the room's stage has it.
    pub fn leave(&mut self, name: &Name, id: RoomId) {
        let Some(Held { room, .. }) = self.rooms.get_mut(&id) else { return };
        match &room.stage {
            Stage::Waiting { guest, .. }
                if guest.as_ref() == Some(name) || room.players == [name.clone()] =>
            {
                self.close(id)
            }
            Stage::Duel(duel) => {
                let version = duel.version;
                // Whoever has no seat, or no game left to resign, has left already.
                let _ = self.grant(name, id, version, Wish::Resign);
            }
            Stage::Race(race) if race.merit(name).is_some() => {}
            _ if room.players.contains(name) => {
                room.players.retain(|player| player != name);
                self.publish(id, Some(name));
            }
            _ => {}
        }
    }

    pub fn deal_race(&mut self, asker: GuestId, name: &Name, id: RoomId) -> Result<(), Refusal> {
        let room = &self.rooms.get(&id).ok_or(Refusal::NoSuchRoom)?.room;
        if !matches!((&room.stage, &room.players[..]), (Stage::Waiting { .. }, [owner, _, ..]) if owner == name)
        {
            return Err(Refusal::NotNow);
        }
        self.tasks.add(Task::Deal { asker, room: id, game: room.game.clone() })
    }

    pub fn begin_race(&mut self, id: RoomId, deal: Option<String>) -> Result<(), Refusal> {
        let room = &mut self.rooms.get_mut(&id).ok_or(Refusal::NoSuchRoom)?.room;
        if matches!(room.stage, Stage::Waiting { .. }) {
            room.stage =
                Stage::Race(Race { deal: deal.ok_or(Refusal::NotNow)?, results: Vec::new() });
            self.publish(id, None);
        }
        Ok(())
    }

    pub fn relay(&mut self, name: Name, id: RoomId, glimpse: Glimpse) {
        if let Some(Held { room, .. }) = self.rooms.get(&id)
            && matches!(room.stage, Stage::Race(_))
            && room.players.contains(&name)
        {
            let hears = |guest: &Guest| hears(guest, room) && guest.name.as_ref() != Some(&name);
            self.post.tell_all(hears, &ToMember::Glimpse(id, name.clone(), glimpse));
        }
    }

    /// Ends the duels whose time has run out, and clears away old rooms.
    pub fn mind_the_time(&mut self) {
        let (instant, now) = (Instant::now(), Timestamp::now());
        let those = |test: &dyn Fn(&Held) -> bool| -> Vec<RoomId> {
            self.rooms.values().filter(|held| test(held)).map(|held| held.room.id).collect()
        };
        let fallen = those(&|held| held.flag_falls().is_some_and(|at| at <= instant));
        those(&|held| held.is_stale(now)).into_iter().for_each(|id| self.close(id));
        fallen.into_iter().for_each(|id| self.call_flag(id));
    }

    /// In a full club, the room that ended longest ago gives way.
    pub fn make_way(&mut self) -> Result<(), Refusal> {
        if self.rooms.len() >= ROOMS {
            let ended = self.rooms.values().map(|held| &held.room).filter(|room| room.has_ended());
            self.close(ended.min_by_key(|room| room.touched).ok_or(Refusal::Full)?.id);
        }
        Ok(())
    }

    fn close(&mut self, id: RoomId) {
        if let Some(Held { room, .. }) = self.rooms.remove(&id) {
            self.database.remove(format!("{FOLDER}/{id}"));
            self.post.tell_all(|guest| hears(guest, &room), &ToMember::Room(closed(id)));
            self.note_lobby_change();
        }
    }

    fn check_load(&self, name: &Name) -> Result<(), Refusal> {
        let is_open = |held: &&Held| held.room.players.contains(name) && !held.room.has_ended();
        let count = self.rooms.values().filter(is_open).count();
        if count < ROOMS_A_MEMBER { Ok(()) } else { Err(Refusal::TooManyRooms) }
    }
}

fn hears(guest: &Guest, room: &Room) -> bool {
    guest.sight == Sight::Room(room.id)
        || room.party().any(|name| guest.name.as_ref() == Some(name))
}

pub fn closed(id: RoomId) -> Room {
    Room {
        id,
        game: String::new(),
        players: Vec::new(),
        stage: Stage::Closed,
        touched: Timestamp::now(),
    }
}

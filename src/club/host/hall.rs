//! The club's state, and the loop that changes it.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::database::{Database, LEADERS};
use super::door::Outlet;
use super::members::{self, Member};
use super::post::{GuestId, Post};
use super::referee::{Referee, Tasks};
use super::rooms::{self, Held};
use crate::club::invite::Invite;
use crate::club::limits::{HOST_QUEUE, LOBBY_EVERY};
use crate::club::name::Name;
use crate::club::protocol::{Contest, Hello, Leader, Lobby, Refusal, Sight, ToHost, ToMember};
use crate::club::room::{Merit, Room, RoomId};
use crate::club::wire::Key;
use crate::text::Text;

/// How often old rooms are looked for while nothing else happens.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);

pub enum Event {
    Arrived { id: GuestId, key: Key, hello: Hello, outlet: Outlet, admitted: mpsc::Sender<()> },
    Heard(GuestId, ToHost),
    Left(GuestId, Option<Refusal>),
    Dealt(GuestId, RoomId, Option<String>),
    Judged(Name, Contest, Option<Merit>),
    Handout(String),
    Close,
}

/// Why a request was not carried out.
pub enum Failure {
    Refused(Refusal),
    /// The database cannot be read, which ends the club.
    Broken(Text),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Text> for Failure {
    fn from(cause: Text) -> Self {
        Self::Broken(cause)
    }
}

pub struct Hall {
    pub database: Database,
    pub post: Post,
    pub referee: &'static dyn Referee,
    pub tasks: Tasks,
    pub invite: Invite,
    pub handout: Option<String>,
    pub members: BTreeMap<Name, Member>,
    pub rooms: BTreeMap<RoomId, Held>,
    pub leaders: Vec<Leader>,
    /// When those in the lobby next hear of it, if it has changed.
    lobby_due: Option<Instant>,
}

impl Hall {
    pub fn open(
        database: Database,
        invite: Invite,
        referee: &'static dyn Referee,
        tasks: Tasks,
        handout: Option<String>,
    ) -> Result<Self, Text> {
        let members = database.all_in::<Member>(members::FOLDER)?.into_iter();
        let rooms = database.all_in::<Room>(rooms::FOLDER)?.into_iter();
        Ok(Self {
            members: members.map(|member| (member.name.clone(), member)).collect(),
            rooms: rooms.map(|room| (room.id, Held::new(room))).collect(),
            leaders: database.get(LEADERS)?.unwrap_or_default(),
            post: Post::default(),
            lobby_due: None,
            database,
            referee,
            tasks,
            invite,
            handout,
        })
    }

    /// All that has piled up is stored in one go, which is what lets many games share one disk.
    pub fn run(mut self, events: &Receiver<Event>) -> Result<(), Text> {
        loop {
            let due = self.rooms.values().filter_map(Held::flag_falls).chain(self.lobby_due).min();
            let sleep =
                due.map_or(LONGEST_SLEEP, |due| due.saturating_duration_since(Instant::now()));
            let first = match events.recv_timeout(sleep) {
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
                other => other.ok(),
            };
            self.mind_the_time();
            for event in first.into_iter().chain(events.try_iter().take(HOST_QUEUE)) {
                if matches!(event, Event::Close) {
                    return self.database.commit();
                }
                self.act(event)?;
            }
            if self.lobby_due.take_if(|due| *due <= Instant::now()).is_some() {
                self.post
                    .tell_all(|guest| guest.sight == Sight::Lobby, &ToMember::Lobby(self.lobby()));
            }
            self.database.commit()?;
            self.post.deliver();
        }
    }

    pub fn note_lobby_change(&mut self) {
        self.lobby_due.get_or_insert_with(|| Instant::now() + LOBBY_EVERY);
    }

    fn lobby(&self) -> Lobby {
        Lobby {
            members: self.presences(),
            rooms: self.rooms.values().filter_map(Held::listing).collect(),
            leaders: self.leaders.iter().filter(|one| self.is_member(&one.name)).cloned().collect(),
        }
    }

    fn act(&mut self, event: Event) -> Result<(), Text> {
        let (id, done) = match event {
            Event::Arrived { id, key, hello, outlet, admitted } => {
                if self.receive(id, key, hello, outlet) {
                    let _ = admitted.send(());
                }
                return Ok(());
            }
            Event::Heard(id, request) => (id, self.hear(id, request)),
            Event::Left(id, refusal) => {
                self.post.dismiss(id, refusal);
                self.note_lobby_change();
                return Ok(());
            }
            Event::Dealt(id, room, deal) => {
                (id, self.begin_race(room, deal).map_err(Failure::from))
            }
            Event::Judged(name, contest, merit) => return self.count(&name, contest, merit),
            Event::Handout(text) => {
                self.handout = Some(text);
                self.post.tell_all(|_| true, &ToMember::Handout(self.handout.clone()));
                return Ok(());
            }
            Event::Close => return Ok(()),
        };
        match done {
            Ok(()) => {}
            Err(Failure::Refused(refusal)) => self.post.tell(id, &ToMember::Refused(refusal)),
            Err(Failure::Broken(cause)) => return Err(cause),
        }
        Ok(())
    }

    fn hear(&mut self, id: GuestId, request: ToHost) -> Result<(), Failure> {
        let Some(guest) = self.post.guests.get_mut(&id) else { return Ok(()) };
        let name = guest.name.clone().ok_or(Refusal::NotAMember);
        match request {
            ToHost::Ping => self.post.tell(id, &ToMember::Pong),
            ToHost::Look(sight) => {
                guest.sight = sight;
                match sight {
                    Sight::Nothing => {}
                    Sight::Lobby => self.post.tell(id, &ToMember::Lobby(self.lobby())),
                    Sight::Room(room) => self.show_room(id, room),
                }
            }
            ToHost::Open { room, game, pace, guest } => {
                self.open_room(name?, room, game, pace, guest)?
            }
            ToHost::Sit(room) => self.sit(name?, room)?,
            ToHost::Leave(room) => self.leave(&name?, room),
            ToHost::Start(room) => self.deal_race(id, &name?, room)?,
            ToHost::Wish { room, version, wish } => {
                let granted = self.grant(&name?, room, version, wish);
                granted.inspect_err(|_| self.show_room(id, room))?;
            }
            ToHost::Glimpse(room, glimpse) => self.relay(name?, room, glimpse),
            ToHost::Enter(entry) => self.enter(name?, entry)?,
            ToHost::Ranking(daily) => self.show_ranking(id, daily)?,
            ToHost::Remove(_) | ToHost::Renew if !guest.is_keeper => Err(Refusal::NotTheKeeper)?,
            ToHost::Remove(name) => self.remove(&name)?,
            ToHost::Renew => self.renew()?,
        }
        Ok(())
    }
}

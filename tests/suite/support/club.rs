//! A real host on loopback, and members who speak the protocol without a screen. The tests and the
//! benchmarks share them.
#![allow(dead_code, reason = "each of the two uses a part")]

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use madang::internals::club::invite::Invite;
use madang::internals::club::member::{Connection, Trouble};
use madang::internals::club::name::Name;
use madang::internals::club::protocol::{Hello, Refusal, Sight, ToHost, ToMember};
use madang::internals::club::room::{Match, Room, RoomId, Stage};
use madang::internals::club::wire::Identity;
use madang::internals::club::{Pace, Wish};

/// `madang club host`, killed when this is dropped.
pub struct Host {
    pub invite: Invite,
    pub process: Child,
    home: PathBuf,
}

impl Host {
    pub fn start(home: impl AsRef<Path>, arguments: &[&str]) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_madang"))
            .args(["club", "host", "--listen", "127.0.0.1:0"])
            .args(arguments)
            .env("MADANG_SAVE_DIR", home.as_ref())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let first_line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let invite = first_line.expect("the host did not start").unwrap().parse().unwrap();
        Self { invite, process, home: home.as_ref().to_owned() }
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn restart(&mut self) {
        self.kill();
        *self = Self::start(&self.home, &[]);
    }

    pub fn admit(&self, name: &str) -> Member {
        Member::join(&self.invite, name, Identity::generate().unwrap()).unwrap()
    }

    /// Two new members in a game of chess, White first.
    pub fn duel(&self, room: RoomId, pace: Option<Pace>) -> [Member; 2] {
        let mut pair = ["Red", "Blue"].map(|name| self.admit(&format!("{name} {room}")));
        pair[0].ask(ToHost::Open { room, game: "chess".into(), pace, guest: None }).unwrap();
        pair[1].ask(ToHost::Sit(room)).unwrap();
        if pair[0].room(room).players[0] != pair[0].name {
            pair.reverse();
        }
        pair
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn name(text: &str) -> Name {
    text.to_owned().try_into().unwrap()
}

pub struct Member {
    pub name: Name,
    pub identity: Identity,
    pub connection: Connection,
}

impl Member {
    pub fn join(invite: &Invite, wanted: &str, identity: Identity) -> Result<Self, Trouble> {
        let hello = Hello { joining: Some((invite.secret, name(wanted))) };
        let connection = Connection::open(&invite.address, &invite.host, &identity, &hello)?;
        Ok(Self { name: connection.name.clone().unwrap(), identity, connection })
    }

    pub fn reconnect(&mut self, host: &Host) -> Result<(), Trouble> {
        let Invite { address, host, .. } = &host.invite;
        self.connection = Connection::open(address, host, &self.identity, &Hello::default())?;
        Ok(())
    }

    pub fn send(&mut self, message: ToHost) {
        self.connection.sender.send(&message).unwrap();
    }

    /// Returns once the host has acted on the message, or refused it.
    pub fn ask(&mut self, message: ToHost) -> Result<(), Refusal> {
        self.send(message);
        let Err(trouble) = self.connection.catch_up() else { return Ok(()) };
        let Trouble::Refused(refusal) = trouble else { panic!("{trouble:?}") };
        self.expect(|reply| matches!(reply, ToMember::Pong).then_some(()));
        Err(refusal)
    }

    pub fn expect<T>(&mut self, pick: impl FnMut(ToMember) -> Option<T>) -> T {
        self.connection.expect(pick).unwrap()
    }

    /// Waits for the room to be as wanted, and goes on watching it.
    pub fn watch<T>(&mut self, id: RoomId, pick: impl Fn(Room) -> Option<T>) -> T {
        self.connection.catch_up().unwrap();
        self.send(ToHost::Look(Sight::Room(id)));
        self.expect(|reply| match reply {
            ToMember::Room(room) if room.id == id => pick(room),
            _ => None,
        })
    }

    pub fn room(&mut self, id: RoomId) -> Room {
        self.watch(id, Some)
    }

    pub fn duel_once(&mut self, id: RoomId, holds: impl Fn(&Match) -> bool) -> Match {
        self.watch(id, |room| match room.stage {
            Stage::Duel(duel) if holds(&duel) => Some(duel),
            _ => None,
        })
    }

    pub fn duel(&mut self, id: RoomId) -> Match {
        self.duel_once(id, |_| true)
    }

    pub fn wish(&mut self, room: RoomId, wish: Wish) -> Result<(), Refusal> {
        let version = self.duel(room).version;
        self.ask(ToHost::Wish { room, version, wish })
    }

    pub fn play(&mut self, room: RoomId, step: &str) -> Result<(), Refusal> {
        self.wish(room, Wish::Move(step.to_owned()))
    }
}

/// So many random plies, in UCI, that do not end the game.
pub fn long_game(seed: u64, plies: usize) -> Vec<String> {
    use madang::internals::chess::rules::{Position, Trail};
    use rand::seq::IndexedRandom;

    let random = &mut madang::internals::random::seeded(seed);
    let attempt = || {
        let mut trail = Trail::new(Position::standard());
        let step = |_| {
            let step = *trail.position().moves().choose(random)?;
            trail.push(step);
            trail.ending().is_none().then(|| step.to_string())
        };
        (0..plies).map(step).collect::<Option<_>>()
    };
    std::iter::repeat_with(attempt).flatten().next().unwrap()
}

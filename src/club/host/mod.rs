//! The host. Threads at the door turn connections into events; one thread, the hall, acts on them
//! in order, stores what changed, and only then answers.

mod database;
mod door;
mod duel;
mod hall;
mod members;
mod post;
mod referee;
mod results;
mod rooms;

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::thread::JoinHandle;

use database::Database;
use hall::{Event, Hall};
pub use referee::{Referee, chance};

use super::invite::{Address, Invite};
use super::limits::HOST_QUEUE;
use super::papers::Papers;
use crate::text::{Text, texts};

texts! {
    CANNOT_LISTEN = "cannot listen on {0}: {1}", "{0}에서 연결을 받을 수 없습니다: {1}";
    STOPPED = "the host stopped by a fault", "오류로 동호회가 멈췄습니다";
}

pub struct Options {
    /// With port 0 the host takes any free port, and the same one again if it can.
    pub listen: SocketAddr,
    /// What the invite says, instead of an address of this machine.
    pub address: Option<Address>,
    /// A file for the members, which is watched for changes.
    pub handout: Option<PathBuf>,
    /// Hears what the host's keeper should know, such as why the handout cannot be read.
    pub report: Box<dyn Fn(Text) + Send>,
}

/// A running club. Dropping it closes the club.
pub struct Host {
    pub invite: Invite,
    /// Where this machine reaches it.
    pub within: Address,
    events: SyncSender<Event>,
    is_closing: Arc<AtomicBool>,
    threads: Option<Threads>,
}

struct Threads {
    hall: JoinHandle<Result<(), Text>>,
    door: JoinHandle<()>,
}

impl Host {
    pub fn start(
        papers: &Papers,
        options: Options,
        referee: &'static dyn Referee,
    ) -> Result<Self, Text> {
        let handout = options
            .handout
            .as_deref()
            .map(|file| referee::read_handout(referee, file))
            .transpose()?;
        let (identity, mut database) = (papers.identity()?, Database::open(&papers.database())?);
        let (listener, place) = listen(options.listen, database.get(database::PORT)?)?;
        if options.listen.port() == 0 {
            database.put(database::PORT, &place.port());
        }
        let address = options.address.unwrap_or_else(|| Address::from_without(place));
        let secret = database.get(database::SECRET)?.map_or_else(members::fresh_secret, Ok)?;
        database.put(database::SECRET, &secret);
        database.commit()?;
        let (invite, within) =
            (Invite { address, host: identity.public, secret }, Address::from_within(place));
        papers.note_own_address(&within)?;

        let (events, inbox) = mpsc::sync_channel(HOST_QUEUE);
        let desk = referee::Desk { referee, file: options.handout, report: options.report };
        let hall =
            Hall::open(database, invite.clone(), referee, desk.start(events.clone()), handout)?;
        let is_closing = Arc::new(AtomicBool::new(false));
        let door = door::open(listener, identity, events.clone(), is_closing.clone());
        let threads = Some(Threads { hall: std::thread::spawn(move || hall.run(&inbox)), door });
        Ok(Self { invite, within, events, is_closing, threads })
    }

    /// Runs until the club can no longer store what happens.
    pub fn wait(mut self) -> Result<(), Text> {
        self.join()
    }

    fn join(&mut self) -> Result<(), Text> {
        let Some(Threads { hall, door }) = self.threads.take() else { return Ok(()) };
        let ended = hall.join().unwrap_or(Err(STOPPED));
        self.is_closing.store(true, Ordering::Relaxed);
        // The door looks up only when somebody knocks.
        if TcpStream::connect(self.within.as_str()).is_ok() {
            door.join().or(Err(STOPPED))?;
        }
        ended
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        // Either fails only if the hall has stopped already, and all that it answered is stored.
        let _ = (self.events.send(Event::Close), self.join());
    }
}

fn listen(wanted: SocketAddr, last_port: Option<u16>) -> Result<(TcpListener, SocketAddr), Text> {
    let again = if wanted.port() == 0 { last_port } else { None };
    let places = [SocketAddr::new(wanted.ip(), again.unwrap_or(wanted.port())), wanted];
    let bound =
        TcpListener::bind(&places[..]).and_then(|listener| Ok((listener.local_addr()?, listener)));
    let (place, listener) =
        bound.map_err(|error| CANNOT_LISTEN.with(&[&wanted.to_string(), &error.to_string()]))?;
    Ok((listener, place))
}

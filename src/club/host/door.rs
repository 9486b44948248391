//! Takes connections, and gives each a thread that reads it and one that writes to it.

use std::net::{IpAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::hall::Event;
use super::post::GuestId;
use crate::club::limits::*;
use crate::club::protocol::Refusal;
use crate::club::wire::{self, Fault, Identity, Plug, Receiver, Sender};

const STACK_BYTES: usize = 512 << 10;
/// After the system has refused a connection, as when it is out of files.
const BREATHER: Duration = Duration::from_millis(20);

pub fn open(
    listener: TcpListener,
    identity: Identity,
    events: SyncSender<Event>,
    is_closing: Arc<AtomicBool>,
) -> JoinHandle<()> {
    let door = Arc::new(Door { identity, events, knocking: Mutex::default() });
    thread::spawn(move || {
        for id in (0..).take_while(|_| !is_closing.load(Ordering::Relaxed)) {
            match listener.accept() {
                Ok((stream, from)) if door.admit(from.ip()) => {
                    let own = door.clone();
                    if spawn(move || own.serve(id, stream, from.ip())).is_none() {
                        door.release(from.ip());
                    }
                }
                Ok(_) => {}
                Err(_) => thread::sleep(BREATHER),
            }
        }
    })
}

struct Door {
    identity: Identity,
    events: SyncSender<Event>,
    /// Where each unfinished handshake comes from.
    knocking: Mutex<Vec<IpAddr>>,
}

impl Door {
    fn admit(&self, from: IpAddr) -> bool {
        let mut knocking = self.knocking.lock().unwrap_or_else(PoisonError::into_inner);
        let has_room = knocking.len() < HANDSHAKES
            && knocking.iter().filter(|other| **other == from).count() < HANDSHAKES_AN_ADDRESS;
        knocking.extend(has_room.then_some(from));
        has_room
    }

    fn release(&self, from: IpAddr) {
        let mut knocking = self.knocking.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(place) = knocking.iter().position(|other| *other == from) {
            knocking.swap_remove(place);
        }
    }

    fn serve(&self, id: GuestId, stream: TcpStream, from: IpAddr) {
        let greeted =
            wire::answer(stream, &self.identity).and_then(|(mut receiver, sender, key)| {
                Ok((receiver.receive(HELLO_BYTES, HANDSHAKE_TIME)?.0, receiver, sender, key))
            });
        self.release(from);
        let Ok((hello, receiver, sender, key)) = greeted else { return };
        let Some(outlet) = Outlet::start(sender) else { return };
        let (admitted, verdict) = mpsc::channel();
        // Nothing more is read from somebody whom the hall has not let in.
        if self.events.send(Event::Arrived { id, key, hello, outlet, admitted }).is_ok()
            && verdict.recv().is_ok()
        {
            let refusal = self.listen(id, receiver);
            let _ = self.events.send(Event::Left(id, refusal));
        }
    }

    /// Returns what the member did wrong, if that is why it ended.
    fn listen(&self, id: GuestId, mut receiver: Receiver) -> Option<Refusal> {
        let (mut allowance, mut since) = (UNITS_AT_ONCE, Instant::now());
        loop {
            let (message, bytes) = match receiver.receive(MESSAGE_BYTES, IDLE_TIME) {
                Ok(received) => received,
                Err(Fault::TooLong) => return Some(Refusal::TooLong),
                Err(Fault::Garbled) => return Some(Refusal::Garbled),
                Err(_) => return None,
            };
            let earned = std::mem::replace(&mut since, Instant::now()).elapsed().as_secs_f32()
                * UNITS_A_SECOND;
            allowance = (allowance + earned).min(UNITS_AT_ONCE) - 1.0 - bytes as f32 / BYTES_A_UNIT;
            if allowance < 0.0 {
                return Some(Refusal::TooFast);
            }
            self.events.send(Event::Heard(id, message)).ok()?;
        }
    }
}

/// The way to one member. Dropping it sends what is queued, and hangs up.
pub struct Outlet {
    queue: SyncSender<Arc<[u8]>>,
    queued_bytes: Arc<AtomicUsize>,
    plug: Plug,
}

impl Outlet {
    fn start(mut sender: Sender) -> Option<Self> {
        let (queue, waiting) = mpsc::sync_channel::<Arc<[u8]>>(QUEUED_MESSAGES);
        let outlet = Self { queue, queued_bytes: Arc::default(), plug: sender.plug() };
        let queued_bytes = outlet.queued_bytes.clone();
        spawn(move || {
            while let Ok(message) = waiting.recv()
                && sender.send_bytes(&message).is_ok()
            {
                queued_bytes.fetch_sub(message.len(), Ordering::Relaxed);
            }
            sender.plug().pull();
        })?;
        Some(outlet)
    }

    /// Never waits: a member who is too far behind is cut off instead.
    pub fn push(&self, message: Arc<[u8]>) {
        let queued = self.queued_bytes.fetch_add(message.len(), Ordering::Relaxed) + message.len();
        if queued > QUEUED_BYTES || self.queue.try_send(message).is_err() {
            self.plug.pull();
        }
    }
}

fn spawn(work: impl FnOnce() + Send + 'static) -> Option<JoinHandle<()>> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work).ok()
}

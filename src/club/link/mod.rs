//! A member's standing link to the host, for screens that cannot wait: it connects, reconnects
//! and hands in results in the background, and keeps what it hears in a [`View`].

mod view;

use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub use view::{News, Status, View};

use super::limits::{IDLE_TIME, MESSAGE_BYTES, PING_EVERY, QUEUED_MESSAGES};
use super::member::{Connection, Trouble};
use super::papers::{Membership, Papers};
use super::protocol::{Hello, Refusal, Sight, ToHost, ToMember};
use super::wire::{Fault, Identity, Receiver, Sender};
use crate::store::files;
use crate::text::Text;

const FIRST_RETRY: Duration = Duration::from_millis(100);
const LAST_RETRY: Duration = Duration::from_secs(8);
/// Few enough to stay within the host's allowance; the rest follow as these are settled.
const ENTRIES_AT_ONCE: usize = 4;

enum Order {
    Send(ToHost),
    HandIn,
    /// The connection with this number has ended, perhaps on a refusal.
    Broken(u64, Option<Refusal>),
    Stop,
}

pub struct Link {
    pub membership: Membership,
    shared: Arc<Shared>,
}

struct Shared {
    view: Mutex<View>,
    papers: Papers,
    orders: SyncSender<Order>,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Link {
    /// `wake` is called whenever the view has changed.
    pub fn start(
        papers: Papers,
        membership: Membership,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, Text> {
        let (identity, (orders, waiting)) =
            (papers.identity()?, mpsc::sync_channel(QUEUED_MESSAGES));
        let view = Mutex::new(View::new(membership.name.clone(), papers.handout().exists()));
        let shared = Arc::new(Shared { view, papers, orders, wake: Box::new(wake) });
        let (own, club) = (shared.clone(), membership.clone());
        std::thread::spawn(move || own.keep_up(&club, &identity, &waiting));
        Ok(Self { membership, shared })
    }

    pub fn view(&self) -> MutexGuard<'_, View> {
        self.shared.view()
    }

    /// Lost if the host is away; whoever cares sends it again on the next connection.
    pub fn send(&self, message: ToHost) {
        self.shared.order(Order::Send(message));
    }

    pub fn look(&self, sight: Sight) {
        if std::mem::replace(&mut self.view().sight, sight) != sight {
            self.send(ToHost::Look(sight));
        }
    }

    /// Sends what waits in the outbox, and tries at once to reach a host that was away.
    pub fn hand_in(&self) {
        self.shared.order(Order::HandIn);
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.shared.order(Order::Stop);
    }
}

impl Shared {
    fn view(&self) -> MutexGuard<'_, View> {
        self.view.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn order(&self, order: Order) {
        // A full queue means a dead connection, which is about to be dropped with all it holds.
        let _ = self.orders.try_send(order);
    }

    fn keep_up(self: Arc<Self>, club: &Membership, own: &Identity, orders: &mpsc::Receiver<Order>) {
        let mut pause = FIRST_RETRY;
        for number in 1.. {
            let opened = Connection::open(&club.address, &club.host, own, &Hello::default());
            let was_open = opened.is_ok();
            let Err(trouble) = opened.and_then(|connection| self.serve(connection, number, orders))
            else {
                return;
            };
            let is_final =
                matches!(trouble, Trouble::Refused(Refusal::Removed | Refusal::NotAMember));
            let reason = trouble.describe(club.address.as_str());
            let status = if is_final { Status::Barred(reason) } else { Status::Away(reason) };
            if std::mem::replace(&mut self.view().status, status.clone()) != status {
                (self.wake)();
            }
            let was_cut = was_open && matches!(trouble, Trouble::Fault(_));
            pause = if was_cut { FIRST_RETRY } else { (pause * 2).min(LAST_RETRY) };
            if is_final || !rest(orders, pause) {
                return;
            }
        }
    }

    /// Returns `Ok` when it is told to stop.
    fn serve(
        self: &Arc<Self>,
        connection: Connection,
        number: u64,
        orders: &mpsc::Receiver<Order>,
    ) -> Result<(), Trouble> {
        let Connection { receiver, mut sender, .. } = connection;
        self.view().connect(number);
        (self.wake)();
        let own = self.clone();
        std::thread::spawn(move || {
            own.order(Order::Broken(number, own.listen(receiver)));
        });
        let served = self.speak(&mut sender, number, orders);
        sender.plug().pull();
        served
    }

    fn speak(
        &self,
        sender: &mut Sender,
        number: u64,
        orders: &mpsc::Receiver<Order>,
    ) -> Result<(), Trouble> {
        let hand_in = |sender: &mut Sender| {
            let mut entries = self.papers.unsettled().take(ENTRIES_AT_ONCE);
            entries.try_for_each(|entry| sender.send(&ToHost::Enter(entry)))
        };
        let sight = self.view().sight;
        sender.send(&ToHost::Look(sight))?;
        hand_in(sender)?;
        let mut ping_at = Instant::now() + PING_EVERY;
        loop {
            match orders.recv_timeout(ping_at.saturating_duration_since(Instant::now())) {
                Ok(Order::Send(message)) => sender.send(&message)?,
                Ok(Order::HandIn) => hand_in(sender)?,
                Ok(Order::Broken(broken, refusal)) if broken == number => {
                    let cut = Fault::Io(std::io::ErrorKind::ConnectionReset.into());
                    return Err(refusal.map_or(cut.into(), Trouble::Refused));
                }
                Ok(Order::Broken(..)) => {}
                Ok(Order::Stop) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
                Err(RecvTimeoutError::Timeout) => {
                    ping_at = Instant::now() + PING_EVERY;
                    sender.send(&ToHost::Ping)?;
                    hand_in(sender)?;
                }
            }
        }
    }

    /// Returns why the host hung up, if it said.
    fn listen(&self, mut receiver: Receiver) -> Option<Refusal> {
        let mut settled = 0_usize;
        while let Ok((message, _)) = receiver.receive(MESSAGE_BYTES, IDLE_TIME) {
            match &message {
                ToMember::Pong => continue,
                ToMember::Refused(refusal) if refusal.ends_connection() => return Some(*refusal),
                ToMember::Settled(contest, _) => {
                    self.papers.settle(contest);
                    settled += 1;
                    if settled.is_multiple_of(ENTRIES_AT_ONCE) {
                        self.order(Order::HandIn);
                    }
                }
                // If it cannot be kept, playing it says so.
                ToMember::Handout(Some(text)) => {
                    drop(files::write(&self.papers.handout(), text.as_bytes()))
                }
                ToMember::Handout(None) => drop(std::fs::remove_file(self.papers.handout())),
                _ => {}
            }
            self.view().hear(message);
            (self.wake)();
        }
        None
    }
}

/// Waits before the next try, dropping what cannot be sent. Says whether to go on.
fn rest(orders: &mpsc::Receiver<Order>, pause: Duration) -> bool {
    let until = Instant::now() + pause;
    loop {
        match orders.recv_timeout(until.saturating_duration_since(Instant::now())) {
            Ok(Order::Send(_) | Order::Broken(..)) => {}
            Ok(Order::HandIn) | Err(RecvTimeoutError::Timeout) => return true,
            Ok(Order::Stop) | Err(RecvTimeoutError::Disconnected) => return false,
        }
    }
}

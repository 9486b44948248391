//! The games as the host knows them, and the thread that does their slow work: dealing, playing
//! entries through the rules, and reading the handout.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, SystemTime};

use jiff::civil::Date;

use super::hall::Event;
use super::post::GuestId;
use crate::club::limits::{HANDOUT_BYTES, REFEREE_QUEUE};
use crate::club::name::Name;
use crate::club::protocol::{Daily, Entry, Refusal};
use crate::club::room::{Merit, RoomId};
use crate::contract::club::Umpire;
use crate::store::files;
use crate::text::{Text, texts};

const HANDOUT_CHECKED_EVERY: Duration = Duration::from_secs(1);
/// Deep enough for a game-tree search.
const STACK_BYTES: usize = 16 << 20;

texts! { TOO_LARGE = "a club's list holds at most {0} kB of text", "동호회 단어 목록은 {0}kB까지입니다"; }

/// A deal is the `state` of a save with no move in it.
pub trait Referee: Sync {
    fn has_game(&self, game: &str) -> bool;
    /// `None` for a game that is raced.
    fn umpire(&self, game: &str) -> Option<Box<dyn Umpire>>;
    fn deal_daily(&self, game: &str, date: Date) -> Option<String>;
    fn deal_race(&self, game: &str, seed: u64, handout: Option<&Path>) -> Option<String>;
    /// `None` unless the entry finishes this deal by legal moves.
    fn judge(&self, game: &str, deal: &str, entry: &Entry) -> Option<Merit>;
    fn read_handout(&self, file: &Path) -> Result<String, Text>;
}

pub enum Source {
    Daily(Daily),
    Race { game: String, deal: String },
}

pub enum Task {
    Deal { asker: GuestId, room: RoomId, game: String },
    Judge { name: Name, source: Source, entry: Entry },
}

pub struct Tasks(SyncSender<Task>);

impl Tasks {
    pub fn add(&self, task: Task) -> Result<(), Refusal> {
        self.0.try_send(task).or(Err(Refusal::Busy))
    }
}

pub struct Desk {
    pub referee: &'static dyn Referee,
    pub file: Option<PathBuf>,
    pub report: Box<dyn Fn(Text) + Send>,
}

impl Desk {
    pub fn start(self, events: SyncSender<Event>) -> Tasks {
        let (tasks, waiting) = mpsc::sync_channel(REFEREE_QUEUE);
        let patience = if self.file.is_some() { HANDOUT_CHECKED_EVERY } else { Duration::MAX };
        let (mut dailies, mut seen) = (BTreeMap::new(), self.stamp());
        let work = move || {
            loop {
                let done = match waiting.recv_timeout(patience) {
                    Ok(task) => Some(self.carry_out(task, &mut dailies)),
                    Err(RecvTimeoutError::Timeout) => None,
                    Err(RecvTimeoutError::Disconnected) => return,
                };
                // Only a closed hall refuses an event, and its queue ends this loop.
                done.into_iter()
                    .chain(self.changed_handout(&mut seen))
                    .for_each(|event| drop(events.send(event)));
            }
        };
        // Without the thread every task is refused as busy.
        let _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
        Tasks(tasks)
    }

    fn carry_out(&self, task: Task, dailies: &mut BTreeMap<Daily, Option<String>>) -> Event {
        match task {
            Task::Deal { asker, room, game } => Event::Dealt(
                asker,
                room,
                self.referee.deal_race(&game, chance(), self.file.as_deref()),
            ),
            Task::Judge { name, source, entry } => {
                let (game, deal) = match &source {
                    Source::Race { game, deal } => (game, Some(deal)),
                    Source::Daily(daily) => {
                        let deal = || self.referee.deal_daily(&daily.game, daily.date);
                        (&daily.game, dailies.entry(daily.clone()).or_insert_with(deal).as_ref())
                    }
                };
                let merit = deal.and_then(|deal| self.referee.judge(game, deal, &entry));
                if dailies.len() > REFEREE_QUEUE {
                    dailies.clear();
                }
                Event::Judged(name, entry.contest, merit)
            }
        }
    }

    /// A list that cannot be read leaves the last good one in place.
    fn changed_handout(&self, seen: &mut Option<(SystemTime, u64)>) -> Option<Event> {
        let (file, stamp) = (self.file.as_ref()?, self.stamp());
        if std::mem::replace(seen, stamp) == stamp {
            return None;
        }
        read_handout(self.referee, file).map(Event::Handout).map_err(&self.report).ok()
    }

    fn stamp(&self) -> Option<(SystemTime, u64)> {
        let metadata = self.file.as_ref()?.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    }
}

pub fn read_handout(referee: &dyn Referee, file: &Path) -> Result<String, Text> {
    let text = referee.read_handout(file)?;
    if text.len() > HANDOUT_BYTES {
        return Err(files::named(file, TOO_LARGE.with(&[&(HANDOUT_BYTES / 1000)])));
    }
    Ok(text)
}

/// A number that nobody chose, for seeds, seats and room ids.
pub fn chance() -> u64 {
    RandomState::new().hash_one(())
}

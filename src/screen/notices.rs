//! Passing messages for the title bar.

use std::collections::VecDeque;
use std::time::Duration;

use crate::text::Text;

const SHOWN_FOR: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Refusal,
    Celebration,
    Warning,
}

impl Tone {
    /// Whether it is news, and no answer to the last key.
    fn waits_its_turn(self) -> bool {
        matches!(self, Self::Celebration | Self::Warning)
    }
}

pub struct Notice {
    pub message: Text,
    pub tone: Tone,
}

/// The front one is showing; only news waits behind it.
#[derive(Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    until: Duration,
}

impl Notices {
    pub fn post(&mut self, message: Text, tone: Tone, now: Duration) {
        if tone.waits_its_turn() && !self.queue.is_empty() {
            self.queue.push_back(Notice { message, tone });
        } else {
            self.dismiss(now);
            self.queue.push_front(Notice { message, tone });
            self.until = now + SHOWN_FOR;
        }
    }

    /// Drops an answer to the last key, which the next key makes stale.
    pub fn dismiss(&mut self, now: Duration) {
        if self.queue.pop_front_if(|notice| !notice.tone.waits_its_turn()).is_some() {
            self.until = now + SHOWN_FOR;
        }
    }

    pub fn expire(&mut self, now: Duration) {
        if now >= self.until && self.queue.pop_front().is_some() {
            self.until = now + SHOWN_FOR;
        }
    }

    pub fn current(&self) -> Option<&Notice> {
        self.queue.front()
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.current().map(|_| self.until)
    }
}

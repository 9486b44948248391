//! Sound effects: made here, and played by a program that the system already has.

mod player;
mod score;
mod synth;

use std::sync::mpsc::{self, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};

use player::Player;

use crate::screen::input::Input;
use crate::screen::speaker::Speaker;
use crate::text::{Text, texts};
use crate::ui::cue::Cue;

/// A sound that would come late is better left out.
const MOST_WAITING: usize = 4;

texts! {
    REMOTE = "No sound over SSH: it would play on the other machine.", "SSH에서는 소리가 서버에서 나므로 내지 않습니다.";
}

/// Starts nothing until the first sound.
pub struct SystemSpeaker {
    queue: Option<SyncSender<(Cue, u8)>>,
    trouble: Arc<Mutex<Option<Text>>>,
    wake: Sender<Input>,
}

impl SystemSpeaker {
    pub fn new(wake: Sender<Input>) -> Self {
        Self { queue: None, trouble: Arc::default(), wake }
    }

    fn start(&self) -> SyncSender<(Cue, u8)> {
        let (queue, waiting) = mpsc::sync_channel(MOST_WAITING);
        let (trouble, wake) = (self.trouble.clone(), self.wake.clone());
        std::thread::spawn(move || {
            let mut player = Player::default();
            for (cue, volume) in waiting {
                let found = player.play(cue, volume).err();
                let mut known = trouble.lock().unwrap_or_else(PoisonError::into_inner);
                if std::mem::replace(&mut *known, found) != *known {
                    let _ = wake.send(Input::Wake);
                }
            }
        });
        queue
    }
}

impl Speaker for SystemSpeaker {
    fn play(&mut self, cue: Cue, volume: u8) {
        if !is_remote() {
            let queue = self.queue.take().unwrap_or_else(|| self.start());
            let _ = queue.try_send((cue, volume));
            self.queue = Some(queue);
        }
    }

    fn trouble(&self) -> Option<Text> {
        if is_remote() {
            return Some(REMOTE);
        }
        self.trouble.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// Somebody who forwards their sound server says so.
fn is_remote() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    is_set("SSH_CONNECTION") && !is_set("PULSE_SERVER")
}

//! The solver at the player's side: hints, autoplay and the review, each worked out in a job.

use std::time::Duration;

use super::review::{self, Review};
use crate::contract::Purpose;
use crate::games::blocks::rules::fit;
use crate::games::blocks::rules::moves::Play;
use crate::games::blocks::{Blocks, Sitting};
use crate::screen::context::Context;
use crate::screen::jobs::Job;
use crate::text::texts;

/// How long the solver shows each move before it makes it, from slowest to fastest.
const PAUSES: [Duration; 5] = [
    Duration::from_millis(1200),
    Duration::from_millis(600),
    Duration::from_millis(300),
    Duration::from_millis(120),
    Duration::from_millis(30),
];

texts! {
    pub IMPOSSIBLE = "No order could have placed the last hand.",
        "마지막 블록 세 개는 어떤 순서로도 놓을 수 없었습니다.";
    pub NO_MOVE = "No piece fits", "놓을 수 있는 블록이 없습니다";
    NOT_OVER = "The review comes after the game", "정답은 게임이 끝난 뒤에 볼 수 있습니다";
}

/// Who is in charge of the screen.
#[derive(Default)]
pub enum Activity {
    #[default]
    Playing,
    Watching(Watch),
    PreparingReview(Job<Review>),
    Reviewing(Review),
}

pub struct Watch {
    speed: usize,
    /// When the move on show is made.
    pub due: Option<Duration>,
}

impl Watch {
    /// From one, and the highest there is.
    pub fn speed(&self) -> (usize, usize) {
        (self.speed + 1, PAUSES.len())
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(PAUSES.len() - 1);
    }
}

impl Blocks {
    pub(super) fn start_watching(&mut self, sitting: &mut Sitting) {
        self.activity = Activity::Watching(Watch { speed: 1, due: None });
        sitting.hint.forget();
        sitting.hint.ask(Purpose::Autoplay);
    }

    pub(super) fn start_review(&mut self, cx: &mut Context) {
        match review::last_deal(&self.history) {
            _ if !self.is_over() => cx.refuse(NOT_OVER),
            Some(dealt) if self.could_have_survived() => {
                self.activity = Activity::PreparingReview(cx.spawn(move |_| Review::of(dealt)));
            }
            _ => cx.refuse(IMPOSSIBLE),
        }
    }

    /// Whether the current hand could have been placed when it was dealt.
    pub fn could_have_survived(&self) -> bool {
        review::last_deal(&self.history)
            .is_some_and(|dealt| fit::is_placeable(dealt.board, dealt.shapes()))
    }

    /// Takes in finished jobs, and makes the solver's move when it is due.
    pub(super) fn hear_from_coach(&mut self, sitting: &mut Sitting, cx: &mut Context) {
        if let Activity::PreparingReview(job) = &self.activity
            && let Some(review) = job.poll()
        {
            self.activity = Activity::Reviewing(review);
        }
        if let (Activity::Watching(watch), Some(&play)) =
            (&mut self.activity, sitting.hint.advice())
            && watch.due.take_if(|due| *due <= cx.now).is_some()
        {
            sitting.changed = true;
            self.play(play, cx);
            if self.is_over() {
                self.activity = Activity::Playing;
            } else {
                sitting.hint.ask(Purpose::Autoplay);
            }
        }
    }

    pub fn show_advice(&mut self, play: Play, now: Duration) {
        if let Activity::Watching(watch) = &mut self.activity {
            watch.due = Some(now + PAUSES[watch.speed]);
        }
        if let Play::Place(placement) = play {
            self.held = Some(placement);
        }
    }
}

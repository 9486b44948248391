//! The solver at the player's side: hints and autoplay.

use std::time::Duration;

use super::{Blocks, Sitting};
use crate::contract::{Purpose, Question};
use crate::games::blocks::rules::moves::{Mode, Placement, Play};
use crate::games::blocks::solver::route::Finding;
use crate::games::blocks::solver::{points, verdict};
use crate::games::blocks::{levels, solver};
use crate::screen::context::Context;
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
    NO_MOVE = "No piece fits", "놓을 수 있는 블록이 없습니다";
    NO_WIN = "This level can no longer be won from here", "여기서는 이 레벨을 깰 수 없습니다";
    NOT_FOUND = "The solver finds no win from here", "여기서 깨는 방법을 찾지 못했습니다";
}

#[derive(Clone)]
pub struct Advice {
    pub play: Play,
    /// In a level, the win that it is the first move of, if one was found.
    pub win: Vec<Placement>,
}

impl From<Play> for Advice {
    fn from(play: Play) -> Self {
        Self { play, win: Vec::new() }
    }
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
        self.watch = Some(Watch { speed: 1, due: None });
        sitting.hint.forget();
        sitting.hint.ask(Purpose::Autoplay);
    }

    pub fn take_over(&mut self, sitting: &mut Sitting) {
        if self.watch.take().is_some() {
            sitting.hint.forget();
        }
    }

    /// Makes the solver's move once it has been on show long enough.
    pub(super) fn play_when_due(&mut self, sitting: &mut Sitting, cx: &mut Context) {
        if let (Some(watch), Some(&Advice { play, .. })) = (&mut self.watch, sitting.hint.advice())
            && watch.due.take_if(|due| *due <= cx.now).is_some()
        {
            sitting.changed = true;
            self.play(play, cx);
            if self.is_over() {
                self.watch = None;
            } else {
                sitting.hint.ask(Purpose::Autoplay);
            }
        }
    }

    pub fn ask_solver(&self) -> Question<Advice> {
        let state = self.state().clone();
        match state.mode {
            Mode::Adventure if self.referee.doom.is_some() => Question::Settled(Err(NO_WIN)),
            Mode::Adventure => {
                let (setup, known) = (self.history.setup().clone(), self.known_wins());
                Question::open(move |cancel| {
                    match verdict::way_on(&setup, &state, &known, cancel) {
                        Finding::Win(win) => {
                            Ok(Advice { play: Play::Place(*win.first().ok_or(NO_MOVE)?), win })
                        }
                        Finding::Unknown(best) => Ok(Play::Place(best.ok_or(NOT_FOUND)?).into()),
                        Finding::Lost => Err(NO_WIN),
                    }
                })
            }
            Mode::Sprint => Question::open(move |_| {
                Ok(Play::Place(*points::richest(&state).placements.first().ok_or(NO_MOVE)?).into())
            }),
            _ => Question::open(move |_| Ok(solver::advise(&state).ok_or(NO_MOVE)?.into())),
        }
    }

    pub fn show_advice(&mut self, advice: Advice, now: Duration) {
        if let Some(watch) = &mut self.watch {
            watch.due = Some(now + PAUSES[watch.speed]);
        }
        if let Play::Place(placement) = advice.play {
            self.held = Some(placement);
        }
        if !advice.win.is_empty() {
            let made = self.history.moves().iter().filter_map(|step| step.play.placement());
            self.hinted_line = made.chain(advice.win).collect();
        }
    }

    /// Lines that win this level from its start: the one that set the par, and the last hint's.
    pub(super) fn known_wins(&self) -> Vec<Vec<Placement>> {
        let of_par = self.history.setup().level().and_then(|level| levels::line(level.number));
        of_par.into_iter().chain([self.hinted_line.clone()]).collect()
    }
}

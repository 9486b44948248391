//! The computer's moves and the hints, worked out in the background.

mod mind;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use mind::{Greeting, Mind, Seat, Thought};

use super::decisions::OVER;
use super::{BEAT, Play};
use crate::contract::Question;
use crate::games::chess::rules::{Mode, Move};
use crate::games::chess::solver::{Engine, Limits, mate};
use crate::games::chess::uci::{Budget, Program};
use crate::games::chess::view::wording;
use crate::games::chess::{Sitting, options};
use crate::kit::cancel::Cancel;
use crate::kit::random;
use crate::screen::Flow;
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::jobs::Job;

const LONGEST_THOUGHT: Duration = Duration::from_millis(1500);
/// From the end of a search to its move on the board.
const LAG: Duration = Duration::from_millis(30);
const HINT_NODES: u64 = 150_000;

#[derive(Default)]
pub struct Computer {
    /// Dropping the job stops it.
    job: Option<Job<Thought>>,
    not_before: Duration,
    /// Lent to one job at a time.
    mind: Arc<Mutex<Mind>>,
    /// Starts an outside engine before its clock runs.
    greeting: Option<Job<Option<Greeting>>>,
    /// An outside engine that failed, and is not asked again in this sitting.
    dismissed: Option<Program>,
}

impl Computer {
    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.job.as_ref().map(|_| self.not_before)
    }

    fn think<T: Send + 'static>(
        &self,
        cx: &mut Context,
        work: impl FnOnce(&mut Mind, Cancel) -> T + Send + 'static,
    ) -> Job<T> {
        let mind = self.mind.clone();
        cx.spawn(move |worker| {
            work(&mut mind.lock().unwrap_or_else(PoisonError::into_inner), worker.cancel())
        })
    }
}

impl Play {
    /// Takes up what the computer has finished, and sets it thinking when it is its turn.
    pub(super) fn consult_computer(&mut self, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        if !self.contest.is_live() {
            // The memory and the process are free for the review.
            (self.computer.mind, self.computer.greeting) = Default::default();
            return Flow::Stay;
        }
        self.greet_outside_engine(cx);
        let is_due = cx.now >= self.computer.not_before;
        let thought = if is_due { self.computer.job.as_ref().and_then(Job::poll) } else { None };
        match thought {
            Some(Thought::Reply(reply)) => {
                self.forget_unused_engine();
                sitting.changed |= self.play_reply(reply);
            }
            Some(Thought::OutsideReply(reply, name)) => {
                (self.notes.outside_engine, self.notes.engine_name) = (true, Some(name));
                sitting.changed |= self.play_reply(Some(reply));
            }
            Some(Thought::Failure(program, cause)) => {
                let message = wording::ENGINE_FAILED.with(&[&program.to_string(), &cause]);
                self.computer = Computer { dismissed: Some(program), ..Computer::default() };
                self.forget_unused_engine();
                return Flow::push(Dialog::failure(message));
            }
            None if self.contest.is_computers_turn() && !self.computer.is_thinking() => {
                self.ask_for_reply(cx)
            }
            None => {}
        }
        Flow::Stay
    }

    fn greet_outside_engine(&mut self, cx: &mut Context) {
        if let Some(greeting) = &self.computer.greeting {
            if let Some(Some(Greeting { name, warning })) = greeting.poll() {
                self.notes.engine_name = Some(name);
                warning.into_iter().for_each(|warning| cx.warn(warning));
            }
        } else if let Some(seat) = self.seat(cx).filter(|seat| seat.program.is_some()) {
            let greet = move |mind: &mut Mind, cancel: Cancel| mind.greet(&seat, cancel);
            self.computer.greeting = Some(self.computer.think(cx, greet));
        }
    }

    /// An engine that made no move has no place on the score sheet.
    fn forget_unused_engine(&mut self) {
        if !self.notes.outside_engine {
            self.notes.engine_name = None;
        }
    }

    fn seat(&self, cx: &Context) -> Option<Seat> {
        let setup = self.contest.setup();
        let Mode::Computer { opponent, .. } = setup.mode else { return None };
        let program = options::program(&cx.setting_values(), &options::OPPONENT);
        let program = program.filter(|program| Some(program) != self.computer.dismissed.as_ref());
        Some(Seat { opponent, program, chess960: setup.chess960 })
    }

    fn play_reply(&mut self, reply: Option<Move>) -> bool {
        self.leave_position();
        reply.is_some_and(|step| self.contest.play(step).is_ok())
    }

    fn ask_for_reply(&mut self, cx: &mut Context) {
        let (trail, setup) = (self.contest.trail().clone(), self.contest.setup());
        let clock = self.contest.time_left(trail.position().turn()).zip(setup.clock);
        let by_clock = clock.and_then(|(left, control)| {
            Budget::by_clock(left, control.increment(), None, LAG).usual
        });
        let time = by_clock.map_or(LONGEST_THOUGHT, |time| time.min(LONGEST_THOUGHT));
        self.computer.not_before = cx.now + BEAT.min(time);
        if let Some(seat) = self.seat(cx) {
            let mut random = random::stream(setup.seed, self.contest.sheet().plies() as u64);
            let reply = move |mind: &mut Mind, cancel: Cancel| {
                mind.reply(&seat, &trail, &mut random, time, cancel)
            };
            self.computer.job = Some(self.computer.think(cx, reply));
        } else if let Some(moves) = self.contest.moves_to_mate().filter(|moves| *moves > 0) {
            self.computer.job = Some(
                cx.spawn(move |_| Thought::Reply(mate::best_defence(trail.position(), moves))),
            );
        }
    }
}

pub fn question(play: Option<&Play>) -> Question<Move> {
    let Some(Play { contest, .. }) = play else { return Question::Settled(Err(OVER)) };
    let (trail, moves_to_mate) = (contest.trail().clone(), contest.moves_to_mate());
    Question::open(move |cancel| {
        let limits = Limits { nodes: HINT_NODES, ..Limits::until(cancel) };
        let best = match moves_to_mate {
            Some(most) => {
                (1..=most).find_map(|moves| mate::solutions(trail.position(), moves).next())
            }
            None => Engine::new(4).search(&trail, &limits).line.first().copied(),
        };
        best.ok_or(OVER)
    })
}

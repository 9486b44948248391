//! The computer's moves and the hints, worked out in the background.

use std::time::{Duration, Instant};

use super::Chess;
use super::decisions::OVER;
use crate::contract::Question;
use crate::games::chess::rules::{Contest, Mode, Move, Trail};
use crate::games::chess::solver::{Engine, Level, Limits, mate};
use crate::games::chess::uci::{self, Outside, Program};
use crate::games::chess::view::wording;
use crate::games::chess::{Sitting, options};
use crate::kit::cancel::Cancel;
use crate::kit::random;
use crate::screen::Flow;
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::jobs::Job;
use crate::text::Text;

/// A reply waits this long, so that the player sees the two moves apart.
const BEAT: Duration = Duration::from_millis(300);
const LONGEST_THOUGHT: Duration = Duration::from_millis(1500);
const HINT_NODES: u64 = 150_000;

enum Thought {
    Reply(Option<Move>),
    OutsideReply(Option<Move>),
    Failure(Program, Text),
}

#[derive(Default)]
pub struct Computer {
    /// Dropping the job stops it.
    job: Option<Job<Thought>>,
    not_before: Duration,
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

    fn start(
        &mut self,
        cx: &mut Context,
        pause: Duration,
        think: impl FnOnce(Cancel) -> Thought + Send + 'static,
    ) {
        self.not_before = cx.now + pause;
        self.job = Some(cx.spawn(move |worker| think(worker.cancel())));
    }
}

impl Chess {
    /// Takes up what the computer has finished, and sets it thinking when it is its turn.
    pub(super) fn consult_computer(&mut self, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        let job = self.computer.job.as_ref().filter(|_| cx.now >= self.computer.not_before);
        match job.and_then(Job::poll) {
            Some(Thought::Reply(reply)) => sitting.changed |= self.play_reply(reply),
            Some(Thought::OutsideReply(reply)) => {
                self.notes.outside_engine = true;
                sitting.changed |= self.play_reply(reply);
            }
            Some(Thought::Failure(program, cause)) => {
                let message = wording::ENGINE_FAILED.with(&[&program.to_string(), &cause]);
                self.computer = Computer { dismissed: Some(program), ..Computer::default() };
                return Flow::push(Dialog::failure(message));
            }
            None if self.contest.is_computers_turn() && !self.computer.is_thinking() => {
                self.ask_for_reply(cx)
            }
            None => {}
        }
        Flow::Stay
    }

    fn play_reply(&mut self, reply: Option<Move>) -> bool {
        self.leave_position();
        reply.is_some_and(|step| self.contest.play(step).is_ok())
    }

    fn ask_for_reply(&mut self, cx: &mut Context) {
        let (trail, setup) = (self.contest.trail().clone(), self.contest.setup());
        let Mode::Computer { level, .. } = setup.mode else {
            if let Some(moves) = self.contest.moves_to_mate().filter(|moves| *moves > 0) {
                self.computer.start(cx, BEAT, move |_| {
                    Thought::Reply(mate::best_defence(trail.position(), moves))
                });
            }
            return;
        };
        let clock = self.contest.time_left(trail.position().turn()).zip(setup.clock);
        let by_clock = clock.map(|(left, control)| uci::allowance(left, control.increment(), None));
        let time = by_clock.map_or(LONGEST_THOUGHT, |time| time.min(LONGEST_THOUGHT));
        let program = options::program(&cx.setting_values(), &options::OPPONENT);
        let program = program.filter(|program| Some(program) != self.computer.dismissed.as_ref());
        let mut random = random::stream(setup.seed, self.contest.sheet().plies() as u64);
        let chess960 = setup.chess960;
        self.computer.start(cx, BEAT.min(time), move |cancel| {
            if let Some(program) = program {
                return ask_outside(&program, &trail, chess960, level, time, cancel)
                    .map_or_else(|cause| Thought::Failure(program, cause), Thought::OutsideReply);
            }
            let started = Instant::now();
            let is_due = || cancel.is_set() || started.elapsed() >= time;
            let mut engine = Engine::new(if level == Level::TOP { 16 } else { 1 });
            Thought::Reply(level.choose(&mut engine, &trail, &mut random, Cancel::when(&is_due)))
        });
    }
}

pub fn question(contest: &Contest) -> Question<Move> {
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

/// The level sets the engine's time, and its skill if it has Stockfish's option for that.
fn ask_outside(
    program: &Program,
    trail: &Trail,
    chess960: bool,
    level: Level,
    time: Duration,
    cancel: Cancel,
) -> Result<Option<Move>, Text> {
    let (level, top) = (u32::from(level.number()), u32::from(Level::TOP.number()));
    let mut engine = Outside::start(program, chess960, cancel)?;
    engine.set_option("Skill Level", &((level - 1) * 20 / (top - 1)).to_string())?;
    Ok(Some(engine.analyse(trail, time * level / top, cancel)?.best))
}

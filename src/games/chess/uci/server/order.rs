//! What `go` asks for, and what may be said to its search afterwards.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::options::Options;
use crate::games::chess::rules::{Move, Trail};
use crate::games::chess::uci::Budget;

pub struct Order {
    pub trail: Trail,
    pub options: Options,
    pub depth: u8,
    pub nodes: u64,
    /// A mate in so many moves ends the search.
    pub mate: Option<i32>,
    pub budget: Option<Budget>,
    pub only: Vec<Move>,
    pub signals: Arc<Signals>,
}

impl Order {
    pub fn read(words: &[&str], trail: Trail, options: Options) -> Self {
        let position = trail.position();
        let after =
            |name: &'static str| words.iter().skip_while(move |word| **word != name).skip(1);
        let number = |name| Some(after(name).next()?.parse::<i64>().ok()?.max(0) as u64);
        let time = |name| number(name).map(Duration::from_millis);
        let (clock, increment) = position.turn().pick(("wtime", "winc"), ("btime", "binc"));
        let by_clock = time(clock).map(|left| {
            let moves_to_go =
                number("movestogo").filter(|moves| *moves > 0).map(|moves| moves.min(100) as u32);
            Budget::by_clock(
                left,
                time(increment).unwrap_or_default(),
                moves_to_go,
                options.overhead,
            )
        });
        let budget = time("movetime").map(Budget::exactly).or(by_clock);
        let mate = number("mate").map(|moves| moves.min(40));
        let depth = number("depth").or(mate.map(|moves| moves * 4 + 8));
        let is_bounded = budget.is_some() || depth.or(number("nodes")).is_some();
        let state = State {
            is_stopped: false,
            is_infinite: words.contains(&"infinite") || !is_bounded,
            is_pondering: words.contains(&"ponder"),
            clock_started: None,
        };
        Self {
            options,
            depth: depth.unwrap_or(255).min(255) as u8,
            nodes: number("nodes").unwrap_or(u64::MAX),
            mate: mate.map(|moves| moves as i32),
            budget,
            only: after("searchmoves").filter_map(|word| position.read_move(word).ok()).collect(),
            signals: Arc::new(Signals { state: Mutex::new(state), changed: Condvar::new() }),
            trail,
        }
    }
}

struct State {
    is_stopped: bool,
    is_infinite: bool,
    is_pondering: bool,
    /// When the pondering ended.
    clock_started: Option<Instant>,
}

impl State {
    fn is_endless(&self) -> bool {
        !self.is_stopped && (self.is_infinite || self.is_pondering)
    }
}

pub struct Signals {
    state: Mutex<State>,
    changed: Condvar,
}

impl Signals {
    pub fn stop(&self) {
        self.state().is_stopped = true;
        self.changed.notify_all();
    }

    /// The expected move was played, so the search goes on as an ordinary one.
    pub fn start_clock(&self) {
        let mut state = self.state();
        if std::mem::take(&mut state.is_pondering) {
            state.clock_started = Some(Instant::now());
        }
        self.changed.notify_all();
    }

    pub fn is_stopped(&self) -> bool {
        self.state().is_stopped
    }

    /// Whether only a command can end the search.
    pub fn is_endless(&self) -> bool {
        self.state().is_endless()
    }

    /// The time on the engine's own clock, unless that is not running.
    pub fn clocked(&self, started: Instant) -> Option<Duration> {
        let state = self.state();
        let since = state.clock_started.map_or(started, |hit| hit.max(started));
        (!state.is_endless()).then(|| since.elapsed())
    }

    /// The protocol holds back the move of an endless search, even one that has found a mate.
    pub fn wait_for_end(&self) {
        drop(self.changed.wait_while(self.state(), |state| state.is_endless()));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

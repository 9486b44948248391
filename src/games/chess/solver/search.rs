//! The engine as its callers see it: what to search, how far, and what was found.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;

use super::evaluation::evaluate;
use super::human::BlindSpots;
use super::root::Root;
use super::score::{MATE, Score};
use super::transpositions::Storage;
use super::tree::{Memory, Shared, Tree};
use crate::games::chess::rules::{Move, Position, Trail};
use crate::kit::cancel::Cancel;

/// Deep enough for the longest line.
pub const STACK_BYTES: usize = 16 << 20;

/// Written as `Limits { nodes: 50_000, lines: 3, ..Limits::until(cancel) }`.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub depth: u8,
    /// The first depth is finished even if it takes more, so that every line has a score.
    pub nodes: u64,
    /// Asked every few hundred nodes.
    pub cancel: Cancel<'a>,
    /// How many of the best moves get a line and an exact score of their own.
    pub lines: usize,
    /// The moves to choose from. If none of them is legal, all are considered.
    pub only: &'a [Move],
}

impl<'a> Limits<'a> {
    pub fn until(cancel: Cancel<'a>) -> Self {
        Self { depth: u8::MAX, nodes: u64::MAX, cancel, lines: 1, only: &[] }
    }

    pub(super) fn moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = position.moves();
        if moves.iter().any(|step| self.only.contains(step)) {
            moves.retain(|step| self.only.contains(step));
        }
        moves
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// The best play for both sides; empty if there is no legal move.
    pub line: Vec<Move>,
    /// For the side to move.
    pub score: Score,
    pub depth: u8,
    /// Of the whole search.
    pub nodes: u64,
}

/// Keep one for a game or a review: each search starts from what the earlier ones found out.
/// On one thread, the same searches in the same order give the same results on every machine.
pub struct Engine {
    storage: Storage,
    memory: Memory,
    /// One for each further thread.
    helpers: Vec<Memory>,
    /// Whether the last search had blind spots.
    pub(super) is_tainted: bool,
}

impl Engine {
    pub fn new(megabytes: usize) -> Self {
        Self::with_threads(megabytes, 1).expect("the system has a few megabytes to spare")
    }

    /// The threads search the same position, and help each other through what they store.
    pub fn with_threads(megabytes: usize, threads: usize) -> io::Result<Self> {
        Ok(Self {
            storage: Storage::new(megabytes)?,
            memory: Memory::default(),
            helpers: (1..threads).map(|_| Memory::default()).collect(),
            is_tainted: false,
        })
    }

    /// Makes the engine as it was when new.
    pub fn forget(&mut self) {
        self.storage.clear();
        self.memory = Memory::default();
        self.helpers.fill_with(Memory::default);
        self.is_tainted = false;
    }

    /// What the position is worth to the side to move, without any search.
    pub fn evaluate(&mut self, position: &Position) -> Score {
        evaluate(&mut self.memory.network, position)
    }

    /// The best line.
    pub fn search(&mut self, trail: &Trail, limits: &Limits) -> Analysis {
        self.lines(trail, limits).swap_remove(0)
    }

    /// The best lines, best first, each with another first move. There is always at least one.
    pub fn lines(&mut self, trail: &Trail, limits: &Limits) -> Vec<Analysis> {
        self.deepen(trail, limits, |_| true)
    }

    /// As [`Self::lines`]. `go_on` hears of each finished depth, and says whether to start another.
    pub fn deepen(
        &mut self,
        trail: &Trail,
        limits: &Limits,
        go_on: impl FnMut(&[Analysis]) -> bool,
    ) -> Vec<Analysis> {
        let moves = limits.moves(trail.position()).into_iter().map(|step| (step, 0)).collect();
        self.deepen_swayed(trail, limits, moves, BlindSpots::default(), go_on)
    }

    /// Each move comes with a bonus that sways the choice.
    pub(super) fn deepen_swayed(
        &mut self,
        trail: &Trail,
        limits: &Limits,
        moves: Vec<(Move, Score)>,
        blind_spots: BlindSpots,
        mut go_on: impl FnMut(&[Analysis]) -> bool,
    ) -> Vec<Analysis> {
        let position = trail.position();
        if moves.is_empty() {
            let score = if position.is_check() { -MATE } else { 0 };
            return vec![Analysis { score, ..Analysis::default() }];
        }
        if self.is_tainted {
            self.forget();
        }
        let (nodes, is_over) = (AtomicU64::new(0), AtomicBool::new(false));
        let shared = Shared {
            transpositions: self.storage.next_search(),
            trail,
            blind_spots,
            nodes: &nodes,
        };
        let search =
            |memory: &mut Memory, limits: &Limits, go_on: &mut dyn FnMut(&[Analysis]) -> bool| {
                Root::new(Tree::new(shared, memory, limits), position, moves.clone())
                    .deepen(limits, go_on)
            };
        let is_unwanted = || is_over.load(Ordering::Relaxed);
        let for_helpers = Limits { cancel: Cancel::when(&is_unwanted), ..*limits };
        thread::scope(|scope| {
            for memory in &mut self.helpers {
                let help = || search(memory, &for_helpers, &mut |_| true);
                // If the system has no thread to give, the others do the work.
                let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, help);
            }
            let lines = search(&mut self.memory, limits, &mut go_on);
            is_over.store(true, Ordering::Relaxed);
            lines
        })
    }
}

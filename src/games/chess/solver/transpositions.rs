//! The transposition table: what earlier searches found out about a position.

use super::score::{DECISIVE, Score};
use crate::games::chess::rules::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Finding {
    pub best: Move,
    pub score: Score,
    pub evaluation: Score,
    pub depth: i32,
    pub bound: Bound,
}

impl Finding {
    /// Whether the score settles a search of this window.
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
        }
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Entry {
    check: u32,
    best: Move,
    score: i16,
    evaluation: i16,
    depth: u8,
    bound: Bound,
    age: u8,
}

pub struct Transpositions {
    entries: Vec<Option<Entry>>,
    age: u8,
}

impl Transpositions {
    pub fn new(megabytes: usize) -> Self {
        Self { entries: vec![None; (megabytes.max(1) << 20) / size_of::<Entry>()], age: 0 }
    }

    pub fn clear(&mut self) {
        self.entries.fill(None);
    }

    /// What was stored so far gives way to anything new.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub fn find(&self, key: u64, ply: usize) -> Option<Finding> {
        let entry = self.entries[self.slot(key)].filter(|entry| entry.check == key as u32)?;
        Some(Finding {
            best: entry.best,
            score: shift_mate(entry.score.into(), -(ply as Score)),
            evaluation: entry.evaluation.into(),
            depth: entry.depth.into(),
            bound: entry.bound,
        })
    }

    pub fn store(&mut self, key: u64, ply: usize, mut finding: Finding) {
        let slot = self.slot(key);
        if let Some(old) = self.entries[slot] {
            let is_much_deeper = old.age == self.age && i32::from(old.depth) > finding.depth + 3;
            if is_much_deeper && finding.bound != Bound::Exact {
                return;
            }
            if old.check == key as u32 && finding.best == Move::NULL {
                finding.best = old.best;
            }
        }
        self.entries[slot] = Some(Entry {
            check: key as u32,
            best: finding.best,
            score: shift_mate(finding.score, ply as Score) as i16,
            evaluation: finding.evaluation as i16,
            depth: finding.depth as u8,
            bound: finding.bound,
            age: self.age,
        });
    }

    fn slot(&self, key: u64) -> usize {
        (((key >> 32) * self.entries.len() as u64) >> 32) as usize
    }
}

/// The search counts a mate from its root, and the table from the position itself.
fn shift_mate(score: Score, plies: Score) -> Score {
    if score.abs() > DECISIVE { score + score.signum() * plies } else { score }
}

//! The score sheet: each move of a game with its name and the position after it.

use super::board::{Color, Move, Position, Role, Trail};

#[derive(Clone)]
pub struct Entry {
    pub step: Move,
    pub san: String,
    after: Position,
}

#[derive(Clone)]
pub struct Sheet {
    start: Position,
    entries: Vec<Entry>,
}

impl Sheet {
    pub fn new(start: Position) -> Self {
        Self { start, entries: Vec::new() }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn plies(&self) -> usize {
        self.entries.len()
    }

    /// The position after so many plies, or after the last.
    pub fn position(&self, plies: usize) -> &Position {
        self.leading_to(plies).map_or(&self.start, |entry| &entry.after)
    }

    /// The move that led to that position.
    pub fn leading_to(&self, plies: usize) -> Option<&Entry> {
        self.entries.get(plies.min(self.plies()).checked_sub(1)?)
    }

    /// Makes the sheet hold these legal moves, keeping what it has of them.
    pub fn follow(&mut self, moves: impl Iterator<Item = Move> + Clone) {
        let same = self.entries.iter().zip(moves.clone());
        let kept = same.take_while(|(entry, step)| entry.step == *step).count();
        self.entries.truncate(kept);
        for step in moves.skip(kept) {
            let before = self.position(self.plies());
            self.entries.push(Entry { step, san: before.san(step), after: before.after(step) });
        }
    }

    /// Every position of the game, from the start, with what led to it.
    pub fn trails(&self) -> impl Iterator<Item = Trail> {
        let start = Trail::new(self.start);
        let later = self.entries.iter().scan(start.clone(), |trail, entry| {
            trail.push(entry.step);
            Some(trail.clone())
        });
        [start].into_iter().chain(later)
    }

    pub fn moves_by(&self, side: Color) -> usize {
        (self.plies() + usize::from(side == self.start.turn())) / 2
    }

    /// What `side` took in the first `plies`, the most valuable first.
    pub fn captures(&self, side: Color, plies: usize) -> Vec<Role> {
        let taken = self.entries.iter().take(plies).enumerate().filter_map(|(ply, entry)| {
            let before = self.position(ply);
            let is_own = before.turn() == side && entry.step != Move::NULL;
            if is_own { before.victim(entry.step) } else { None }
        });
        let mut roles: Vec<Role> = taken.collect();
        roles.sort_by_key(|role| std::cmp::Reverse(*role as u8));
        roles
    }
}

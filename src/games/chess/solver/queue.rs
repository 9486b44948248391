//! The moves of one position, handed out best first. Most searches end after one or two, so
//! nothing is sorted, and quiet moves are not even ranked until their turn comes.

use super::exchange;
use super::ordering::{forcing_rank, is_quiet};
use crate::games::chess::rules::{Move, Position, Wanted};

const FIRST: i32 = 2_000_000;
const FORCING: i32 = 1_000_000;
/// The highest rank of a quiet move.
pub const KILLER: i32 = 500_000;
/// No position has more moves than this many bits can count.
const PLACE_BITS: u32 = 9;
const TAKEN: i32 = i32::MIN;

#[derive(Default)]
pub struct Queue {
    moves: Vec<Move>,
    /// Each move's rank above its place, so that the best is a plain maximum.
    keys: Vec<i32>,
    unranked: Vec<Move>,
}

impl Queue {
    /// Says whether there is any move.
    pub fn fill(&mut self, position: &Position, first: Move, wanted: Wanted) -> bool {
        self.moves.clear();
        self.keys.clear();
        self.unranked.clear();
        position.each_move(wanted, |step| match step {
            _ if step == first => self.push(FIRST, step),
            _ if is_quiet(position, step) => self.unranked.push(step),
            _ => self.push(FORCING + forcing_rank(position, step), step),
        });
        !self.moves.is_empty() || !self.unranked.is_empty()
    }

    /// The next of the first move and the captures that do not lose material. Those that do go
    /// to the back, with a negative rank.
    pub fn pop_forcing(&mut self, position: &Position) -> Option<(i32, Move)> {
        loop {
            let (rank, place) = self.best().filter(|(rank, _)| *rank > KILLER)?;
            if rank == FIRST || exchange::wins(position, self.moves[place], 0) {
                return Some((rank, self.take(place)));
            }
            self.keys[place] -= (2 * FORCING) << PLACE_BITS;
        }
    }

    pub fn pop(&mut self, position: &Position, merit: impl Fn(Move) -> i32) -> Option<(i32, Move)> {
        self.pop_forcing(position).or_else(|| {
            while let Some(step) = self.unranked.pop() {
                self.push(merit(step), step);
            }
            self.best().map(|(rank, place)| (rank, self.take(place)))
        })
    }

    /// Drops the moves still to come that are not wanted.
    pub fn retain(&mut self, is_wanted: impl Fn(Move) -> bool) {
        for (key, step) in self.keys.iter_mut().zip(&self.moves) {
            if *key != TAKEN && !is_wanted(*step) {
                *key = TAKEN;
            }
        }
    }

    fn push(&mut self, rank: i32, step: Move) {
        self.keys.push(rank << PLACE_BITS | self.moves.len() as i32);
        self.moves.push(step);
    }

    fn best(&self) -> Option<(i32, usize)> {
        let key = self.keys.iter().copied().fold(TAKEN, i32::max);
        (key != TAKEN).then_some((key >> PLACE_BITS, key as usize % (1 << PLACE_BITS)))
    }

    fn take(&mut self, place: usize) -> Move {
        self.keys[place] = TAKEN;
        self.moves[place]
    }
}

//! Learns during a search by how much the evaluation misjudges positions of a kind.

use super::Score;
use crate::games::chess::rules::{Color, Position, Role};

const SLOT_BITS: u32 = 14;
const LIMIT: i32 = 1024;
/// So many units of a slot are one point of score.
const GRAIN: i32 = 20;

/// Kept by pawn structure, and by where each side's other pieces stand.
pub struct Corrections(Vec<i16>);

impl Corrections {
    pub fn new() -> Self {
        Self(vec![0; 2 << SLOT_BITS])
    }

    pub fn of(&self, position: &Position) -> Score {
        slots(position).map(|slot| i32::from(self.0[slot])).iter().sum::<i32>() / GRAIN
    }

    /// A search of this depth found the position better than its evaluation by `error`.
    pub fn learn(&mut self, position: &Position, error: Score, depth: i32) {
        let bonus = (error * depth / 6).clamp(-LIMIT / 4, LIMIT / 4);
        for slot in slots(position) {
            self.0[slot] += (bonus - i32::from(self.0[slot]) * bonus.abs() / LIMIT) as i16;
        }
    }
}

fn slots(position: &Position) -> [usize; 3] {
    let pawns = position.role(Role::Pawn);
    let [white, black] = Color::BOTH.map(|side| position.side(side) & !pawns);
    [pawns, white, black].map(|squares| {
        let hash = (squares.0 ^ squares.0 >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> (64 - SLOT_BITS)) as usize * 2 + position.turn() as usize
    })
}

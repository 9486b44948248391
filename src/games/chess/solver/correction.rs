//! Learns during a search by how much the evaluation misjudges positions of a kind.

use multiversion::multiversion;
use prefetch_index::prefetch_index;

use super::Score;
use super::history::{Recent, nudge};
use crate::games::chess::rules::{Color, Position, Role};

const SLOT_BITS: u32 = 15;
const LIMIT: i32 = 1024;
/// So many units of a slot are one point of score.
const GRAIN: i32 = 22;

/// What a position has in common with others: its pawns, each side's other pieces, its material,
/// and the last two moves.
#[derive(Clone, Copy)]
pub struct Kinds([u16; 5]);

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn kinds(position: &Position, recent: Recent) -> Kinds {
    let [last, earlier] = recent;
    let pawns = position.role(Role::Pawn);
    let (white, black) = (position.side(Color::White), position.side(Color::Black));
    let straight = position.straight_sliders();
    let slot = |kind: u64, one: u64, other: u64| {
        let mixed = (one ^ kind).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ other;
        let mixed = (mixed ^ mixed >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> (64 - SLOT_BITS)) as u16 * 2 + position.turn() as u16
    };
    Kinds([
        slot(1, (white & pawns).0, (black & pawns).0),
        slot(2 << 8, (white & !pawns).0, (white & straight).0),
        slot(3 << 8, (black & !pawns).0, (black & straight).0),
        slot(4, 0, material(position)),
        slot(5, 0, (last.index() << 16 | earlier.index()) as u64),
    ])
}

/// How many of each piece there are, four bits a kind.
#[inline(always)]
fn material(position: &Position) -> u64 {
    let mut counts = 0;
    for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        for side in Color::BOTH {
            counts = counts << 4 ^ u64::from(position.pieces(side, role).len());
        }
    }
    counts
}

pub struct Corrections(Box<[i16; 2 << SLOT_BITS]>);

impl Default for Corrections {
    fn default() -> Self {
        Self(Box::new([0; _]))
    }
}

impl Corrections {
    /// Starts fetching them from memory, while the position is judged.
    #[inline]
    pub fn expect(&self, kinds: Kinds) {
        for slot in kinds.0 {
            prefetch_index(&self.0[..], slot.into());
        }
    }

    #[inline]
    pub fn of(&self, kinds: Kinds) -> Score {
        kinds.0.iter().fold(0, |sum, slot| sum + i32::from(self.0[usize::from(*slot)])) / GRAIN
    }

    /// A search of this depth found the position better than its evaluation by `error`.
    pub fn learn(&mut self, kinds: Kinds, error: Score, depth: i32) {
        let bonus = (error * depth / 6).clamp(-LIMIT / 4, LIMIT / 4);
        kinds.0.into_iter().for_each(|slot| nudge(&mut self.0[usize::from(slot)], bonus, LIMIT));
    }
}

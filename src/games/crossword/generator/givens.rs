//! Chooses the syllables that are given. Every word gets one, since clues can be switched off,
//! and keeps a blank; more are given until the solver finds no second fill.

use rand::seq::{IndexedRandom, SliceRandom};

use super::layout::Layout;
use crate::games::crossword::rules::grid::{Cell, Slot};
use crate::games::crossword::solver::{self, Proof};
use crate::games::crossword::words::Lexicon;
use crate::kit::random::Random;

const PROOFS: usize = 48;
const BALANCING_STEPS: usize = 400;

pub fn choose(layout: &Layout, lists: &[&Lexicon], random: &mut Random) -> Option<Vec<bool>> {
    let all = layout.laid().iter().map(|laid| laid.slot);
    let (mut slots, singles): (Vec<Slot>, Vec<Slot>) = all.partition(|slot| slot.length > 1);
    slots.shuffle(random);
    // Only its clue can place a word of one syllable, so it stays out of the proof.
    let mut answers = layout.answers().to_vec();
    singles.iter().for_each(|single| answers[single.start] = None);
    let mut givens = Givens { slots, given: vec![false; answers.len()] };
    let mut last_given = None;
    for _ in 0..PROOFS {
        givens.balance(last_given, random)?;
        match solver::prove(&givens.slots, &answers, &givens.given, lists) {
            Proof::Unique => return Some(givens.given),
            Proof::Doubt(cells) => last_given = Some(givens.flip_one(&cells, random)?),
        }
    }
    None
}

struct Givens {
    slots: Vec<Slot>,
    given: Vec<bool>,
}

impl Givens {
    /// Gives every word both a given syllable and a blank, leaving the `pinned` cell as it is.
    fn balance(&mut self, pinned: Option<Cell>, random: &mut Random) -> Option<()> {
        for _ in 0..BALANCING_STEPS {
            let is_uniform =
                |slot: &&Slot| slot.cells().all(|cell| self.given[cell] == self.given[slot.start]);
            let Some(slot) = self.slots.iter().find(is_uniform) else { return Some(()) };
            let cells: Vec<Cell> = slot.cells().filter(|cell| Some(*cell) != pinned).collect();
            self.flip_one(&cells, random)?;
        }
        None
    }

    /// Turns one of `cells` from blank to given or back, if possible without unbalancing a word.
    fn flip_one(&mut self, cells: &[Cell], random: &mut Random) -> Option<Cell> {
        let is_safe = |cell: &Cell| {
            let has_a_like = |slot: &Slot| {
                slot.cells().any(|other| other != *cell && self.given[other] == self.given[*cell])
            };
            self.slots.iter().filter(|slot| slot.cells().any(|own| own == *cell)).all(has_a_like)
        };
        let safe: Vec<Cell> = cells.iter().copied().filter(is_safe).collect();
        let cell = *safe.choose(random).or_else(|| cells.choose(random))?;
        self.given[cell] ^= true;
        Some(cell)
    }
}

//! Proves that the tiles fill a grid in one way only, by searching for a second.

pub mod hint;

use crate::games::crossword::rules::grid::{Cell, Slot};
use crate::games::crossword::words::hangul::LONGEST;
use crate::games::crossword::words::{Lexicon, Tier, fits};

/// How many words one search may look at before it gives up.
const BUDGET: usize = 400_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Proof {
    Unique,
    /// These blanks differ in a second fill. If the search gave up, they are those of the word
    /// that could be filled in the most ways.
    Doubt(Vec<Cell>),
}

/// A syllable's place among the different ones in the tray.
type Kind = u16;

/// A word's blanks, and the ways in which the tray could fill them.
struct Gap {
    blanks: Vec<Cell>,
    ways: Vec<[Kind; LONGEST]>,
}

struct Search {
    gaps: Vec<Gap>,
    intended: Vec<Option<Kind>>,
    filled: Vec<Option<Kind>>,
    /// The tiles of each kind still in the tray.
    stock: Vec<usize>,
    looked_at: usize,
}

enum Stop {
    SecondFill,
    OutOfBudget,
}

/// Any word of any of the `lists` may go in any slot, even twice.
pub fn prove(
    slots: &[Slot],
    answers: &[Option<char>],
    given: &[bool],
    lists: &[&Lexicon],
) -> Proof {
    let missing = |cell: Cell| if given[cell] { None } else { answers[cell] };
    let mut kinds: Vec<char> = (0..answers.len()).filter_map(missing).collect();
    kinds.sort_unstable();
    let stock = kinds.chunk_by(char::eq).map(<[char]>::len).collect();
    kinds.dedup();
    let kind_of = |syllable| kinds.binary_search(&syllable).ok().map(|kind| kind as Kind);

    let gap = |slot: &Slot| {
        let pattern: Vec<_> =
            slot.cells().map(|c| if given[c] { answers[c] } else { None }).collect();
        let words = lists.iter().flat_map(|list| list.shortlist(&pattern, Tier::Rare).iter());
        let way = |word: &[char]| {
            let needed = word.iter().zip(&pattern).filter(|(_, known)| known.is_none());
            let mut way = [0; LONGEST];
            for (kind, (syllable, _)) in way.iter_mut().zip(needed) {
                *kind = kind_of(*syllable)?;
            }
            Some(way)
        };
        let fitting = words.filter(|entry| fits(&entry.word, &pattern));
        let mut ways: Vec<_> = fitting.filter_map(|entry| way(&entry.word)).collect();
        ways.sort_unstable();
        ways.dedup();
        Gap { blanks: slot.cells().filter(|cell| !given[*cell]).collect(), ways }
    };
    let search = Search {
        gaps: slots.iter().map(gap).collect(),
        intended: (0..answers.len()).map(|cell| kind_of(missing(cell)?)).collect(),
        filled: vec![None; answers.len()],
        stock,
        looked_at: 0,
    };
    search.run()
}

impl Search {
    fn run(mut self) -> Proof {
        let open = self.gaps.iter().map(|gap| gap.ways.len()).enumerate().collect();
        match self.extend(open) {
            Ok(()) => Proof::Unique,
            Err(Stop::SecondFill) => Proof::Doubt(
                (0..self.filled.len()).filter(|&c| self.filled[c] != self.intended[c]).collect(),
            ),
            Err(Stop::OutOfBudget) => {
                let loosest = self.gaps.into_iter().max_by_key(|gap| gap.ways.len());
                Proof::Doubt(loosest.map(|gap| gap.blanks).unwrap_or_default())
            }
        }
    }

    /// `open` holds each unfilled gap, with how many of its first ways are still possible.
    fn extend(&mut self, mut open: Vec<(usize, usize)>) -> Result<(), Stop> {
        if self.looked_at > BUDGET {
            return Err(Stop::OutOfBudget);
        }
        if !self.narrow(&mut open) {
            return Ok(());
        }
        let Some(tightest) = (0..open.len()).min_by_key(|at| open[*at].1) else {
            return if self.filled == self.intended { Ok(()) } else { Err(Stop::SecondFill) };
        };
        let (gap, possible) = open.swap_remove(tightest);
        let blanks = self.gaps[gap].blanks.iter().copied().enumerate();
        let fresh: Vec<_> = blanks.filter(|(_, cell)| self.filled[*cell].is_none()).collect();
        for way in 0..possible {
            let way = self.gaps[gap].ways[way];
            for &(at, cell) in &fresh {
                self.filled[cell] = Some(way[at]);
                self.stock[usize::from(way[at])] -= 1;
            }
            self.extend(open.clone())?;
            for &(at, cell) in &fresh {
                self.filled[cell] = None;
                self.stock[usize::from(way[at])] += 1;
            }
        }
        Ok(())
    }

    /// Moves the ways that are no longer possible behind the others, so that backing up need only
    /// restore a count. Says whether every gap still has a way, and every tile a use.
    fn narrow(&mut self, open: &mut [(usize, usize)]) -> bool {
        let mut has_use = vec![false; self.stock.len()];
        for (gap, possible) in open {
            let Gap { blanks, ways } = &mut self.gaps[*gap];
            self.looked_at += *possible;
            for way in (0..*possible).rev() {
                if is_possible(blanks, &ways[way], &self.filled, &self.stock) {
                    let used = blanks.iter().zip(ways[way]);
                    for (_, kind) in used.filter(|(cell, _)| self.filled[**cell].is_none()) {
                        has_use[usize::from(kind)] = true;
                    }
                } else {
                    *possible -= 1;
                    ways.swap(way, *possible);
                }
            }
            if *possible == 0 {
                return false;
            }
        }
        self.stock.iter().zip(has_use).all(|(left, has_use)| *left == 0 || has_use)
    }
}

fn is_possible(blanks: &[Cell], way: &[Kind], filled: &[Option<Kind>], stock: &[usize]) -> bool {
    blanks.iter().enumerate().all(|(at, cell)| match filled[*cell] {
        Some(kind) => kind == way[at],
        None => {
            let takes_one =
                |&other: &usize| way[other] == way[at] && filled[blanks[other]].is_none();
            (0..at).filter(takes_one).count() < stock[usize::from(way[at])]
        }
    })
}

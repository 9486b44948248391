//! Climbs to a well filled grid, by clearing a part of it and growing that part again.

use std::cmp::{Reverse, max_by_key};

use rand::RngExt;

use super::growth::{self, Stock};
use super::layout::Layout;
use crate::kit::random::Random;

/// How often a part of the grid is cleared and grown again, for each cell of its side.
const REGROWTHS: usize = 8;
const REGROWTHS_WHILE_SPARSE: usize = 24;
/// The player's own words are few and hard to join, and every one that fits counts.
const REGROWTHS_FOR_OWN_WORDS: usize = 12;
/// The words up to so many steps from a cell are cleared.
const WIDEST_CLEARING: usize = 4;
/// So many cells in a hundred are open in a grid that looks full.
const FILLED_CELLS: usize = 45;
/// Without tiles the crossings are the only help: so many cells in a hundred belong to two words.
const CROSSED_CELLS: usize = 65;
/// And so many words in a hundred are longer than two syllables.
const LONG_WORDS: usize = 34;

/// `None` if too few words could be joined, or a newspaper's grid is not full and dense.
pub fn lay<'a>(stock: &Stock<'a>, is_newspaper: bool, random: &mut Random) -> Option<Layout<'a>> {
    let size = stock.size;
    let has_enough = |layout: &Layout| layout.laid().len() >= (2 * size).saturating_sub(10).max(6);
    let mut best = Layout::new(size);
    // A list with more words than the grid has cells fills it without any care.
    if let Some(list) = stock.own.filter(|list| list.entries().len() < size * size) {
        best = join_own(stock, list.entries().len(), random);
        if has_enough(&best) {
            return Some(best.centred());
        }
    }
    let shortfall = |layout: &Layout| if is_newspaper { shortfall(layout) } else { 0 };
    let is_sparse = |layout: &Layout| {
        shortfall(layout) > 0 || 100 * layout.filled_cells() < FILLED_CELLS * size * size
    };
    for round in 0..REGROWTHS_WHILE_SPARSE * size {
        if round >= REGROWTHS * size && !is_sparse(&best) {
            break;
        }
        // A few words in a corner are easily dense. So density counts for little until the grid
        // has had time to fill.
        let strictness = 1 + round / size;
        let merit = |layout: &Layout| {
            let worth =
                (100 * layout.crossings()) as isize - (strictness * shortfall(layout)) as isize;
            (has_enough(layout), layout.own_words(), worth)
        };
        let grown = growth::grow(cleared(&best, random), stock, random);
        // A tie goes to the new layout, to keep moving on the flat.
        best = max_by_key(best, grown, merit);
    }
    (has_enough(&best) && !(is_newspaper && is_sparse(&best))).then(|| best.centred())
}

/// As many of the player's words as can be joined, by as few others as possible.
fn join_own<'a>(stock: &Stock<'a>, wanted: usize, random: &mut Random) -> Layout<'a> {
    let mut best = Layout::new(stock.size);
    for _ in 0..REGROWTHS_FOR_OWN_WORDS * stock.size {
        let grown = growth::grow(cleared(&best, random).pruned().centred(), stock, random).pruned();
        best = max_by_key(best, grown, |layout| (layout.own_words(), Reverse(layout.laid().len())));
        if best.own_words() == wanted {
            break;
        }
    }
    best
}

fn cleared<'a>(layout: &Layout<'a>, random: &mut Random) -> Layout<'a> {
    let centre = random.random_range(0..layout.answers().len());
    layout.cleared_around(centre, random.random_range(1..=WIDEST_CLEARING))
}

/// How far a layout is from the newspaper's density, in hundredths of a cell or a word.
fn shortfall(layout: &Layout) -> usize {
    let long = layout.laid().iter().filter(|laid| laid.slot.length > 2).count();
    (CROSSED_CELLS * layout.filled_cells()).saturating_sub(100 * layout.crossings())
        + (LONG_WORDS * layout.laid().len()).saturating_sub(100 * long)
}

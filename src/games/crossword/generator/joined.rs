//! Climbs to a well filled grid, by clearing a part of it and growing that part again.

use std::cmp::{Reverse, max_by_key};

use rand::RngExt;

use super::growth::{self, Purpose, Stock};
use super::layout::Layout;
use crate::games::crossword::rules::level::Mode;
use crate::kit::random::Random;

/// How often a part of the grid is cleared and grown again, for each cell of its side.
const REGROWTHS: usize = 8;
const REGROWTHS_WHILE_SPARSE: usize = 24;
/// The player's own words are few and hard to join, and every one that fits counts.
const REGROWTHS_FOR_OWN_WORDS: usize = 20;
/// The words up to so many steps from a cell are cleared.
const WIDEST_CLEARING: usize = 4;
/// Without tiles the crossings are the only help: so many cells in a hundred belong to two words.
const CROSSED_CELLS: usize = 65;
/// And so many words in a hundred are longer than two syllables.
const LONG_WORDS: usize = 34;

/// `None` if too few words could be joined, or a grid for clues `must_be_dense` and is not.
pub fn lay<'a>(
    stock: &Stock<'a>,
    mode: Mode,
    must_be_dense: bool,
    random: &mut Random,
) -> Option<Layout<'a>> {
    let size = stock.size;
    let mut best = Layout::new(size);
    let regrown = |best: &Layout<'a>, least, random: &mut Random| {
        let centre = random.random_range(0..size * size);
        let cleared = best.cleared_around(centre, random.random_range(1..=WIDEST_CLEARING));
        growth::grow(cleared, stock, least, random)
    };
    // A list with more words than the grid has cells fills it without any care.
    let wanted = stock.own.map_or(0, |list| list.entries().len());
    if (1..size * size).contains(&wanted) {
        for _ in 0..REGROWTHS_FOR_OWN_WORDS * size {
            let grown = regrown(&best, Purpose::Bridge, random);
            // A tie goes to the new layout, to keep moving on the flat.
            best = max_by_key(best, grown, Layout::own_words);
            if best.own_words() == wanted {
                break;
            }
        }
        best = growth::grow(best, stock, Purpose::Filler, random);
    }
    let has_enough = |layout: &Layout| layout.laid().len() >= (2 * size).saturating_sub(10).max(6);
    let merit = |layout: &Layout| {
        let shortfall = if mode == Mode::Clues { shortfall(layout) } else { 0 };
        (has_enough(layout), layout.own_words(), Reverse(shortfall), layout.crossings())
    };
    let is_sparse = |layout: &Layout| mode == Mode::Clues && shortfall(layout) > 0;
    for round in 0..REGROWTHS_WHILE_SPARSE * size {
        if round >= REGROWTHS * size && !(must_be_dense && is_sparse(&best)) {
            break;
        }
        let grown = regrown(&best, Purpose::Filler, random);
        best = max_by_key(best, grown, merit);
    }
    (has_enough(&best) && !(must_be_dense && is_sparse(&best))).then_some(best)
}

/// How far a layout is from the newspaper's density, in hundredths of a cell or a word.
fn shortfall(layout: &Layout) -> usize {
    let long = layout.laid().iter().filter(|laid| laid.slot.length > 2).count();
    (CROSSED_CELLS * layout.filled_cells()).saturating_sub(100 * layout.crossings())
        + (LONG_WORDS * layout.laid().len()).saturating_sub(100 * long)
}

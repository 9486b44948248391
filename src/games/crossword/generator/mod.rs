//! Deals a puzzle: lay words, choose the given syllables, and prove that one solution is left.

mod givens;
mod growth;
mod layout;

use std::cmp::max_by_key;

use growth::Purpose;
use layout::Layout;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::games::crossword::rules::level::Level;
use crate::games::crossword::rules::puzzle::{Plan, Puzzle, Word};
use crate::games::crossword::words::{self, Lexicon};
use crate::kit::random;
use crate::kit::random::Random;

/// Each starts from an empty grid. With the built-in list the first nearly always succeeds.
const ATTEMPTS: u64 = 24;
/// How often a part of the grid is cleared and grown again, for each cell of its side.
const REGROWTHS: usize = 8;
/// The player's own words are few and hard to join, and every one that fits counts.
const REGROWTHS_FOR_OWN_WORDS: usize = 80;
/// The words up to so many steps from a cell are cleared.
const WIDEST_CLEARING: usize = 4;

#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub size: usize,
    pub level: Level,
    /// The player's list. Its words come first, and built-in ones join them up.
    pub own: Option<&'a Lexicon>,
}

/// `None` if no attempt gave a fair puzzle, which takes a list of near-identical words.
pub fn generate(recipe: Recipe, seed: u64) -> Option<Puzzle> {
    let lists: Vec<&Lexicon> = recipe.own.into_iter().chain([words::built_in()]).collect();
    (0..ATTEMPTS).find_map(|attempt| {
        let random = &mut random::stream(seed, attempt);
        let layout = best_layout(recipe, random);
        if layout.laid().len() < fewest_words(recipe.size) {
            return None;
        }
        let given = givens::choose(&layout, &lists, random)?;
        plan(recipe, &layout, &given, random).try_into().ok()
    })
}

fn fewest_words(size: usize) -> usize {
    (2 * size).saturating_sub(10).max(6)
}

/// Climbs from one layout to the next. A tie goes to the new one, to keep moving on the flat.
fn best_layout<'a>(recipe: Recipe<'a>, random: &mut Random) -> Layout<'a> {
    let mut best = Layout::new(recipe.size);
    let regrown = |best: &Layout<'a>, least, random: &mut Random| {
        let centre = random.random_range(0..recipe.size * recipe.size);
        let cleared = best.cleared_around(centre, random.random_range(1..=WIDEST_CLEARING));
        growth::grow(cleared, recipe, least, random)
    };
    // A list with more words than the grid has cells fills it without any care.
    let wanted = recipe.own.map_or(0, |list| list.entries().len());
    if (1..recipe.size * recipe.size).contains(&wanted) {
        for _ in 0..REGROWTHS_FOR_OWN_WORDS * recipe.size {
            let grown = regrown(&best, Purpose::Bridge, random);
            best = max_by_key(best, grown, Layout::own_words);
            if best.own_words() == wanted {
                break;
            }
        }
        best = growth::grow(best, recipe, Purpose::Filler, random);
    }
    let merit = |layout: &Layout| {
        let words = layout.laid().len();
        (words >= fewest_words(recipe.size), layout.own_words(), words + layout.loops())
    };
    for _ in 0..REGROWTHS * recipe.size {
        let grown = regrown(&best, Purpose::Filler, random);
        best = max_by_key(best, grown, merit);
    }
    best
}

fn plan(recipe: Recipe, layout: &Layout, given: &[bool], random: &mut Random) -> Plan {
    let word = |laid: &layout::Laid| Word {
        word: laid.entry.word,
        start: laid.slot.start,
        direction: laid.slot.direction,
        meaning: words::meaning_or_built_in(&laid.entry.word, &laid.entry.meaning),
        own: laid.is_own,
    };
    let mut words: Vec<Word> = layout.laid().iter().map(word).collect();
    words.sort_by_key(|word| (word.start, word.direction));
    let blanks = layout.answers().iter().zip(given).filter(|(_, given)| !**given);
    let mut tiles: Vec<char> = blanks.filter_map(|(answer, _)| *answer).collect();
    tiles.shuffle(random);
    let given = (0..given.len()).filter(|cell| given[*cell]).collect();
    Plan { size: recipe.size, level: recipe.level, words, given, tiles }
}

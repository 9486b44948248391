//! Moves, and what a save may say.

use madang::internals::crossword::{
    Board, Home, Illegal, Level, Move, Puzzle, Recipe, Square, Standing, generate,
};
use madang::internals::history::History;
use madang::internals::random;
use rand::RngExt;
use serde_json::{Value, json};

use super::small_puzzle;

/// The tiles of the small puzzle.
const NA: usize = 0;
const GAE: usize = 1;
const JI: usize = 2;

fn after(moves: &[Move]) -> History<Board> {
    let mut game = History::new(serde_json::from_value(small_puzzle()).unwrap()).unwrap();
    moves.iter().for_each(|step| game.play(*step).unwrap());
    game
}

fn place(tile: usize, cell: usize) -> Move {
    Move::Place { tile, cell }
}

#[test]
fn a_word_locks_as_soon_as_it_is_right() {
    let mut game = after(&[place(JI, 1)]);
    assert_eq!(game.state().square(1), Square::Filled(JI));
    game.play(place(GAE, 2)).unwrap();
    assert_eq!(game.state().square(1), Square::Locked('지'));
    assert_eq!(game.play(Move::Take { cell: 2 }), Err(Illegal::Locked));
    assert_eq!(game.play(place(JI, 15)), Err(Illegal::NoTile));
    assert_eq!(game.play(place(NA, 3)), Err(Illegal::Blocked));
}

#[test]
fn a_full_word_is_wrong_until_its_tile_is_replaced() {
    let mut game = after(&[place(JI, 1), place(NA, 2)]);
    assert_eq!(game.state().standing(game.setup(), 0), Standing::Wrong);
    game.play(place(GAE, 2)).unwrap();
    assert_eq!(game.state().home(NA), Home::Tray);
    assert_eq!(game.state().standing(game.setup(), 0), Standing::Solved);
}

#[test]
fn a_hint_fetches_its_tile_from_elsewhere_on_the_grid() {
    let game = after(&[place(JI, 16), Move::Hint { cell: 1 }]);
    assert_eq!(
        [1, 16].map(|cell| game.state().square(cell)),
        [Square::Locked('지'), Square::Empty]
    );
}

#[test]
fn a_hint_leaves_a_well_placed_twin_alone() {
    let game = after(&[place(GAE, 2), place(3, 16), Move::Hint { cell: 15 }]);
    assert_eq!([2, 16].map(|cell| game.state().square(cell)), [Square::Filled(GAE), Square::Empty]);
}

#[test]
fn there_are_three_hints() {
    let mut game = after(&[1, 2, 15].map(|cell| Move::Hint { cell }));
    assert_eq!(game.play(Move::Hint { cell: 16 }), Err(Illegal::NoHint));
}

#[test]
fn random_play_loses_no_tile_and_locks_only_what_is_right() {
    let random = &mut random::seeded(5);
    let puzzle = generate(Recipe::new(7, Level::Easy), 5).unwrap();
    let mut game = History::<Board>::new(puzzle.clone()).unwrap();
    for _ in 0..100_000 {
        let (cell, tile) =
            (random.random_range(0..51), random.random_range(0..=puzzle.tiles().len()));
        let step =
            [Move::Take { cell }, Move::Hint { cell }].get(random.random_range(0..30)).copied();
        if game.play(step.unwrap_or(place(tile, cell))).is_err() {
            continue;
        }
        let board = game.state();
        let in_tray = (0..puzzle.tiles().len()).filter(|tile| board.home(*tile) == Home::Tray);
        let empty = puzzle.cells().filter(|cell| board.square(*cell) == Square::Empty);
        assert_eq!(in_tray.count(), empty.count());
        for cell in puzzle.cells() {
            match board.square(cell) {
                Square::Locked(syllable) => assert_eq!(Some(syllable), puzzle.answer(cell)),
                Square::Filled(tile) => assert_eq!(board.home(tile), Home::Loose(cell)),
                _ => {}
            }
        }
    }
    assert!(game.state().is_cleared());
}

#[test]
fn an_edited_puzzle_is_refused_with_its_cause() {
    let edits: [(&str, Value, &str); 10] = [
        ("/size", json!(99), "size must be from 1 to 25"),
        ("/words", json!([]), "nothing to fill in"),
        ("/words/0/start", json!(5), "무지개 runs off the grid"),
        ("/words/0/start", json!(u64::MAX), "무지개 runs off the grid"),
        ("/words/1/word", json!("가우개"), "가우개 does not fit"),
        ("/words/1/word", json!("abc"), "not all Hangul"),
        ("/words/2/start", json!(35), "not all connected"),
        ("/words/2/start", json!(9), "does not fit"),
        ("/given", json!([0, 1, 2]), "무지개 has no blank"),
        ("/tiles/0", json!("가"), "not the missing syllables"),
    ];
    for (pointer, value, cause) in edits {
        let mut puzzle = small_puzzle();
        *puzzle.pointer_mut(pointer).unwrap() = value;
        let refusal = serde_json::from_value::<Puzzle>(puzzle).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{pointer}: {refusal}");
    }
}

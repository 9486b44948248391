//! What the generator deals.

use madang::internals::crossword::{Level, Lexicon, Puzzle, Recipe, built_in, generate, read_list};

use super::CLASS_LIST;
use super::checker::Sheet;

fn deal(size: usize, level: Level, seed: u64) -> Puzzle {
    generate(Recipe { size, level, own: None }, seed).unwrap()
}

/// Deals from a list of the player's own, and checks the result against both lists.
fn deal_own(list: &str, size: usize, seed: u64) -> Puzzle {
    let own = Lexicon::new(read_list(list.replace(' ', "\n").as_bytes()).unwrap().entries);
    let puzzle = generate(Recipe { size, level: Level::Normal, own: Some(&own) }, seed).unwrap();
    let words: Vec<Vec<char>> = own.entries().iter().map(|entry| entry.word.to_vec()).collect();
    assert_eq!(Sheet::of(&puzzle).fault(&words), None, "{size} {seed}");
    puzzle
}

fn own_words(puzzle: &Puzzle) -> usize {
    puzzle.words().iter().filter(|word| word.own).count()
}

/// Consecutive seeds go through every size at every level.
fn check_seeds(count: u64) {
    for seed in 0..count {
        let (size, level) = (7 + seed as usize % 7, Level::ALL[seed as usize % 3]);
        let fault = Sheet::of(&deal(size, level, seed)).fault(&[]);
        assert_eq!(fault, None, "{size} {level:?} {seed}");
    }
}

#[test]
fn every_puzzle_keeps_every_rule_and_has_one_solution() {
    check_seeds(105);
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn so_do_a_hundred_thousand() {
    check_seeds(100_000);
}

#[test]
fn the_checker_sees_a_second_solution() {
    let cells = |text: &str| {
        let padded = text.chars().chain(std::iter::repeat('.')).take(49);
        padded.map(|c| Some(c).filter(|c| *c != '.')).collect()
    };
    let mut sheet = Sheet {
        size: 7,
        rarest_tier: 3,
        answers: cells("월요일...........화요일"),
        givens: cells(".요일............요일"),
        tiles: vec!['월', '화'],
        listed: Vec::new(),
    };
    let days = ["월요일", "화요일"].map(|day| day.chars().collect());
    assert_eq!(sheet.count_fills(&days), 2);
    (sheet.givens, sheet.tiles) = (cells("월요.............요일"), vec!['일', '화']);
    assert_eq!(sheet.count_fills(&days), 1);
}

#[test]
fn grids_are_well_filled_even_from_everyday_words() {
    for (size, wanted) in [(7, 13), (9, 20), (11, 29), (13, 40)] {
        let counts = (0..15).map(|seed| deal(size, Level::Easy, seed).words().len());
        assert!(counts.filter(|count| *count >= wanted).count() >= 8, "{size}");
    }
}

#[test]
fn a_seed_always_deals_the_same_puzzle() {
    let dealt = |seed| serde_json::to_string(&deal(9, Level::Normal, seed)).unwrap();
    assert_eq!(dealt(1), dealt(1));
    assert_ne!(dealt(1), dealt(2));
}

#[test]
fn every_line_of_the_built_in_list_is_read() {
    let lines = include_str!("../../../words/list.tsv").lines().count();
    assert_eq!(built_in().entries().len(), lines);
}

#[test]
fn a_class_list_is_joined_up_with_built_in_words() {
    let puzzle = deal_own(CLASS_LIST, 13, 1);
    assert!(own_words(&puzzle) >= 22, "{}", own_words(&puzzle));
    assert!(puzzle.words().len() > own_words(&puzzle));
}

#[test]
fn own_words_may_be_alike_and_still_leave_one_solution() {
    for seed in 0..4 {
        let days = deal_own("월요일 화요일 수요일 목요일 금요일 토요일 일요일", 11, seed);
        assert_eq!(own_words(&days), 7);
        assert_eq!(own_words(&deal_own("사과", 7, seed)), 1);
    }
}

#[test]
fn generation_ends_when_no_fair_puzzle_exists() {
    let own = Lexicon::new(read_list("뷁쀍".as_bytes()).unwrap().entries);
    assert!(generate(Recipe { size: 7, level: Level::Easy, own: Some(&own) }, 1).is_none());
}

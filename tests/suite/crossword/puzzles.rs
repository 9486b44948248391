//! What the generator deals.

use clap::ValueEnum;
use madang::internals::crossword::{
    Level, Mode, NoPuzzle, Puzzle, Recipe, Source, Topic, built_in, generate,
};

use super::checker::Sheet;
use super::{CLASS_LIST, list_of, words_of};

fn deal(size: usize, level: Level, seed: u64) -> Puzzle {
    generate(Recipe::new(size, level), seed).unwrap()
}

/// Deals from a list of the player's own, and checks the result against both lists.
fn deal_own(list: &str, size: usize, seed: u64) -> Puzzle {
    let own = list_of(list, 2);
    let puzzle =
        generate(Recipe { source: Source::Own(&own), ..Recipe::new(size, Level::Normal) }, seed)
            .unwrap();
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
        let (size, level) = (7 + seed as usize % 7, Level::ALL[seed as usize % 4]);
        let fault = Sheet::of(&deal(size, level, seed)).fault(&[]);
        assert_eq!(fault, None, "{size} {level:?} {seed}");
    }
}

#[test]
fn every_puzzle_keeps_every_rule_and_has_one_solution() {
    check_seeds(56);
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
        has_tiles: true,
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
        let counts = (0..5).map(|seed| deal(size, Level::Easy, seed).words().len());
        assert!(counts.filter(|count| *count >= wanted).count() >= 3, "{size}");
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
    assert!(own_words(&puzzle) >= 15, "{}", own_words(&puzzle));
    assert!(puzzle.words().len() > own_words(&puzzle));
}

#[test]
fn own_words_may_be_alike_and_still_leave_one_solution() {
    for seed in 0..2 {
        let days = deal_own("월요일 화요일 수요일 목요일 금요일 토요일 일요일", 11, seed);
        assert!(own_words(&days) >= 5);
        assert_eq!(own_words(&deal_own("사과", 7, seed)), 1);
    }
}

#[test]
fn generation_ends_when_no_fair_puzzle_exists() {
    let own = list_of("뷁쀍", 2);
    let recipe = Recipe { source: Source::Own(&own), ..Recipe::new(7, Level::Easy) };
    assert_eq!(generate(recipe, 1).err(), Some(NoPuzzle::Unfair));
}

#[test]
fn grids_for_clues_are_full_and_dense_and_keep_long_words() {
    for seed in 0..14 {
        let (size, level) = (7 + seed as usize % 7, Level::ALL[seed as usize % 4]);
        let sheet = Sheet::of(
            &generate(Recipe { mode: Mode::Clues, ..Recipe::new(size, level) }, seed).unwrap(),
        );
        let (crossed, long) = sheet.shares();
        assert_eq!(sheet.fault(&[]), None, "{seed}");
        assert!(100 * sheet.answers.iter().flatten().count() >= 45 * size * size, "{seed}");
        assert!(crossed >= 0.65 && (1.0 / 3.0..1.0).contains(&long), "{seed}: {crossed} {long}");
    }
}

#[test]
fn every_topic_fills_a_puzzle_by_itself() {
    for (seed, topic) in (0..).zip(Topic::value_variants()) {
        let list = topic.words();
        let recipe = Recipe {
            source: Source::Topic(&list),
            ..Recipe::new(7 + seed as usize % 7, Level::Hard)
        };
        let puzzle = generate(recipe, seed).unwrap();
        assert_eq!(Sheet::of(&puzzle).fault(&[]), None, "{topic:?}");
        assert!(words_of(&puzzle).iter().all(|word| list.find(&word.parse().unwrap()).is_some()));
    }
}

#[test]
fn a_few_words_lie_in_the_middle_of_their_grid() {
    for seed in 0..3 {
        let puzzle = deal_own("학교 사과 친구", 9, seed);
        let lines = |line_of: fn(usize) -> usize| Vec::from_iter(puzzle.open_cells().map(line_of));
        for lines in [lines(|cell| cell / 9), lines(|cell| cell % 9)] {
            let (before, after) = (lines.iter().min().unwrap(), 8 - lines.iter().max().unwrap());
            assert!(before.abs_diff(after) <= 1, "{seed}: {before} {after}");
        }
    }
}

#[test]
fn every_filler_leads_to_a_word_of_the_list() {
    let puzzle = deal_own(CLASS_LIST, 13, 2);
    for (index, word) in puzzle.words().iter().enumerate().filter(|(_, word)| !word.own) {
        let crossed = puzzle.slot(index).cells().filter(|cell| puzzle.words_at(*cell).count() == 2);
        assert!(crossed.count() >= 2, "{}", word.word);
    }
}

#[test]
fn a_magician_is_never_dealt_with_a_wizard() {
    let entry = |word: &str| built_in().find(&word.parse().unwrap()).unwrap();
    assert!(entry("마술사").rivals(entry("마법사")) && entry("달걀").rivals(entry("계란")));
    assert!(!entry("마술사").rivals(entry("계란")));
}

#[test]
fn fillers_are_no_harder_than_the_list() {
    let puzzle = deal_own("학교 사과 친구 의자 가방 연필 선생님", 9, 1);
    let tiers = words_of(&puzzle)
        .into_iter()
        .map(|word| built_in().find(&word.parse().unwrap()).unwrap().tier);
    assert_eq!(tiers.max().unwrap() as u8, 0);
}

#[test]
fn a_list_alone_grows_its_grid_up_to_a_limit() {
    let alone = |count| {
        let words = built_in().entries().iter().filter(|entry| entry.word.len() == 3).step_by(50);
        let list = list_of(
            &Vec::from_iter(words.take(count).map(|entry| entry.word.to_string())).join(" "),
            1,
        );
        generate(Recipe { source: Source::Alone(&list), ..Recipe::new(7, Level::Normal) }, 1)
    };
    for count in [1, 10, 60] {
        assert_eq!(alone(count).unwrap().words().len(), count);
    }
    assert_eq!(alone(101).err(), Some(NoPuzzle::TooMany));
}

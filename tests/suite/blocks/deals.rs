//! What is dealt.

use madang::internals::blocks::generator;
use madang::internals::blocks::rules::board::{Board, Size};
use madang::internals::blocks::rules::cells::spots;
use madang::internals::blocks::rules::fit;
use madang::internals::blocks::rules::moves::Mode;
use madang::internals::blocks::rules::piece::{Color, Piece};
use madang::internals::blocks::rules::rewards::TOP_LEVEL;
use madang::internals::blocks::rules::shape::Shape;
use madang::internals::random;
use rand::RngExt;

use super::{games, plain};

fn many_pieces(level: u32) -> Vec<Piece> {
    let mut random = random::seeded(7);
    (0..12_800).flat_map(|_| generator::blind_hand(&mut random, level)).collect()
}

#[test]
fn a_seed_deals_the_same_hands_on_every_machine() {
    let mut hands = String::new();
    for mode in [Mode::Classic, Mode::Fair] {
        let mut random = random::seeded(5);
        let crowded = games::whole(mode, Size::Eight, 2).state().board;
        let first = generator::setup(mode, Size::Ten, 20270301).hand;
        for hand in [first, generator::fair_hand(&mut random, TOP_LEVEL, crowded)] {
            hands += &format!("{}\n", serde_json::to_string(&hand).unwrap());
        }
    }
    insta::with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("blocks_hands", hands);
    });
}

#[test]
fn classic_draws_shapes_rotations_and_colours_uniformly() {
    let pieces = many_pieces(1);
    let assert_near = |count: usize, expected: usize| {
        assert!(count.abs_diff(expected) < 4 * expected.isqrt(), "{count}, not {expected}");
    };
    for shape in Shape::DECK {
        let copies = Shape::DECK.iter().filter(|&&other| other == shape).count();
        let count = pieces.iter().filter(|piece| piece.shape == shape).count();
        assert_near(count, pieces.len() * copies / 64);
    }
    for color in Color::ALL {
        assert_near(pieces.iter().filter(|piece| piece.color == color).count(), pieces.len() / 5);
    }
}

#[test]
fn pieces_grow_with_the_level() {
    let cells = |level| many_pieces(level).iter().map(|piece| piece.shape.area()).sum::<u32>();
    let [first, fifth, top] = [1, 5, TOP_LEVEL].map(cells);
    assert!(fifth > first * 11 / 10 && top > fifth * 21 / 20, "{first} {fifth} {top}");
}

#[test]
fn every_fair_hand_in_play_is_placeable_by_the_plain_rules() {
    for (seed, size) in (0..20).zip([Size::Ten, Size::Eight].into_iter().cycle()) {
        let game = games::whole(Mode::Fair, size, seed);
        for state in games::states(&game).filter(|state| !state.hand.contains(&None)) {
            assert!(plain::is_placeable(&plain::board_of(&state), &plain::hand_of(&state)));
        }
    }
}

#[test]
fn fair_finds_a_hand_for_boards_that_are_all_but_full() {
    let mut random = random::seeded(3);
    for round in 0..600 {
        let size = if round % 2 == 0 { Size::Ten } else { Size::Eight };
        let chance = random.random_range(0.5..1.0);
        let off_diagonal = spots(size.all_cells()).filter(|spot| spot.row != spot.column);
        let cells =
            off_diagonal.filter(|_| random.random_bool(chance)).map(|spot| spot.cell()).sum();
        let board = Board::empty(size).fill(cells).0;
        let hand = generator::fair_hand(&mut random, TOP_LEVEL, board);
        assert!(fit::is_placeable(board, hand.map(|piece| Some(piece.shape))));
    }
}

#[test]
fn a_seed_deals_combo_the_hands_of_fair_and_only_the_score_differs() {
    let [fair, combo] = [Mode::Fair, Mode::Combo].map(|mode| games::whole(mode, Size::Ten, 4));
    assert_eq!(fair.moves(), combo.moves());
    assert!(fair.state().score > 300 && combo.state().score > fair.state().score);
}

#[test]
fn undo_never_changes_what_the_same_moves_are_dealt() {
    for (mode, size) in games::VARIANTS {
        let mut game = games::whole(mode, size, 9);
        let moves = game.moves().to_vec();
        while game.undo() {}
        for step in &moves {
            games::play(&mut game, step.play);
            game.undo();
            games::play(&mut game, step.play);
        }
        assert_eq!(game.moves(), moves);
    }
}

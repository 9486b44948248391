//! The names of tactics and of openings.

use std::collections::HashSet;

use madang::internals::chess::rules::{Move, Opponent, Position, Role};
use madang::internals::chess::solver::motif::{self, Motif};
use madang::internals::chess::solver::opening::Opening;
use madang::internals::chess::solver::recall;
use madang::internals::random;

use super::{position, type_moves};
use crate::support::{Home, assert_shows};

fn line(mut position: Position, moves: &str) -> Vec<Move> {
    let play = |written| {
        let step = position.read_move(written).unwrap();
        position = position.after(step);
        step
    };
    moves.split(' ').map(play).collect()
}

#[test]
fn each_motif_is_named_in_its_textbook_position() {
    use Motif::*;
    let cases: [(&str, &str, &[Motif]); 12] = [
        ("6rk/6pp/8/6N1/8/8/8/6K1 w", "Nf7", &[SmotheredMate, Mate]),
        ("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8", &[BackRankMate, Mate]),
        ("6k1/p7/8/3b4/8/8/8/3R2K1 w", "Rxd5", &[HangingPiece]),
        ("r3k3/p7/8/3N4/8/8/P7/6K1 w", "Nc7 Kd7 Nxa8", &[Fork]),
        ("q3k3/8/8/8/8/8/8/6KR w", "Rh8 Ke7 Rxa8", &[Skewer]),
        ("6k1/3q1pp1/8/8/8/3B4/8/3R2K1 w", "Bh7 Kxh7 Rxd7", &[Discovery]),
        ("4k3/8/3p4/4n3/8/8/5P2/4R1K1 w", "f4 Kd7 fxe5", &[Pin]),
        ("N1k5/p7/1p6/8/8/8/8/6K1 b", "Kb7 Nxb6 axb6", &[TrappedPiece]),
        ("6k1/6p1/5n2/3b2B1/8/8/8/3R2K1 w", "Bxf6 gxf6 Rxd5", &[RemovedGuard]),
        ("3qk3/5p2/8/8/2B5/8/8/3Q2K1 w", "Bxf7 Kxf7 Qxd8", &[Deflection]),
        ("8/P6k/8/8/8/8/8/6K1 w", "a8=Q", &[Promotion]),
        ("1r4k1/5ppp/8/8/8/Q7/5PPP/6K1 w", "h3", &[Defence]),
    ];
    for (fen, moves, expected) in cases {
        let start = position(fen);
        assert_eq!(motif::find(&start, &line(start, moves)), expected, "{fen}: {moves}");
    }
}

#[test]
fn a_fork_that_wins_nothing_is_no_motif_and_one_that_does_has_a_prize() {
    let start = position("r3k3/p7/1b6/3N4/8/8/P7/7K w");
    assert_eq!(motif::find(&start, &line(start, "Nc7 Bxc7 a3")).first(), Some(&Motif::Sacrifice));
    let start = position("r3k3/p7/8/3N4/8/8/P7/6K1 w");
    let moves = line(start, "Nc7 Kd7 Nxa8");
    assert_eq!((motif::gain(&start, &moves), motif::prize(&start, &moves)), (5, Some(Role::Rook)));
}

#[test]
fn an_opening_is_named_by_its_position_and_keeps_its_name() {
    let start = Position::standard();
    let name = |moves| Opening::of_game(&start, line(start, moves)).unwrap().name;
    for moves in ["d4 Nf6 c4 e6 Nc3 Bb4", "c4 e6 Nc3 Bb4 d4 Nf6", "d4 Nf6 c4 e6 Nc3 Bb4 h4 h5"] {
        assert_eq!(name(moves), "Nimzo-Indian Defense");
    }
    let home = Home::new();
    let mut game = home.play(&["chess", "--mode", "two-player"]);
    assert_shows(type_moves(&mut game, "Nf3 Nc6 e4 e5 Bb5"), "C60 Ruy Lopez");
}

#[test]
fn the_book_leads_to_many_openings() {
    let opening = |seed| {
        let (mut random, mut position) = (random::seeded(seed), Position::standard());
        let moves = std::iter::from_fn(|| {
            let step = recall(Opponent::STRONGEST, &position, &mut random)?;
            position = position.after(step);
            Some(step)
        });
        Opening::of_game(&Position::standard(), moves).unwrap().name
    };
    let names: HashSet<&str> = (0..200).map(opening).collect();
    assert!(names.len() >= 80, "{}", names.len());
}

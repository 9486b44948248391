//! Moves and endings, against published counts and against cozy-chess.

use std::collections::BTreeSet;

use madang::internals::chess::rules::{Color, Ending, Position};
use proptest::prelude::*;

use super::{KIWIPETE, after, position, random_game};
use crate::support::{Home, seeded_cases};

#[test]
fn perft_matches_the_published_counts() {
    assert_eq!(Position::standard().perft(4), 197_281);
    for (fen, depth, nodes) in [
        (KIWIPETE, 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62_379),
    ] {
        assert_eq!(position(fen).perft(depth), nodes, "{fen}");
    }
}

#[test]
fn the_perft_command_ends_with_the_count_alone() {
    let home = Home::new();
    assert!(home.stdout(&["chess", "perft", "3"]).ends_with("\n8902\n"));
    assert_eq!(home.stdout(&["chess", "perft", "0"]), "1\n");
    let fen = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9";
    assert!(
        home.stdout(&["chess", "perft", "4", "--fen", fen, "--chess960"]).ends_with("\n326672\n")
    );
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn random_games_have_the_moves_that_cozy_chess_finds(seed: u64) {
        let mut game = random_game(seed).peekable();
        let number = if seed.is_multiple_of(2) { 518 } else { seed % 960 };
        let mut board = cozy_chess::Board::chess960_startpos(number as u32);
        while let Some(ours) = game.next() {
            let mut theirs = BTreeSet::new();
            board.generate_moves(|moves| {
                theirs.extend(moves.into_iter().map(|step| step.to_string()));
                false
            });
            let moves = ours.moves();
            prop_assert_eq!(moves.iter().map(ToString::to_string).collect::<BTreeSet<_>>(), theirs);
            prop_assert_eq!(moves.len() as u32, ours.move_count());
            prop_assert_eq!(ours.is_check(), !board.checkers().is_empty());
            if let Some(step) = moves.iter().find(|step| Some(&ours.after(**step)) == game.peek()) {
                board.play(step.to_string().parse().unwrap());
            }
        }
    }
}

#[test]
fn each_ending_is_found_on_its_move_and_not_before() {
    let start = Position::standard().fen();
    for (fen, moves, ending) in [
        (start.as_str(), "f3 e5 g4 Qh4", Ending::Checkmated(Color::White)),
        (&start, super::SCHOLARS_MATE, Ending::Checkmated(Color::Black)),
        (&start, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", Ending::Repetition),
        // No pawn could take en passant, so the position after e4 counts as the first of three.
        (&start, "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", Ending::Repetition),
        ("7k/8/5K2/6Q1/8/8/8/8 w", "Qg6", Ending::Stalemate),
        ("7k/8/8/8/8/8/R7/K7 w - - 98 80", "Rb2 Kg8", Ending::FiftyMoves),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8", Ending::Checkmated(Color::Black)),
        ("7k/8/8/8/8/8/r7/KN6 w", "Kxa2", Ending::InsufficientMaterial),
        ("2b4k/8/8/8/8/8/r7/KB6 w", "Kxa2", Ending::InsufficientMaterial),
    ] {
        let before = moves.rsplit_once(' ').map_or("", |(before, _)| before);
        assert_eq!(after(position(fen), before).ending(), None, "{moves}");
        assert_eq!(after(position(fen), moves).ending(), Some(ending), "{moves}");
    }
}

#[test]
fn mating_material_depends_on_what_could_block_the_king() {
    for (fen, can_mate) in [
        ("7k/8/8/8/8/8/8/KN6 w", false),
        ("7k/7p/8/8/8/8/8/KN6 w", true),
        ("6qk/8/8/8/8/8/8/KN6 w", false),
        ("6rk/8/8/8/8/8/8/KB6 w", false),
        ("1b5k/8/8/8/8/8/8/KB6 w", true),
        ("7k/8/8/8/8/8/8/KNN5 w", true),
    ] {
        assert_eq!(position(fen).can_mate(Color::White), can_mate, "{fen}");
    }
}

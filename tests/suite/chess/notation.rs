//! FEN and written moves, as people really type them.

use madang::internals::chess::rules::Position;
use proptest::prelude::*;

use super::{KIWIPETE, after, mutations, position, random_game};
use crate::support::seeded_cases;

const FORK: &str = "4k3/4P3/8/8/8/2n5/1P1B4/4K2R w K";

#[test]
fn a_pasted_fen_is_tidied() {
    for (pasted, tidy) in [
        ("  4k3/8/8/8/8/8/8/4K2R   w  K  - ", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R b KQkq e3 3 0", "4k3/8/8/8/8/8/8/4K2R b K - 3 1"),
        ("4k3/8/8/8/8/8/8/3K3R w K - bm Rh8;", "4k3/8/8/8/8/8/8/3K3R w - - 0 1"),
        ("8/8/8/K2pP2r/8/8/8/7k w - d6 0 2", "8/8/8/K2pP2r/8/8/8/7k w - - 0 2"),
        ("8/8/8/K2pP3/8/8/8/7k w - d6 0 2", "8/8/8/K2pP3/8/8/8/7k w - d6 0 2"),
    ] {
        assert_eq!(position(pasted).fen(), tidy);
    }
}

#[test]
fn an_impossible_fen_is_refused_with_its_cause() {
    for (fen, cause) in [
        ("8/8/8/8/8/8/8/4K3 w", "Black must have one king, and has 0"),
        ("4k3/8/8/8/8/8/8/3KK3 w", "White must have one king, and has 2"),
        ("4k2P/8/8/8/8/8/8/4K3 w", "the pawn on h8 is on a back rank"),
        ("4k2R/8/8/8/8/8/8/4K3 w", "Black is in check, but it is not their move"),
        ("4k3/8/8/8/8/8/4K3 w", "a FEN has 8 ranks, and this has 7"),
        ("4k4/8/8/8/8/8/8/4K3 w", "rank 8 does not have 8 squares"),
        (&"8/".repeat(500), "a FEN has at most 256 characters"),
    ] {
        assert_eq!(Position::from_fen(fen, false).unwrap_err().to_string(), cause);
    }
}

#[test]
fn moves_are_read_in_every_usual_spelling() {
    let fork = position("1k6/4P3/8/8/8/2n5/1P1B4/4K2R w K");
    for (typed, san) in [
        ("b4", "b4"),
        ("B4", "b4"),
        ("bxc3", "bxc3"),
        ("Bxc3", "Bxc3"),
        ("be3", "Be3"),
        ("rh5", "Rh5"),
        ("0-0", "O-O"),
        ("o-o", "O-O"),
        ("e1g1", "O-O"),
        ("e1h1", "O-O"),
        ("e7e8n", "e8=N"),
        ("e8=Q+", "e8=Q+"),
        ("B2-B4", "b4"),
        ("Bd2xc3!?", "Bxc3"),
        ("♖h8", "Rh8+"),
        ("e8b", "e8=B"),
    ] {
        assert_eq!(fork.read_move(typed).map(|step| fork.san(step)), Ok(san.to_owned()), "{typed}");
    }
}

#[test]
fn a_refused_move_is_explained() {
    for (fen, typed, reason) in [
        (
            "4k3/4r3/8/8/8/8/4N3/4K3 w",
            "Nc3",
            "The knight on e2 is pinned to the king by the rook on e7",
        ),
        ("4k3/4r3/8/8/8/8/P7/4K3 w", "a3", "The king is in check from the rook on e7"),
        ("4k3/3r4/8/8/8/8/8/4K3 w", "Kd1", "The king would be in check from the rook on d7"),
        (
            "4k3/8/8/8/8/5N2/8/1N2K3 w",
            "Nd2",
            "Nbd2 or Nfd2? The knights on b1 and f3 can both go there",
        ),
        ("4k3/5r2/8/8/8/8/8/4K2R w K", "O-O", "No castling: f1 is attacked"),
        ("4k3/4r3/8/8/8/8/8/4K2R w K", "e1g1", "No castling while in check"),
        ("4k3/8/8/8/8/8/8/RN2K3 w Q", "O-O-O", "No castling: the knight on b1 is in the way"),
        (FORK, "O-O-O", "No castling: the king or that rook has moved"),
        (FORK, "b5", "The pawn on b2 cannot reach b5"),
        (FORK, "Qd4", "No queen can reach d4"),
        ("k7/4P3/8/8/8/8/8/4K3 w", "e8", "Name the piece to promote to, as in e8=Q+"),
    ] {
        assert_eq!(position(fen).read_move(typed).unwrap_err().to_string(), reason);
    }
}

#[test]
fn castling_rights_go_with_the_king_and_the_rook() {
    let start = position("r3k2r/8/8/8/8/8/8/R3K2R w KQkq");
    for (moves, rights) in [("Kf1", "kq"), ("Rb1", "Kkq"), ("Rxh8", "Qq"), ("O-O-O O-O", "-")] {
        assert_eq!(after(start, moves).position().fen().split(' ').nth(2), Some(rights), "{moves}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(12))]

    #[test]
    fn whatever_is_written_reads_back(seed: u64) {
        for position in random_game(seed) {
            prop_assert_eq!(Position::from_fen(&position.fen(), true), Ok(position));
            for step in position.moves() {
                prop_assert_eq!(position.read_move(&position.san(step)), Ok(step));
                prop_assert_eq!(position.read_move(&position.uci(step, true)), Ok(step));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(3000))]

    #[test]
    fn a_mutated_fen_is_refused_or_playable(bytes in mutations(KIWIPETE), chess960: bool) {
        if let Ok(position) = Position::from_fen(&String::from_utf8_lossy(&bytes), chess960) {
            prop_assert_eq!(Position::from_fen(&position.fen(), chess960), Ok(position));
            for next in position.moves().into_iter().map(|step| position.after(step)) {
                prop_assert_eq!(Position::from_fen(&next.fen(), chess960), Ok(next));
            }
        }
    }

    #[test]
    fn a_mutated_move_is_refused_or_legal(bytes in prop_oneof![mutations("Ne5xf7+"), mutations("O-O"), mutations("d5e6")]) {
        let position = position(KIWIPETE);
        match position.read_move(&String::from_utf8_lossy(&bytes)) {
            Ok(step) => prop_assert!(position.is_legal(step)),
            Err(reason) => prop_assert!(!reason.to_string().is_empty()),
        }
    }
}

#[test]
fn a_fen_may_be_pasted_with_its_tag_or_from_a_web_address() {
    for pasted in [format!("[FEN \"{KIWIPETE}\"]"), KIWIPETE.replace(' ', "_")] {
        assert_eq!(position(&pasted).fen(), KIWIPETE);
    }
}

/// The quick reader may leave a move to the lenient one, but never reads another or an illegal one.
#[test]
fn strict_san_agrees_with_the_lenient_reader() {
    let mut names = Vec::new();
    for position in (0..6).flat_map(super::random_game) {
        let own: Vec<String> = position.moves().iter().map(|step| position.san(*step)).collect();
        for (name, step) in own.iter().zip(position.moves()) {
            let is_en_passant = position.en_passant() == Some(step.to) && position.is_capture(step);
            assert_eq!(
                position.read_san(name.as_bytes()),
                (!is_en_passant).then_some(step),
                "{name}"
            );
        }
        for name in names.iter().rev().take(120).filter(|name: &&String| !own.contains(name)) {
            if let Some(step) = position.read_san(name.as_bytes()) {
                assert_eq!(position.read_move(name), Ok(step), "{name} in {}", position.fen());
            }
        }
        names.extend(own);
    }
}

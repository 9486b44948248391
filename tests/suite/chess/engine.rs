//! The search, and the puzzles.

use std::collections::BTreeSet;

use madang::internals::cancel::Cancel;
use madang::internals::chess::generator;
use madang::internals::chess::rules::{Move, Position, Role, Trail, Wanted};
use madang::internals::chess::solver::evaluation::{evaluate, evaluate_plainly};
use madang::internals::chess::solver::network::Network;
use madang::internals::chess::solver::{Engine, Limits, mate_in};

use super::{after, position, random_game};

/// Proves mates with cozy-chess, which shares no code with the puzzles' own prover.
fn mating_moves(board: &cozy_chess::Board, moves: u8) -> usize {
    let children = |board: &cozy_chess::Board| {
        let mut all = Vec::new();
        board.generate_moves(|moves| {
            for step in moves {
                all.push(board.clone());
                all.last_mut().unwrap().play_unchecked(step);
            }
            false
        });
        all
    };
    let is_lost = |next: &cozy_chess::Board| match next.status() {
        cozy_chess::GameStatus::Ongoing => {
            moves > 1 && children(next).iter().all(|reply| mating_moves(reply, moves - 1) > 0)
        }
        status => status == cozy_chess::GameStatus::Won,
    };
    children(board).into_iter().filter(is_lost).count()
}

#[test]
fn a_puzzle_has_one_first_move_and_no_shorter_mate() {
    for (seed, moves) in [(1, 2), (2, 2), (3, 2), (4, 3)] {
        let puzzle = generator::generate(seed, moves, Cancel::NEVER).unwrap();
        let board = puzzle.fen().parse().unwrap();
        assert_eq!((mating_moves(&board, moves - 1), mating_moves(&board, moves)), (0, 1));
        let limits = Limits { nodes: 300_000, ..Limits::until(Cancel::NEVER) };
        assert_eq!(
            mate_in(Engine::new(1).search(&Trail::new(puzzle), &limits).score),
            Some(moves.into())
        );
    }
}

#[test]
fn the_search_finds_tactics_and_saves_itself_by_repetition() {
    let limits = Limits { nodes: 30_000, ..Limits::until(Cancel::NEVER) };
    let best = |trail: &Trail| trail.position().san(Engine::new(1).search(trail, &limits).line[0]);
    assert_eq!(best(&Trail::new(position("r3k3/8/8/3N4/8/8/7P/4K3 w"))), "Nc7+");
    assert_eq!(best(&Trail::new(position("8/5P1k/5K2/8/8/8/8/8 w"))), "f8=R");
    assert_eq!(best(&after(position("7k/8/8/8/8/8/q7/6NK w"), "Nf3 Kg8 Ng1 Kh8 Nf3 Kg8")), "Ng1");
}

#[test]
fn several_lines_come_best_first_and_keep_to_the_moves_given() {
    let trail = Trail::new(position("6k1/5ppp/2r1q3/3P4/1p6/P6P/6PK/3R1R2 w"));
    let limits = Limits { nodes: 5000, lines: 3, ..Limits::until(Cancel::NEVER) };
    let lines = Engine::new(1).lines(&trail, &limits);
    let firsts: Vec<_> = lines.iter().map(|found| found.line[0]).collect();
    assert_eq!(trail.position().san(firsts[0]), "dxe6");
    assert_eq!(BTreeSet::from_iter(firsts.iter().map(|step| step.to_string())).len(), 3);
    assert!(lines.is_sorted_by_key(|found| -found.score));
    assert!(lines.iter().all(|found| found.depth == lines[0].depth && found.nodes == 5000));
    assert_eq!(Engine::new(1).lines(&trail, &limits), lines);

    let rest = Engine::new(1).lines(&trail, &Limits { only: &firsts[1..], ..limits });
    assert_eq!(rest.len(), 2);
    assert!(rest.iter().all(|found| firsts[1..].contains(&found.line[0])));
}

#[test]
fn a_search_starts_from_what_the_last_one_found() {
    let (trail, mut engine) = (Trail::new(Position::standard()), Engine::new(1));
    let limits = Limits { depth: 7, ..Limits::until(Cancel::NEVER) };
    let [first, second] = [(); 2].map(|()| engine.search(&trail, &limits).nodes);
    assert!(second < first / 2, "{first} nodes, then {second}");
}

#[test]
fn the_evaluation_is_the_same_for_either_colour_and_whatever_came_before() {
    let mut engine = Engine::new(1);
    for original in random_game(7) {
        let fen = original.fen();
        let swap = |c: char| {
            if c.is_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() }
        };
        let ranks: Vec<&str> = fen.split(' ').next().unwrap().rsplit('/').collect();
        let pieces: String = ranks.join("/").chars().map(swap).collect();
        let mirrored = position(&format!(
            "{pieces} {} - - {}",
            original.turn().pick('b', 'w'),
            original.quiet_plies()
        ));
        assert_eq!(Engine::new(1).evaluate(&mirrored), engine.evaluate(&original), "{fen}");
    }
}

#[test]
fn the_search_mates_a_bare_king() {
    for pieces in ["Q3K3", "R3K3", "2B1KB2"] {
        let (mut trail, mut engine) =
            (Trail::new(position(&format!("8/8/8/5k2/8/8/8/{pieces} w"))), Engine::new(1));
        let limits = Limits { nodes: 20_000, ..Limits::until(Cancel::NEVER) };
        while trail.ending().is_none() {
            trail.push(engine.search(&trail, &limits).line[0]);
        }
        assert_eq!(trail.ending().unwrap().result(), "1-0", "{pieces}");
    }
}

#[test]
fn every_version_of_the_evaluation_gives_the_same_score() {
    let (mut widest, mut plain) = (Network::default(), Network::default());
    for position in (0..5).flat_map(random_game) {
        assert_eq!(evaluate(&mut widest, &position), evaluate_plainly(&mut plain, &position));
    }
}

#[test]
fn moves_listed_in_stages_or_looked_up_are_the_legal_ones() {
    let positions: Vec<Position> = (0..5).flat_map(random_game).collect();
    for (position, other) in positions.iter().zip(&positions[2..]) {
        let (legal, mut staged) = (position.moves(), Vec::new());
        for wanted in [Wanted::Forcing, Wanted::Quiet] {
            position.each_move(wanted, |step| staged.push(step));
        }
        assert!(staged.len() == legal.len() && legal.iter().all(|step| staged.contains(step)));
        for step in other.moves().into_iter().chain(staged) {
            for promotion in [None, Some(Role::Queen), Some(Role::King)] {
                let step = Move::unpack(Move { promotion, ..step }.pack());
                assert_eq!(
                    position.is_legal(step),
                    legal.contains(&step),
                    "{step} in {}",
                    position.fen()
                );
            }
        }
    }
}

#[test]
fn several_threads_find_the_same_mate() {
    let trail = Trail::new(position("r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w"));
    let limits = Limits { depth: 7, ..Limits::until(Cancel::NEVER) };
    let found = Engine::with_threads(1, 3).unwrap().search(&trail, &limits);
    assert_eq!(
        (trail.position().san(found.line[0]), mate_in(found.score)),
        ("Qd8+".into(), Some(2))
    );
}

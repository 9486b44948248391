//! The search, the levels, the puzzles and UCI.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::Stdio;

use madang::internals::cancel::Cancel;
use madang::internals::chess::generator;
use madang::internals::chess::rules::{Level, Position, Trail};
use madang::internals::chess::solver::{Engine, Limits, mate_in};
use madang::internals::random;

use super::{after, position, random_game};
use crate::support::Home;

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
fn a_higher_level_beats_the_lowest_and_openings_vary() {
    let mut openings = BTreeSet::new();
    for seed in 0..4 {
        let (mut trail, mut engine) = (Trail::new(Position::standard()), Engine::new(1));
        let mut random = random::seeded(seed);
        while trail.ending().is_none() {
            let level = Level::nearest(trail.position().turn().pick(5, 1));
            trail.push(engine.choose(level, &trail, &mut random, Cancel::NEVER).unwrap());
            openings.extend((trail.position().move_number() == 3).then(|| trail.position().fen()));
        }
        assert_eq!(trail.ending().unwrap().result(), "1-0");
    }
    assert!(openings.len() >= 6);
}

#[test]
fn uci_searches_stops_and_survives_nonsense() {
    let home = Home::new();
    let mut command = home.command(&["chess", "uci"]);
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let script = "uci\nnonsense\nposition startpos moves f2f3 e7e5 g2g4\ngo depth 3\n\
        position startpos moves e2e5\ngo depth 1\n\
        position fen 5k2/8/8/8/8/8/8/4K2R w K - 0 1\ngo infinite searchmoves e1g1\nisready\nstop\n";
    engine.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap();
    let answers: Vec<&str> =
        output.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect();
    assert_eq!(answers, ["d8h4", "0000", "e1g1"]);
    for expected in ["uciok", "readyok", "score mate 1", "The pawn on e2 cannot reach e5"] {
        assert!(output.contains(expected), "{expected} is not in {output}");
    }
}

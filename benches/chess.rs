//! Chess: perft beside cozy-chess, the search's speed, puzzles and PGN.

use std::time::{Duration, Instant};

use madang::internals::cancel::Cancel;
use madang::internals::chess::generator;
use madang::internals::chess::rules::{Position, Trail};
use madang::internals::chess::solver::evaluation::{evaluate, evaluate_plainly};
use madang::internals::chess::solver::network::Network;
use madang::internals::chess::solver::{Engine, Limits};

use crate::support::{figure, percentile, report, time};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

pub fn run() {
    perft("start, depth 6", START, 6);
    perft("Kiwipete, depth 5", KIWIPETE, 5);

    let trail = Trail::new(Position::from_fen(KIWIPETE, false).unwrap());
    let limits = Limits { nodes: 1_000_000, ..Limits::until(Cancel::NEVER) };
    let searches = [(); 3].map(|()| time(|| Engine::new(16).search(&trail, &limits)));
    let speed = 1.0 / percentile(&searches, 50).as_secs_f64();
    figure("search", &format!("{speed:.2} M nodes/s"));
    vector_code(trail.position());

    let speeds = [1, 2].map(|threads| {
        let (mut engine, started) = (Engine::with_threads(16, threads).unwrap(), Instant::now());
        let is_due = || started.elapsed() >= Duration::from_secs(2);
        engine.search(&trail, &Limits::until(Cancel::when(&is_due))).nodes as f64
    });
    figure("nodes with two threads", &format!("{:.2} times one", speeds[1] / speeds[0]));

    for moves in [2, 3] {
        let deals: Vec<Duration> =
            (0..40).map(|seed| time(|| generator::generate(seed, moves, Cancel::NEVER))).collect();
        report(&format!("deal a mate in {moves}"), &deals);
    }
}

/// Judges every position two plies on, in the order of a search.
fn vector_code(start: &Position) {
    let children =
        |position: Position| position.moves().into_iter().map(move |step| position.after(step));
    let positions: Vec<Position> = children(*start).flat_map(children).collect();
    let [widest, baseline] = [evaluate, evaluate_plainly].map(|judge| {
        let mut network = Network::default();
        let mut judge_all = || positions.iter().map(|each| judge(&mut network, each)).sum::<i32>();
        percentile(&[(); 200].map(|()| time(&mut judge_all)), 50).as_secs_f64()
    });
    figure(
        "evaluation, widest instructions",
        &format!("{:.2} times the baseline", baseline / widest),
    );
}

/// Both count the last ply in bulk, with no hash. The runs alternate, so noise hits both alike.
fn perft(name: &str, fen: &str, depth: u8) {
    let (ours, theirs) = (Position::from_fen(fen, false).unwrap(), fen.parse().unwrap());
    let (mut our_times, mut their_times, mut nodes) = (Vec::new(), Vec::new(), 0);
    for _ in 0..7 {
        our_times.push(time(|| nodes = ours.perft(depth)));
        their_times.push(time(|| assert_eq!(cozy_perft(&theirs, depth), nodes)));
    }
    let [ours, theirs] = [our_times, their_times]
        .map(|times| nodes as f64 / 1e6 / percentile(&times, 50).as_secs_f64());
    let speeds = format!("{ours:.0} M nodes/s, cozy-chess {theirs:.0}: {:.2} times", ours / theirs);
    figure(&format!("perft, {name}"), &speeds);
}

fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for step in moves {
                let mut next = board.clone();
                next.play_unchecked(step);
                nodes += cozy_perft(&next, depth - 1);
            }
            false
        });
    }
    nodes
}

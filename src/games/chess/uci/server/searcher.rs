//! The thread that holds the engine, and says what it finds.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::options::Options;
use super::order::Order;
use super::say;
use crate::games::chess::rules::{Move, Opponent};
use crate::games::chess::solver::{Analysis, Engine, Limits, mate_in, recall};
use crate::games::chess::uci::{Pace, spell};
use crate::kit::cancel::Cancel;
use crate::kit::random::{self, Random};

pub enum Task {
    /// `None` if there is no position to search.
    Search(Option<Box<Order>>),
    Forget,
    Rebuild(Options),
}

pub fn run(tasks: Receiver<Task>) -> io::Result<()> {
    let mut engine = Engine::new(Options::initial().size().0);
    // A weak setting should not play the same game every time.
    let mut random = random::seeded(RandomState::new().hash_one(()));
    for task in tasks {
        match task {
            Task::Search(Some(order)) => search(&mut engine, &order, &mut random)?,
            Task::Search(None) => say("bestmove 0000")?,
            Task::Forget => engine.forget(),
            Task::Rebuild(options) => {
                match Engine::with_threads(options.size().0, options.size().1) {
                    Ok(rebuilt) => engine = rebuilt,
                    Err(cause) => {
                        say(&format!("info string the hash table stays as it was: {cause}"))?
                    }
                }
            }
        }
    }
    Ok(())
}

fn search(engine: &mut Engine, order: &Order, random: &mut Random) -> io::Result<()> {
    let (started, position, strength) =
        (Instant::now(), order.trail.position(), order.options.strength());
    let clock = || order.budget.zip(order.signals.clocked(started));
    let is_due = || {
        order.signals.is_stopped() || clock().is_some_and(|(budget, spent)| spent >= budget.most)
    };
    let mut only = order.only.clone();
    if only.is_empty() && strength != Opponent::STRONGEST && order.options.lines == 1 {
        only.extend(recall(strength, position, random));
    }
    let limits = Limits {
        depth: order.depth,
        nodes: order.nodes,
        cancel: Cancel::when(&is_due),
        lines: order.options.lines,
        only: &only,
    };
    let (mut pace, mut told) = (Pace::new(position), Vec::new());
    let lines = engine.deepen_as(strength, &order.trail, random, &limits, |lines| {
        told = lines.to_vec();
        let has_mate = mate_in(lines[0].score)
            .zip(order.mate)
            .is_some_and(|(found, most)| (1..=most).contains(&found));
        pace.note(&lines[0]);
        tell(lines, order, started.elapsed()).is_ok()
            && !has_mate
            && clock().is_none_or(|(budget, spent)| pace.has_time(budget, spent))
    });
    if lines != told {
        tell(&lines, order, started.elapsed())?;
    }
    order.signals.wait_for_end();
    let best = lines[0].line.first().copied().unwrap_or(Move::NULL);
    let mut moves = vec![best];
    moves.extend(expected_reply(engine, order, &lines[0].line));
    say(&format!(
        "bestmove {}",
        spell(position, &moves, order.options.chess960).replace(' ', " ponder ")
    ))
}

/// A search that was cut short may not have got as far as the reply.
fn expected_reply(engine: &mut Engine, order: &Order, line: &[Move]) -> Option<Move> {
    let mut trail = order.trail.clone();
    trail.push(*line.first()?);
    line.get(1).copied().or_else(|| {
        let glance = Limits { depth: 1, ..Limits::until(Cancel::when(&|| true)) };
        engine.search(&trail, &glance).line.first().copied()
    })
}

fn tell(lines: &[Analysis], order: &Order, spent: Duration) -> io::Result<()> {
    for (rank, Analysis { line, score, depth, nodes }) in (1..).zip(lines) {
        let score = mate_in(*score).map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
        let (time, speed) =
            (spent.as_millis(), u128::from(*nodes) * 1_000_000 / spent.as_micros().max(1));
        let mut text = format!(
            "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {time}"
        );
        if !line.is_empty() {
            text += &format!(" pv {}", spell(order.trail.position(), line, order.options.chess960));
        }
        say(&text)?;
    }
    Ok(())
}

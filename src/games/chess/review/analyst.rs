//! Spends a game's search where it decides a mark. It counts nodes and not time, so a game gets
//! the same review on every machine.

use std::collections::BTreeSet;

use super::{Fault, Report, Turn, chances};
use crate::games::chess::rules::{Sheet, Trail};
use crate::games::chess::solver::{Analysis, Engine, Limits, mate_in};
use crate::kit::cancel::Cancel;

/// Enough for a first picture of the game.
const GLANCE: u64 = 2000;
/// First at every position, and then twice more at those around a move that is still in doubt.
const LOOKS: [Look; 3] = [
    Look { nodes: 50_000, share: 50_000, most: 5_000_000, doubt: f32::INFINITY },
    Look { nodes: 200_000, share: 80_000, most: 5_000_000, doubt: 8.0 },
    Look { nodes: 600_000, share: 50_000, most: 3_000_000, doubt: 4.0 },
];
/// A second search is wanted when the same line is judged so differently a ply later.
const SURPRISE: f32 = 5.0;
/// A line that has to explain a fault is played out to this length, in searches of so many nodes.
const PROOF: (usize, u64) = (10, 8000);

struct Look {
    /// For each position that it is given.
    nodes: u64,
    /// What each position of the game adds to its budget, and the most that this comes to.
    share: u64,
    most: u64,
    /// A move is in doubt while its loss is so near to that of a mistake.
    doubt: f32,
}

struct Analyst<'a> {
    engine: Engine,
    trails: Vec<Trail>,
    report: Report,
    cancel: Cancel<'a>,
}

/// Looks at the game from its end, so that each search knows what came of its position.
/// `tell` hears of the report so far, and of the percentage done.
pub fn analyse(sheet: &Sheet, cancel: Cancel, mut tell: impl FnMut(&Report, u64)) -> Report {
    let (trails, report) = (sheet.trails().collect::<Vec<_>>(), Report::new(sheet.clone()));
    let mut analyst = Analyst { engine: Engine::new(32), trails, report, cancel };
    let positions = analyst.trails.len();
    analyst.report.analyses = (0..positions).map(|plies| analyst.search(plies, GLANCE)).collect();
    for (index, look) in LOOKS.iter().enumerate() {
        let budget = look.most.min(look.share * positions as u64);
        let wanted = match index {
            0 => (0..positions).collect(),
            _ => analyst.doubtful(look.doubt, (budget / look.nodes) as usize),
        };
        let nodes = look.nodes.min(budget / wanted.len().max(1) as u64);
        for (done, plies) in wanted.iter().rev().enumerate().take_while(|_| !cancel.is_set()) {
            let percent = (100 * index + 100 * done / wanted.len()) / LOOKS.len();
            tell(&analyst.report, percent as u64);
            analyst.report.analyses[*plies] = analyst.search(*plies, nodes);
        }
    }
    (0..sheet.plies()).rev().for_each(|ply| analyst.use_hindsight(ply));
    let Analyst { mut engine, trails, mut report, .. } = analyst;
    for ply in 0..sheet.plies() {
        if report.fault(ply).is_some() {
            for plies in [ply, ply + 1] {
                play_out(&mut engine, &trails[plies], &mut report.analyses[plies], cancel);
            }
        }
    }
    report
}

/// One position, searched about as well as those of a game.
pub fn look_at(trail: &Trail, cancel: Cancel) -> Analysis {
    let mut engine = Engine::new(8);
    let mut found = search(&mut engine, trail, LOOKS[0].nodes, cancel);
    play_out(&mut engine, trail, &mut found, cancel);
    found
}

impl Analyst<'_> {
    fn search(&mut self, plies: usize, nodes: u64) -> Analysis {
        search(&mut self.engine, &self.trails[plies], nodes, self.cancel)
    }

    /// At most so many positions, those around the most doubtful moves, in the order of the game.
    fn doubtful(&self, within: f32, most: usize) -> Vec<usize> {
        let doubts = self.report.turns().map(doubt).enumerate();
        let mut doubts: Vec<_> = doubts.filter(|(_, doubt)| *doubt < within).collect();
        doubts.sort_by(|one, other| one.1.total_cmp(&other.1));
        let mut wanted = BTreeSet::new();
        for (ply, _) in doubts {
            if wanted.len() + 2 <= most {
                wanted.extend([ply, ply + 1]);
            }
        }
        wanted.into_iter().collect()
    }

    /// A player may find what the engine did not. Then the move before it was the error.
    fn use_hindsight(&mut self, ply: usize) {
        let Some(turn) = self.report.turn(ply) else { return };
        if turn.fall() < -SURPRISE && turn.position.is_legal(turn.step) {
            let line = turn.line_played();
            let score = -turn.after.score;
            // A mate is a ply further off from here.
            let score = score - mate_in(score).map_or(0, |_| score.signum());
            self.report.analyses[ply] = Analysis { line, score, ..turn.after.clone() };
        }
    }
}

/// The lower, the likelier that a deeper search changes the move's mark.
fn doubt(turn: Turn) -> f32 {
    if (turn.fall() - turn.loss()).abs() > SURPRISE {
        return 0.0;
    }
    (turn.loss() - Fault::Mistake.least_loss()).abs()
}

fn search(engine: &mut Engine, trail: &Trail, nodes: u64, cancel: Cancel) -> Analysis {
    engine.search(trail, &Limits { nodes, ..Limits::until(cancel) })
}

/// A search's line stops where it meets a stored position. This goes on for as long as the engine
/// stands by the score, and in a mate to the end.
fn play_out(engine: &mut Engine, trail: &Trail, found: &mut Analysis, cancel: Cancel) {
    let (plies, nodes) = PROOF;
    let plies = mate_in(found.score).map_or(plies, |moves| 2 * moves.unsigned_abs() as usize);
    let mut end = trail.clone();
    found.line.iter().for_each(|step| end.push(*step));
    while found.line.len() < plies && end.ending().is_none() && !cancel.is_set() {
        let rest = search(engine, &end, nodes, cancel);
        let score = if found.line.len().is_multiple_of(2) { rest.score } else { -rest.score };
        if rest.line.is_empty() || (chances(score) - chances(found.score)).abs() > 2.0 * SURPRISE {
            break;
        }
        rest.line.iter().for_each(|step| end.push(*step));
        found.line.extend(rest.line);
    }
}

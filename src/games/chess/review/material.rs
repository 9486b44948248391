//! What a line wins and loses, counted where its captures have come to rest.

use crate::games::chess::rules::{Color, Move, Position, Role};
use crate::games::chess::solver::exchange;

/// Nobody follows a longer proof.
const LONGEST_PROOF: usize = 8;
/// The end of an engine's line is hardly searched.
const HORIZON: usize = 12;

/// For the side that starts the line. Even trades are left out, and the dearest piece comes first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Swing {
    pub won: Vec<Role>,
    pub lost: Vec<Role>,
    /// Who gets a new queen, or another piece for a pawn.
    pub promoter: Option<Color>,
    /// In pawns.
    pub points: i32,
    /// How much of the line it takes.
    pub plies: usize,
}

impl Swing {
    /// The first resting point that has most of the outcome, and is never made up for.
    pub fn of(start: &Position, line: &[Move]) -> Self {
        let rests = rests(start, line);
        let outcome = rests.last().map_or(0, |last| last.points);
        let has_most = |rest: &&Self| 3 * rest.points * outcome >= 2 * outcome * outcome;
        let lasting = rests.iter().rev().take_while(has_most);
        let is_fair = |rest: &&Self| rest.points.abs() <= outcome.abs() * 3 / 2;
        let first = lasting.filter(is_fair).last();
        first.filter(|rest| rest.plies <= LONGEST_PROOF).cloned().unwrap_or_default()
    }

    fn take(&mut self, role: Role, is_won: bool) {
        let (own, other) =
            if is_won { (&mut self.won, &mut self.lost) } else { (&mut self.lost, &mut self.won) };
        match other.iter().position(|traded| traded.points() == role.points()) {
            Some(index) => drop(other.remove(index)),
            None => own.push(role),
        }
        own.sort_by_key(|role| -role.points());
    }
}

fn rests(start: &Position, line: &[Move]) -> Vec<Swing> {
    let lead = |position: &Position| position.points(start.turn()) - position.points(!start.turn());
    let (mut position, mut swing, mut rests) = (*start, Swing::default(), Vec::new());
    let mut promoted = None;
    for (index, step) in line.iter().enumerate().take(HORIZON) {
        let mut victim = position.victim(*step);
        // A new queen that is taken was only ever a pawn.
        if victim.is_some() && promoted == Some(step.to) {
            (victim, promoted, swing.promoter) = (Some(Role::Pawn), None, None);
        }
        if let Some(role) = victim {
            swing.take(role, position.turn() == start.turn());
        }
        if step.promotion.is_some() || promoted == Some(step.from) {
            (promoted, swing.promoter) = (Some(step.to), Some(position.turn()));
        }
        position = position.after(*step);
        (swing.points, swing.plies) = (lead(&position) - lead(start), index + 1);
        if is_at_rest(&position, *step, line.get(index + 1)) {
            rests.push(swing.clone());
        }
    }
    rests
}

/// An even trade elsewhere on the board may still follow.
fn is_at_rest(position: &Position, last: Move, next: Option<&Move>) -> bool {
    let pays = |step: &Move| position.is_capture(*step) && exchange::wins(position, *step, 1);
    let moves = position.moves();
    match next {
        Some(next) if pays(next) || next.to == last.to || next.promotion.is_some() => false,
        Some(_) => !moves.iter().any(|step| step.to == last.to && pays(step)),
        None => !position.is_check() && !moves.iter().any(pays),
    }
}

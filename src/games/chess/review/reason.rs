//! Why a move is a fault. Each cause is read off a line, which is kept as its proof.

use super::{Swing, Turn};
use crate::games::chess::rules::{Move, Position, Role, Square};
use crate::games::chess::solver::motif::{self, Motif};
use crate::games::chess::solver::{Score, mate_in};

/// How much of a line is given when it shows only how the game goes on.
const SAMPLE_PLIES: usize = 4;
/// In a longer line, a motif is as often an accident as the point.
const LONGEST_TACTIC: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// In so many moves.
    AllowsMate(usize),
    MissesMate(usize),
    Stalemates,
    /// The piece is taken at once, for nothing.
    Hangs(Role, Square),
    Loses(Swing, Option<Motif>),
    Misses(Swing, Option<Motif>),
    /// No material changes hands soon. The mover's scores before and after.
    Worsens(Score, Score),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub cause: Cause,
    /// From the position before the move. It starts with that move, or with the one missed.
    pub proof: Vec<Move>,
}

impl Cause {
    /// Material that the scores do not miss has been paid for in some other way.
    fn is_borne_out(&self, turn: &Turn) -> bool {
        let pawns = match self {
            Self::Hangs(role, _) => role.points(),
            Self::Loses(swing, _) | Self::Misses(swing, _) => swing.points.abs(),
            _ => 0,
        };
        2 * (turn.before.score + turn.after.score) >= 100 * pawns
    }
}

impl Reason {
    pub fn of(turn: &Turn) -> Self {
        let played = turn.line_played();
        let (start, best) = (turn.position, &turn.before.line[..]);
        let mates = |line: &[Move]| end(start, line).is_checkmate();
        let is_mate_for = |score| mate_in(score).is_some_and(|moves| moves > 0);
        let (cause, proof) = if is_mate_for(turn.after.score) && mates(&played) {
            (Cause::AllowsMate(played.len() / 2), &played[..])
        } else if turn.after.score == 0 && is_stalemate(&end(start, &played)) {
            (Cause::Stalemates, &played[..])
        } else if is_mate_for(turn.before.score) && mates(best) {
            (Cause::MissesMate(best.len().div_ceil(2)), best)
        } else if let Some(found) = in_material(start, &played, best)
            && found.0.is_borne_out(turn)
        {
            found
        } else {
            let sample = &played[..played.len().min(1 + SAMPLE_PLIES)];
            (Cause::Worsens(turn.before.score, -turn.after.score), sample)
        };
        Self { cause, proof: proof.to_vec() }
    }
}

/// A piece that the best move loses too, or that both moves win, is no reason.
fn in_material<'a>(
    start: &Position,
    played: &'a [Move],
    best: &'a [Move],
) -> Option<(Cause, &'a [Move])> {
    let (got, offered) = (Swing::of(start, played), Swing::of(start, best));
    let (lost, missed) = (offered.points.min(0) - got.points, offered.points - got.points.max(0));
    if got.points < 0 && 2 * lost > -got.points && lost >= missed {
        let (proof, after) = (&played[..got.plies], start.after(played[0]));
        let is_simply_taken = proof.len() == 2 && got.won.is_empty() && got.promoter.is_none();
        let cause = match got.lost[..] {
            [role] if is_simply_taken && after.role_at(proof[1].to) == Some(role) => {
                Cause::Hangs(role, proof[1].to)
            }
            _ => Cause::Loses(got, motif(&after, &proof[1..])),
        };
        return Some((cause, proof));
    }
    let proof = &best[..offered.plies];
    let is_missed = offered.points > 0 && 2 * missed > offered.points;
    is_missed.then(|| (Cause::Misses(offered, motif(start, proof)), proof))
}

fn motif(start: &Position, line: &[Move]) -> Option<Motif> {
    if line.len() > LONGEST_TACTIC { None } else { motif::find(start, line).first().copied() }
}

fn end(start: &Position, line: &[Move]) -> Position {
    line.iter().fold(*start, |position, step| position.after(*step))
}

fn is_stalemate(position: &Position) -> bool {
    position.move_count() == 0 && !position.is_check()
}

//! Scores: hundredths of a pawn for the side to move, with mates at the far ends.

pub type Score = i32;

/// Mating in `n` plies scores `MATE - n`.
pub const MATE: Score = 30_000;
/// Any score beyond this is a mate.
pub const DECISIVE: Score = MATE - 1000;
pub const INFINITE: Score = MATE + 1;

/// The moves until mate, negative for the side that is mated.
pub fn mate_in(score: Score) -> Option<i32> {
    (score.abs() > DECISIVE).then(|| score.signum() * ((MATE - score.abs() + 1) / 2))
}

//! A position with the recent moves that led to it: all that repetition depends on.

use super::{Ending, Move, Position};

/// Live play ends sooner; a recorded game may shuffle on for ever.
const LONGEST: usize = 200;

#[derive(Clone, Debug)]
pub struct Trail {
    root: Position,
    moves: Vec<Move>,
    /// Of the positions before each move.
    keys: Vec<u64>,
    position: Position,
}

impl Trail {
    pub fn new(position: Position) -> Self {
        Self { root: position, moves: Vec::new(), keys: Vec::new(), position }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The earliest position that could still come again, and the moves since.
    pub fn recent(&self) -> (&Position, &[Move]) {
        (&self.root, &self.moves)
    }

    pub fn earlier_keys(&self) -> &[u64] {
        &self.keys
    }

    /// Plays a legal move, or a null move out of check.
    pub fn push(&mut self, step: Move) {
        let next = self.position.after(step);
        if next.quiet_plies() == 0 || step == Move::NULL || self.moves.len() == LONGEST {
            *self = Self::new(next);
        } else {
            self.moves.push(step);
            self.keys.push(self.position.key());
            self.position = next;
        }
    }

    /// How the board alone ends the game. Mate comes first, even on the hundredth quiet ply.
    pub fn ending(&self) -> Option<Ending> {
        let position = &self.position;
        let key = position.key();
        if position.move_count() == 0 {
            let mated = Ending::Checkmated(position.turn());
            Some(if position.is_check() { mated } else { Ending::Stalemate })
        } else if position.is_dead() {
            Some(Ending::InsufficientMaterial)
        } else if self.keys.iter().filter(|earlier| **earlier == key).count() >= 2 {
            Some(Ending::Repetition)
        } else {
            (position.quiet_plies() >= 100).then_some(Ending::FiftyMoves)
        }
    }
}

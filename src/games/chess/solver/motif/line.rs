//! A line played out, and the questions that every motif asks of it.

use crate::games::chess::rules::{Bitboard, Color, Move, Position, Role, Square, attacks};

pub struct Ply {
    pub index: usize,
    pub before: Position,
    pub step: Move,
    pub after: Position,
}

/// One of our moves, their reply, and our next.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub first: &'a Ply,
    pub reply: &'a Ply,
    pub next: &'a Ply,
}

pub struct Line {
    pub start: Position,
    pub plies: Vec<Ply>,
}

impl Ply {
    pub fn victim(&self) -> Option<Role> {
        self.before.victim(self.step)
    }

    pub fn takes_on(&self, square: Square) -> bool {
        self.step.to == square && self.victim().is_some()
    }

    pub fn landing(&self) -> Square {
        self.before.landing(self.step)
    }
}

impl Line {
    pub fn new(start: &Position, moves: &[Move]) -> Self {
        let play = |position: &mut Position, (index, step): (usize, &Move)| {
            let before = *position;
            *position = before.is_legal(*step).then(|| before.after(*step))?;
            Some(Ply { index, before, step: *step, after: *position })
        };
        Self { start: *start, plies: moves.iter().enumerate().scan(*start, play).collect() }
    }

    pub fn us(&self) -> Color {
        self.start.turn()
    }

    pub fn ours(&self) -> impl Iterator<Item = &Ply> {
        self.plies.iter().step_by(2)
    }

    pub fn theirs(&self) -> impl Iterator<Item = &Ply> {
        self.plies.iter().skip(1).step_by(2)
    }

    pub fn rounds(&self) -> impl Iterator<Item = Round<'_>> {
        let each = self.plies.array_windows().step_by(2);
        each.map(|[first, reply, next]| Round { first, reply, next })
    }

    pub fn end(&self) -> &Position {
        self.plies.last().map_or(&self.start, |ply| &ply.after)
    }

    /// The last position, if we have mated.
    pub fn mate(&self) -> Option<&Position> {
        Some(self.end()).filter(|end| end.turn() != self.us() && end.is_checkmate())
    }

    pub fn gain_at(&self, position: &Position) -> i32 {
        let lead = |position: &Position| position.points(self.us()) - position.points(!self.us());
        lead(position) - lead(&self.start)
    }

    pub fn gain(&self) -> i32 {
        let Some(last) = self.plies.last() else { return 0 };
        let taken_back = profit_on(&last.after, last.landing());
        self.gain_at(&last.after)
            + if last.after.turn() == self.us() { taken_back } else { -taken_back }
    }

    /// Our move that takes the piece which stands on `square` after `ply`, wherever it has run.
    pub fn capture_of(&self, ply: &Ply, mut square: Square) -> Option<&Ply> {
        self.plies[ply.index + 1..].iter().find(|later| {
            if later.step.from == square {
                square = later.landing();
                return false;
            }
            later.takes_on(square)
        })
    }
}

/// What the side to move wins, in pawns, by legal captures on one square.
pub fn profit_on(position: &Position, square: Square) -> i32 {
    let captures = position.moves().into_iter();
    let captures = captures.filter(|step| step.to == square && position.is_capture(*step));
    captures.min_by_key(|step| value(position, step.from)).map_or(0, |step| {
        let taken = position.victim(step).map_or(0, Role::points);
        (taken - profit_on(&position.after(step), square)).max(0)
    })
}

/// In pawns, with the king above everything.
pub fn value(position: &Position, square: Square) -> i32 {
    position.role_at(square).map_or(0, |role| if role == Role::King { 99 } else { role.points() })
}

/// The squares that the piece on `square` attacks.
pub fn reach(position: &Position, square: Square) -> Bitboard {
    position.piece_at(square).map_or(Bitboard::EMPTY, |piece| {
        attacks::of(piece.role, piece.color, square, position.occupied())
    })
}

/// The friends that would take back if the piece on `attacker` took the one on `square`.
pub fn guards(position: &Position, square: Square, attacker: Square) -> Bitboard {
    position.piece_at(square).map_or(Bitboard::EMPTY, |piece| {
        position.attackers(square, piece.color, position.occupied() ^ Bitboard::of(attacker))
    })
}

//! Strict SAN, read and written from the destination backwards, with no list of moves.

use super::{Bitboard, Move, Position, Role, Square, Wing, attacks};

impl Position {
    /// Standard algebraic notation for a legal or null move.
    pub fn san(&self, step: Move) -> String {
        let mut text = String::new();
        self.write_san(step, &mut text);
        text
    }

    /// Appends the move's name, and returns the position after it.
    pub fn write_san(&self, step: Move, text: &mut String) -> Self {
        match (self.castles(step), self.role_at(step.from)) {
            (Some(Wing::King), _) => text.push_str("O-O"),
            (Some(Wing::Queen), _) => text.push_str("O-O-O"),
            (None, Some(role)) if step != Move::NULL => self.name_move(role, step, text),
            (None, _) => text.push_str("--"),
        }
        let next = self.after(step);
        if next.is_check() {
            text.push(if next.is_checkmate() { '#' } else { '+' });
        }
        next
    }

    /// The legal move that a program would write so. [`Self::read_move`] takes the rest, and
    /// en passant, and says what is wrong.
    #[inline]
    pub fn read_san(&self, san: &[u8]) -> Option<Move> {
        let (body, promotion) = match san {
            [body @ .., b'+' | b'#'] | body => match body {
                b"O-O" => return self.castle(Wing::King).ok(),
                b"O-O-O" => return self.castle(Wing::Queen).ok(),
                [body @ .., b'=', letter] => (body, Some(officer(*letter)?)),
                _ => (body, None),
            },
        };
        let [head @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = body else { return None };
        let to = Square::new(file - b'a', rank - b'1');
        let head = head.strip_suffix(b"x").unwrap_or(head);
        let (origins, promotes) = match head.split_first() {
            None => (self.pushers(to), Bitboard::BACK_RANKS.has(to)),
            Some((file @ b'a'..=b'h', [])) => {
                (self.takers(to) & Bitboard::file(file - b'a'), Bitboard::BACK_RANKS.has(to))
            }
            Some((letter, origin)) => (self.origins(officer(*letter)?, to) & named(origin)?, false),
        };
        let is_sound = !origins.has_several()
            && promotes == promotion.is_some()
            && promotion != Some(Role::King);
        let from = origins.first()?;
        is_sound.then_some(Move { from, to, promotion })
    }

    fn name_move(&self, role: Role, Move { from, to, promotion }: Move, text: &mut String) {
        let is_capture = self.is_capture(Move::new(from, to));
        if role != Role::Pawn {
            text.push(role.letter());
            let rivals = self.origins(role, to) & !Bitboard::of(from);
            let shares_file = (rivals & Bitboard::file(from.file())).any();
            let shares_rank = (rivals & Bitboard::rank(from.rank())).any();
            if rivals.any() && (shares_rank || !shares_file) {
                text.push(from.file_letter());
            }
            if shares_file {
                text.push(from.rank_digit());
            }
        } else if is_capture {
            text.push(from.file_letter());
        }
        if is_capture {
            text.push('x');
        }
        text.push(to.file_letter());
        text.push(to.rank_digit());
        if let Some(role) = promotion {
            text.extend(['=', role.letter()]);
        }
    }

    /// The officers or the king that can legally go to `to`.
    #[inline]
    fn origins(&self, role: Role, to: Square) -> Bitboard {
        if self.side(self.turn).has(to) {
            return Bitboard::EMPTY;
        }
        let movers =
            attacks::of(role, self.turn, to, self.occupied()) & self.pieces(self.turn, role);
        if role != Role::King {
            return self.sparing_the_king(movers, to);
        }
        let is_safe = self.attackers(to, !self.turn, self.occupied() ^ movers).is_empty();
        if is_safe { movers } else { Bitboard::EMPTY }
    }

    #[inline]
    fn pushers(&self, to: Square) -> Bitboard {
        let (us, empty) = (self.turn, !self.occupied());
        let one_back = (Bitboard::of(to) & empty).ahead(!us);
        let two_back = (one_back & empty).ahead(!us) & Bitboard::rank(us.pick(1, 6));
        self.sparing_the_king((one_back | two_back) & self.pieces(us, Role::Pawn), to)
    }

    #[inline]
    fn takers(&self, to: Square) -> Bitboard {
        let around = attacks::pawns(Bitboard::of(to) & self.side(!self.turn), !self.turn);
        self.sparing_the_king(around & self.pieces(self.turn, Role::Pawn), to)
    }

    /// Those of `movers` that leave their king out of check by going to `to`.
    #[inline]
    fn sparing_the_king(&self, mut movers: Bitboard, to: Square) -> Bitboard {
        let king = self.king(self.turn);
        for checker in self.checkers {
            if to != checker && !attacks::between(king, checker).has(to) {
                return Bitboard::EMPTY;
            }
        }
        for pinned in movers & self.shields {
            if !attacks::line(king, pinned).has(to) {
                movers ^= Bitboard::of(pinned);
            }
        }
        movers
    }
}

#[inline]
fn officer(letter: u8) -> Option<Role> {
    Some(match letter {
        b'N' => Role::Knight,
        b'B' => Role::Bishop,
        b'R' => Role::Rook,
        b'Q' => Role::Queen,
        b'K' => Role::King,
        _ => return None,
    })
}

/// The squares that a file, a rank or both leave open.
#[inline]
fn named(origin: &[u8]) -> Option<Bitboard> {
    origin.iter().try_fold(Bitboard::ALL, |squares, byte| match byte {
        b'a'..=b'h' => Some(squares & Bitboard::file(byte - b'a')),
        b'1'..=b'8' => Some(squares & Bitboard::rank(byte - b'1')),
        _ => None,
    })
}

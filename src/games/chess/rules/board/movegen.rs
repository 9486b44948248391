//! Legal moves, found a set at a time with no trial and error.

use multiversion::multiversion;

use super::{Bitboard, Move, Position, Role, Square, Wing, attacks};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    All,
    /// Captures and promotions.
    Forcing,
    /// All the others.
    Quiet,
}

/// Takes moves in sets, so that counting them never has to list them.
trait Sink {
    fn piece(&mut self, from: Square, targets: Bitboard);
    /// Each pawn comes from `offset` squares before its target.
    fn pawns(&mut self, offset: i8, targets: Bitboard);

    #[inline(always)]
    fn pushes(&mut self, forward: i8, once: Bitboard, twice: Bitboard) {
        self.pawns(forward, once);
        self.pawns(2 * forward, twice);
    }
}

struct Count(u32);

impl Sink for Count {
    #[inline(always)]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, _: i8, targets: Bitboard) {
        if targets.any() {
            self.0 += targets.len();
            if (targets & Bitboard::BACK_RANKS).any() {
                self.0 += 3 * (targets & Bitboard::BACK_RANKS).len();
            }
        }
    }

    #[inline(always)]
    fn pushes(&mut self, forward: i8, once: Bitboard, twice: Bitboard) {
        self.pawns(forward, once | twice);
    }
}

/// Looks for one move.
struct Find {
    step: Move,
    is_found: bool,
}

impl Sink for Find {
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        self.is_found |=
            from == self.step.from && targets.has(self.step.to) && self.step.promotion.is_none();
    }

    #[inline(always)]
    fn pawns(&mut self, offset: i8, targets: Bitboard) {
        let Move { from, to, promotion } = self.step;
        if targets.has(to) && to.offset(-offset) == from {
            self.is_found |= match promotion {
                Some(role) => Bitboard::BACK_RANKS.has(to) && Role::PROMOTIONS.contains(&role),
                None => !Bitboard::BACK_RANKS.has(to),
            };
        }
    }
}

struct Each<F>(F);

impl<F: FnMut(Move)> Sink for Each<F> {
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.0(Move::new(from, to));
        }
    }

    #[inline(always)]
    fn pawns(&mut self, offset: i8, targets: Bitboard) {
        for to in targets & !Bitboard::BACK_RANKS {
            self.0(Move::new(to.offset(-offset), to));
        }
        for to in targets & Bitboard::BACK_RANKS {
            for role in Role::PROMOTIONS {
                self.0(Move { from: to.offset(-offset), to, promotion: Some(role) });
            }
        }
    }
}

impl Position {
    #[inline(always)]
    pub fn each_move(&self, wanted: Wanted, visit: impl FnMut(Move)) {
        self.generate(wanted, &mut Each(visit));
    }

    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.each_move(Wanted::All, |step| moves.push(step));
        moves
    }

    pub fn move_count(&self) -> u32 {
        let mut count = Count(0);
        self.generate(Wanted::All, &mut count);
        count.0
    }

    pub fn is_legal(&self, step: Move) -> bool {
        let mut find = Find { step, is_found: false };
        self.generate(Wanted::All, &mut find);
        find.is_found
    }

    /// The number of move sequences of this length.
    pub fn perft(&self, depth: u8) -> u64 {
        let mut nodes = 0;
        match depth {
            0 => nodes = 1,
            1 => nodes = self.move_count().into(),
            2 => self.each_move(Wanted::All, |step| nodes += replies(self, step)),
            _ => self.each_move(Wanted::All, |step| nodes += self.after(step).perft(depth - 1)),
        }
        nodes
    }

    #[inline(always)]
    fn generate(&self, wanted: Wanted, sink: &mut impl Sink) {
        let (us, occupied) = (self.turn, self.occupied());
        let (king, ours) = (self.king(us), self.side(us));
        let open = match wanted {
            Wanted::All => !ours,
            Wanted::Forcing => self.side(!us),
            Wanted::Quiet => !occupied,
        };
        self.king_moves(open, wanted, sink);
        let answers = match self.checkers.first() {
            None => Bitboard::ALL,
            Some(_) if self.checkers.has_several() => return,
            Some(checker) => attacks::between(king, checker) | self.checkers,
        };
        let targets = open & answers;
        let free = ours & !self.shields;
        for from in free & self.role(Role::Knight) {
            sink.piece(from, attacks::knight(from) & targets);
        }
        for from in free & self.diagonal_sliders() {
            sink.piece(from, attacks::bishop(from, occupied) & targets);
        }
        for from in free & self.straight_sliders() {
            sink.piece(from, attacks::rook(from, occupied) & targets);
        }
        self.pawn_moves(free & self.role(Role::Pawn), answers, wanted, sink);
        for from in ours & self.shields {
            let pin = attacks::line(king, from);
            match self.role_at(from) {
                Some(Role::Pawn) => {
                    self.pawn_moves(Bitboard::of(from), answers & pin, wanted, sink)
                }
                Some(role) => {
                    sink.piece(from, attacks::of(role, us, from, occupied) & targets & pin)
                }
                None => {}
            }
        }
        if let Some(target) = self.en_passant
            && wanted != Wanted::Quiet
        {
            for from in self.en_passant_takers(target) {
                sink.piece(from, Bitboard::of(target));
            }
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, pawns: Bitboard, allowed: Bitboard, wanted: Wanted, sink: &mut impl Sink) {
        let (us, empty) = (self.turn, !self.occupied());
        let (ahead, prey) = (pawns.ahead(us), self.side(!us) & allowed);
        let allowed = if wanted == Wanted::Quiet {
            allowed & !Bitboard::BACK_RANKS
        } else {
            sink.pawns(us.forward() - 1, ahead.west() & prey);
            sink.pawns(us.forward() + 1, ahead.east() & prey);
            allowed
        };
        if wanted == Wanted::Forcing {
            return sink.pawns(us.forward(), ahead & empty & allowed & Bitboard::BACK_RANKS);
        }
        let twice = (ahead & empty).ahead(us) & Bitboard::rank(us.pick(3, 4));
        sink.pushes(us.forward(), ahead & empty & allowed, twice & empty & allowed);
    }

    #[inline(always)]
    fn king_moves(&self, open: Bitboard, wanted: Wanted, sink: &mut impl Sink) {
        let king = self.king(self.turn);
        let without_king = self.occupied() ^ Bitboard::of(king);
        let mut targets = attacks::king(king) & open;
        for to in targets {
            if self.is_attacked(to, without_king) {
                targets ^= Bitboard::of(to);
            }
        }
        if wanted != Wanted::Forcing && !self.is_check() {
            for rook in self.castling & self.side(self.turn) {
                if self.castling_blockers(rook).is_empty() && self.castling_danger(rook).is_none() {
                    targets |= Bitboard::of(rook);
                }
            }
        }
        sink.piece(king, targets);
    }

    #[inline(always)]
    fn is_attacked(&self, square: Square, occupied: Bitboard) -> bool {
        let enemies = self.side(!self.turn);
        let near = attacks::pawns(Bitboard::of(square), self.turn) & self.role(Role::Pawn)
            | attacks::knight(square) & self.role(Role::Knight)
            | attacks::king(square) & self.role(Role::King);
        let aligned = attacks::diagonals(square) & self.diagonal_sliders()
            | attacks::straights(square) & self.straight_sliders();
        let has_clear_line = |slider| (attacks::between(square, slider) & occupied).is_empty();
        (near & enemies).any() || (aligned & enemies).into_iter().any(has_clear_line)
    }

    #[inline(always)]
    pub(super) fn castling_blockers(&self, rook: Square) -> Bitboard {
        let king = self.king(self.turn);
        let (king_to, rook_to) = Wing::of(king, rook).landing(self.turn);
        let others = self.occupied() ^ Bitboard::of(king) ^ Bitboard::of(rook);
        others & (path(king, king_to) | path(rook, rook_to))
    }

    /// An attacked square on the king's way. In Chess960 the rook may have been hiding it.
    #[inline(always)]
    pub(super) fn castling_danger(&self, rook: Square) -> Option<Square> {
        let king = self.king(self.turn);
        let (king_to, _) = Wing::of(king, rook).landing(self.turn);
        let others = self.occupied() ^ Bitboard::of(king) ^ Bitboard::of(rook);
        path(king, king_to).into_iter().find(|square| self.is_attacked(*square, others))
    }
}

/// Counting is mostly `popcnt`, which the oldest x86-64 processors lack.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn replies(position: &Position, step: Move) -> u64 {
    let mut count = Count(0);
    position.after(step).generate(Wanted::All, &mut count);
    count.0.into()
}

fn path(from: Square, to: Square) -> Bitboard {
    attacks::between(from, to) | Bitboard::of(to)
}

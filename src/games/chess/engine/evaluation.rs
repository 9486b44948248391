//! Judges a quiet position: a sum of weighted terms, blended from middlegame to endgame.
//!
//! The terms are only counted here, so the tuner sees exactly what the search does.

use super::Score;
use super::weights::WEIGHTS;
use crate::games::chess::board::{Bitboard, Color, Position, Role, Square, attacks};

/// The phase with all pieces on the board; it is 0 with only kings and pawns.
pub const OPENING_PHASE: i32 = 24;
/// The scale of an endgame that is as winnable as its score says.
pub const FULL_SCALE: i32 = 16;
const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// The rows of [`WEIGHTS`], each with what its entries stand for.
#[derive(Clone, Copy)]
enum Term {
    /// By role.
    Material,
    /// By role, then distance from the nearer side edge.
    File,
    /// By role, then rank.
    Rank,
    /// By officer: each square it can safely go to.
    Mobility,
    /// By officer: each square short of three.
    Cramped,
    /// By rank.
    Passed,
    /// By rank: with an empty, unattacked square ahead.
    PassedFree,
    /// Own and enemy king's distance to a passed pawn, times its advance.
    PassedKings,
    /// By rank: beside or defended by another pawn.
    Connected,
    /// Isolated, doubled, and undefended on a half-open file.
    WeakPawn,
    /// By ranks from the king to the nearest own pawn on each file around it; 0 for none.
    Shelter,
    /// By officer: each square attacked around the king.
    KingZone,
    /// By the number of officers that attack there.
    KingAttackers,
    /// By officer: it has a check on an undefended square.
    SafeCheck,
    /// Attacked by a pawn, a minor, a rook, a pawn's push; and undefended.
    Threat,
    /// On an open file, and on a half-open one.
    RookFile,
    /// For knight and bishop.
    Outpost,
    /// The pair, and each own pawn on a bishop's colour.
    Bishops,
    Tempo,
}

/// Receives each term as its row, its entry and how often it holds for White less for Black.
pub trait Tally: FnMut(usize, usize, i32) {}
impl<F: FnMut(usize, usize, i32)> Tally for F {}

pub fn evaluate(position: &Position) -> Score {
    let (mut middlegame, mut endgame) = (0, 0);
    count_terms(position, &mut |row, entry, count| {
        let weight: (i32, i32) = WEIGHTS[row][entry];
        middlegame += weight.0 * count;
        endgame += weight.1 * count;
    });
    let phase = phase(position);
    let blend = (middlegame * phase + endgame * (OPENING_PHASE - phase)) / OPENING_PHASE;
    let leader = if blend > 0 { Color::White } else { Color::Black };
    let score = blend * scale(position, leader) / FULL_SCALE + mating_net(position, leader);
    position.turn().pick(score, -score).clamp(-20_000, 20_000)
}

pub fn phase(position: &Position) -> i32 {
    let count = |role| position.role(role).len() as i32;
    let minors = (position.role(Role::Knight) | position.role(Role::Bishop)).len() as i32;
    (minors + 2 * count(Role::Rook) + 4 * count(Role::Queen)).min(OPENING_PHASE)
}

/// How much of its lead `leader` can hope to turn into a win.
pub fn scale(position: &Position, leader: Color) -> i32 {
    let bishops = position.role(Role::Bishop);
    if position.pieces(leader, Role::Pawn).is_empty() {
        let their_pawns = position.pieces(!leader, Role::Pawn).len() as i32;
        let lead = position.points(leader) - position.points(!leader) + their_pawns;
        let only_knights = position.officers(leader) == position.pieces(leader, Role::Knight);
        if lead <= 3 || (only_knights && position.points(leader) <= 6) { 2 } else { FULL_SCALE }
    } else if (position.officers(leader) | position.officers(!leader)) == bishops
        && [Bitboard::LIGHT, position.side(leader)].iter().all(|half| (bishops & *half).len() == 1)
        && bishops.len() == 2
    {
        FULL_SCALE / 2
    } else {
        FULL_SCALE
    }
}

/// Against a bare king, drives it to a corner with the other king close by.
fn mating_net(position: &Position, leader: Color) -> Score {
    if position.side(!leader).has_several() || scale(position, leader) < FULL_SCALE {
        return 0;
    }
    let bare = position.king(!leader);
    let bishops = position.pieces(leader, Role::Bishop);
    let corners = [(0, 0), (7, 0), (0, 7), (7, 7)].map(|(file, rank)| Square::new(file, rank));
    let suits = |corner: &Square| bishops.is_empty() || (bishops & colour_of(*corner)).any();
    let steps = |to: Square| bare.file().abs_diff(to.file()) + bare.rank().abs_diff(to.rank());
    let to_corner = corners.into_iter().filter(suits).map(steps).min().unwrap_or(0);
    let closeness = 21 - Score::from(to_corner + steps(position.king(leader)));
    leader.pick(12, -12) * closeness
}

#[inline(always)]
pub fn count_terms(position: &Position, tally: &mut impl Tally) {
    let mut white = Side::new(position, Color::White);
    let mut black = Side::new(position, Color::Black);
    white.pieces(tally);
    black.pieces(tally);
    white.against(&black, tally);
    black.against(&white, tally);
    tally(Term::Tempo as usize, 0, position.turn().pick(1, -1));
}

struct Side<'a> {
    position: &'a Position,
    us: Color,
    pawns: Bitboard,
    their_pawns: Bitboard,
    /// By role.
    attacks: [Bitboard; 6],
    all_attacks: Bitboard,
}

impl<'a> Side<'a> {
    #[inline(always)]
    fn new(position: &'a Position, us: Color) -> Self {
        let pawns = position.pieces(us, Role::Pawn);
        let mut attacks = [Bitboard::EMPTY; 6];
        attacks[Role::Pawn as usize] = attacks::pawns(pawns, us);
        attacks[Role::King as usize] = attacks::king(position.king(us));
        let all_attacks = attacks[Role::Pawn as usize] | attacks[Role::King as usize];
        let their_pawns = position.pieces(!us, Role::Pawn);
        Self { position, us, pawns, their_pawns, attacks, all_attacks }
    }

    #[inline(always)]
    fn add(&self, tally: &mut impl Tally, term: Term, entry: usize, count: u32) {
        tally(term as usize, entry, self.us.pick(1, -1) * count as i32);
    }

    #[inline(always)]
    fn add_each(&self, tally: &mut impl Tally, term: Term, entry: usize, squares: Bitboard) {
        if squares.any() {
            self.add(tally, term, entry, squares.len());
        }
    }

    #[inline(always)]
    fn place(&self, tally: &mut impl Tally, role: Role, square: Square) {
        let from_edge = square.file().min(7 - square.file());
        self.add(tally, Term::Material, role as usize, 1);
        self.add(tally, Term::File, role as usize * 4 + usize::from(from_edge), 1);
        self.add(tally, Term::Rank, role as usize * 8 + usize::from(square.rank_for(self.us)), 1);
    }

    #[inline(always)]
    fn pieces(&mut self, tally: &mut impl Tally) {
        let (position, us) = (self.position, self.us);
        let harassed = attacks::pawns(self.their_pawns, !us);
        let safe = !(harassed | self.pawns | position.pieces(us, Role::King));
        let near_king = attacks::king(position.king(!us));
        let zone = near_king | near_king.ahead(!us);
        let outposts = self.attacks[Role::Pawn as usize] & !(harassed | harassed.front_span(!us));
        let see_through = position.occupied() ^ position.pieces(us, Role::Queen);
        let mut attackers = 0;
        for (officer, role) in OFFICERS.into_iter().enumerate() {
            for square in position.pieces(us, role) {
                let reach = attacks::of(role, us, square, see_through);
                let moves = (reach & safe).len();
                self.attacks[role as usize] |= reach;
                self.all_attacks |= reach;
                self.place(tally, role, square);
                self.add(tally, Term::Mobility, officer, moves);
                self.add(tally, Term::Cramped, officer, 3_u32.saturating_sub(moves));
                self.add_each(tally, Term::KingZone, officer, reach & zone);
                attackers += usize::from((reach & zone).any());
                let file = Bitboard::file(square.file());
                if role == Role::Rook && (file & self.pawns).is_empty() {
                    self.add(tally, Term::RookFile, (file & self.their_pawns).any().into(), 1);
                } else if role == Role::Bishop {
                    self.add_each(tally, Term::Bishops, 1, self.pawns & colour_of(square));
                }
                if officer < 2 && outposts.has(square) && square.rank_for(us) >= 3 {
                    self.add(tally, Term::Outpost, officer, 1);
                }
            }
        }
        if position.pieces(us, Role::Queen).any() {
            self.add(tally, Term::KingAttackers, attackers.min(4), 1);
        }
        self.add(tally, Term::Bishops, 0, position.pieces(us, Role::Bishop).has_several().into());
    }

    #[inline(always)]
    fn against(&self, them: &Self, tally: &mut impl Tally) {
        self.pawn_structure(them, tally);
        self.king_cover(them, tally);
        let (position, us) = (self.position, self.us);
        let (officers, majors) = (position.officers(!us), position.straight_sliders());
        let [by_pawn, by_knight, by_bishop, by_rook, ..] = self.attacks;
        let pushed = self.pawns.ahead(us) & !position.occupied() & !them.attacks[0];
        let threats = [
            by_pawn & officers,
            (by_knight | by_bishop) & officers & majors,
            by_rook & position.pieces(!us, Role::Queen),
            attacks::pawns(pushed, us) & officers,
            self.all_attacks & !them.all_attacks & (officers | self.their_pawns),
        ];
        for (entry, targets) in threats.into_iter().enumerate() {
            self.add_each(tally, Term::Threat, entry, targets);
        }
    }

    #[inline(always)]
    fn pawn_structure(&self, them: &Self, tally: &mut impl Tally) {
        let (position, us) = (self.position, self.us);
        let (opposed, behind_own) = (self.their_pawns.front_span(!us), self.pawns.front_span(!us));
        let connected = self.pawns & (self.pawns.beside() | self.attacks[Role::Pawn as usize]);
        let files = self.pawns | behind_own | self.pawns.front_span(us);
        self.add_each(tally, Term::WeakPawn, 0, self.pawns & !files.beside());
        self.add_each(tally, Term::WeakPawn, 1, self.pawns & behind_own);
        self.add_each(tally, Term::WeakPawn, 2, self.pawns & !connected & !opposed);
        for pawn in self.pawns {
            self.place(tally, Role::Pawn, pawn);
            self.add(tally, Term::Connected, pawn.rank_for(us).into(), connected.has(pawn).into());
        }
        for pawn in self.pawns & !(opposed | opposed.beside() | behind_own) {
            let (rank, stop) = (pawn.rank_for(us), pawn.offset(us.forward()));
            let is_free = !(position.occupied() | them.all_attacks).has(stop);
            self.add(tally, Term::Passed, rank.into(), 1);
            self.add(tally, Term::PassedFree, rank.into(), is_free.into());
            for (entry, side) in [us, !us].into_iter().enumerate() {
                let distance = position.king(side).distance(stop).min(5);
                self.add(
                    tally,
                    Term::PassedKings,
                    entry,
                    (distance * rank.saturating_sub(2)).into(),
                );
            }
        }
    }

    #[inline(always)]
    fn king_cover(&self, them: &Self, tally: &mut impl Tally) {
        let (position, us) = (self.position, self.us);
        let king = position.king(us);
        self.place(tally, Role::King, king);
        let centre = king.file().clamp(1, 6);
        for file in centre - 1..=centre + 1 {
            let ahead = Bitboard::of(Square::new(file, king.rank())).front_span(us) & self.pawns;
            let nearest = ahead.into_iter().map(|pawn| pawn.rank().abs_diff(king.rank())).min();
            self.add(tally, Term::Shelter, nearest.unwrap_or(0).min(3).into(), 1);
        }
        let undefended = !(self.all_attacks | position.side(!us));
        let diagonal = attacks::bishop(king, position.occupied());
        let straight = attacks::rook(king, position.occupied());
        let checks = [attacks::knight(king), diagonal, straight, diagonal | straight];
        for (officer, squares) in checks.into_iter().enumerate() {
            let has_check = (squares & undefended & them.attacks[officer + 1]).any();
            them.add(tally, Term::SafeCheck, officer, has_check.into());
        }
    }
}

fn colour_of(square: Square) -> Bitboard {
    if Bitboard::LIGHT.has(square) { Bitboard::LIGHT } else { !Bitboard::LIGHT }
}

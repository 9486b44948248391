//! The squares that each piece attacks.
//!
//! Sliders use kindergarten bitboards: one multiplication gathers the six inner squares of a line
//! into an index. The tables are small and built by the compiler, so nothing is set up at launch.

use super::{Bitboard, Color, Role, Square};

const A_FILE: u64 = Bitboard::file(0).0;
const B_FILE: u64 = Bitboard::file(1).0;
/// The diagonal from c2 to h7, which carries the inner a-file into the top six bits.
const FILE_GATHERER: u64 = 0x0080_4020_1008_0400;

/// A table of 64 entries, built at compile time.
macro_rules! table {
    ($blank:expr, |$index:ident| $entry:expr) => {{
        let mut entries = [$blank; 64];
        let mut $index = 0;
        while $index < 64 {
            entries[$index] = $entry;
            $index += 1;
        }
        entries
    }};
}

const KING_STEPS: [(i8, i8); 8] =
    [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];
const KNIGHT_STEPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

static KING: [u64; 64] = table!(0, |from| leaps(from, KING_STEPS));
static KNIGHT: [u64; 64] = table!(0, |from| leaps(from, KNIGHT_STEPS));
static DIAGONALS: [[u64; 2]; 64] =
    table!([0; 2], |from| [slide(from, (1, 1), 0), slide(from, (1, -1), 0)]);
/// By inner occupancy and file: the attacks along the first rank, copied onto every rank.
static ALONG_RANK: [[u64; 8]; 64] = table!([0; 8], |inner| along_rank(inner));
/// By inner occupancy and rank: the attacks along the a-file.
static ALONG_FILE: [[u64; 8]; 64] = along_file();
static BETWEEN: [[u64; 64]; 64] = table!([0; 64], |from| pairs(from, false));
static LINE: [[u64; 64]; 64] = table!([0; 64], |from| pairs(from, true));

#[inline]
pub fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

#[inline]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

#[inline]
pub fn pawns(from: Bitboard, side: Color) -> Bitboard {
    from.ahead(side).beside()
}

#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let [rising, falling] = DIAGONALS[from.index()];
    Bitboard(across(from, rising, occupied) | across(from, falling, occupied))
}

#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let of_rank = (occupied.0 >> (8 * from.rank() + 1)) as usize & 63;
    let of_file = file_index(occupied.0 >> from.file() & A_FILE);
    let sideways = ALONG_RANK[of_rank][usize::from(from.file())] & Bitboard::rank(from.rank()).0;
    Bitboard(sideways | ALONG_FILE[of_file][usize::from(from.rank())] << from.file())
}

/// The empty-board rays of a bishop.
#[inline]
pub fn diagonals(from: Square) -> Bitboard {
    let [rising, falling] = DIAGONALS[from.index()];
    Bitboard(rising | falling)
}

/// The empty-board rays of a rook.
#[inline]
pub fn straights(from: Square) -> Bitboard {
    Bitboard::file(from.file()) ^ Bitboard::rank(from.rank())
}

#[inline(always)]
pub fn of(role: Role, side: Color, from: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Pawn => pawns(Bitboard::of(from), side),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

/// The squares strictly between two, if they share a line.
#[inline]
pub fn between(one: Square, other: Square) -> Bitboard {
    Bitboard(BETWEEN[one.index()][other.index()])
}

/// The whole line through two squares, if there is one.
#[inline]
pub fn line(one: Square, other: Square) -> Bitboard {
    Bitboard(LINE[one.index()][other.index()])
}

#[inline]
fn across(from: Square, diagonal: u64, occupied: Bitboard) -> u64 {
    let inner = (occupied.0 & diagonal).wrapping_mul(B_FILE) >> 58;
    ALONG_RANK[inner as usize][usize::from(from.file())] & diagonal
}

const fn file_index(on_a_file: u64) -> usize {
    (on_a_file.wrapping_mul(FILE_GATHERER) >> 58) as usize
}

const fn step(from: usize, (files, ranks): (i8, i8)) -> Option<usize> {
    match ((from % 8) as i8 + files, (from / 8) as i8 + ranks) {
        (file @ 0..8, rank @ 0..8) => Some((rank * 8 + file) as usize),
        _ => None,
    }
}

const fn leaps(from: usize, steps: [(i8, i8); 8]) -> u64 {
    let (mut reached, mut index) = (0, 0);
    while index < 8 {
        reached |= ray(from, steps[index], !0);
        index += 1;
    }
    reached
}

const fn ray(from: usize, direction: (i8, i8), occupied: u64) -> u64 {
    match step(from, direction) {
        Some(next) if occupied >> next & 1 == 0 => 1 << next | ray(next, direction, occupied),
        Some(next) => 1 << next,
        None => 0,
    }
}

const fn slide(from: usize, (files, ranks): (i8, i8), occupied: u64) -> u64 {
    ray(from, (files, ranks), occupied) | ray(from, (-files, -ranks), occupied)
}

const fn along_rank(inner: usize) -> [u64; 8] {
    let (mut by_file, mut file) = ([0; 8], 0);
    while file < 8 {
        by_file[file] = slide(file, (1, 0), (inner as u64) << 1) * A_FILE;
        file += 1;
    }
    by_file
}

const fn along_file() -> [[u64; 8]; 64] {
    const INNER: u64 = A_FILE & !Bitboard::BACK_RANKS.0;
    let (mut table, mut occupied, mut entry) = ([[0; 8]; 64], 0_u64, 0);
    while entry < 64 * 8 {
        let rank = entry % 8;
        table[file_index(occupied)][rank] = slide(rank * 8, (0, 1), occupied);
        if rank == 7 {
            // Steps through every subset of the inner squares.
            occupied = occupied.wrapping_sub(INNER) & INNER;
        }
        entry += 1;
    }
    table
}

const fn pairs(from: usize, whole_line: bool) -> [u64; 64] {
    let (mut row, mut index) = ([0; 64], 0);
    while index < 8 {
        let direction = KING_STEPS[index];
        let line = slide(from, direction, 0) | 1 << from;
        let (mut at, mut passed) = (from, 0);
        while let Some(next) = step(at, direction) {
            row[next] = if whole_line { line } else { passed };
            (at, passed) = (next, passed | 1 << next);
        }
        index += 1;
    }
    row
}

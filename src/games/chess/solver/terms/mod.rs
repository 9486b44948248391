//! What a player would count in a position: free squares, weak pawns, threats, a draughty king.
//!
//! The network would need a hundred times the games to find these out by itself, so they are among
//! its inputs. Each side is counted as if it were White.

mod king;
mod pawns;
mod pieces;
mod tactics;
mod tally;

use pieces::Reach;
pub use tally::Tally;

use super::placement::Placement;
use crate::games::chess::rules::Color;

const US: Color = Color::White;
const THEM: Color = Color::Black;

/// Gives each group of terms, of so many, the index of its first.
macro_rules! terms {
    ($first:expr;) => { pub const TERMS: usize = $first; };
    ($first:expr; $(#[$note:meta])* $name:ident: $count:expr, $($rest:tt)*) => {
        $(#[$note])* const $name: usize = $first;
        terms!($name + $count; $($rest)*);
    };
}

terms! {
    0;
    /// By role and safe squares.
    MOBILITY: 4 * 28,
    /// Of each officer, alone and for each pawn of its side.
    MATERIAL: 2 * 4,
    PAWN_COUNT: 9,
    /// By the lead of a side that has no pawn left.
    PAWNLESS_LEAD: 5,
    /// For each pawn, with other officers on the board and without.
    OPPOSITE_BISHOPS: 2,
    BISHOP_PAIR: 1,
    /// Own pawns on a bishop's colour: all, and those that are blocked.
    BISHOP_PAWNS: 2,
    /// A knight's, a bishop's, and one that a knight can reach.
    OUTPOST: 3,
    BEHIND_PAWN: 1,
    /// Half open, and open.
    ROOK_FILE: 2,
    /// Squares held in the other half of the board, and squares contested.
    SPACE: 2,
    /// By turn, then by attacker (pawn, minor, rook, any if it is loose) and victim.
    THREAT: 2 * 4 * 5,
    /// By turn.
    PUSH_THREAT: 2,
    /// Isolated, backward, each again on an open file, doubled, and free to advance.
    PAWN_SHAPE: 6,
    /// This and the next six are by rank.
    PHALANX: 8,
    SUPPORTED: 8,
    CANDIDATE: 8,
    PASSER_OWN_KING: 8,
    PASSER_OTHER_KING: 8,
    PASSER_CONNECTED: 8,
    PASSER_ROOK_BEHIND: 8,
    /// By rank, and by whether it is blocked, held, free to step, or free to the end.
    PASSER: 8 * 4,
    UNSTOPPABLE: 1,
    /// On the king's file or the next, by the rank of the nearest pawn.
    SHELTER: 2 * 8,
    STORM: 2 * 8,
    /// The pawns within two steps: its own, and the others.
    KING_PAWNS: 2,
    /// The open lines to the other king.
    DRAUGHT: 1,
    /// Squares beside the other king, by the role that attacks them; then those weakly held.
    RING: 5,
    /// By turn and role.
    SAFE_CHECK: 2 * 4,
    UNSAFE_CHECK: 1,
    /// With a queen and without, by the weight of the attack.
    ASSAULT: 2 * 16,
    /// Within two steps of the other king: squares attacked once and twice, squares guarded by
    /// minor and by major pieces, and each side's officers.
    CAMP: 6,
    /// Without a queen and with one, by the squares that the other king can go to.
    FLIGHTS: 2 * 5,
    /// By turn: a protected queen can check from beside the king.
    CONTACT_CHECK: 2,
    BACK_RANK: 1,
    /// The one piece between a slider and the other king, by side and role; then two pieces.
    PIN: 2 * 5 + 1,
    /// The one piece between a cheaper slider and the other queen, by side and if it is a pawn.
    QUEEN_PIN: 2 * 2,
    /// By turn: safe squares from which a knight would attack the queen, and a bishop or rook.
    QUEEN_CHASE: 2 * 2,
    /// By turn: a knight has a safe square that attacks two things of worth.
    FORK: 2,
    /// By turn: pieces that only king or queen defends, officers, and then pawns and officers that
    /// are attacked twice, and that nothing defends.
    TARGET: 2 * 6,
    /// This and the next three are by role.
    UNDEFENDED: 5,
    PAWN_DEFENDED: 4,
    QUEEN_THREAT: 5,
    KING_THREAT: 4,
    /// By officer: squares in the other half that no pawn guards.
    INROADS: 4,
    CENTRAL_BISHOP: 1,
    CONNECTED_ROOKS: 1,
    /// The other side's pawns on a bishop's colour: all, and those that are rammed.
    BISHOP_TARGETS: 2,
    /// Pawns that stand face to face with another, by rank.
    RAMMED: 8,
    /// Those again, for each knight, bishop and rook.
    CLOSED: 3,
    /// Islands, pawns on both wings, safe levers, and free central squares behind the pawns.
    STRUCTURE: 4,
    PASSER_COUNT: 4,
    /// By the distance from the rim.
    PASSER_FILE: 4,
    /// Files from the other king; that king in front, its rook behind, an own rook in front, and
    /// a blockader.
    PASSER_HINDRANCE: 5,
    /// By the king's steps to the nearest pawn that no pawn defends: none, 1, 2, 3 or more.
    KING_RAID: 5,
    /// By the lead in material; then the pawns of the side that leads.
    LEAD: 6 + 1,
}

/// Counts the terms of the mover and of the other side.
#[inline(always)]
pub fn count(pieces: &Placement, mover: Color) -> [Tally; 2] {
    let mut tallies = [Tally::EMPTY; 2];
    let mut views = [*pieces, pieces.flipped()];
    if mover != US {
        views.swap(0, 1);
    }
    let reaches = [Reach::of(&views[0], &mut tallies[0]), Reach::of(&views[1], &mut tallies[1])];
    for turn in 0..2 {
        let tally = &mut tallies[turn];
        let scene = Scene {
            board: &views[turn],
            ours: &reaches[turn],
            theirs: &reaches[1 - turn].flipped(),
            turn,
        };
        scene.count_material(tally);
        scene.count_posts(tally);
        scene.count_threats(tally);
        scene.count_defence(tally);
        scene.count_pins(tally);
        scene.count_pawns(tally);
        scene.count_structure(tally);
        scene.count_shelter(tally);
        scene.count_attack(tally);
        scene.count_camp(tally);
    }
    tallies
}

/// The board as one side sees it.
#[derive(Clone, Copy)]
struct Scene<'a> {
    board: &'a Placement,
    ours: &'a Reach,
    theirs: &'a Reach,
    /// 0 for the mover.
    turn: usize,
}

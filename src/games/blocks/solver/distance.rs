//! How far a board is from a level's goal: a guess to steer by, and a bound to prove with.

use crate::games::blocks::rules::board::Board;
use crate::games::blocks::rules::cells::{STRIDE, Spot, spots, surroundings};
use crate::games::blocks::rules::level::Goal;
use crate::games::blocks::rules::terrain::Terrain;

/// More than the emptiest lines cost, so that a clear which strikes a target always pays.
const STRIKE_COST: u32 = 72;
/// When every tile is a target, most go with their neighbours.
const SWEEP_STRIKE_COST: u32 = 8;

pub struct Distance {
    pub guess: u32,
    /// No way to the goal places fewer cells than this.
    pub least_cells: u32,
}

pub fn measure(goal: Goal, board: Board, terrain: &Terrain) -> Distance {
    let (free, filled, size) = (board.free(), board.filled(), board.size());
    let (first_row, first_column) = (size.first_row(), size.first_column());
    let strike_cost = if goal == Goal::Sweep { SWEEP_STRIKE_COST } else { STRIKE_COST };
    let edges = |step: u32| (filled & free >> step | free & filled >> step).count_ones();
    let mut guess = 2 * (edges(1) + edges(STRIDE)) + strike_cost * terrain.ice.count_ones();

    let (mut in_row, mut in_column) = ([0; STRIDE as usize], [0; STRIDE as usize]);
    for line in 0..usize::from(size.side()) {
        in_row[line] = ((free >> (line as u32 * STRIDE) & first_row) as u16).count_ones();
        in_column[line] = (free & first_column << line).count_ones();
    }
    let in_reach_of_a_blast = surroundings(terrain.crackers);
    let (mut least_cells, mut apart) = (0, Apart::default());
    for spot in spots(goal.targets(board, terrain)) {
        let gaps = [in_row[usize::from(spot.row)], in_column[usize::from(spot.column)]];
        let (near, far) = (gaps[0].min(gaps[1]), gaps[0].max(gaps[1]));
        guess += strike_cost + 7 * near + far;
        if spot.cell() & in_reach_of_a_blast == 0 {
            least_cells = least_cells.max(near).max(apart.add(spot, near));
        }
    }
    Distance { guess, least_cells }
}

/// Targets that share no row and no column, so that each needs a line of its own.
#[derive(Default)]
struct Apart {
    rows: u16,
    columns: u16,
    gaps: u32,
}

impl Apart {
    /// The cells that their lines need, less one for each place where two of them could cross.
    fn add(&mut self, spot: Spot, gap: u32) -> u32 {
        let (row, column) = (1 << spot.row, 1 << spot.column);
        if self.rows & row == 0 && self.columns & column == 0 {
            *self = Self {
                rows: self.rows | row,
                columns: self.columns | column,
                gaps: self.gaps + gap,
            };
        }
        self.gaps.saturating_sub(self.rows.count_ones().pow(2) / 4)
    }
}

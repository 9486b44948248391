//! How far each cell is from a target for something that could fly. It steers the search.

use std::collections::VecDeque;

use crate::games::platformer::level::Level;
use crate::games::platformer::rules::geometry::Point;
use crate::games::platformer::rules::terrain::Tile;
use crate::games::platformer::rules::tuning::CELL;

pub struct Distances {
    columns: i32,
    rows: i32,
    /// In cells, from the row of sky above the map down. `None` where walls cut the goal off.
    cells: Vec<Option<i32>>,
    goal: Point,
}

impl Distances {
    pub fn new(level: &Level, goals: &[Point]) -> Self {
        let (columns, rows) = (level.columns(), level.rows());
        let cells = vec![None; (columns * (rows + 1)) as usize];
        let mut distances =
            Self { columns, rows, cells, goal: *goals.first().unwrap_or(&level.start) };
        let mut queue: VecDeque<_> = goals.iter().map(|goal| (goal.cell(), 0)).collect();
        while let Some(((x, y), distance)) = queue.pop_front() {
            let Some(index) = distances.index(x, y) else { continue };
            if !matches!(level.tile(x, y), Tile::Solid | Tile::Ice)
                && distances.cells[index].is_none()
            {
                distances.cells[index] = Some(distance);
                let neighbours = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
                queue.extend(neighbours.map(|cell| (cell, distance + 1)));
            }
        }
        distances
    }

    /// In the units of the rules.
    pub fn to_goal(&self, at: Point) -> i32 {
        let (column, row) = at.cell();
        let row = row.clamp(-1, self.rows - 1);
        let through = |column| {
            let cells = self.cells[self.index(column, row)?]?;
            Some(cells * CELL + (Point::standing_in(column, row).x - at.x).abs())
        };
        let straight = || self.goal.distance(at);
        match through(column) {
            Some(own) => {
                [column - 1, column + 1].into_iter().filter_map(through).fold(own, i32::min)
            }
            None => straight(),
        }
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        ((0..self.columns).contains(&column) && (-1..self.rows).contains(&row))
            .then(|| ((row + 1) * self.columns + column) as usize)
    }
}

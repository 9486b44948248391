//! A level of the adventure: the board it starts with, its goal and its stars.

use serde::{Deserialize, Serialize};

use super::board::{Board, Lines, Size};
use super::cells::{Cells, Spot};
use super::piece::{Color, Painted};
use super::terrain::Terrain;

pub const LEVELS: u8 = 60;

/// The letters of plain tiles, in the order of [`Color::ALL`].
const COLOR_MARKS: &str = "ogcbp";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// From one.
    pub number: u8,
    pub board: Layout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Collect every gem and break all the ice.
    Treasure,
    /// Leave nothing but stones.
    Sweep,
}

impl Goal {
    /// The cells that still have to go.
    pub fn targets(self, board: Board, terrain: &Terrain) -> Cells {
        match self {
            Self::Treasure => terrain.gems | terrain.frozen(),
            Self::Sweep => board.filled() & !terrain.stones,
        }
    }
}

/// Saved as its picture, a string a row: `.` free, `ogcbp` plain tiles by colour, `*` gem,
/// `%` ice, `@` gem in ice, `X` stone, `!` firecracker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Layout {
    picture: Vec<String>,
    pub board: Board,
    pub terrain: Terrain,
    pub painted: Painted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLayout {
    #[error("a level's board is a square of 8 or 10 cells")]
    NotSquare,
    #[error("a level's board has a tile that is not in the game")]
    UnknownTile,
    #[error("a level's board has a line that is full already")]
    FullLine,
    #[error("a level's board has nothing to clear")]
    NoGoal,
}

impl Layout {
    /// A board with no gems and no ice is there to be emptied.
    pub fn goal(&self) -> Goal {
        let has_treasure = Goal::Treasure.targets(self.board, &self.terrain) != 0;
        if has_treasure { Goal::Treasure } else { Goal::Sweep }
    }
}

impl From<Layout> for Vec<String> {
    fn from(layout: Layout) -> Self {
        layout.picture
    }
}

impl TryFrom<Vec<String>> for Layout {
    type Error = BadLayout;

    fn try_from(picture: Vec<String>) -> Result<Self, BadLayout> {
        let side = u8::try_from(picture.len()).unwrap_or(0);
        let size = Size::try_from(side).map_err(|_| BadLayout::NotSquare)?;
        if picture.iter().any(|row| row.chars().count() != picture.len()) {
            return Err(BadLayout::NotSquare);
        }
        let (mut filled, mut terrain, mut painted) = (0, Terrain::default(), Painted::default());
        for (row, marks) in (0..).zip(&picture) {
            for (column, mark) in (0..).zip(marks.chars()).filter(|(_, mark)| *mark != '.') {
                let cell = Spot { row, column }.cell();
                filled |= cell;
                match mark {
                    '*' => terrain.gems |= cell,
                    '%' => terrain.ice |= cell,
                    '@' => (terrain.gems, terrain.ice) = (terrain.gems | cell, terrain.ice | cell),
                    'X' => terrain.stones |= cell,
                    '!' => terrain.crackers |= cell,
                    _ => {
                        let color = COLOR_MARKS.find(mark).ok_or(BadLayout::UnknownTile)?;
                        painted[Color::ALL[color] as usize] |= cell;
                    }
                }
            }
        }
        if Lines::within(filled, size).count() > 0 {
            return Err(BadLayout::FullLine);
        }
        if filled == terrain.stones {
            return Err(BadLayout::NoGoal);
        }
        Ok(Self { picture, board: Board::empty(size).with(filled), terrain, painted })
    }
}

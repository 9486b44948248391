//! The sixteen shapes and their rotations.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::cells::{Cells, STRIDE, Spot};

/// Some are rotations of others, which makes those come more often.
const PICTURES: [&str; 16] = [
    "#",
    "##",
    "###",
    "####",
    "#####",
    "##/##",
    "###/###",
    "###/###/###",
    "##/#.",
    "##./.##",
    ".##/##.",
    ".#./###",
    "###/#../#..",
    "#../#../###",
    "##/#./#.",
    "##/.#/.#",
];

pub const QUARTER_TURNS: u8 = 4;
const COUNT: usize = PICTURES.len() * QUARTER_TURNS as usize;

/// Each picture in turn, in its four rotations.
static OUTLINES: [Outline; COUNT] = {
    let mut outlines = [Outline::EMPTY; COUNT];
    let mut index = 0;
    while index < COUNT {
        outlines[index] = match index % QUARTER_TURNS as usize {
            0 => Outline::parse(PICTURES[index / QUARTER_TURNS as usize]),
            _ => outlines[index - 1].turned(),
        };
        index += 1;
    }
    outlines
};

#[derive(Clone, Copy)]
struct Outline {
    cells: Cells,
    width: u8,
    height: u8,
}

impl Outline {
    const EMPTY: Self = Self { cells: 0, width: 0, height: 0 };

    const fn parse(picture: &str) -> Self {
        let (mut cells, mut row, mut column, mut index) = (0, 0, 0, 0);
        while index < picture.len() {
            match picture.as_bytes()[index] {
                b'/' => (row, column) = (row + 1, 0),
                b'#' => (cells, column) = (cells | Spot { row, column }.cell(), column + 1),
                _ => column += 1,
            }
            index += 1;
        }
        Self { cells, width: column, height: row + 1 }
    }

    /// A quarter turn clockwise.
    const fn turned(self) -> Self {
        let (mut cells, mut bit) = (0, 0);
        while bit < self.height as u32 * STRIDE {
            if self.cells >> bit & 1 == 1 {
                let from = Spot::of_bit(bit);
                cells |= Spot { row: from.column, column: self.height - 1 - from.row }.cell();
            }
            bit += 1;
        }
        Self { cells, width: self.height, height: self.width }
    }
}

/// A shape in one rotation. Shapes that look the same are equal. It is saved as its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Shape(u8);

impl Shape {
    /// Every picture in every rotation: the deck that pieces are drawn from.
    pub const DECK: [Self; COUNT] = {
        let mut deck = [Self(0); COUNT];
        let mut index = 0;
        while index < COUNT {
            deck[index] = Self::first_with(OUTLINES[index].cells);
            index += 1;
        }
        deck
    };

    /// For constants only: a picture that is not in the deck then stops the build.
    pub const fn of(picture: &str) -> Self {
        Self::first_with(Outline::parse(picture).cells)
    }

    const fn first_with(cells: Cells) -> Self {
        let mut index = 0;
        while OUTLINES[index].cells != cells {
            index += 1;
        }
        Self(index as u8)
    }

    /// With its top left corner in that of the board.
    pub fn cells(self) -> Cells {
        self.outline().cells
    }

    pub fn width(self) -> u8 {
        self.outline().width
    }

    pub fn height(self) -> u8 {
        self.outline().height
    }

    pub fn area(self) -> u32 {
        self.cells().count_ones()
    }

    /// So many quarter turns clockwise.
    pub fn turned(self, turns: u8) -> Self {
        let turn = (self.0 + turns % QUARTER_TURNS) % QUARTER_TURNS;
        Self::DECK[usize::from(self.0 - self.0 % QUARTER_TURNS + turn)]
    }

    /// How many different ways it can lie: one, two or four.
    pub fn rotations(self) -> u8 {
        (1..QUARTER_TURNS).find(|&turns| self.turned(turns) == self).unwrap_or(QUARTER_TURNS)
    }

    fn outline(self) -> &'static Outline {
        &OUTLINES[usize::from(self.0)]
    }

    fn picture(self) -> impl Iterator<Item = char> {
        (0..self.height()).flat_map(move |row| {
            let mark = move |column| {
                if self.cells() & (Spot { row, column }).cell() == 0 { '.' } else { '#' }
            };
            (row > 0).then_some('/').into_iter().chain((0..self.width()).map(mark))
        })
    }
}

impl Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.picture().collect::<String>())
    }
}

impl From<Shape> for String {
    fn from(shape: Shape) -> Self {
        shape.picture().collect()
    }
}

impl TryFrom<String> for Shape {
    type Error = &'static str;

    fn try_from(picture: String) -> Result<Self, Self::Error> {
        let found = Self::DECK.into_iter().find(|shape| shape.picture().eq(picture.chars()));
        found.ok_or("a piece has a shape that is not in the game")
    }
}

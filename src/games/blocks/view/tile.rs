//! One cell at any scale. Each kind has its own pattern, so none is told by colour alone.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::games::blocks::rules::cells::{Spot, spots};
use crate::games::blocks::rules::piece::{Color, Piece};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::Glyph;
use crate::ui::layout;
use crate::ui::theme::{Hue, Theme};

#[derive(Clone, Copy)]
pub enum Tile {
    /// Every other one is shaded, as on a chessboard.
    Empty {
        is_shaded: bool,
    },
    Block(Color),
    /// Of a piece that fits nowhere.
    Dimmed,
    Ghost(Color),
    /// In a line that is about to clear.
    Lit,
    /// Of a ghost that does not fit, over a free cell.
    Blocked,
    /// Of a ghost, over a filled cell.
    Clash,
    /// The front of a sweep.
    Spark,
}

/// Two characters for the smallest scale, and three rows of three that stretch to any other.
struct Pattern {
    small: Glyph,
    large: Glyph,
}

const fn pattern(small: [&'static str; 2], large: [&'static str; 2]) -> Pattern {
    Pattern { small: Glyph::new(small[0], small[1]), large: Glyph::new(large[0], large[1]) }
}

const EMPTY: Pattern = pattern(["· ", ". "], ["         ", "         "]);
const DOTTED: Pattern = pattern(["· ", ". "], ["·        ", ".        "]);
const BLOCK: Pattern = pattern(["[]", "[]"], ["╭─╮│ │╰─╯", "[ ][ ][_]"]);
const LIT: Pattern = pattern(["##", "##"], ["╔═╗║ ║╚═╝", "#=## ##=#"]);
const GHOST: Pattern = pattern(["▒▒", "@@"], ["▒▒▒▒▒▒▒▒▒", "@@@@@@@@@"]);
const FAINT: Pattern = pattern(["░░", "::"], ["░░░░░░░░░", ":::::::::"]);
const CLASH: Pattern = pattern(["><", "><"], ["╳╳╳╳╳╳╳╳╳", "XXXXXXXXX"]);
const SPARK: Pattern = pattern(["**", "**"], ["* *   * *", "* *   * *"]);

pub fn hue(color: Color) -> Hue {
    match color {
        Color::Orange => Hue::Orange,
        Color::Green => Hue::Green,
        Color::Cyan => Hue::Cyan,
        Color::Blue => Hue::Blue,
        Color::Purple => Hue::Purple,
    }
}

impl Tile {
    fn appearance(self, theme: &Theme) -> (Pattern, Style) {
        // Where the theme has no second background, dots have to show the grid.
        let empty = if theme.surface == theme.base { DOTTED } else { EMPTY };
        match self {
            Self::Empty { is_shaded: true } => (empty, theme.surface.patch(theme.faint)),
            Self::Empty { is_shaded: false } => (empty, theme.faint),
            Self::Block(color) => (BLOCK, theme.fill(hue(color))),
            Self::Dimmed => (FAINT, theme.dim),
            Self::Ghost(color) => (GHOST, theme.ink(hue(color))),
            Self::Lit => (LIT, theme.fill(Hue::Yellow).bold()),
            Self::Blocked => (FAINT, theme.ink(Hue::Red)),
            Self::Clash => (CLASH, theme.fill(Hue::Red).bold()),
            Self::Spark => (SPARK, theme.accent),
        }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let (pattern, style) = self.appearance(&canvas.look.theme);
        if area.height == 1 {
            canvas.put(area.x, area.y, canvas.look.glyph(pattern.small), style);
            return;
        }
        let marks: Vec<char> = canvas.look.glyph(pattern.large).chars().collect();
        let third =
            |index: u16, length: u16| usize::from(index > 0) + usize::from(index + 1 == length);
        for y in 0..area.height {
            let row = 3 * third(y, area.height);
            let text: String = (0..area.width).map(|x| marks[row + third(x, area.width)]).collect();
            canvas.put(area.x, area.y + y, &text, style);
        }
    }
}

/// Where cells lie on the screen. Each is `scale` rows high and twice as wide, which looks square.
#[derive(Clone, Copy)]
pub struct Grid {
    origin: Position,
    scale: u16,
}

impl Grid {
    pub fn centered(area: Rect, columns: u8, rows: u8, scale: u16) -> Self {
        let (width, height) = (2 * scale * u16::from(columns), scale * u16::from(rows));
        Self { origin: layout::centered(area, width, height).as_position(), scale }
    }

    pub fn cell(self, spot: Spot) -> Rect {
        let x = self.origin.x + 2 * self.scale * u16::from(spot.column);
        Rect::new(x, self.origin.y + self.scale * u16::from(spot.row), 2 * self.scale, self.scale)
    }
}

/// Draws a piece in the middle of `area`.
pub fn draw_piece(canvas: &mut Canvas, area: Rect, piece: Piece, fits: bool, scale: u16) {
    let grid = Grid::centered(area, piece.shape.width(), piece.shape.height(), scale);
    let tile = if fits { Tile::Block(piece.color) } else { Tile::Dimmed };
    for spot in spots(piece.shape.cells()) {
        tile.draw(canvas, grid.cell(spot));
    }
}

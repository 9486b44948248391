//! The grid. Marks tell the states apart without colour: `[가]` is the cursor, `(가)` a loose
//! tile, `!가!` part of a wrong word, and a bare syllable is locked.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::Scene;
use crate::games::crossword::Crossword;
use crate::games::crossword::rules::grid::Cell;
use crate::games::crossword::rules::{Square, Standing};
use crate::games::crossword::screen::CELL;
use crate::games::crossword::words::hangul;
use crate::ui::canvas::Canvas;
use crate::ui::glyph::{self, Glyph};
use crate::ui::layout;
use crate::ui::theme::{Hue, Theme};

const BLANK: &str = "__";

/// By which of the four cells around a corner are open: 1 is top left, 2 top right, 4 bottom
/// left and 8 bottom right.
const JUNCTIONS: [Glyph; 16] = {
    const fn joint(symbol: &'static str) -> Glyph {
        Glyph::new(symbol, "+")
    }
    let cross = joint("┼");
    [
        Glyph::new(" ", " "),
        joint("┘"),
        joint("└"),
        joint("┴"),
        joint("┐"),
        joint("┤"),
        cross,
        cross,
        joint("┌"),
        cross,
        joint("├"),
        cross,
        joint("┬"),
        cross,
        cross,
        cross,
    ]
};

/// The inside of a cell, and the width of the lines around it.
#[derive(Clone, Copy)]
pub struct Scale {
    width: u16,
    height: u16,
    rule: u16,
}

impl Scale {
    pub const COMPACT: Self = Self { width: 4, height: 1, rule: 0 };
    /// Largest first.
    pub const RULED: [Self; 3] = [
        Self { width: 8, height: 3, rule: 1 },
        Self { width: 6, height: 2, rule: 1 },
        Self { width: 4, height: 1, rule: 1 },
    ];

    pub fn extent(self, size: usize) -> (u16, u16) {
        let along = |inside: u16| size as u16 * (inside + self.rule) + self.rule;
        (along(self.width), along(self.height))
    }

    fn inside(self, grid: Rect, row: usize, column: usize) -> Rect {
        let x = grid.x + self.rule + column as u16 * (self.width + self.rule);
        let y = grid.y + self.rule + row as u16 * (self.height + self.rule);
        Rect::new(x, y, self.width, self.height)
    }
}

/// How a cell looks, in four columns.
pub struct Face {
    pub text: String,
    pub style: Style,
}

impl Face {
    /// Without regard to the cursor.
    pub fn at_rest(game: &Crossword, cell: Cell, theme: &Theme) -> Self {
        let (puzzle, board) = (game.puzzle(), game.board());
        let is_in = |standing| puzzle.words_at(cell).any(|w| board.standing(puzzle, w) == standing);
        // Without colour a fill would look like the cursor.
        let wrong = if theme.has_color() { theme.fill(Hue::Red) } else { theme.bad };
        let (marks, style) = match board.square(cell) {
            Square::Filled(_) if is_in(Standing::Wrong) => (['!', '!'], wrong),
            Square::Filled(_) => (['(', ')'], tinted(theme, Hue::Orange)),
            Square::Locked(_) if is_in(Standing::Solved) => ([' ', ' '], tinted(theme, Hue::Green)),
            _ => ([' ', ' '], tinted(theme, Hue::Grey)),
        };
        Self::new(board.syllable(puzzle, cell), marks, style)
    }

    pub fn new(syllable: Option<char>, [left, right]: [char; 2], style: Style) -> Self {
        let middle = syllable.map_or(BLANK.to_owned(), String::from);
        Self { text: format!("{left}{middle}{right}"), style }
    }

    pub(super) fn of(game: &Crossword, cell: Cell, scene: &Scene, theme: &Theme) -> Self {
        let (puzzle, board) = (game.puzzle(), game.board());
        let rest = Self::at_rest(game, cell, theme);
        let flash = game.flash.as_ref().filter(|flash| scene.now < flash.until);
        let is_flashing =
            flash.is_some_and(|f| puzzle.words_at(cell).any(|w| f.words.contains(&w)));
        let is_current = puzzle.words_at(cell).any(|word| word == game.word());
        if let Some(drag) = game.drag.filter(|drag| drag.over == Some(cell)) {
            Self::new(Some(puzzle.tiles()[drag.tile]), ['>', '<'], theme.cursor)
        } else if is_flashing {
            Self { style: theme.fill(Hue::Green), ..rest }
        } else if cell == game.cursor.cell && !scene.is_replay {
            Self::new(board.syllable(puzzle, cell), ['[', ']'], theme.cursor)
        } else if is_current && !rest.text.starts_with('!') {
            let style =
                if theme.has_color() { theme.fill(Hue::Blue) } else { theme.tint(Hue::Blue) };
            Self { style, ..rest }
        } else {
            rest
        }
    }
}

/// Without colour a tint is an underline, which is kept for the current word.
pub fn tinted(theme: &Theme, hue: Hue) -> Style {
    if theme.has_color() { theme.tint(hue) } else { Style::new() }
}

pub fn draw(game: &Crossword, canvas: &mut Canvas, area: Rect, scale: Scale, scene: &Scene) {
    let (puzzle, theme) = (game.puzzle(), canvas.look.theme);
    if scale.rule > 0 {
        draw_rules(game, canvas, area, scale);
    }
    for cell in puzzle.cells().filter(|cell| puzzle.answer(*cell).is_some()) {
        let inside = scale.inside(area, cell / puzzle.size(), cell % puzzle.size());
        let face = Face::of(game, cell, scene, &theme);
        let plain = face.style.not_underlined().not_bold();
        let sound = game.board().syllable(puzzle, cell).filter(|_| scene.romanised);
        canvas.fill(inside, plain);
        // With two rows, the syllable shares its cell with either its sound or its number.
        let row = if scale.height == 2 && scene.romanised { 0 } else { scale.height / 2 };
        if let Some(number) = puzzle.number_at(cell).filter(|_| row > 0) {
            canvas.put(inside.x, inside.y, &number.to_string(), plain);
        }
        if let Some(syllable) = sound.filter(|_| scale.height > 1) {
            let line = Line::styled(hangul::romanise(syllable), plain).centered();
            canvas.line_shortened(layout::row(inside, row + 1), line);
        }
        let place = layout::centered(layout::row(inside, row), 4, 1);
        canvas.put(place.x, place.y, &face.text, face.style.bold());
        canvas.spot(inside, CELL, cell);
        if cell == game.cursor.cell && !scene.is_replay {
            canvas.caret(place.x + 1, place.y);
        }
    }
}

/// Lines run round open cells only, so the shape of the words stands out.
fn draw_rules(game: &Crossword, canvas: &mut Canvas, area: Rect, scale: Scale) {
    let (look, size) = (canvas.look, game.puzzle().size());
    // Rows and columns are counted from one here, so that the ring outside the grid has numbers.
    let is_open = |row: usize, column: usize| {
        let inside = 1..=size;
        inside.contains(&row)
            && inside.contains(&column)
            && game.puzzle().answer((row - 1) * size + column - 1).is_some()
    };
    let edge = look.glyph(glyph::HORIZONTAL).repeat(scale.width.into());
    for (row, column) in (0..=size).flat_map(|row| (0..=size).map(move |column| (row, column))) {
        let around = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(r, c)| is_open(row + r, column + c));
        let junction = around.iter().rev().fold(0, |bits, open| bits * 2 + usize::from(*open));
        let inside = scale.inside(area, row, column);
        let (x, y) = (inside.x - 1, inside.y - 1);
        canvas.put(x, y, look.glyph(JUNCTIONS[junction]), look.theme.faint);
        if around[1] || around[3] {
            canvas.put(inside.x, y, &edge, look.theme.faint);
        }
        for y in (inside.y..inside.bottom()).filter(|_| around[2] || around[3]) {
            canvas.put(x, y, look.glyph(glyph::VERTICAL), look.theme.faint);
        }
    }
}

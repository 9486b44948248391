//! The grid: squares on a scroll, or without pixels, ruled like a newspaper's.

use std::ops::Range;

use ratatui::layout::Rect;

use super::tile::{Face, Surface};
use super::{Scene, paper};
use crate::games::crossword::Crossword;
use crate::games::crossword::rules::grid::{Cell, Direction};
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::rules::{Square, Standing};
use crate::games::crossword::screen::CELL;
use crate::ui::canvas::Canvas;
use crate::ui::glyph::{self, Glyph};
use crate::ui::{Look, layout};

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

const BAR: Glyph = Glyph::new("┃", "#");

/// From one cell to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pitch {
    pub width: u16,
    pub height: u16,
    is_ruled: bool,
}

/// The part of a grid that is on screen.
pub struct Window {
    area: Rect,
    pitch: Pitch,
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Pitch {
    /// Largest first.
    pub fn all(look: &Look, is_hangul: bool) -> Vec<Self> {
        let roomy = if look.has_pixels() {
            &[(12, 6), (10, 5), (8, 4), (6, 3), (4, 2)][..]
        } else {
            &[(9, 4), (7, 3), (5, 2)]
        };
        let roomy = roomy.iter().map(|&(width, height)| Self {
            width,
            height,
            is_ruled: !look.has_pixels(),
        });
        let tight = [if is_hangul { 4 } else { 3 }, 2].map(|width| Self {
            width,
            height: 1,
            is_ruled: false,
        });
        roomy.chain(tight).collect()
    }

    pub fn extent(self, (columns, rows): (usize, usize)) -> (u16, u16) {
        let rule = u16::from(self.is_ruled);
        (columns as u16 * self.width + rule, rows as u16 * self.height + rule)
    }
}

impl Window {
    /// Shows as much as fits, from `corner` on, which moves only to keep `cursor` in view.
    pub fn new(
        area: Rect,
        pitch: Pitch,
        extent: (usize, usize),
        cursor: (usize, usize),
        corner: &mut (usize, usize),
    ) -> Self {
        let span = |all: usize, room: u16, cursor: usize, first: &mut usize| {
            let count = all.min(room.into());
            let ahead = count / 4;
            *first = (*first)
                .max((cursor + 1 + ahead).saturating_sub(count))
                .min(cursor.saturating_sub(ahead))
                .min(all - count);
            *first..*first + count
        };
        let rule = u16::from(pitch.is_ruled);
        // The last row of a large tile is only its edge, and may be left off.
        let slack = u16::from(pitch.height > 2 && !pitch.is_ruled);
        let columns =
            span(extent.0, area.width.saturating_sub(rule) / pitch.width, cursor.0, &mut corner.0);
        let rows = span(
            extent.1,
            (area.height + slack).saturating_sub(rule) / pitch.height,
            cursor.1,
            &mut corner.1,
        );
        let (width, height) = pitch.extent((columns.len(), rows.len()));
        // A tile's last row is its gap, so an odd row to spare belongs on top.
        let lowered = layout::split_top(
            area,
            u16::from(area.height > height && !pitch.is_ruled && pitch.height > 1),
        )
        .1;
        Self { area: layout::centered(lowered, width, height), pitch, columns, rows }
    }

    pub fn place(&self, column: usize, row: usize) -> Option<Rect> {
        let (Pitch { width, height, is_ruled }, is_shown) =
            (self.pitch, self.columns.contains(&column) && self.rows.contains(&row));
        let rule = u16::from(is_ruled);
        is_shown.then(|| {
            let x = self.area.x + (column - self.columns.start) as u16 * width + rule;
            let y = self.area.y + (row - self.rows.start) as u16 * height + rule;
            Rect::new(x, y, width - rule, height - rule)
        })
    }

    pub fn place_of(&self, puzzle: &Puzzle, cell: Cell) -> Option<Rect> {
        self.place(cell % puzzle.size(), cell / puzzle.size())
    }

    /// What lies under the squares: paper, or lines round the open cells only.
    pub fn draw_ground(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        is_open: impl Fn(usize, usize) -> bool,
    ) {
        let look = canvas.look;
        if look.has_pixels() {
            return paper::scroll(canvas, area, area.height - self.area.height);
        }
        if !self.pitch.is_ruled {
            return;
        }
        let is_open = |column: usize, row: usize, (left, up): (usize, usize)| {
            let cell = column.checked_sub(left).zip(row.checked_sub(up));
            cell.is_some_and(|(column, row)| {
                self.place(column, row).is_some() && is_open(column, row)
            })
        };
        let edge = look.glyph(glyph::HORIZONTAL).repeat(usize::from(self.pitch.width) - 1);
        for (y, row) in
            (self.area.y..).step_by(self.pitch.height.into()).zip(self.rows.start..=self.rows.end)
        {
            for (x, column) in (self.area.x..)
                .step_by(self.pitch.width.into())
                .zip(self.columns.start..=self.columns.end)
            {
                let around =
                    [(1, 1), (0, 1), (1, 0), (0, 0)].map(|back| is_open(column, row, back));
                let junction =
                    around.iter().rev().fold(0, |bits, open| bits * 2 + usize::from(*open));
                canvas.put(x, y, look.glyph(JUNCTIONS[junction]), look.theme.faint);
                if around[1] || around[3] {
                    canvas.put(x + 1, y, &edge, look.theme.faint);
                }
                if around[2] || around[3] {
                    for y in y + 1..y + self.pitch.height {
                        canvas.put(x, y, look.glyph(glyph::VERTICAL), look.theme.faint);
                    }
                }
            }
        }
    }
}

/// Without regard to the cursor.
pub fn face_at_rest(game: &Crossword, cell: Cell) -> Face<'_> {
    let (puzzle, board) = (game.puzzle(), game.board());
    let is_in =
        |standing| puzzle.words_at(cell).any(|word| board.standing(puzzle, word) == standing);
    let surface = match board.square(cell) {
        Square::Filled(_) if is_in(Standing::Wrong) => Surface::Wrong,
        Square::Faulty(_) => Surface::Wrong,
        Square::Filled(_) => Surface::Wood,
        Square::Locked(_) if is_in(Standing::Solved) => Surface::Solved,
        Square::Locked(_) => Surface::Printed,
        Square::Blocked | Square::Empty | Square::Written(_) => Surface::Paper,
    };
    let letter = board.letter(puzzle, cell).or(board.initial(puzzle, cell));
    let is_shaded = (cell % puzzle.size() + cell / puzzle.size()) % 2 == 1;
    Face { number: puzzle.number_at(cell), is_shaded, ..Face::new(letter, surface) }
}

pub fn face<'a>(game: &'a Crossword, cell: Cell, scene: &Scene) -> Face<'a> {
    let (puzzle, rest) = (game.puzzle(), face_at_rest(game, cell));
    let is_lit = !scene.is_replay
        && !game.board().is_cleared()
        && puzzle.words_at(cell).any(|word| word == game.word());
    let typed = scene.typed.iter().find(|(typed, _)| *typed == cell).map(|(_, syllable)| *syllable);
    let restyled = |letter, surface| Face {
        number: rest.number,
        is_shaded: rest.is_shaded,
        ..Face::new(letter, surface)
    };
    let face = if let Some(drag) = game.drag.filter(|drag| drag.over == Some(cell)) {
        Face {
            marks: Some(['>', '<']),
            ..restyled(Some(puzzle.tiles()[drag.tile]), Surface::Cursor)
        }
    } else if is_lit && cell == game.cursor.cell {
        restyled(typed.or(rest.letter), Surface::Cursor)
    } else if typed.is_some()
        || (is_lit && matches!(rest.surface, Surface::Paper | Surface::Printed))
    {
        restyled(typed.or(rest.letter), Surface::Lit)
    } else {
        rest
    };
    Face { shows_sound: scene.romanised, ..face }
}

pub fn draw(
    game: &mut Crossword,
    canvas: &mut Canvas,
    area: Rect,
    pitch: Pitch,
    scene: &Scene,
) -> Window {
    let (size, extent) = (game.puzzle().size(), game.puzzle().extent());
    let cursor = (game.cursor.cell % size, game.cursor.cell / size);
    let window = Window::new(area, pitch, extent, cursor, &mut game.layout.corner);
    let puzzle = game.puzzle();
    window.draw_ground(canvas, area, |column, row| puzzle.answer(row * size + column).is_some());
    for cell in puzzle.open_cells() {
        let Some(place) = window.place_of(puzzle, cell) else { continue };
        let (x, y) = face(game, cell, scene).draw(canvas, place);
        draw_bars(puzzle, canvas, cell, place);
        canvas.spot(place, CELL, cell);
        if cell == game.cursor.cell && !scene.is_replay && !game.board().is_cleared() {
            canvas.caret(x, y);
        }
    }
    let more = [
        (window.rows.start > 0, area.y, glyph::MORE_ABOVE),
        (window.rows.end < extent.1, area.bottom() - 1, glyph::MORE_BELOW),
    ];
    for (_, y, mark) in more.into_iter().filter(|(is_cut, ..)| *is_cut) {
        canvas.label(area.right() - 1, y, canvas.look.glyph(mark), canvas.look.theme.accent);
    }
    window
}

/// A barred grid ends a word with a line instead of a block.
fn draw_bars(puzzle: &Puzzle, canvas: &mut Canvas, cell: Cell, place: Rect) {
    let is_barred = |direction: Direction| {
        let next =
            direction.step(cell, 1, puzzle.size()).filter(|next| puzzle.answer(*next).is_some());
        let word = puzzle.word_at(cell, direction);
        next.is_some_and(|next| word.is_none() || word != puzzle.word_at(next, direction))
    };
    let style = paper::Inks::of(canvas.look).strong;
    if is_barred(Direction::Across) {
        for y in place.top()..place.bottom() {
            canvas.repeat(place.right() - 1, y, BAR, 1, style);
        }
    }
    if is_barred(Direction::Down) && place.height > 1 {
        canvas.repeat(place.x, place.bottom() - 1, glyph::METER_FULL, place.width, style);
    } else if is_barred(Direction::Down) {
        canvas.restyle(place, ratatui::style::Style::new().underlined());
    }
}

//! The menu's picture: a save's grid around its cursor, or a sample.

use ratatui::layout::Rect;

use super::grid::{Face, tinted};
use crate::games::crossword::Crossword;
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::theme::Hue;

const CELL_WIDTH: u16 = 4;
/// Where there is room, each cell is a tile with a gap around it.
const ROOMY: [(u16, u16); 2] = [(10, 4), (6, 2)];
/// A dot is a block and `_` a blank.
const SAMPLE: [&str; 6] =
    ["무지개.....", ".우......", ".개나리.도_리", "...듬._..", "...체_관..", "..._...."];
/// The rows and columns of the corner that is solved.
const SOLVED: (usize, usize) = (3, 4);

pub fn preview(game: Option<&Crossword>, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.look.theme;
    let rows: Vec<Vec<Option<Face>>> = match game {
        Some(game) => {
            let (puzzle, size) = (game.puzzle(), game.puzzle().size());
            let face = |cell| puzzle.answer(cell).map(|_| Face::at_rest(game, cell, &theme));
            let window = |centre: usize, room: u16| {
                let count = size.min(room.into());
                let first = centre.saturating_sub(count / 2).min(size - count);
                first..first + count
            };
            let (row, column) = (game.cursor.cell / size, game.cursor.cell % size);
            let columns = window(column, area.width / CELL_WIDTH);
            let line = |row| columns.clone().map(|column| face(row * size + column)).collect();
            window(row, area.height).map(line).collect()
        }
        None => {
            let face = |row: usize, (column, symbol): (usize, char)| {
                let hue = if row < SOLVED.0 && column < SOLVED.1 { Hue::Green } else { Hue::Grey };
                let syllable = Some(symbol).filter(|symbol| *symbol != '_');
                (symbol != '.').then(|| Face::new(syllable, [' ', ' '], tinted(&theme, hue)))
            };
            let line = |(row, text): (usize, &&str)| {
                text.chars().enumerate().map(|c| face(row, c)).collect()
            };
            SAMPLE.iter().enumerate().map(line).collect()
        }
    };
    let (columns, lines) = (rows.first().map_or(0, Vec::len) as u16, rows.len() as u16);
    let fits = |(width, height): &(u16, u16)| {
        width * columns <= area.width && height * lines <= area.height
    };
    let (width, height) = ROOMY.into_iter().find(fits).unwrap_or((CELL_WIDTH, 1));
    let (grid, gap) =
        (layout::centered(area, width * columns, height * lines), u16::from(height > 1));
    for (y, faces) in (grid.y..).step_by(height.into()).zip(rows) {
        for (x, face) in (grid.x..).step_by(width.into()).zip(faces) {
            if let Some(Face { text, style }) = face {
                let tile = Rect::new(x, y, width - 2 * gap, height - gap);
                let place = layout::centered(tile, CELL_WIDTH, 1);
                canvas.fill(tile, style);
                canvas.put(place.x, place.y, &text, style);
            }
        }
    }
}

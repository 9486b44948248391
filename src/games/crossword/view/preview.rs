//! The menu's picture: a save's grid around its cursor, or a sample.

use ratatui::layout::Rect;

use super::grid::{self, Pitch, Window};
use super::tile::{Face, Surface};
use crate::games::crossword::Crossword;
use crate::ui::canvas::Canvas;
use crate::ui::layout;

/// A dot is a block and `_` a blank.
const SAMPLE: [&str; 4] = ["무지개...도토_", ".우...._..", ".개나리..관광_", "..._....."];
/// The rows and columns of the corner that is solved, and the tile that has just been placed.
const SOLVED: (usize, usize) = (3, 4);
const PLACED: char = '토';

pub fn preview(game: Option<&Crossword>, canvas: &mut Canvas, area: Rect) {
    let Some(game) = game else {
        return draw(canvas, area, (SAMPLE[0].chars().count(), SAMPLE.len()), (0, 0), true, sample);
    };
    let (puzzle, size) = (game.puzzle(), game.puzzle().size());
    let face = |column, row| {
        puzzle.answer(row * size + column).map(|_| grid::face_at_rest(game, row * size + column))
    };
    let cursor = (game.cursor.cell % size, game.cursor.cell / size);
    draw(canvas, area, puzzle.extent(), cursor, puzzle.is_hangul(), face);
}

fn sample(column: usize, row: usize) -> Option<Face<'static>> {
    Some(match SAMPLE[row].chars().nth(column)? {
        '.' => return None,
        '_' => Face::new(None, Surface::Paper),
        syllable if row < SOLVED.0 && column < SOLVED.1 => {
            Face::new(Some(syllable), Surface::Solved)
        }
        PLACED => Face::new(Some(PLACED), Surface::Wood),
        syllable => Face::new(Some(syllable), Surface::Printed),
    })
}

fn draw<'a>(
    canvas: &mut Canvas,
    area: Rect,
    extent: (usize, usize),
    cursor: (usize, usize),
    is_hangul: bool,
    face: impl Fn(usize, usize) -> Option<Face<'a>>,
) {
    let pitches = Pitch::all(canvas.look, is_hangul);
    // Five rows of tiles are better than all of them too small to see.
    let fits = |pitch: &&Pitch| {
        let (width, height) = pitch.extent(if pitch.height == 2 { (5, 5) } else { extent });
        width <= area.width && height <= area.height
    };
    let pitch = *pitches.iter().find(fits).unwrap_or(&pitches[pitches.len() - 2]);
    let (width, height) = pitch.extent(extent);
    let area = layout::centered(layout::inset(area, 1, 0), width + 8, height + 5);
    let window = Window::new(area, pitch, extent, cursor, &mut (0, 0));
    window.draw_ground(canvas, area, |column, row| face(column, row).is_some());
    for (column, row) in
        (0..extent.1).flat_map(|row| (0..extent.0).map(move |column| (column, row)))
    {
        if let Some((face, place)) = face(column, row).zip(window.place(column, row)) {
            Face { number: None, ..face }.draw(canvas, place);
        }
    }
}

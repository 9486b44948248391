//! Draws the game: the grid as large as the window allows, the current word, the tray and the clues.

mod card;
mod clues;
mod effects;
mod grid;
mod keyboard;
pub mod list_preview;
pub mod paper;
mod preview;
pub mod refusals;
pub mod result;
mod tile;
mod tray;
pub mod wording;

use std::collections::HashMap;

use grid::Pitch;
pub use preview::preview;
use ratatui::layout::Rect;

use super::options::{self, MEANINGS, ROMANISATION};
use super::rules::grid::Cell;
use super::rules::{HINTS, Standing, Tile};
use super::screen::Act;
use super::words::keyboard::Keyboard;
use super::{Crossword, Sitting};
use crate::screen::context::Context;
use crate::text::Lang;
use crate::ui::actions::Action;
use crate::ui::canvas::Canvas;
use crate::ui::{Look, layout};

const NARROWEST_SIDE: u16 = 28;
const WIDEST_SIDE: u16 = 92;
/// A list of clues lower than this is not worth its frame.
const LOWEST_LIST: u16 = 5;
/// What goes under a grid takes at least so many rows.
const LOWEST_UNDER: u16 = 7;

/// What one frame remembers for the next.
#[derive(Default)]
pub struct Layout {
    /// The first column and row in view.
    corner: (usize, usize),
    clue_tops: [usize; 2],
    /// Where each tile last lay in the tray.
    tiles: HashMap<Tile, Rect>,
}

/// What a frame depends on besides the game.
struct Scene {
    /// `None` with meanings off.
    meanings: Option<Lang>,
    romanised: bool,
    hints_left: u32,
    check_key: String,
    is_replay: bool,
    is_large: bool,
    /// The syllables that Latin keys have spelt, where they would go.
    typed: Vec<(Cell, char)>,
}

impl Scene {
    /// A word's clue; once it is solved, its meaning, at any level.
    fn explanation(&self, game: &Crossword, word: usize) -> Option<String> {
        let (puzzle, lang) = (game.puzzle(), self.meanings?);
        if game.board().standing(puzzle, word) == Standing::Solved {
            wording::meaning(&puzzle.words()[word].meaning, lang).map(str::to_owned)
        } else {
            wording::clue(puzzle, word, lang)
        }
    }
}

pub fn draw(
    game: &mut Crossword,
    canvas: &mut Canvas,
    area: Rect,
    sitting: &Sitting,
    cx: &Context,
) {
    let (look, settings) = (canvas.look, &cx.settings.values);
    let is_off = settings.text(&MEANINGS) == Some("off") && game.has_tiles();
    let check = Act::table().into_iter().find(|(action, _)| *action == Act::Check);
    let scene = Scene {
        meanings: (!is_off).then(|| options::language_of_meanings(settings).unwrap_or(look.lang)),
        romanised: settings.is_on(&ROMANISATION) && game.puzzle().is_hangul(),
        hints_left: HINTS.saturating_sub(sitting.marks.hints),
        check_key: check.map(|(_, binding)| cx.key_label(binding)).unwrap_or_default(),
        is_replay: sitting.is_replay,
        is_large: area.height >= 34,
        typed: typed(game),
    };
    let (pitch, board, side, under) = arrange(game, area, look);
    let window = grid::draw(game, canvas, board, pitch, &scene);
    canvas.aside(under.unwrap_or(side));
    let (mut card, rest) = match under {
        Some(under) => (side, under),
        None => layout::split_top(side, card::height(game, side.width, &scene)),
    };
    let mut list = rest;
    if game.has_tiles() {
        // A large side keeps half of its rest for the clues.
        let share =
            layout::split_top(rest, if scene.is_large { rest.height / 2 } else { rest.height }).0;
        let mut tray;
        (tray, list) = layout::split_top(rest, tray::height(game, share, &scene, look));
        if list.height < LOWEST_LIST && under.is_none() {
            (card, tray) = layout::split_bottom(side, tray.height);
        }
        tray::draw(game, canvas, tray, &scene);
    }
    card::draw(game, canvas, card, &scene);
    let has_chart = game.keyboard() == Some(Keyboard::Dubeolsik) && game.puzzle().is_hangul();
    if has_chart && list.width >= keyboard::WIDTH && list.height >= keyboard::HEIGHT + LOWEST_LIST {
        let chart;
        (list, chart) = layout::split_bottom(list, keyboard::HEIGHT);
        keyboard::draw(canvas, chart);
    }
    if list.height >= LOWEST_LIST {
        clues::draw(game, canvas, list, &scene);
    }
    effects::draw(game, canvas, area, &window);
}

/// The grid's pitch and room, the side, and in a small window the room under both.
fn arrange(game: &Crossword, area: Rect, look: &Look) -> (Pitch, Rect, Rect, Option<Rect>) {
    let (extent, pitches) = (game.puzzle().extent(), Pitch::all(look, game.puzzle().is_hangul()));
    let least_side = NARROWEST_SIDE.max(area.width * 3 / 10);
    let fits_beside = |pitch: &Pitch| {
        let (width, height) = pitch.extent(extent);
        width + 1 + least_side <= area.width
            && height <= area.height + u16::from(pitch.height > 2 && look.has_pixels())
    };
    let fits_above = |pitch: &Pitch| {
        let (width, height) = pitch.extent(extent);
        pitch.height == 1 && width + 26 <= area.width && height + LOWEST_UNDER <= area.height
    };
    let smallest = pitches[pitches.len() - 1];
    let pitch = pitches
        .into_iter()
        .find(|pitch| fits_beside(pitch) || fits_above(pitch))
        .unwrap_or(smallest);
    let (width, height) = pitch.extent(extent);
    if fits_above(&pitch) && (game.has_tiles() || !fits_beside(&pitch)) {
        let (top, under) = layout::split_top(area, (height + 1).min(area.height - LOWEST_UNDER));
        let (board, side) = layout::split_left(top, width + u16::from(area.width > 80) * 2);
        return (
            pitch,
            layout::split_top(board, height).0,
            layout::split_left(side, 1).1,
            Some(under),
        );
    }
    let spare = area.width.saturating_sub(width + least_side);
    let (margin, gap) = ((spare / 3).min(4) * 2, 1 + u16::from(spare > 12));
    let whole = layout::centered(area, width + margin + gap + WIDEST_SIDE, (height + 6).max(36));
    let (board, side) =
        layout::split_left(layout::inset(whole, u16::from(spare > 16), 0), width + margin);
    (pitch, board, layout::split_left(side, gap).1, None)
}

fn typed(game: &Crossword) -> Vec<(Cell, char)> {
    let (puzzle, board, syllables) = (game.puzzle(), game.board(), game.reading().syllables);
    let slot = puzzle.slot(game.word());
    let is_whole =
        game.has_tiles() && board.letter(puzzle, slot.start) == syllables.first().copied();
    let cells = slot.cells().filter(|cell| is_whole || *cell >= game.cursor.cell);
    cells.zip(syllables).filter(|(cell, _)| board.is_free(*cell)).collect()
}

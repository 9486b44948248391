//! Draws the game: the grid as large as the window allows, the clue, and the tray.

mod clues;
mod grid;
mod preview;
mod tray;
pub mod wording;

use std::time::Duration;

use grid::Scale;
pub use preview::preview;
use ratatui::layout::Rect;

use crate::games::crossword::Crossword;
use crate::games::crossword::Sitting;
use crate::games::crossword::options::{self, MEANINGS, ROMANISATION};
use crate::games::crossword::rules::HINTS;
use crate::screen::context::Context;
use crate::text::Lang;
use crate::ui::actions::common;
use crate::ui::canvas::Canvas;
use crate::ui::layout;

const NARROWEST_SIDE: u16 = 28;
const WIDEST_SIDE: u16 = 64;
const CLUE_HEIGHT: u16 = 9;
/// A list of clues lower than this is not worth its frame.
const LOWEST_LIST: u16 = 7;

/// What a frame depends on besides the game.
struct Scene {
    /// `None` with meanings off.
    meanings: Option<Lang>,
    romanised: bool,
    hints_left: u32,
    /// The name of the key that leaves the tray.
    back_key: String,
    is_replay: bool,
    now: Duration,
}

pub fn draw(
    game: &mut Crossword,
    canvas: &mut Canvas,
    area: Rect,
    sitting: &Sitting,
    cx: &Context,
) {
    let settings = &cx.settings.values;
    let lang = options::language_of_meanings(settings).unwrap_or(canvas.look.lang);
    let scene = Scene {
        meanings: Some(lang).filter(|_| settings.text(&MEANINGS) != Some("off")),
        romanised: settings.is_on(&ROMANISATION),
        hints_left: HINTS.saturating_sub(sitting.marks.hints),
        back_key: cx.key_label(&common::BACK),
        is_replay: sitting.is_replay,
        now: cx.now,
    };
    let size = game.puzzle().size();
    let fits = |scale: &Scale| {
        let (width, height) = scale.extent(size);
        width + 1 + NARROWEST_SIDE <= area.width && height <= area.height
    };
    match Scale::RULED.into_iter().find(fits) {
        Some(scale) => side_by_side(game, canvas, area, scale, &scene),
        None => stacked(game, canvas, area, &scene),
    }
}

fn side_by_side(
    game: &mut Crossword,
    canvas: &mut Canvas,
    area: Rect,
    scale: Scale,
    scene: &Scene,
) {
    let (width, height) = scale.extent(game.puzzle().size());
    let gap = (area.width - width - NARROWEST_SIDE).min(3);
    let margin = u16::from(area.width > width + gap + NARROWEST_SIDE + 4);
    let whole =
        layout::centered(layout::inset(area, margin, 0), width + gap + WIDEST_SIDE, height.max(36));
    let (left, side) = layout::split_left(whole, width);
    let side = layout::split_left(side, gap).1;
    let (clue, below) = layout::split_top(side, CLUE_HEIGHT);
    let needed = tray::height(game, below, scene);
    let has_list = below.height >= needed + LOWEST_LIST;
    let (tray, list) = layout::split_top(below, if has_list { needed } else { below.height });
    grid::draw(game, canvas, layout::centered(left, width, height), scale, scene);
    clues::draw_current(game, canvas, clue, scene);
    tray::draw(game, canvas, tray, scene);
    if has_list {
        clues::draw_list(game, canvas, list, scene);
    }
}

/// For a large grid in a small window: no lines between cells, and the tray underneath.
fn stacked(game: &mut Crossword, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (width, height) = Scale::COMPACT.extent(game.puzzle().size());
    let whole = layout::centered(area, width + WIDEST_SIDE, height + 20);
    let (top, tray) = layout::split_top(whole, height + 2);
    let (frame, clue) = layout::split_left(top, width + 2);
    let inside = canvas.panel(frame, "", canvas.look.theme.faint);
    grid::draw(game, canvas, inside, Scale::COMPACT, scene);
    clues::draw_current(game, canvas, clue, scene);
    tray::draw(game, canvas, tray, scene);
}

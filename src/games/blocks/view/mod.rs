//! Draws the game, as large as the window allows.

mod board;
mod easel;
mod effects;
mod gauges;
mod hand;
pub mod map;
mod palette;
mod pattern;
mod picture;
pub mod preview;
pub mod result;
pub mod review;
mod side;
mod silk;
mod tile;
pub mod wording;

use board::{Fit, Held, Mood};
use easel::Easel;
use ratatui::layout::Rect;
use side::Side;

use super::rules::cells::spots;
use super::screen::{Blocks, CELL, Sitting};
use crate::screen::context::Context;
use crate::ui::canvas::Canvas;
use crate::ui::layout;

const SIDE_COLUMNS: u16 = 33;
const SIDE_ROWS: u16 = 22;

pub fn draw(game: &Blocks, canvas: &mut Canvas, area: Rect, sitting: &Sitting, cx: &Context) {
    let state = game.state();
    let room = layout::split_right(area, (SIDE_COLUMNS + 3).max(area.width / 3)).0;
    let fit = Fit::within(room, state.board.size(), canvas.look);
    let spare = area.width.saturating_sub(fit.columns);
    let gap = (spare.saturating_sub(SIDE_COLUMNS) / 3).clamp(1, fit.cell as u16 / 2 + 1);
    let columns = spare.saturating_sub(gap + 2).min((fit.columns * 2 / 3).max(SIDE_COLUMNS + 6));
    let both = layout::centered(area, fit.columns + gap + columns, fit.rows.max(SIDE_ROWS));
    let place = fit.centered(layout::split_left(both, fit.columns).0);
    let side = layout::split_right(both, columns).1;

    let held = if game.is_over() || sitting.is_replay { None } else { game.held };
    let playing = game.motion.playing(canvas);
    Side { game, sitting, held, board_cell: fit.cell as u16, playing: &playing }
        .draw(canvas, side, cx);
    canvas.aside(side);

    let (held, mood) = (held.and_then(|held| Held::of(state, held)), mood(game));
    Easel::draw(canvas, area, |easel| {
        let jolt = effects::jolt(&playing, fit.cell);
        let grid = board::frame(easel, place, fit.cell, mood, jolt);
        board::cells(easel, grid, state, held.as_ref(), mood);
        if let Some(held) = &held {
            held.draw(easel, grid);
        }
        for &(effect, progress) in &playing {
            effects::below(easel, grid, state, effect, progress);
        }
        for &(effect, progress) in &playing {
            effects::above(easel, grid, state, effect, progress);
        }
        for spot in spots(state.board.size().all_cells()) {
            let cell = easel.place(grid, spot);
            easel.canvas.spot(cell, CELL, spot.bit() as usize);
        }
    });
}

fn mood(game: &Blocks) -> Mood {
    let state = game.state();
    let is_crowded =
        state.goal.is_none() && state.board.filled().count_ones() > state.board.free().count_ones();
    let is_stuck =
        state.shapes().into_iter().flatten().any(|shape| state.board.room_for(shape) == 0);
    if state.is_won() || (state.goal.is_none() && state.is_out_of_pieces()) {
        Mood::Won
    } else if game.is_over() || game.referee.doom.is_some() {
        Mood::Lost
    } else if is_crowded || is_stuck {
        Mood::Tense
    } else {
        Mood::Calm
    }
}

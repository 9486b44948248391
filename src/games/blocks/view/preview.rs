//! The picture on the menu.

use ratatui::layout::Rect;

use super::board::BoardView;
use super::{digits, side, tile};
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::board::Size;
use crate::games::blocks::rules::moves::{Mode, Placement, Play};
use crate::games::blocks::rules::piece::{Color, Piece};
use crate::games::blocks::rules::shape::Shape;
use crate::ui::canvas::Canvas;
use crate::ui::layout;

const SIDE_WIDTH: u16 = 24;

const fn piece(picture: &str, color: Color) -> Piece {
    Piece { shape: Shape::of(picture), color }
}

/// Each piece with its row and column.
const SAMPLE_BOARD: [(Piece, u8, u8); 9] = [
    (piece("#../#../###", Color::Blue), 7, 0),
    (piece("##/##", Color::Orange), 7, 1),
    (piece(".#./###", Color::Purple), 8, 3),
    (piece("###/###/###", Color::Green), 7, 7),
    (piece("#/#/#/#", Color::Cyan), 3, 9),
    (piece("##/.#/.#", Color::Orange), 4, 7),
    (piece("#./##/.#", Color::Green), 4, 0),
    (piece("###", Color::Purple), 0, 0),
    (piece("##/#.", Color::Cyan), 1, 0),
];
const SAMPLE_HAND: [Piece; 3] =
    [piece("#/#/#", Color::Blue), piece("##./.##", Color::Orange), piece("##/##", Color::Purple)];
const SAMPLE_HELD: Placement = Placement { slot: 0, row: 7, column: 6, turns: 0 };

fn sample() -> State {
    let mut state = State::blank(Mode::Fair, Size::Ten);
    for (piece, row, column) in SAMPLE_BOARD {
        state.hand[0] = Some(piece);
        let play = Play::Place(Placement { slot: 0, row, column, turns: 0 });
        state = state.after(play).unwrap_or(state);
    }
    state.hand = SAMPLE_HAND.map(Some);
    state
}

pub fn draw(saved: Option<&State>, canvas: &mut Canvas, area: Rect) {
    let state = &saved.cloned().unwrap_or_else(sample);
    let (look, cells) = (canvas.look, u16::from(state.board.size().side()));
    let across = area.width.saturating_sub(SIDE_WIDTH + 2) / (2 * cells);
    let scale = across.min(area.height / cells).max(1);
    let whole = layout::centered(area, 2 * scale * cells + 2 + SIDE_WIDTH, (scale * cells).max(10));
    let (board, rest) = layout::split_left(whole, 2 * scale * cells);
    let held = saved.is_none().then_some(SAMPLE_HELD);
    BoardView { state, held, sweep: None, scale }.draw(canvas, board);

    let beside = layout::centered(layout::split_left(rest, 2).1, SIDE_WIDTH, 10);
    canvas.line(beside, look.span(side::SCORE, look.theme.dim));
    let (number, rest) = layout::split_top(layout::split_top(beside, 1).1, digits::HEIGHT);
    canvas.clipped(number, |canvas| {
        digits::draw(canvas, number, state.score, look.theme.accent);
    });
    let mut free = layout::split_top(rest, 1).1;
    for piece in state.hand.into_iter().flatten() {
        let width = 2 * u16::from(piece.shape.width());
        if width <= free.width {
            let fits = state.board.room_for(piece.shape) != 0;
            tile::draw_piece(canvas, layout::split_left(free, width).0, piece, fits, 1);
            free = layout::split_left(free, width + 2).1;
        }
    }
}

//! Draws the game, as large as the window allows.

mod board;
mod digits;
pub mod preview;
mod side;
mod tile;
mod wording;

use board::BoardView;
use ratatui::layout::Rect;

use super::Blocks;
use super::rules::board::Size;
use super::rules::moves::Mode;
use super::rules::piece::HAND_SIZE;
use super::screen::coach::Activity;
use crate::games::blocks::Sitting;
use crate::screen::context::Context;
use crate::ui::canvas::Canvas;
use crate::ui::layout;

/// The side of the longest piece.
const SLOT_CELLS: u16 = 5;
const MESSAGE_ROWS: u16 = 4;

/// Where everything goes.
struct Places {
    board: Rect,
    board_scale: u16,
    side: Rect,
    hand_scale: u16,
}

impl Places {
    fn new(area: Rect, size: Size) -> Self {
        let cells = u16::from(size.side());
        let board_size = |scale: u16| (2 * scale * cells + 2, scale * cells + 2);
        let side_size = |scale: u16| {
            let rest = side::SCORE_ROWS + side::TOOL_ROWS + 2 + MESSAGE_ROWS;
            ((2 * scale * SLOT_CELLS + 2) * HAND_SIZE as u16, hand_rows(scale) + rest)
        };
        let fit = |board: u16, hand: u16| {
            let ((left, left_rows), (right, right_rows)) = (board_size(board), side_size(hand));
            left + 1 + right <= area.width && left_rows.max(right_rows) <= area.height
        };
        let board_scale = (1..).take_while(|&scale| fit(scale, 1)).last().unwrap_or(1);
        let hand_scales = (1..=board_scale.div_ceil(2)).filter(|&scale| fit(board_scale, scale));
        let hand_scale = hand_scales.max().unwrap_or(1);

        let ((left, left_rows), (right, right_rows)) =
            (board_size(board_scale), side_size(hand_scale));
        let gap = (area.width.saturating_sub(left + right) / 3).clamp(1, 2 * board_scale);
        let (board, rest) =
            layout::split_left(layout::centered(area, left + gap + right, area.height), left);
        Self {
            board: layout::centered(board, left, left_rows),
            board_scale,
            side: layout::centered(layout::split_left(rest, gap).1, right, right_rows),
            hand_scale,
        }
    }
}

fn hand_rows(scale: u16) -> u16 {
    scale * SLOT_CELLS + 2
}

pub fn draw(game: &Blocks, canvas: &mut Canvas, area: Rect, sitting: &Sitting, cx: &Context) {
    let theme = canvas.look.theme;
    let (state, held, border) = match &game.activity {
        Activity::Reviewing(review) => (review.state(), review.placement(), theme.accent),
        Activity::Watching(_) => (game.state(), game.held, theme.accent),
        _ if game.is_over() => (game.state(), None, theme.bad),
        _ => (game.state(), game.held.filter(|_| !sitting.is_replay), theme.faint),
    };
    let places = Places::new(area, state.board.size());
    let view = BoardView { state, held, sweep: game.sweep.as_ref(), scale: places.board_scale };
    view.draw_framed(canvas, places.board, border);

    let text = |area| layout::inset(area, 1, 0);
    let (score, rest) = layout::split_top(places.side, side::SCORE_ROWS);
    let best = sitting.progress.best(game.variant()).filter(|_| !sitting.marks.autoplay);
    side::draw_score(canvas, text(score), state, best);
    let (hand, rest) = layout::split_top(rest, hand_rows(places.hand_scale));
    side::draw_hand(canvas, hand, state, held, places.hand_scale, cx);
    let mut rest = text(layout::split_top(rest, 1).1);
    if state.mode == Mode::Fair {
        side::draw_tools(canvas, rest, state, cx);
        rest = layout::split_top(rest, side::TOOL_ROWS + 1).1;
    }
    let news = if sitting.is_replay { None } else { wording::of_play(game, sitting, cx) };
    let (sentence, style) = news.unwrap_or_else(|| (wording::totals(game), theme.dim));
    canvas.paragraph(rest, &canvas.look.say(sentence), style);
}

//! The picture on the menu.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::{self, Fit, Held, Mood};
use super::easel::Easel;
use super::{gauges, hand, wording};
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::level::Layout;
use crate::games::blocks::rules::moves::Placement;
use crate::games::blocks::rules::piece::{Color, Dealt, Piece};
use crate::games::blocks::rules::shape::Shape;
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::pixels::lettering;

const SIDE_COLUMNS: u16 = 22;
const SIDE_ROWS: u16 = 10;

const SAMPLE_BOARD: [&str; 8] = [
    "pp.....c", "p..*...c", ".......*", "g....ooc", "gg..%%o.", "b*oo..gg", "boo...g*", "bbbpp.gg",
];
const SAMPLE_HAND: Dealt = [
    Piece { shape: Shape::of("##/.#/.#"), color: Color::Cyan },
    Piece { shape: Shape::of("##./.##"), color: Color::Orange },
    Piece { shape: Shape::of("##/##"), color: Color::Purple },
];
const SAMPLE_HELD: Placement = Placement { slot: 0, row: 5, column: 4, turns: 0 };

fn sample() -> Option<State> {
    let layout = Layout::try_from(SAMPLE_BOARD.map(str::to_owned).to_vec()).ok()?;
    Some(State::laid_out(&layout).take(SAMPLE_HAND))
}

pub fn draw(saved: Option<&State>, canvas: &mut Canvas, area: Rect) {
    let Some(state) = &saved.cloned().or_else(sample) else { return };
    let look = canvas.look;
    let fit = Fit::within(layout::split_right(area, SIDE_COLUMNS + 2).0, state.board.size(), look);
    let side_columns = SIDE_COLUMNS.max(fit.columns * 2 / 3);
    let whole = layout::centered(area, fit.columns + 2 + side_columns, fit.rows.max(SIDE_ROWS));
    let (place, rest) = layout::split_left(whole, fit.columns);
    let held = saved.is_none().then_some(SAMPLE_HELD);
    Easel::draw(canvas, place, |easel| {
        if fit.rows <= place.height {
            return board::still(easel, place, state, held, Mood::Calm);
        }
        // There is no room for the frame.
        let grid = easel.grid(layout::centered(place, place.width, fit.rows - 2), fit.cell);
        let held = held.and_then(|held| Held::of(state, held));
        board::cells(easel, grid, state, held.as_ref(), Mood::Calm);
    });

    let beside = layout::centered(
        layout::split_left(rest, 2).1,
        side_columns,
        SIDE_ROWS.max(fit.rows * 2 / 3),
    );
    let (figure, tray) = layout::split_top(beside, if beside.height >= 14 { 6 } else { 4 });
    let (label, figure) = layout::split_top(figure, 1);
    if state.goal.is_some() {
        gauges::draw_goal(canvas, figure, state, state);
    } else {
        canvas.line(label, Line::from(look.span(wording::SCORE, look.theme.dim)).centered());
        lettering::headline(canvas, figure, &state.score.to_string(), look.theme.accent);
    }
    if let [Some(first), Some(second), Some(third)] = state.dealt {
        let tray = layout::split_top(tray, 1).1;
        hand::draw_small(canvas, tray, [first, second, third], |slot| state.hand[slot].is_some());
    }
}

//! The panel beside the board: its parts from top to bottom, grown to fill the height.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::hand::{self, Tray};
use super::{gauges, wording};
use crate::games::blocks::rules::moves::{Mode, Placement};
use crate::games::blocks::screen::effect::Effect;
use crate::games::blocks::screen::{Blocks, Sitting, actions};
use crate::screen::context::Context;
use crate::ui::canvas::Canvas;
use crate::ui::pixels::lettering;
use crate::ui::{Look, layout};

const METER_ROWS: u16 = 2;
const MESSAGE_ROWS: u16 = 3;

struct Places {
    heading: Rect,
    figure: Rect,
    meter: Rect,
    tray: Rect,
    /// The tools, or the next hand.
    extras: Rect,
    message: Rect,
}

impl Places {
    fn new(area: Rect, mode: Mode, board_cell: u16, look: &Look) -> Self {
        let is_roomy = area.height >= 32;
        let extras = match mode {
            Mode::Classic => 0,
            Mode::Fair | Mode::Combo => gauges::TOOL_ROWS,
            _ if look.has_pixels() && !is_roomy => 4,
            _ if look.has_pixels() && area.height >= 48 => 8,
            _ => 5,
        };
        let figure = match area.height {
            48.. if !look.ascii => 8,
            _ if is_roomy || (look.ascii && mode.is_endless()) => 5,
            _ => 3,
        };
        let fixed = 1 + figure + METER_ROWS + extras + MESSAGE_ROWS;
        let widest = (area.width / 8).min(board_cell).max(2);
        let tray = hand::rows(widest).min(area.height.saturating_sub(fixed));
        let gap = (area.height.saturating_sub(fixed + tray) / 5).min(2);
        let mut rest = layout::centered(area, area.width, fixed + tray + 5 * gap);
        let [heading, figure, meter, tray, extras, message] =
            [1, figure, METER_ROWS, tray, extras, MESSAGE_ROWS].map(|rows| {
                let own = layout::split_top(rest, rows).0;
                rest = layout::split_top(rest, rows + gap).1;
                own
            });
        Self { heading, figure, meter, tray, extras, message }
    }
}

pub struct Side<'a> {
    pub game: &'a Blocks,
    pub sitting: &'a Sitting,
    pub held: Option<Placement>,
    pub board_cell: u16,
    pub playing: &'a [(&'a Effect, f32)],
}

impl Side<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let Self { game, sitting, held, board_cell, .. } = *self;
        let (state, setup, look) = (game.state(), game.history.setup(), canvas.look);
        let places = Places::new(area, state.mode, board_cell, look);
        let (mut arrival, mut combo_lost, mut uncounted) = (1.0, None, 0);
        for &(effect, progress) in self.playing {
            match effect {
                Effect::NewHand => arrival = progress,
                Effect::ComboLost(clears) => combo_lost = Some(*clears),
                Effect::Points(gain) if gain.lines() > 0 => {
                    let share = (1.0 - 2.0 * progress).max(0.0);
                    uncounted = (gain.points(state.mode.scoring()) as f32 * share) as u64;
                }
                _ => {}
            }
        }

        let (title, note) = wording::heading(game, sitting, look);
        canvas.line(places.heading, title);
        canvas.line(places.heading, Line::from(note).right_aligned());
        if let (Mode::Adventure, Some(course), Some(start)) =
            (state.mode, &setup.course, game.history.state_after(0))
        {
            gauges::draw_goal(canvas, places.figure, &start, state);
            gauges::draw_pieces(canvas, places.meter, game, course);
        } else {
            let score = (state.score - uncounted).to_string();
            lettering::headline(canvas, places.figure, &score, look.theme.accent);
            if state.mode != Mode::Classic {
                gauges::draw_combo(canvas, places.meter, state, combo_lost);
            }
        }
        let keys = actions::PICK.each_ref().map(|binding| cx.key_label(binding));
        let largest_cell = board_cell.min(places.tray.width / 7);
        Tray { state, held, keys, largest_cell, arrival }.draw(canvas, places.tray);
        if state.mode.is_fair() {
            gauges::draw_tools(canvas, places.extras, state, cx);
        } else if let Some(&next) = setup.hands_after(state.hands).first()
            && !game.is_over()
        {
            hand::draw_next(canvas, places.extras, next);
        }
        let (sentence, style) = wording::message(game, sitting, cx);
        canvas.paragraph(places.message, &look.say(sentence), style);
    }
}

//! The result, beside or under the position that it is about.

mod ceremony;

use std::time::Duration;

pub use ceremony::Ceremony;
use ceremony::Scale;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::aside::Aside;
use crate::screen::context::Context;
use crate::screen::dialog::{self, Dialog};
use crate::screen::{Event, Flow, Screen};
use crate::text::{Text, format, texts};
use crate::ui::actions::{Binding, Prompt, actions};
use crate::ui::canvas::Canvas;
use crate::ui::cue::Cue;
use crate::ui::key::Key;
use crate::ui::layout;

/// Under the board, the ceremony stands to the left of the words.
const CEREMONY_WIDTH: u16 = 25;

texts! {
    COPY = "Copy result", "결과 복사";
    COPIED = "Copied, if your terminal allows it", "터미널이 허용하면 복사되었습니다";
}

actions! {
    pub enum Act {
        ..Panel(dialog::Act),
        Copy => Binding::new("result.copy", &[Key::Char('y')], COPY),
    }
}

pub struct Ending {
    pub headline: Text,
    pub is_lost: bool,
    pub ceremony: Ceremony,
    /// The words and the buttons.
    pub panel: Dialog,
    pub share: Text,
    /// Space is then a key of the game, which the player may still be pressing.
    pub is_real_time: bool,
}

impl Ending {
    fn draw_beside(&mut self, canvas: &mut Canvas, aside: Aside, frame: Style) {
        let (look, (width, height)) = (canvas.look, aside.size());
        let headline = format::wrap(&look.say(&self.headline), width.saturating_sub(2));
        let (text_rows, button_rows) = self.panel.rows(width, look);
        let title_rows =
            headline.len() as u16 + u16::from(self.ceremony.rows(Scale::Text, look) > 0);
        let fixed = title_rows + button_rows + 2;
        // The words may scroll to leave room for the ceremony, but not be squeezed out.
        let fits = |scale: &Scale| {
            let text_rows = if *scale == Scale::Large { text_rows } else { text_rows.min(5) };
            fixed + self.ceremony.rows(*scale, look) + text_rows <= height
        };
        let scale = [Scale::Large, Scale::Small].into_iter().find(fits).unwrap_or(Scale::Text);
        let ceremony_rows = self.ceremony.rows(scale, look);
        let place = aside.make_room(canvas, fixed + ceremony_rows + text_rows + 2);
        let inside = canvas.panel(place, "", frame);
        self.ceremony.draw_confetti(canvas, inside);
        let spare = inside.height.saturating_sub(fixed + ceremony_rows + text_rows);
        let (title, rest) = layout::split_top(layout::inset(inside, 0, spare / 2), title_rows);
        for (row, line) in title.rows().zip(headline) {
            canvas.line(row, Line::styled(line, frame.bold()).centered());
        }
        let (ceremony, rest) = layout::split_top(rest, ceremony_rows);
        self.ceremony.draw(canvas, ceremony, scale);
        let (text, buttons) = layout::split_bottom(rest, button_rows);
        self.panel.draw_body(canvas, layout::inset(text, 0, 1));
        self.panel.draw_buttons(canvas, buttons);
    }

    fn draw_under(&mut self, canvas: &mut Canvas, aside: Aside, frame: Style) {
        let (look, (width, height)) = (canvas.look, aside.size());
        let button_rows = self.panel.rows(width, look).1;
        let fits = |scale: &Scale| self.ceremony.rows(*scale, look) + button_rows <= height;
        let scale = Some(Scale::Small).filter(fits).unwrap_or(Scale::Text);
        let ceremony_rows = self.ceremony.rows(scale, look);
        let ceremony_width = if ceremony_rows > 0 { CEREMONY_WIDTH } else { 0 };
        let text_rows = self.panel.rows(width.saturating_sub(ceremony_width), look).0;
        let place = aside.make_room(canvas, text_rows.max(ceremony_rows) + button_rows + 1);
        let inside = canvas.panel(place, &look.say(&self.headline), frame);
        self.ceremony.draw_confetti(canvas, inside);
        let (rest, buttons) = layout::split_bottom(inside, button_rows);
        let (ceremony, text) = layout::split_left(rest, ceremony_width);
        self.ceremony.draw(
            canvas,
            layout::centered(ceremony, ceremony_width, ceremony_rows),
            scale,
        );
        self.panel.draw_body(canvas, text);
        self.panel.draw_buttons(canvas, buttons);
    }
}

impl Screen for Ending {
    type Action = Act;

    fn title(&self) -> Text {
        self.headline.clone()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (aside, theme) = (Aside::find(canvas, area), canvas.look.theme);
        let frame = if self.is_lost { theme.bad } else { theme.good };
        if aside.is_under() {
            self.draw_under(canvas, aside, frame);
        } else {
            self.draw_beside(canvas, aside, frame);
        }
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(Act::Copy) => copy(&self.share, cx),
            Event::Act(_) => self.ceremony.finish(),
            _ => {}
        }
        while let Some(star) = self.ceremony.take_chime(cx.now) {
            cx.play(Cue::Star(star));
        }
        let event = event.map(|action| if let Act::Panel(own) = action { Some(own) } else { None });
        event.map_or(Flow::Stay, |event| self.panel.handle(event, cx))
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        let own = self.panel.footer().into_iter().map(|prompt| prompt.map(|a| Some(Act::Panel(a))));
        own.chain([Prompt::new(Act::Copy, COPY)]).collect()
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        self.ceremony.next_chime()
    }

    fn wants_char(&self, typed: char) -> bool {
        self.is_real_time && typed == ' '
    }

    fn is_popup(&self) -> bool {
        true
    }
}

pub fn copy(share: &Text, cx: &mut Context) {
    cx.copy(format::harmless(&cx.look.say(share)));
    cx.notify(COPIED);
}

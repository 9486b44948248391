//! Waits for a job that leads to another screen. It shows nothing unless the wait can be felt.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::dialog::{CANCEL, Dialog};
use crate::screen::context::Context;
use crate::screen::jobs::{Job, Worker};
use crate::screen::{Event, Flow, Screen};
use crate::text::{Text, texts};
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::layout;

const NOTICEABLE: Duration = Duration::from_millis(150);

texts! { WAIT = "One moment...", "잠시만요..."; }

actions! {
    pub enum Act {
        Back => common::BACK,
    }
}

pub struct Loading<T> {
    job: Job<Result<T, Text>>,
    then: fn(T, &mut Context) -> Flow,
    shown_from: Duration,
}

/// Runs `work` in the background, then goes where `then` says, or shows the error.
pub fn wait_for<T: Send + 'static>(
    cx: &mut Context,
    work: impl FnOnce(&Worker<Result<T, Text>>) -> Result<T, Text> + Send + 'static,
    then: fn(T, &mut Context) -> Flow,
) -> Flow {
    Flow::push(Loading { job: cx.spawn(work), then, shown_from: cx.now + NOTICEABLE })
}

impl<T: 'static> Screen for Loading<T> {
    type Action = Act;

    fn title(&self) -> Text {
        WAIT
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        if cx.now >= self.shown_from {
            let inside = canvas.panel(layout::centered(area, 24, 3), "", canvas.look.theme.dim);
            canvas.line(inside, Line::from(canvas.look.say(WAIT)).centered());
        }
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(Act::Back) => Flow::Pop,
            Event::Tick => match self.job.poll() {
                Some(Ok(value)) => (self.then)(value, cx),
                Some(Err(cause)) => Flow::replace(Dialog::failure(cause)),
                None => Flow::Stay,
            },
            _ => Flow::Stay,
        }
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![Prompt::new(Act::Back, CANCEL)]
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        Some(self.shown_from).filter(|at| *at > cx.now)
    }

    fn is_popup(&self) -> bool {
        true
    }
}

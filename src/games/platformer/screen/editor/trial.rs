//! Plays the draft from the cursor. Nothing of it is saved or counted.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use crate::games::platformer::level::Level;
use crate::games::platformer::rules::run::{Course, Run};
use crate::games::platformer::screen::actions;
use crate::games::platformer::screen::play::Play;
use crate::games::platformer::view::wording;
use crate::screen::context::Context;
use crate::screen::{Event, Flow, Keyboard, Screen};
use crate::text::{Text, texts};
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::Canvas;

texts! {
    TITLE = "Trying the level", "레벨 시험 중";
    TO_EDITOR = "Editor", "편집기로";
    REACHED = "You reached the goal in {0}", "{0} 만에 도착했습니다";
}

actions! {
    pub enum Act {
        ..Play(actions::Act),
        Back => common::BACK,
    }
}

pub struct Trial(Play);

impl Trial {
    pub fn new(level: Level) -> Self {
        Self(Play::new(Run::new(Course::File, Arc::new(level))))
    }
}

impl Screen for Trial {
    type Action = Act;

    fn title(&self) -> Text {
        TITLE
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        self.0.draw(canvas, area, None, &[], Vec::new(), cx);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        // The editor is this level's map, and shows the way through it.
        if matches!(
            event,
            Event::Act(Act::Back | Act::Play(actions::Act::Map | actions::Act::Watch))
        ) {
            return Flow::Pop;
        }
        if let Some(event) =
            event.map(|action| if let Act::Play(own) = action { Some(own) } else { None })
        {
            self.0.respond(&event, cx);
        }
        if !self.0.run.world.is_won {
            return Flow::Stay;
        }
        cx.notify(REACHED.with(&[&wording::time(self.0.run.world.tick)]));
        Flow::Pop
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        let own =
            self.0.prompts().into_iter().filter(|prompt| prompt.actions != [actions::Act::Watch]);
        let own = own.map(|prompt| prompt.map(|action| Some(Act::Play(action))));
        own.chain([Prompt::new(Act::Back, TO_EDITOR)]).collect()
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        self.0.next_tick_at()
    }

    fn keyboard(&self) -> Keyboard {
        Keyboard::Held
    }
}

//! The records screen: a page for each game, and one for the achievements.

mod awards;
mod game_page;

use awards::Awards;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::screen::context::Context;
use crate::screen::labels::{BACK, SCROLL};
use crate::screen::{Event, Flow, Screen};
use crate::shell::games::GAMES;
use crate::text::{Text, texts};
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::{buttons, layout, list};

texts! {
    pub RECORDS = "Records", "기록";
    ACHIEVEMENTS = "Achievements", "업적";
    EARNED = "{0} of {1} achievements", "업적 {0}/{1}";
    PAGE = "Page", "쪽 넘기기";
    TABLE = "Other top ten", "다른 순위표";
}

actions! {
    pub enum Act {
        Left => common::LEFT,
        Right => common::RIGHT,
        Next => common::NEXT,
        Up => common::UP,
        Down => common::DOWN,
        Back => common::BACK,
    }
}

#[derive(Default)]
pub struct RecordsScreen {
    /// A game's place in the list, or one past the last for the achievements.
    page: usize,
    /// Which top ten, or how far the achievements are scrolled.
    offset: usize,
    awards: Awards,
}

impl RecordsScreen {
    fn turn_to(&mut self, page: usize) {
        (self.page, self.offset) = (page, 0);
    }

    fn scroll(&mut self, steps: isize, cx: &Context) {
        self.offset = match GAMES.get(self.page) {
            Some(game) => list::cycle(
                self.offset,
                steps,
                game_page::rankings(&cx.store.records(), game.info().id).len(),
            ),
            None => self.offset.saturating_add_signed(steps),
        };
    }
}

impl Screen for RecordsScreen {
    type Action = Act;

    fn title(&self) -> Text {
        RECORDS
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (look, records) = (canvas.look, cx.store.records());
        let titles = GAMES.iter().map(|game| game.info().title.clone()).chain([ACHIEVEMENTS]);
        let labels: Vec<String> = titles.map(|title| look.say(title).into_owned()).collect();
        let page = layout::split_top(layout::centered(area, 120, 42), 1).1;
        if let Some(warning) = cx.store.records_warning() {
            canvas.line(area, Line::from(look.span(warning, look.theme.bad)).centered());
        }
        let (tabs, body) = layout::split_top(page, buttons::rows(&labels, page.width) + 1);
        buttons::draw(canvas, tabs, &labels, self.page);
        match GAMES.get(self.page) {
            Some(game) => {
                game_page::draw(canvas, body, *game, self.offset, &records, cx.environment.today())
            }
            None => {
                let body = layout::centered(body, 80, body.height);
                list::draw_scrolled(canvas, body, &self.awards.lines(look), &mut self.offset);
            }
        }
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Tick => self.awards = Awards::of(&cx.store.records(), cx.environment.today()),
            Event::Act(Act::Left) => self.turn_to(list::cycle(self.page, -1, GAMES.len() + 1)),
            Event::Act(Act::Right | Act::Next) => {
                self.turn_to(list::cycle(self.page, 1, GAMES.len() + 1))
            }
            Event::Act(Act::Up) => self.scroll(-1, cx),
            Event::Act(Act::Down) => self.scroll(1, cx),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer) => match pointer.clicked(buttons::BUTTON) {
                Some(page) => self.turn_to(page),
                None => self.scroll(pointer.wheel(), cx),
            },
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group([Act::Left, Act::Right], PAGE),
            Prompt::group(
                [Act::Up, Act::Down],
                if self.page < GAMES.len() { TABLE } else { SCROLL },
            ),
            Prompt::new(Act::Back, BACK),
        ]
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        let earned = self.awards.earned();
        vec![EARNED.with(&[&earned.have, &earned.of])]
    }
}

//! The records screen: a page for each game, and one for the achievements.

mod game_page;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::screen::context::Context;
use crate::screen::labels::{BACK, SCROLL};
use crate::screen::{Event, Flow, Screen};
use crate::shell::erased::Badge;
use crate::shell::games::GAMES;
use crate::shell::play::achievements;
use crate::store::records::Records;
use crate::text::{Text, format, texts};
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::{Look, buttons, glyph, layout, list};

texts! {
    pub RECORDS = "Records", "기록";
    ACHIEVEMENTS = "Awards", "업적";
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
}

impl RecordsScreen {
    fn turn_to(&mut self, page: usize) {
        *self = Self { page, offset: 0 };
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

fn badge_lines(records: &Records, look: &Look) -> Vec<Line<'static>> {
    let line = |badge: &Badge| {
        let (mark, style) = match records.achievements.contains_key(badge.id) {
            true => (glyph::STAR, look.theme.accent),
            false => (glyph::NO_STAR, look.theme.base),
        };
        let title = format!("{} {}", look.glyph(mark), format::pad(&look.say(&badge.title), 23));
        Line::from(vec![Span::styled(title, style), look.span(&badge.how, look.theme.dim)])
    };
    let mut lines = Vec::new();
    for (title, badges) in achievements::all() {
        lines.push(Line::from(look.span(title, look.theme.strong)));
        lines.extend(badges.iter().map(line));
        lines.push(Line::default());
    }
    lines.pop();
    lines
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
                list::draw_scrolled(canvas, body, &badge_lines(&records, look), &mut self.offset);
            }
        }
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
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

    fn status(&self, cx: &Context) -> Vec<Text> {
        let (records, groups) = (cx.store.records(), achievements::all());
        let badges = groups.iter().flat_map(|(_, badges)| badges);
        let earned = badges.clone().filter(|badge| records.achievements.contains_key(badge.id));
        vec![EARNED.with(&[&earned.count(), &badges.count()])]
    }
}

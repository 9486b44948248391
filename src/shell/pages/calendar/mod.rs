//! The calendar of dailies, where a day that was missed can still be played.

mod view;

use jiff::Span;
use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::screen::context::Context;
use crate::screen::jobs::Job;
use crate::screen::labels::{BACK, MOVE, PLAY, SELECT};
use crate::screen::{Event, Flow, Screen};
use crate::shell::games::GAMES;
use crate::shell::play::dailies::{self, Dailies};
use crate::shell::play::launch::{self, Request};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::list::List;
use crate::ui::pointer::{Pointer, Zone};

/// The index is the day of the month.
const DAY: Zone = Zone("day");
/// The arrows beside the month's name: back, and on.
const MONTH: Zone = Zone("month");
const FIRST_DAY: Date = Date::constant(2000, 1, 1);

texts! {
    pub CALENDAR = "Calendar", "달력";
    OTHER_MONTH = "Month", "다른 달";
}

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => common::LEFT,
        Right => common::RIGHT,
        Earlier => Binding::like(&common::PAGE_UP, Text::new("The month before", "이전 달")),
        Later => Binding::like(&common::PAGE_DOWN, Text::new("The month after", "다음 달")),
        Confirm => common::CONFIRM,
        Back => common::BACK,
    }
}

pub struct Calendar {
    today: Date,
    day: Date,
    /// The day's games, once the day is chosen.
    games: Option<List>,
    dailies: Dailies,
    streak: usize,
    reading: Option<Job<(Dailies, usize)>>,
}

impl Calendar {
    pub fn new(cx: &Context) -> Self {
        let (today, dailies) = (cx.environment.today(), Dailies::default());
        Self { today, day: today, games: None, dailies, streak: 0, reading: None }
    }

    /// With the games of that day ready to be chosen.
    pub fn open_at(mut self, day: Date) -> Self {
        self.go_to(day);
        Self { games: Some(List::default()), ..self }
    }

    fn go_to(&mut self, day: Date) {
        (self.day, self.games) = (day.max(FIRST_DAY).min(self.today), None);
    }

    fn go(&mut self, span: Span) {
        self.go_to(self.day.saturating_add(span));
    }

    fn confirm(&mut self, cx: &mut Context) -> Flow {
        match self.games {
            Some(games) => launch::start(Request::DailyOf(GAMES[games.selected], self.day), cx),
            None => {
                self.games = Some(List::default());
                Flow::Stay
            }
        }
    }

    fn act(&mut self, action: Act, cx: &mut Context) -> Flow {
        match (action, &mut self.games) {
            (Act::Up, Some(games)) => games.step(-1, GAMES.len()),
            (Act::Down, Some(games)) => games.step(1, GAMES.len()),
            (Act::Back, Some(_)) => self.games = None,
            (Act::Back, None) => return Flow::Pop,
            (Act::Up, None) => self.go(Span::new().days(-7)),
            (Act::Down, None) => self.go(Span::new().days(7)),
            (Act::Left, _) => self.go(Span::new().days(-1)),
            (Act::Right, _) => self.go(Span::new().days(1)),
            (Act::Earlier, _) => self.go(Span::new().months(-1)),
            (Act::Later, _) => self.go(Span::new().months(1)),
            (Act::Confirm, _) => return self.confirm(cx),
        }
        Flow::Stay
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> Flow {
        let mut games = List::default();
        if let Some(day) = pointer.clicked(DAY) {
            self.go_to(self.day.with().day(day as i8).build().unwrap_or(self.day));
        } else if let Some(arrow) = pointer.clicked(MONTH) {
            return self.act(if arrow == 0 { Act::Earlier } else { Act::Later }, cx);
        } else if games.point(pointer, GAMES.len()) {
            self.games = Some(games);
            return self.confirm(cx);
        }
        Flow::Stay
    }
}

impl Screen for Calendar {
    type Action = Act;

    fn title(&self) -> Text {
        CALENDAR
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        view::draw(self, canvas, area);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Shown => {
                let (store, today) = (cx.store.clone(), cx.environment.today());
                self.today = today;
                self.reading = Some(cx.spawn(move |_| {
                    let records = store.reload_records();
                    (Dailies::read(&store, &records), records.streak(None, today))
                }));
            }
            Event::Tick if let Some(read) = self.reading.as_ref().and_then(Job::poll) => {
                (self.dailies, self.streak) = read;
            }
            Event::Act(action) => return self.act(action, cx),
            Event::Pointer(pointer) => return self.point(pointer, cx),
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group([Act::Up, Act::Down, Act::Left, Act::Right], MOVE),
            Prompt::new(Act::Confirm, if self.games.is_some() { PLAY } else { SELECT }),
            Prompt::group([Act::Earlier, Act::Later], OTHER_MONTH),
            Prompt::new(Act::Back, BACK),
        ]
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        vec![dailies::streak_in_words(self.streak)]
    }
}

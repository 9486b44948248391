//! The club's ranking of each daily.

use std::rc::Rc;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::wording;
use crate::club::link::{Link, Status};
use crate::club::name::Name;
use crate::club::protocol::{Daily, ToHost};
use crate::club::room::{self, Merit};
use crate::screen::context::Context;
use crate::screen::labels::BACK;
use crate::screen::{Event, Flow, Screen};
use crate::shell::games::{GAMES, IDS};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::buttons::{self, BUTTON};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::list::{List, cycle};

pub const RANK_WIDTH: u16 = 5;

texts! {
    GAME = "Game", "놀이";
    DAY = "Day", "날짜";
    NOBODY = "Nobody has finished this daily yet.", "아직 이 도전을 끝낸 사람이 없습니다.";
}

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => Binding::like(&common::LEFT, Text::new("Previous game", "이전 놀이")),
        Right => Binding::like(&common::RIGHT, Text::new("Next game", "다음 놀이")),
        Earlier => Binding::like(&common::PAGE_UP, Text::new("The day before", "전날")),
        Later => Binding::like(&common::PAGE_DOWN, Text::new("The day after", "다음 날")),
        Back => common::BACK,
    }
}

pub struct Rankings {
    link: Rc<Link>,
    daily: Daily,
    /// The daily, the connection and the count of settled entries when the host was last asked.
    asked: Option<(Daily, Status, usize)>,
    /// `None` until the host has answered.
    results: Option<Vec<(usize, Name, Merit)>>,
    list: List,
}

impl Rankings {
    pub fn new(link: Rc<Link>, daily: Daily) -> Self {
        Self { link, daily, asked: None, results: None, list: List::default() }
    }

    fn game(&self) -> usize {
        IDS.iter().position(|id| *id == self.daily.game).unwrap_or_default()
    }

    fn refresh(&mut self) {
        let view = self.link.view();
        let state = Some((self.daily.clone(), view.status.clone(), view.settled));
        if std::mem::replace(&mut self.asked, state) != self.asked {
            self.link.send(ToHost::Ranking(self.daily.clone()));
        }
        let answer = view.ranking.as_ref().filter(|(daily, _)| *daily == self.daily);
        self.results = answer.map(|(_, results)| room::ranked(results.clone()));
    }
}

pub fn draw_result(
    canvas: &mut Canvas,
    row: Rect,
    (rank, name, merit): &(usize, Name, Merit),
    own: &Name,
) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let style = match (name == own, merit.is_marked) {
        (true, _) => theme.accent,
        (_, true) => theme.base,
        _ => theme.strong,
    };
    let (place, rest) = layout::split_left(row, RANK_WIDTH);
    let (label, score) = layout::split_right(rest, 28);
    let rank = if merit.is_marked { format!("({rank})") } else { format!("{rank}.") };
    canvas.line(place, Line::styled(rank, style));
    canvas.line_shortened(label, Line::styled(name.to_string(), style));
    if merit.is_marked {
        canvas.line(score, look.span(wording::WITH_HELP, theme.dim));
    }
    let figure = layout::split_right(score, 17).1;
    canvas.line_shortened(
        figure,
        Line::from(look.span(wording::merit(*merit), style)).right_aligned(),
    );
}

impl Screen for Rankings {
    type Action = Act;

    fn title(&self) -> Text {
        wording::CLUB_RANKING
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, results) = (canvas.look, self.results.as_deref().unwrap_or_default());
        let page = layout::centered(area, 76, (results.len().min(500) as u16 + 6).max(12));
        let (tabs, rest) = layout::split_top(page, 2);
        let titles: Vec<String> =
            GAMES.iter().map(|game| look.say(&game.info().title).into_owned()).collect();
        buttons::draw(canvas, tabs, &titles, self.game());
        let inside =
            layout::inset(canvas.panel(rest, &self.daily.date.to_string(), look.theme.dim), 1, 1);
        match wording::status(&self.link.view().status) {
            Some(status) => drop(canvas.paragraph(inside, &look.say(status), look.theme.bad)),
            None if self.results == Some(Vec::new()) => {
                canvas.line(
                    layout::centered(inside, inside.width, 1),
                    Line::from(look.span(NOBODY, look.theme.dim)).centered(),
                );
            }
            None => self.list.draw(canvas, inside, results.len(), |canvas, row, index| {
                draw_result(canvas, row, &results[index], &self.link.membership.name);
            }),
        }
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let (count, date, mut game) =
            (self.results.as_ref().map_or(0, Vec::len), self.daily.date, self.game());
        match event {
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Act(Act::Up) => self.list.step(-1, count),
            Event::Act(Act::Down) => self.list.step(1, count),
            Event::Act(Act::Left) => game = cycle(game, -1, IDS.len()),
            Event::Act(Act::Right) => game = cycle(game, 1, IDS.len()),
            Event::Act(Act::Earlier) => self.daily.date = date.yesterday().unwrap_or(date),
            Event::Act(Act::Later) => {
                self.daily.date = date.tomorrow().unwrap_or(date).min(cx.environment.today())
            }
            Event::Pointer(pointer) => {
                self.list.point(pointer, count);
                game = pointer.clicked(BUTTON).unwrap_or(game);
            }
            _ => {}
        }
        IDS[game].clone_into(&mut self.daily.game);
        self.refresh();
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group([Act::Left, Act::Right], GAME),
            Prompt::group([Act::Earlier, Act::Later], DAY),
            Prompt::new(Act::Back, BACK),
        ]
    }
}

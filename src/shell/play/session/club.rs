//! What ties a game to the club: a daily or a race is handed in, and racers see each other.

use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Session, milliseconds};
use crate::club::link::Link;
use crate::club::papers::Papers;
use crate::club::protocol::{Contest, Daily, Entry, ToHost};
use crate::club::room::{Room, RoomId, Stage};
use crate::contract::Game;
use crate::contract::club::Glimpse;
use crate::screen::Flow;
use crate::screen::context::Context;
use crate::shell::club::{self, wording};
use crate::text::{Text, format};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::theme::Hue;

const GLIMPSE_EVERY: Duration = Duration::from_millis(60);
/// The rows that every game can be drawn in.
const GAME_ROWS: u16 = 22;
const WIDEST_RIVAL: u16 = 36;

#[derive(Default)]
pub struct Tie {
    link: Option<Rc<Link>>,
    has_looked_for_club: bool,
    is_handed_in: bool,
    /// The last glimpse that was sent, and when.
    sent: Option<(Glimpse, Duration)>,
    pub glimpse_due: Option<Duration>,
    /// For each rival, once they have finished.
    results: Vec<Option<Text>>,
    /// Whether the rivals have a row of their own.
    has_row: bool,
}

impl<G: Game> Session<G> {
    /// A game that is neither a race nor a finished daily never touches the network.
    pub(super) fn keep_in_touch(&mut self, cx: &mut Context) {
        let Some(contest) = self.contest() else { return };
        let is_needed = self.is_over || self.about.origin.race.is_some();
        if is_needed && !std::mem::replace(&mut self.tie.has_looked_for_club, true) {
            self.tie.link = club::link(cx).unwrap_or_default();
        }
        let Some(link) = self.tie.link.clone() else { return };
        if let Contest::Race(room) = contest {
            self.trade_glimpses(&link, room, cx.now);
        }
        if self.is_over && !std::mem::replace(&mut self.tie.is_handed_in, true) {
            match self.entry(contest).and_then(|entry| Papers::new(&cx.store.folder).post(&entry)) {
                Ok(()) => link.hand_in(),
                Err(cause) => cx.refuse(cause),
            }
        }
    }

    pub(super) fn club_button(&self) -> Option<Text> {
        match (self.tie.link.as_ref(), self.contest()?) {
            (None, _) => None,
            (_, Contest::Daily(_)) => Some(wording::CLUB_RANKING),
            (_, Contest::Race(_)) => Some(wording::STANDINGS),
        }
    }

    pub(super) fn go_to_club(&self, cx: &mut Context) -> Flow {
        self.contest().map_or(Flow::Stay, |contest| club::open_at(contest, cx))
    }

    /// Returns what is left for the game.
    pub(super) fn draw_rivals(&mut self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (look, rivals) = (canvas.look, &self.sitting.rivals);
        self.tie.has_row = area.height > GAME_ROWS && !rivals.is_empty();
        if !self.tie.has_row {
            return area;
        }
        let (row, rest) = layout::split_top(area, 1);
        let each = (row.width / rivals.len() as u16).min(WIDEST_RIVAL);
        let mut free = layout::centered(row, each * rivals.len() as u16, 1);
        for ((name, glimpse), result) in rivals.iter().zip(&self.tie.results) {
            let place;
            (place, free) = layout::split_left(free, each);
            let (label, meter) = layout::split_left(
                layout::inset(place, 1, 0),
                (format::width(name) + 1).min(each / 2),
            );
            canvas.line_shortened(label, Line::styled(name.as_str(), look.theme.strong));
            match result {
                Some(result) => canvas.line_shortened(meter, look.span(result, look.theme.accent)),
                None => canvas.meter(meter, glimpse.percent.into(), 100, look.theme.ink(Hue::Cyan)),
            }
        }
        rest
    }

    /// For the title bar, when there is no row for them.
    pub(super) fn rivals_in_brief(&self) -> Option<Vec<Text>> {
        let (link, _) = self.tie.link.as_ref().zip(self.about.origin.race)?;
        if !link.view().is_online() {
            return Some(vec![wording::HOST_AWAY]);
        }
        let brief = |((name, glimpse), result): (&(String, Glimpse), &Option<Text>)| match result {
            Some(result) => Text::join(&[Text::plain(name), result.clone()], ": "),
            None => Text::plain(format!("{name} {}%", glimpse.percent.min(100))),
        };
        let rivals = self.sitting.rivals.iter().zip(&self.tie.results);
        (!self.tie.has_row).then(|| rivals.map(brief).collect())
    }

    fn contest(&self) -> Option<Contest> {
        let daily = |date| Contest::Daily(Daily { game: G::INFO.id.to_owned(), date });
        self.about.origin.race.map(Contest::Race).or(self.about.origin.daily.map(daily))
    }

    fn entry(&self, contest: Contest) -> Result<Entry, Text> {
        Ok(Entry {
            contest,
            state: serde_json::to_string(&self.game.save()).map_err(Text::plain)?,
            elapsed_ms: milliseconds(self.sitting.elapsed),
            is_marked: !self.sitting.marks.are_clean(),
        })
    }

    fn trade_glimpses(&mut self, link: &Link, id: RoomId, now: Duration) {
        let own = self.game.glimpse();
        self.tie.glimpse_due = match &self.tie.sent {
            Some((sent, _)) if *sent == own => None,
            Some((_, at)) if now < *at + GLIMPSE_EVERY => Some(*at + GLIMPSE_EVERY),
            _ => {
                link.send(ToHost::Glimpse(id, own.clone()));
                self.tie.sent = Some((own, now));
                None
            }
        };
        let view = link.view();
        let Some(room @ Room { stage: Stage::Race(race), .. }) = view.room(id) else { return };
        let others = room.players.iter().filter(|name| **name != view.name);
        self.tie.results =
            others.clone().map(|name| race.merit(name).map(wording::merit)).collect();
        self.sitting.rivals =
            others.map(|name| (name.to_string(), view.glimpse(room, name))).collect();
    }
}

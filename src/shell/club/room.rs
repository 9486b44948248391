//! A room before its game begins, and the standings of a race.

use std::rc::Rc;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{lanterns, rankings, wording};
use crate::club::limits::RACERS;
use crate::club::link::{Link, View};
use crate::club::protocol::{Sight, ToHost};
use crate::club::room::{self, Room, RoomId, Stage};
use crate::screen::context::Context;
use crate::screen::dialog::{Act, Dialog};
use crate::screen::labels::{BACK, MOVE, PLAY, SELECT};
use crate::screen::{Event, Flow, Screen};
use crate::shell::games;
use crate::shell::play::launch::{self, Request};
use crate::text::{Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::buttons::{self, BUTTON};
use crate::ui::canvas::Canvas;
use crate::ui::cue::Cue;
use crate::ui::layout;
use crate::ui::list::cycle;
use crate::ui::theme::Hue;

texts! {
    START = "Start", "출발";
    LEAVE = "Withdraw", "참가 취소";
    LOBBY = "Lobby", "로비로";
    CLOSED = "This game was called off.", "취소된 판입니다.";
    OPEN = "Anybody in the lobby can join. It stays open if you go.", "로비에 있는 누구나 참가할 수 있습니다. 로비로 나가도 방은 그대로입니다.";
    READY = "Start when everybody is in: up to {0} can race.", "모두 모이면 출발하세요. {0}명까지 겨룰 수 있습니다.";
    OWNER_STARTS = "{0} starts the race.", "{0} 님이 출발 신호를 줍니다.";
    RACING = "Not everybody has finished.", "아직 달리는 사람이 있습니다.";
    WINS = "{0} wins!", "{0} 님 우승!";
    WINS_UNAIDED = "{0} wins! Results with help rank apart.", "{0} 님 우승! 도움을 받은 기록은 따로 매깁니다.";
    TIE = "It is a tie!", "공동 우승!";
    AGAIN = "Race again", "한 판 더";
}

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Start,
    Accept,
    Decline,
    Play,
    Again,
    Leave,
    Back,
}

pub struct RoomPage {
    link: Rc<Link>,
    id: RoomId,
    /// As it was at the last tick.
    room: Option<Room>,
    button: usize,
}

impl RoomPage {
    pub fn new(link: Rc<Link>, id: RoomId) -> Self {
        Self { link, id, room: None, button: 0 }
    }

    fn buttons(&self) -> Vec<(Button, Text)> {
        let (own, back, leave) =
            (&self.link.membership.name, (Button::Back, LOBBY), (Button::Leave, LEAVE));
        let Some(room) = &self.room else { return vec![back] };
        match (&room.stage, &room.players[..]) {
            (Stage::Waiting { .. }, _) if room.awaits(own) => {
                vec![(Button::Accept, wording::ACCEPT), (Button::Decline, wording::DECLINE)]
            }
            (Stage::Waiting { .. }, [owner, _, ..]) if owner == own => {
                vec![(Button::Start, START), back, leave]
            }
            (Stage::Waiting { .. }, players) if players.contains(own) => vec![back, leave],
            _ if room.awaits(own) => vec![(Button::Play, PLAY), back, leave],
            (Stage::Race(_), players) if players.contains(own) => {
                vec![(Button::Again, AGAIN), back]
            }
            _ => vec![back],
        }
    }

    fn press(&mut self, cx: &mut Context) -> Flow {
        match self.buttons().get(self.button).map(|button| button.0) {
            Some(Button::Start) => self.link.send(ToHost::Start(self.id)),
            Some(Button::Accept) => self.link.send(ToHost::Sit(self.id)),
            Some(Button::Play) => return self.begin(cx),
            Some(Button::Again) => return self.race_again(),
            Some(Button::Decline | Button::Leave) => {
                self.link.send(ToHost::Leave(self.id));
                return Flow::Pop;
            }
            Some(Button::Back) | None => return Flow::Pop,
        }
        Flow::Stay
    }

    /// Everybody asks for the same room, so the first opens it and the others join.
    fn race_again(&self) -> Flow {
        let (room, game) =
            (self.id.wrapping_add(1), self.room.as_ref().map(|room| room.game.clone()));
        self.link.send(ToHost::Open {
            room,
            game: game.unwrap_or_default(),
            pace: None,
            guest: None,
        });
        self.link.send(ToHost::Sit(room));
        Flow::replace(Self::new(self.link.clone(), room))
    }

    /// A game that begins while the player waits here takes them along.
    fn refresh(&mut self, cx: &mut Context) -> Flow {
        let offered = self.buttons();
        let before = std::mem::replace(&mut self.room, self.link.view().room(self.id).cloned());
        if offered != self.buttons() {
            self.button = 0;
        }
        let was_waiting = before.is_some_and(|room| matches!(room.stage, Stage::Waiting { .. }));
        match &self.room {
            Some(Room { stage: Stage::Duel(_), .. }) => self.begin(cx),
            Some(room @ Room { stage: Stage::Race(_), .. })
                if was_waiting && room.awaits(&self.link.membership.name) =>
            {
                self.begin(cx)
            }
            _ => Flow::Stay,
        }
    }

    fn begin(&self, cx: &mut Context) -> Flow {
        let Some((room, game)) =
            self.room.as_ref().and_then(|room| Some((room, games::find(&room.game)?)))
        else {
            return Flow::Stay;
        };
        cx.play(Cue::Alert);
        match (&room.stage, game.in_club().duel_screen(self.link.clone(), room, cx)) {
            (Stage::Duel(_), Some(Ok(screen))) => Flow::Replace(screen),
            (Stage::Duel(_), Some(Err(cause))) => Flow::replace(Dialog::failure(cause)),
            (Stage::Race(race), None) => {
                launch::start(Request::Race(game, room.id, race.deal.clone()), cx)
            }
            _ => Flow::Stay,
        }
    }
}

fn explanation(room: &Room, view: &View) -> Text {
    match (&room.stage, &room.players[..]) {
        (Stage::Waiting { guest: Some(_), .. }, _) => wording::own_room(room, &view.name),
        (Stage::Waiting { .. }, [owner, _, ..]) if *owner == view.name => READY.with(&[&RACERS]),
        (Stage::Waiting { .. }, [owner, _, ..]) => OWNER_STARTS.with(&[owner]),
        (Stage::Waiting { .. }, _) => OPEN,
        (Stage::Closed, _) => CLOSED,
        (Stage::Race(race), _) if room.has_ended() => match &room::ranked(race.results.clone())[..]
        {
            [(.., first), (1, _, second), ..] if first.is_marked == second.is_marked => TIE,
            [(_, winner, best), .., (.., last)] if last.is_marked && !best.is_marked => {
                WINS_UNAIDED.with(&[winner])
            }
            [(_, winner, _), ..] => WINS.with(&[winner]),
            [] => CLOSED,
        },
        _ => RACING,
    }
}

fn draw_players(canvas: &mut Canvas, area: Rect, room: &Room, view: &View) {
    let (look, mut rows) = (canvas.look, area.rows());
    let race = if let Stage::Race(race) = &room.stage { Some(race) } else { None };
    let finished = race.map(|race| room::ranked(race.results.clone())).unwrap_or_default();
    for (result, row) in finished.iter().zip(&mut rows) {
        rankings::draw_result(canvas, row, result, &view.name);
    }
    let others =
        room.players.iter().filter(|name| race.is_none_or(|race| race.merit(name).is_none()));
    for (name, row) in others.zip(rows) {
        let name_line = Line::styled(name.to_string(), look.theme.strong);
        if race.is_none() {
            canvas.line_shortened(row, name_line.centered());
            continue;
        }
        let (label, meter) =
            layout::split_right(layout::split_left(row, rankings::RANK_WIDTH).1, 24);
        canvas.line_shortened(label, name_line);
        canvas.meter(
            meter,
            view.glimpse(room, name).percent.into(),
            100,
            look.theme.ink(Hue::Cyan),
        );
    }
}

impl Screen for RoomPage {
    type Action = Act;

    fn title(&self) -> Text {
        match &self.room {
            Some(Room { game, stage: Stage::Waiting { pace, .. }, .. }) => {
                wording::contest(game, *pace)
            }
            Some(Room { game, stage: Stage::Race(_), .. }) => wording::contest(game, None),
            _ => wording::CLUB,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, view) = (canvas.look, self.link.view());
        let count = self.room.as_ref().map_or(0, |room| room.players.len());
        let page = layout::centered(lanterns::draw(canvas, area, count), 76, count as u16 + 9);
        let (words, choices) = layout::split_bottom(page, 1);
        let (players, words) = layout::split_bottom(words, 3);
        if let Some(status) = wording::status(&view.status) {
            canvas.paragraph(words, &look.say(status), look.theme.bad);
        } else if let Some(room) = &self.room {
            let style = if room.has_ended() { look.theme.accent } else { look.theme.dim };
            canvas.line_shortened(
                words,
                Line::from(look.span(explanation(room, &view), style)).centered(),
            );
        }
        if count > 0
            && let Some(room) = &self.room
        {
            let frame = layout::centered(players, 62, count as u16 + 4);
            let inside = canvas.panel(frame, &look.say(self.title()), look.theme.dim);
            draw_players(canvas, layout::inset(inside, 2, 1), room, &view);
        }
        let labels: Vec<String> =
            self.buttons().iter().map(|button| look.say(&button.1).into_owned()).collect();
        buttons::draw(canvas, choices, &labels, self.button);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Shown => self.link.look(Sight::Room(self.id)),
            Event::Hidden => self.link.look(Sight::Nothing),
            Event::Tick => return self.refresh(cx),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Act(Act::Confirm) => return self.press(cx),
            Event::Act(Act::Left | Act::Up | Act::Previous) => {
                self.button = cycle(self.button, -1, self.buttons().len())
            }
            Event::Act(_) => self.button = cycle(self.button, 1, self.buttons().len()),
            Event::Pointer(pointer) if let Some(button) = pointer.clicked(BUTTON) => {
                self.button = button;
                return self.press(cx);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group([Act::Left, Act::Right], MOVE),
            Prompt::new(Act::Confirm, SELECT),
            Prompt::new(Act::Back, BACK),
        ]
    }
}

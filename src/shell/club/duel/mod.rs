//! The screen of a duel. The game draws and takes moves as ever; the host has the last word.

mod menus;

use std::rc::Rc;
use std::time::Duration;

use menus::Choice;
use ratatui::layout::Rect;

use super::room::RoomPage;
use super::wording;
use crate::club::link::{Link, Status};
use crate::club::protocol::{Refusal, Sight, ToHost};
use crate::club::room::{Match, Room, Stage};
use crate::contract::club::{Duel, Offer, Seating, Wish};
use crate::contract::{Game, Sitting};
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::labels::BACK;
use crate::screen::{Event, Flow, Inbox, Screen};
use crate::shell::play::session::{Act, RESULT, RESULT_DELAY, is_confirm};
use crate::text::{Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::cue::Cue;

texts! {
    MENU = "Menu", "메뉴";
    ANSWER = "Answer", "답하기";
    OFFERED = "Waiting for an answer to your offer", "제안에 대한 답을 기다리는 중";
    DECLINED = "Your offer was declined", "상대가 제안을 거절했습니다";
    WATCHING = "Watching", "관전 중";
}

pub struct DuelScreen<G: Game> {
    duel: Duel<G>,
    game: G,
    sitting: Sitting<G>,
    link: Rc<Link>,
    /// As the host last had it.
    room: Room,
    has_followed: bool,
    /// Sent and not yet answered, with the link as it was then.
    pending: Option<(Wish, Status)>,
    result_at: Option<Duration>,
    menu: Inbox<Choice<G::Action>>,
}

impl<G: Game> DuelScreen<G> {
    pub fn new(duel: Duel<G>, link: Rc<Link>, room: &Room, cx: &Context) -> Result<Self, Text> {
        let (Stage::Duel(state), [first, second]) = (&room.stage, &room.players[..]) else {
            return Err(Refusal::Garbled.into());
        };
        let name = |name, seat: usize| format!("{name} ({})", state.ratings[seat]);
        let (seat, names) = (room.seat(&link.membership.name), [name(first, 0), name(second, 1)]);
        let game = (duel.seated)(Seating { seat, names, pace: state.bout.pace })?;
        Ok(Self {
            sitting: Sitting::new(cx.store.records().progress(G::INFO.id)),
            room: room.clone(),
            has_followed: false,
            pending: None,
            result_at: state.bout.end.map(|_| Duration::ZERO),
            menu: Inbox::default(),
            duel,
            game,
            link,
        })
    }

    fn state(&self) -> Option<&Match> {
        if let Stage::Duel(state) = &self.room.stage { Some(state) } else { None }
    }

    fn is_player(&self) -> bool {
        self.room.seat(&self.link.membership.name).is_some()
    }

    fn wish(&mut self, wish: Wish) {
        let version = self.state().map_or(0, |state| state.version);
        self.link.send(ToHost::Wish { room: self.room.id, version, wish: wish.clone() });
        // A move outranks an offer that follows it, which the host ignores until it has the move.
        if !matches!(self.pending, Some((Wish::Move(_), _))) || wish == Wish::Resign {
            self.pending = Some((wish, self.link.view().status.clone()));
        }
    }

    /// Takes over what the host has, but for a move that is still on its way there.
    fn follow(&mut self, cx: &mut Context) -> Result<Flow, Text> {
        let view = self.link.view();
        let (room, age, status) =
            (view.room(self.room.id).cloned(), view.age_ms(self.room.id), view.status.clone());
        drop(view);
        if let Some(room) = room.filter(|room| *room != self.room || !self.has_followed) {
            let Stage::Duel(state) = room.stage.clone() else {
                return Err(Refusal::NoSuchRoom.into());
            };
            let before = self.state().cloned().unwrap_or_else(|| state.clone());
            let is_answered = state.version != before.version || state.bout.end != before.bout.end;
            self.pending.take_if(|(wish, _)| {
                is_answered
                    || (before.offer != state.offer
                        && matches!(wish, Wish::Offer(_) | Wish::Decline))
            });
            (self.room, self.has_followed) = (room, true);
            if !matches!(self.pending, Some((Wish::Move(_), _))) {
                let mut bout = state.bout.clone();
                bout.pass_time(age);
                (self.duel.follow)(&mut self.game, &bout, cx)?;
            }
            if let (None, Some(end)) = (before.bout.end, state.bout.end) {
                cx.play(match end.winner.zip(self.room.seat(&self.link.membership.name)) {
                    Some((winner, own)) if winner == own => Cue::Win,
                    Some(_) => Cue::Lose,
                    None => Cue::Alert,
                });
                self.result_at = Some(cx.now + RESULT_DELAY);
            }
            if let (None, Some(next)) = (before.rematch, state.rematch) {
                return Ok(Flow::replace(RoomPage::new(self.link.clone(), next)));
            }
            let own = &self.link.membership.name;
            let had_offered =
                before.offer.is_some_and(|(from, _)| Some(from) == self.room.seat(own));
            if had_offered && state.offer.is_none() && !is_answered {
                cx.notify(DECLINED);
            }
            // The question waits while a piece is in hand. A rematch is answered on the result.
            let is_asked = before.offer != state.offer && self.room.offer_to(own).is_some();
            if is_asked && !self.game.can_cancel() && !self.room.has_ended() {
                return Ok(self.open_menu(cx));
            }
        }
        if let Some((wish, _)) = self.pending.take_if(|(_, sent_on)| *sent_on != status) {
            self.wish(wish);
        }
        Ok(Flow::Stay)
    }

    fn route(&mut self, event: Event<Act<G>>, cx: &mut Context) -> Flow {
        let has_ended = self.room.has_ended();
        match event {
            Event::Act(Act::Back) if self.game.can_cancel() => self.game.cancel(&mut self.sitting),
            Event::Act(Act::Back) if !self.is_player() => return Flow::Pop,
            Event::Act(Act::Back) => return self.open_menu(cx),
            Event::Act(action) if has_ended && self.result_at.is_none() && is_confirm(action) => {
                return self.open_menu(cx);
            }
            Event::Act(Act::Undo) if self.is_player() => self.wish(Wish::Offer(Offer::Takeback)),
            Event::Answered if let Some(choice) = self.menu.take() => {
                return self.choose(choice, cx);
            }
            Event::Tick if self.result_at.is_some_and(|at| at <= cx.now) => {
                return self.open_menu(cx);
            }
            other => {
                return other
                    .map(Act::own)
                    .map_or(Flow::Stay, |event| self.game.handle(event, &mut self.sitting, cx));
            }
        }
        Flow::Stay
    }
}

impl<G: Game> Screen for DuelScreen<G> {
    type Action = Act<G>;

    fn title(&self) -> Text {
        wording::contest(G::INFO.id, self.state().and_then(|state| state.bout.pace))
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        canvas.clipped(area, |canvas| self.game.draw(canvas, area, &self.sitting, cx));
    }

    fn handle(&mut self, event: Event<Act<G>>, cx: &mut Context) -> Flow {
        // The clocks run whether the player is looking or not, but only the host runs them.
        if self.link.view().is_online() {
            self.sitting.elapsed = cx.now;
        }
        match event {
            Event::Shown => self.link.look(Sight::Room(self.room.id)),
            Event::Hidden => self.link.look(Sight::Nothing),
            Event::Tick => match self.follow(cx) {
                Ok(Flow::Stay) => {}
                Ok(onwards) => return onwards,
                Err(cause) => return Flow::replace(Dialog::failure(cause)),
            },
            _ => {}
        }
        let flow = self.route(event, cx);
        if let Some(wish) = (self.duel.take_wish)(&mut self.game) {
            self.wish(wish);
        }
        flow
    }

    fn footer(&self) -> Vec<Prompt<Act<G>>> {
        let own = self
            .game
            .footer()
            .into_iter()
            .map(|prompt| prompt.map(|action| Some(Act::Game(action))));
        let way_out = if self.game.can_cancel() || !self.is_player() {
            BACK
        } else if self.room.offer_to(&self.link.membership.name).is_some() {
            ANSWER
        } else if self.room.has_ended() {
            RESULT
        } else {
            MENU
        };
        own.chain([Prompt::new(Act::Back, way_out)]).collect()
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        let is_offering = self.state().is_some_and(|state| state.offer.is_some());
        vec![match wording::offer(&self.room, &self.link.membership.name) {
            _ if !self.link.view().is_online() => wording::HOST_AWAY,
            Some(offer) => offer,
            None if !self.is_player() => WATCHING,
            None if is_offering => OFFERED,
            None => return self.game.summary(),
        }]
    }

    fn about(&self) -> &'static [Text] {
        G::INFO.how_to_play
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        self.result_at.into_iter().chain(self.game.deadline(cx)).min()
    }

    fn wants_char(&self, typed: char) -> bool {
        self.game.wants_char(typed)
    }
}

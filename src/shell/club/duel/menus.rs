//! A duel's menu and result, and what their choices do.

use std::time::Duration;

use super::{DuelScreen, MENU};
use crate::contract::Game;
use crate::contract::club::{Offer, Seat, Wish};
use crate::screen::context::Context;
use crate::screen::dialog::{Dialog, Role};
use crate::screen::{Event, Flow};
use crate::shell::club::wording::{self, ACCEPT, DECLINE};
use crate::shell::play::ending::{Ceremony, Ending};
use crate::store::records::{Score, Verdict};
use crate::text::{Text, texts};

texts! {
    RESUME = "Back to the board", "판으로 돌아가기";
    TAKEBACK = "Ask to take back", "무르기 요청";
    REMATCH = "Rematch", "재대국";
    LOBBY = "Lobby", "로비로";
    RATING = "Club rating {0} ({1})", "동호회 레이팅 {0} ({1})";
}

pub enum Choice<A> {
    Game(A),
    Wish(Wish),
    Leave,
}

impl<G: Game> DuelScreen<G> {
    pub(super) fn open_menu(&mut self, cx: &Context) -> Flow {
        let is_fresh = self.result_at.take().is_some_and(|at| at > Duration::ZERO);
        let name = &self.link.membership.name;
        let offer = |dialog: Dialog, (label, choice)| dialog.choice(label, self.menu.reply(choice));
        let wish = |label, offer| (label, Choice::Wish(Wish::Offer(offer)));
        let own = self.game.menu().into_iter().map(|(action, label)| (label, Choice::Game(action)));
        let outcome = if self.room.has_ended() { self.game.outcome(Duration::ZERO) } else { None };
        let Some((outcome, state)) = outcome.zip(self.state()) else {
            let Some((offered, question)) =
                self.room.offer_to(name).zip(wording::offer(&self.room, name))
            else {
                let choices = own.chain([wish(TAKEBACK, Offer::Takeback), (LOBBY, Choice::Leave)]);
                return Flow::push(choices.fold(Dialog::new(MENU).close(RESUME), offer));
            };
            let answers = [(DECLINE, Choice::Wish(Wish::Decline)), wish(ACCEPT, offered)];
            return Flow::push(
                answers.into_iter().fold(Dialog::new(G::INFO.title.clone()).line(question), offer),
            );
        };
        let mut panel = Dialog::new(outcome.headline.clone());
        if let Some(seat) = self.room.seat(name) {
            panel = panel.line(wording::own_room(&self.room, name));
            let gain = if seat == Seat::First { state.gain } else { state.gain.saturating_neg() };
            let rating = state.ratings[seat as usize].saturating_add(gain);
            panel = panel.styled(RATING.with(&[&rating, &format!("{gain:+}")]), Role::Strong);
            if state.rematch.is_none() {
                panel = offer(panel, wish(REMATCH, Offer::Rematch));
            }
        }
        let mut ceremony = Ceremony::new(Score::Unranked, None, false);
        if is_fresh {
            ceremony.begin(cx.now, outcome.verdict == Verdict::Won);
        }
        Flow::push(Ending {
            is_real_time: G::INFO.real_time,
            headline: outcome.headline,
            is_lost: outcome.verdict == Verdict::Lost,
            ceremony,
            panel: own.chain([(LOBBY, Choice::Leave)]).fold(panel, offer),
            share: Text::join(&[G::INFO.title.clone(), outcome.share], ": "),
        })
    }

    pub(super) fn choose(&mut self, choice: Choice<G::Action>, cx: &mut Context) -> Flow {
        match choice {
            Choice::Game(action) => self.game.handle(Event::Act(action), &mut self.sitting, cx),
            Choice::Wish(wish) => {
                self.wish(wish);
                Flow::Stay
            }
            Choice::Leave => Flow::Pop,
        }
    }
}

//! Turns keys, clicks and typed text into answers, and plays the replies.

use std::time::Duration;

use super::Trainer;
use crate::contract::Purpose;
use crate::games::chess::Sitting;
use crate::games::chess::pgn::{Node, Record};
use crate::games::chess::rules::{Move, TacticError};
use crate::games::chess::screen::actions::Act;
use crate::games::chess::screen::hand::{Handled, Reach};
use crate::games::chess::screen::{BEAT, analyse, decisions};
use crate::games::chess::solver::mate;
use crate::games::chess::training::Help;
use crate::games::chess::view::board::{SEAM, SQUARE};
use crate::games::chess::view::moves::MOVE;
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::text::{Text, texts};
use crate::ui::cue::Cue;
use crate::ui::pointer::{Gesture, Pointer};

/// Between the moves of a solution that is shown.
const SLOW_BEAT: Duration = Duration::from_millis(800);

texts! {
    NOT_IT = "{0} is not it. Try another move.", "{0}: 정답이 아닙니다. 다른 수를 찾아보세요.";
    GETS_MATED = "{0} allows {1}. Try another move.", "{0}에는 {1}의 응수가 있습니다. 다른 수를 찾아보세요.";
    NOT_YET = "That comes once the puzzle is solved", "퍼즐을 푼 뒤에 할 수 있습니다";
    NOT_HERE = "That key does nothing in a puzzle", "퍼즐에서는 쓰지 않는 키입니다";
}

impl Trainer {
    pub fn hear(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        let (held, was_clean) = (self.hand.selected, self.attempt.is_clean());
        let answer = match event {
            Event::Act(action) => self.act(action, sitting, cx),
            Event::Pointer(pointer) => self.point(pointer, cx),
            Event::Answered if let Some(step) = self.promotion.take() => self.answer(step, cx),
            Event::Tick if self.next_beat.is_some_and(|beat| beat <= cx.now) => self.beat(cx),
            other => {
                self.hand.hear_text(&other);
                Ok(Flow::Stay)
            }
        };
        if self.hand.selected.is_some() && self.hand.selected != held {
            cx.play(Cue::Pick);
        }
        self.count_miss(was_clean, sitting);
        self.animate(cx.now).into_iter().for_each(|cue| cx.play(cue));
        answer.unwrap_or_else(|reason| {
            cx.play(Cue::Refuse);
            (self.refusal, sitting.changed) = (Some(reason), true);
            Flow::Stay
        })
    }

    /// The first thing seen is the move that led to the position.
    pub(super) fn animate(&mut self, now: Duration) -> Option<Cue> {
        if self.effects.is_blank() {
            self.effects.follow(self.sheet.position(self.shown.saturating_sub(1)), now);
        }
        self.effects.follow(self.sheet.position(self.shown), now)
    }

    fn beat(&mut self, cx: &Context) -> Result<Flow, Text> {
        if self.shown < self.sheet.plies() {
            self.catch_up();
            self.next_beat = self.is_demonstrating.then_some(cx.now + SLOW_BEAT);
            return Ok(Flow::Stay);
        }
        self.next_beat = None;
        self.history.state().wanted.map_or(Ok(Flow::Stay), |step| self.answer(step, cx))
    }

    /// Input does not wait for a reply to be shown, and stops a solution that plays itself.
    fn hurry(&mut self) {
        (self.refusal, self.is_demonstrating) = (None, false);
        if self.next_beat.is_some() {
            self.catch_up();
        }
    }

    fn act(&mut self, action: Act, sitting: &mut Sitting, cx: &mut Context) -> Result<Flow, Text> {
        self.hurry();
        if let Some(plies) = action.browse(self.shown, self.is_browsing()) {
            self.look_at(plies);
            return Ok(Flow::Stay);
        }
        match action {
            Act::Flip => self.near = !self.near,
            Act::Copy => decisions::copy(self.sheet.position(self.shown).fen(), cx),
            Act::Hint => sitting.hint.ask(Purpose::Hint),
            Act::Resign | Act::Type if self.is_solved() => return Err(TacticError::Solved.into()),
            Act::Resign => {
                sitting.marks.add_hint();
                self.attempt.note_help(Help::Solution);
                self.is_demonstrating = true;
                self.catch_up();
                return self.beat(cx);
            }
            Act::Analyse | Act::PlayOn | Act::Export if !self.is_solved() => return Err(NOT_YET),
            Act::Analyse => return analyse(&self.record(), 1, self.near),
            Act::Export => return Ok(decisions::export(&self.record(), cx)),
            Act::PlayOn => {
                let position = self.sheet.position(self.shown);
                return decisions::practise(position, false, decisions::last_opponent(cx), cx);
            }
            Act::Review
            | Act::OfferDraw
            | Act::Menu
            | Act::Comment
            | Act::Mark
            | Act::Promote
            | Act::Engine
            | Act::SetUp => return Err(NOT_HERE),
            _ => {
                self.shown = self.sheet.plies();
                let handled = self.hand.act_on_hint(action, self.reach(), sitting.hint.advice());
                return self.carry_out(handled, cx);
            }
        }
        Ok(Flow::Stay)
    }

    fn point(&mut self, pointer: Pointer, cx: &Context) -> Result<Flow, Text> {
        if pointer.gesture == Gesture::Press || pointer.wheel() != 0 {
            self.hurry();
        }
        if pointer.wheel() != 0 || pointer.clicked(MOVE).is_some() {
            let scrolled = self.shown.saturating_add_signed(pointer.wheel());
            self.look_at(pointer.clicked(MOVE).unwrap_or(scrolled));
        } else if !self.is_browsing() {
            let handled = self.hand.point(pointer, self.reach());
            return self.carry_out(handled, cx);
        } else if pointer.clicked(SQUARE).or(pointer.clicked(SEAM)).is_some() {
            self.step_back();
        }
        Ok(Flow::Stay)
    }

    pub(super) fn reach(&self) -> Reach {
        let position = self.history.state().position;
        Reach { position, side: self.solver(), near: self.near, chess960: false }
    }

    fn carry_out(&mut self, handled: Handled, cx: &Context) -> Result<Flow, Text> {
        let Some(intent) = handled? else { return Ok(Flow::Stay) };
        match intent.moves(&self.history.state().position)?[..] {
            [only] => self.answer(only, cx),
            ref all => Ok(decisions::ask_promotion(all, |step| self.promotion.reply(step))),
        }
    }

    fn answer(&mut self, step: Move, cx: &Context) -> Result<Flow, Text> {
        let (position, plies) = (self.history.state().position, self.sheet.plies());
        self.hand.let_go();
        if self.history.play(step).is_err() {
            self.attempt.note_wrong_try();
            let (tried, next) = (position.san(step), position.after(step));
            return Err(match mate::solutions(&next, 1).next() {
                Some(mate) => GETS_MATED.with(&[&tried, &next.san(mate)]),
                None => NOT_IT.with(&[&tried]),
            });
        }
        self.catch_up();
        (self.shown, self.hand.cursor) = (plies + 1, position.landing(step));
        if self.is_solved() {
            self.attempt.is_settled = true;
        } else {
            self.next_beat = Some(cx.now + if self.is_demonstrating { SLOW_BEAT } else { BEAT });
        }
        Ok(Flow::Stay)
    }

    fn record(&self) -> Record {
        let mut record = Record::starting_at(*self.sheet.position(0), false);
        record.main.nodes = self.history.state().line.iter().copied().map(Node::new).collect();
        record
    }
}

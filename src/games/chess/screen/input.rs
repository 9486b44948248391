//! Turns keys, clicks and typed text into moves.

use super::Play;
use super::actions::{self, Act};
use super::decisions::{self, Decision};
use super::hand::{Handled, Intent, Reach};
use crate::contract::Purpose;
use crate::contract::club::Wish;
use crate::games::chess::Sitting;
use crate::games::chess::rules::{Mode, Move, MoveError};
use crate::games::chess::solver::mate;
use crate::games::chess::view::board::{SEAM, SQUARE};
use crate::games::chess::view::moves::MOVE;
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::text::{Text, texts};
use crate::ui::cue::Cue;
use crate::ui::pointer::{Gesture, Pointer};

texts! {
    WAIT = "It is not your turn yet", "아직 내 차례가 아닙니다";
    pub WATCHING = "You are watching this game", "관전 중인 대국입니다";
    NO_HINTS = "No hints in a club game; the review comes after it", "동호회 대국에는 힌트가 없습니다. 끝나면 복기할 수 있습니다";
    IN_ANALYSIS = "That key is for the analysis board", "분석판에서 쓰는 키입니다";
    SLASH_FIRST = "To type a move, press {0} first", "수를 입력하려면 먼저 {0} 키를 누르세요";
    NO_PREMOVE = "That piece can never move there", "그 기물은 그렇게 움직일 수 없습니다";
    PREMOVE_DROPPED = "Premove dropped. {0}", "예약한 수를 취소했습니다. {0}";
    NO_MATE = "{0} does not mate in time: {1} holds out. Try another move.", "{0}에는 {1}의 응수가 있습니다. 다른 수를 찾아보세요.";
    STALEMATES = "{0} is stalemate. Try another move.", "{0}: 스테일메이트입니다. 다른 수를 찾아보세요.";
}

impl Play {
    /// Whoever presses `e` during a game is far likelier to mean e4 than an export.
    pub fn starts_move(&self, typed: char) -> bool {
        typed == 'e' && self.contest.is_live() && !self.contest.is_watched()
    }

    pub(super) fn respond(
        &mut self,
        event: Event<Act>,
        sitting: &mut Sitting,
        cx: &mut Context,
    ) -> Flow {
        let held = self.hand.selected;
        let outcome = match event {
            Event::Act(action) => self.act(action, sitting, cx),
            Event::Pointer(pointer) => self.point(pointer),
            Event::Answered if let Some(decision) = self.inbox.take() => {
                sitting.changed |= matches!(decision, Decision::Learnt);
                self.decide(decision)
            }
            Event::Char(typed) if !self.is_typing() && self.starts_move(typed) => {
                let flow = self.use_hand(Act::Type, None);
                self.hand.hear_text(&event);
                flow
            }
            Event::Char('1'..='8') if !self.is_typing() => {
                Err(SLASH_FIRST.with(&[&cx.key_label(&actions::TYPE)]))
            }
            other => {
                self.hand.hear_text(&other);
                Ok(Flow::Stay)
            }
        };
        if self.hand.selected.is_some() && self.hand.selected != held {
            cx.play(Cue::Pick);
        }
        outcome.unwrap_or_else(|reason| {
            cx.play(Cue::Refuse);
            self.refusal = Some(reason);
            Flow::Stay
        })
    }

    fn act(&mut self, action: Act, sitting: &mut Sitting, cx: &mut Context) -> Result<Flow, Text> {
        self.refusal = None;
        let (shown, is_browsing) = (self.shown(), self.is_browsing());
        match action {
            _ if let Some(plies) = action.browse(shown, is_browsing) => self.look_at(plies),
            Act::Erase if !self.hand.is_busy() => self.premove = None,
            Act::Flip => self.near = !self.near,
            Act::Hint if self.contest.setup().is_in_club() => return Err(NO_HINTS),
            Act::Type if self.contest.is_watched() => return Err(WATCHING),
            Act::Hint => {
                self.check_turn()?;
                self.look_at(usize::MAX);
                sitting.hint.ask(Purpose::Hint);
            }
            Act::Review => return self.review(sitting.began, cx),
            Act::PlayOn => return self.play_on(cx),
            Act::Export => return Ok(decisions::export(&self.record(sitting.began), cx)),
            Act::Copy => decisions::copy(self.contest.sheet().position(shown).fen(), cx),
            Act::Analyse => return self.analyse(sitting.began),
            Act::Menu | Act::Comment | Act::Mark | Act::Promote | Act::Engine | Act::SetUp => {
                return Err(IN_ANALYSIS);
            }
            Act::OfferDraw => return self.offer_draw(),
            Act::Resign => return self.ask_to_resign(),
            _ => return self.use_hand(action, sitting.hint.advice()),
        }
        Ok(Flow::Stay)
    }

    fn use_hand(&mut self, action: Act, hint: Option<&Move>) -> Result<Flow, Text> {
        if action == Act::Type {
            self.check_live()?;
            self.look_at(usize::MAX);
        }
        let handled = self.hand.act_on_hint(action, self.reach(), hint);
        self.carry_out(handled)
    }

    fn point(&mut self, pointer: Pointer) -> Result<Flow, Text> {
        if pointer.wheel() != 0 || pointer.clicked(MOVE).is_some() {
            let scrolled = self.shown().saturating_add_signed(pointer.wheel());
            self.look_at(pointer.clicked(MOVE).unwrap_or(scrolled));
        }
        let is_on_board = pointer.clicked(SQUARE).or(pointer.clicked(SEAM)).is_some();
        if is_on_board || pointer.gesture == Gesture::RightPress {
            (self.refusal, self.premove) = (None, None);
        }
        if !self.is_browsing() {
            let handled = self.hand.point(pointer, self.reach());
            return self.carry_out(handled);
        }
        if is_on_board && self.contest.is_live() {
            self.look_at(usize::MAX);
        }
        Ok(Flow::Stay)
    }

    pub(super) fn reach(&self) -> Reach {
        let (position, chess960) = (*self.contest.position(), self.contest.setup().chess960);
        let side = self.contest.player().unwrap_or(position.turn());
        Reach { position, side, near: self.near, chess960 }
    }

    fn carry_out(&mut self, handled: Handled) -> Result<Flow, Text> {
        let Some(intent) = handled? else { return Ok(Flow::Stay) };
        let flow = if self.contest.is_computers_turn() {
            self.queue(intent)?;
            Flow::Stay
        } else {
            match intent.moves(self.contest.position())?[..] {
                [only] => self.attempt(only)?,
                ref promotions => {
                    return Ok(decisions::ask_promotion(promotions, |step| {
                        self.inbox.reply(Decision::Promote(step))
                    }));
                }
            }
        };
        self.hand.let_go();
        Ok(flow)
    }

    fn queue(&mut self, premove: Intent) -> Result<(), Text> {
        let position = self.contest.position();
        match &premove {
            _ if matches!(self.contest.setup().mode, Mode::Puzzle { .. }) => return Err(WAIT),
            Intent::Between(from, to) if !position.premove_targets(*from).has(*to) => {
                return Err(NO_PREMOVE);
            }
            Intent::Written(written)
                if let Err(why @ MoveError::NotAMove(_)) = position.read_move(written) =>
            {
                return Err(why.into());
            }
            _ => self.premove = Some(premove),
        }
        Ok(())
    }

    /// A premove that promotes makes a queen.
    pub(super) fn play_premove(&mut self, premove: &Intent) {
        let played =
            premove.moves(self.contest.position()).and_then(|moves| self.attempt(moves[0]));
        self.refusal = played.err().map(|why| PREMOVE_DROPPED.with(&[&why]));
    }

    /// Plays the player's legal move, unless it spoils a puzzle.
    pub(super) fn attempt(&mut self, step: Move) -> Result<Flow, Text> {
        self.check_turn()?;
        let (position, next) = (*self.contest.position(), self.contest.position().after(step));
        if let Some(moves) =
            self.contest.moves_to_mate().filter(|moves| !mate::is_lost(&next, *moves))
        {
            self.notes.wrong_tries = self.notes.wrong_tries.saturating_add(1);
            self.hand.selected = None;
            return Err(match mate::best_defence(&next, moves.saturating_sub(1)) {
                Some(reply) => NO_MATE.with(&[&position.san(step), &next.san(reply)]),
                None => STALEMATES.with(&[&position.san(step)]),
            });
        }
        self.contest.play(step)?;
        self.wish = Some(Wish::Move(step.to_string()));
        self.hand.cursor = position.landing(step);
        self.leave_position();
        Ok(Flow::Stay)
    }

    fn check_turn(&self) -> Result<(), Text> {
        self.check_live()?;
        if self.contest.is_computers_turn() { Err(WAIT) } else { Ok(()) }
    }
}

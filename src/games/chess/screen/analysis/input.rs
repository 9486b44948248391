//! Keys, clicks and pastes on the analysis board.

use super::AnalysisBoard;
use super::draw::{COMMENT, ENGINE_LINE};
use super::menus::Choice;
use crate::games::chess::pgn::{self, Record};
use crate::games::chess::review::line_label;
use crate::games::chess::rules::{Edit, Move, Place, Position};
use crate::games::chess::screen::actions::Act;
use crate::games::chess::screen::decisions;
use crate::games::chess::screen::hand::Handled;
use crate::games::chess::view::moves::MOVE;
use crate::games::chess::view::notation::PLY;
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::text::{Text, texts};
use crate::ui::actions::common;
use crate::ui::cue::Cue;
use crate::ui::pointer::Pointer;

/// The lines of a comment that a page key moves by: the fewest that show at once.
const PAGE: usize = 3;

texts! {
    NOTHING_PASTED = "That is neither FEN nor PGN", "FEN도 PGN도 아닙니다";
    FIRST_ONLY = "Only the first game was pasted; a file can hold more", "첫 대국만 붙여 넣었습니다. 나머지는 파일로 여세요";
    DELETED = "Deleted from {0} on. {1} brings it back", "{0}부터 지웠습니다. {1} 키로 되돌립니다";
    NO_ADVICE = "The engine has no move to offer", "엔진이 추천할 수가 없습니다";
}

impl AnalysisBoard {
    pub(super) fn respond(&mut self, event: Event<Act>, cx: &mut Context) -> Result<Flow, Text> {
        match event {
            Event::Act(action) => return self.act(action, cx),
            Event::Pointer(pointer) => return self.point(pointer, cx),
            Event::Answered => return self.take_answer(cx),
            Event::Paste(text) if !self.is_typing() => self.paste(&text)?,
            other => self.hand.hear_text(&other),
        }
        Ok(Flow::Stay)
    }

    pub(super) fn act(&mut self, action: Act, cx: &mut Context) -> Result<Flow, Text> {
        self.refusal = None;
        let (at, is_browsing) = (self.at, !self.has_step_back());
        match action {
            Act::Earlier => self.walk(-1),
            Act::Later => self.walk(1),
            Act::Left if is_browsing => self.walk(-1),
            Act::Right if is_browsing => self.walk(1),
            Act::Up if is_browsing => self.sidestep(-1),
            Act::Down if is_browsing => self.sidestep(1),
            Act::First => self.go(Place::START),
            Act::Last => self.walk(isize::MAX),
            Act::PageUp => self.scroll = self.scroll.saturating_sub(PAGE),
            Act::PageDown => self.scroll += PAGE,
            Act::Confirm | Act::Next | Act::Previous if is_browsing => self.is_moving = true,
            Act::Erase if is_browsing => self.delete(cx)?,
            Act::Promote => self.edit(Edit::Promote { at })?,
            Act::Hint => self.play_line(0)?,
            Act::Flip => self.near = !self.near,
            Act::Engine => {
                self.is_engine_off ^= true;
                self.adviser.forget();
            }
            _ if let Some(flow) = self.open_menu(action, cx) => return flow,
            _ => {
                let (held, handled) = (self.hand.selected, self.hand.act(action, self.reach()));
                return self.carry_out(handled, held != self.hand.selected, cx);
            }
        }
        Ok(Flow::Stay)
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> Result<Flow, Text> {
        if pointer.over(COMMENT).is_some() {
            self.scroll = self.scroll.saturating_add_signed(pointer.wheel());
        } else if pointer.wheel() != 0 {
            self.walk(pointer.wheel());
        } else if let Some(place) = pointer.clicked(PLY) {
            self.go(Place(place));
        } else if let Some(plies) = pointer.clicked(MOVE) {
            self.seek(plies);
        } else if let Some(line) = pointer.clicked(ENGINE_LINE) {
            self.play_line(line)?;
        } else {
            let (held, handled) = (self.hand.selected, self.hand.point(pointer, self.reach()));
            return self.carry_out(handled, held != self.hand.selected, cx);
        }
        Ok(Flow::Stay)
    }

    fn walk(&mut self, plies: isize) {
        let (study, count) = (self.study(), plies.unsigned_abs() + 1);
        let last = if plies < 0 {
            study.back_from(self.at).take(count).last()
        } else {
            study.line_from(self.at).take(count).last()
        };
        self.go(last.unwrap_or(self.at));
    }

    /// Says so, since the key may have been meant as a step back.
    pub(super) fn delete(&mut self, cx: &mut Context) -> Result<(), Text> {
        let before = *self.sheet.position(self.sheet.plies().saturating_sub(1));
        let step = self.study()[self.at].step;
        self.edit(Edit::Delete { at: self.at })?;
        cx.notify(DELETED.with(&[&line_label(before, &[step]), &cx.key_label(&common::UNDO)]));
        Ok(())
    }

    /// To the variation above or below. With none there, up leads out of a variation, and on the
    /// main line both go by a whole move.
    fn sidestep(&mut self, by: isize) {
        let is_leaving = by < 0 && self.study().alternatives(self.at).first() == Some(&self.at);
        let from = if is_leaving { self.study().branch(self.at) } else { None }.unwrap_or(self.at);
        let alternatives = self.study().alternatives(from);
        let own = alternatives.iter().position(|place| *place == from);
        match own.and_then(|own| alternatives.get(own.checked_add_signed(by)?)) {
            Some(other) => self.go(*other),
            None => self.walk(2 * by),
        }
    }

    fn carry_out(
        &mut self,
        handled: Handled,
        has_picked: bool,
        cx: &mut Context,
    ) -> Result<Flow, Text> {
        if has_picked {
            cx.play(Cue::Pick);
            self.refusal = None;
        }
        let Some(intent) = handled? else { return Ok(Flow::Stay) };
        match intent.moves(&self.position())?[..] {
            [only] => self.play(only).map(|()| Flow::Stay),
            ref promotions => Ok(decisions::ask_promotion(promotions, |step| {
                self.inboxes.choice.reply(Choice::Play(step))
            })),
        }
    }

    /// Follows the move if the study has it, and else adds it.
    pub(super) fn play(&mut self, played: Move) -> Result<(), Text> {
        self.hand.cursor = self.position().landing(played);
        match self.study().child(self.at, played) {
            Some(known) => self.go(known),
            None => self.edit(Edit::Add { after: self.at, played })?,
        }
        Ok(())
    }

    fn play_line(&mut self, line: usize) -> Result<(), Text> {
        let first = self.adviser.lines.get(line).and_then(|found| found.line.first());
        self.play(*first.ok_or(NO_ADVICE)?)
    }

    fn paste(&mut self, text: &str) -> Result<(), Text> {
        let first_word = text.split_whitespace().next().unwrap_or_default();
        if first_word.matches('/').count() >= 3 {
            let start = Position::from_fen(text, true)?;
            return self.start_from(start, start != Position::from_fen(text, false)?);
        }
        let mut games = pgn::games(text.as_bytes());
        let record = games.next().ok_or(NOTHING_PASTED)??;
        self.edit(Edit::Replace { pgn: record.to_string() })?;
        let warning = record.warnings.first().cloned().map(Text::from);
        self.refusal = warning.or(games.next().map(|_| FIRST_ONLY));
        Ok(())
    }

    pub(super) fn start_from(&mut self, start: Position, chess960: bool) -> Result<(), Text> {
        self.edit(Edit::Replace { pgn: Record::starting_at(start, chess960).to_string() })
    }
}

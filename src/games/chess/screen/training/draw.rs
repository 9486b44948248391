//! Draws a tactics puzzle, and says which keys matter.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Trainer;
use crate::games::chess::Sitting;
use crate::games::chess::screen::actions::{self, Act};
use crate::games::chess::screen::draw::{HINT, LOOKING_BACK, TO_MOVE, draw_paragraphs};
use crate::games::chess::view::board::Board;
use crate::games::chess::view::player::Player;
use crate::games::chess::view::{Stage, moves, training, wording};
use crate::text::{Text, texts};
use crate::ui::actions::{Prompt, common};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::theme::{Hue, Theme};

texts! {
    FIND = "Find the best move.", "가장 좋은 수를 찾아보세요.";
    RIGHT = "Right! Keep going.", "정답입니다! 계속하세요.";
    SHOWING = "The solution", "정답 수순";
    RETURN = "Back to the puzzle", "퍼즐로";
}

impl Trainer {
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting, now: Duration) {
        // A replay hears of no events.
        self.animate(now);
        let (stage, sheet, shown) = (Stage::new(area), &self.sheet, self.shown);
        let last_move = sheet.leading_to(shown).map(|entry| entry.step);
        let mut board = Board::new(sheet.position(shown), self.near, last_move);
        board.effects = Some(&self.effects);
        if !sitting.is_replay && !self.is_browsing() && !self.is_demonstrating {
            self.hand.show_on(&mut board, self.reach());
            board.advice = sitting.hint.advice().copied();
        }
        canvas.aside(stage.side);
        board.draw(canvas, stage.board, stage.scale);
        for (side, row) in [(!self.near, stage.far_player), (self.near, stage.near_player)] {
            let is_to_move = !self.is_solved() && sheet.position(shown).turn() == side;
            Player { side, name: side.name(), time: None, is_to_move }
                .draw(canvas, row, sheet, shown);
        }
        let form = training::form_now(self.history.setup(), &self.attempt, self.is_solved());
        let rest = form.map_or(stage.side, |form| training::draw_form(canvas, stage.side, &form));
        let (list, notes) = layout::split_bottom(rest, 5);
        moves::draw(canvas, list, sheet, shown, &|_| None);
        let notes = self.hand.draw_typing(canvas, layout::inset(notes, 1, 0));
        draw_paragraphs(canvas, notes, &self.notes(sitting, &canvas.look.theme));
    }

    fn notes(&self, sitting: &Sitting, theme: &Theme) -> Vec<(Text, Style)> {
        let state = self.history.state();
        let refusal = self.refusal.clone().map(|reason| (reason, theme.ink(Hue::Orange)));
        if self.is_solved() {
            let reason = training::reason(self.history.setup(), &state.line[1..]);
            return vec![refusal.unwrap_or((reason, theme.base))];
        } else if sitting.is_replay {
            return Vec::new();
        } else if self.is_demonstrating {
            return vec![(SHOWING, theme.accent)];
        }
        let status = if self.is_looking_back() {
            (LOOKING_BACK, theme.accent)
        } else {
            (TO_MOVE.with(&[&self.solver().name()]), theme.strong)
        };
        let remark = match sitting.hint.advice() {
            _ if let Some(refusal) = refusal => refusal,
            Some(hint) => (HINT.with(&[&state.position.san(*hint)]), theme.ink(Hue::Purple)),
            _ if let Some(remark) = self.hand.remark(self.reach()) => (remark, theme.dim),
            _ if self.history.moves().is_empty() => (FIND, theme.base),
            _ => (RIGHT, theme.good),
        };
        vec![status, remark]
    }

    pub fn prompts(&self) -> Vec<Prompt<Act>> {
        let step = Prompt::group([Act::Left, Act::Right], wording::STEP);
        if self.is_solved() {
            let analyse = Prompt::new(Act::Analyse, wording::ANALYSIS);
            return vec![step, analyse, Prompt::new(Act::PlayOn, actions::PLAY_ON)];
        } else if self.is_looking_back() {
            return vec![step, Prompt::new(Act::Confirm, RETURN)];
        }
        let mut prompts = self.hand.prompts();
        if !self.hand.is_busy() {
            prompts.push(Prompt::new(Act::Hint, common::HINT.label.clone()));
            prompts.push(Prompt::new(Act::Resign, actions::SOLUTION));
        }
        prompts
    }
}

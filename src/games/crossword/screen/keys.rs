//! The keys. In the tray letters spell sounds, so what is needed there is on other keys.

use super::{Crossword, Focus};
use crate::contract::Purpose;
use crate::games::crossword::Sitting;
use crate::games::crossword::options::{MEANINGS, ROMANISATION};
use crate::games::crossword::rules::Square;
use crate::games::crossword::rules::grid::{Cell, Direction};
use crate::games::crossword::screen::book;
use crate::kit::random;
use crate::screen::Flow;
use crate::screen::context::Context;
use crate::screen::labels::MOVE;
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::form::Field;
use crate::ui::key::Key;

texts! {
    PICK_OR_PLACE = "Go to the tray, or place the tile", "조각 고르기, 놓기";
    NEXT_WORD = "Next word", "다음 낱말";
    PREVIOUS_WORD = "Previous word", "이전 낱말";
    TURN = "Across/down", "가로/세로";
    TAKE_BACK = "Take back", "빼기";
    TRAY_HINT = "Hint, in the tray too", "힌트 (조각을 고를 때도)";
    SORT = "Sort", "정렬";
    SHUFFLE = "Shuffle", "섞기";
    SWITCH_MEANINGS = "Meanings", "뜻풀이";
    ROMANISE = "Romanise", "로마자";
    TO_TRAY = "Tiles", "고르기";
    PLACE = "Place", "놓기";
    WORD = "Word", "낱말";
    NO_CROSSING = "No other word crosses this cell", "이 칸을 지나는 다른 낱말이 없습니다";
}

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => common::LEFT,
        Right => common::RIGHT,
        Confirm => Binding::like(&common::CONFIRM, PICK_OR_PLACE),
        TakeBack => Binding::like(&common::ERASE, TAKE_BACK),
        NextWord => Binding::like(&common::NEXT, NEXT_WORD),
        PreviousWord => Binding::like(&common::PREVIOUS, PREVIOUS_WORD),
        Turn => Binding::new("crossword.turn", &[Key::Char('/'), Key::Char('.')], TURN),
        Hint => common::HINT,
        TrayHint => Binding::new("crossword.tray-hint", &[Key::Char('!')], TRAY_HINT),
        Sort => Binding::new("crossword.sort", &[Key::Char('[')], SORT),
        Shuffle => Binding::new("crossword.shuffle", &[Key::Char(']')], SHUFFLE),
        Meanings => Binding::new("crossword.switch-meanings", &[Key::Char('m')], SWITCH_MEANINGS),
        Romanise => Binding::new("crossword.romanise", &[Key::Char('r')], ROMANISE),
        Book => Binding::new("crossword.word-book", &[Key::Char('b')], book::TITLE),
    }
}

impl Crossword {
    pub fn act(&mut self, action: Act, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        let (puzzle, board) = (self.history.setup(), self.history.state());
        let ends_a_syllable = self.echo.is_commit(cx.now);
        self.drag = None;
        match action {
            Act::Up => self.arrow(Direction::Down, -1),
            Act::Down => self.arrow(Direction::Down, 1),
            Act::Left => self.arrow(Direction::Across, -1),
            Act::Right => self.arrow(Direction::Across, 1),
            Act::Confirm if ends_a_syllable || board.is_cleared() => {}
            Act::Confirm => self.confirm(cx),
            Act::TakeBack => self.erase(cx),
            Act::NextWord => self.go(self.cursor.on_next_word(puzzle, board, 1)),
            Act::PreviousWord => self.go(self.cursor.on_next_word(puzzle, board, -1)),
            Act::Turn if self.cursor.turned(puzzle) == self.cursor => cx.refuse(NO_CROSSING),
            Act::Turn => self.go(self.cursor.turned(puzzle)),
            Act::Hint | Act::TrayHint => sitting.hint.ask(Purpose::Hint),
            Act::Sort => self.tray.sort(puzzle),
            Act::Shuffle => self.tray.shuffle(&mut random::seeded(cx.environment.fresh_seed())),
            Act::Meanings => step_setting(&MEANINGS, cx),
            Act::Romanise => step_setting(&ROMANISATION, cx),
            Act::Book => return book::open(&sitting.progress),
        }
        Flow::Stay
    }

    pub fn prompts(&self) -> Vec<Prompt<Act>> {
        let is_filled = matches!(self.board().square(self.cursor.cell), Square::Filled(_));
        let has_loose_tile = self.loose_cell().is_some();
        let can_turn = self.cursor.turned(self.puzzle()) != self.cursor;
        let (confirm, hint) = match self.focus {
            Focus::Grid => (if is_filled { TAKE_BACK } else { TO_TRAY }, Act::Hint),
            Focus::Tray => (PLACE, Act::TrayHint),
        };
        let (is_open, in_tray) = (!self.board().is_cleared(), self.focus == Focus::Tray);
        let prompts = [
            (is_open, Prompt::new(Act::Confirm, confirm)),
            (true, Prompt::new(Act::NextWord, WORD)),
            (is_open, Prompt::new(hint, common::HINT.label.clone())),
            (in_tray && has_loose_tile, Prompt::new(Act::TakeBack, TAKE_BACK)),
            (can_turn, Prompt::new(Act::Turn, TURN)),
            (in_tray, Prompt::new(Act::Sort, SORT)),
            (!in_tray, Prompt::new(Act::Romanise, ROMANISE)),
            (!in_tray, Prompt::new(Act::Meanings, SWITCH_MEANINGS)),
            (in_tray, Prompt::new(Act::Shuffle, SHUFFLE)),
            (true, Prompt::group([Act::Left, Act::Up, Act::Down, Act::Right], MOVE)),
        ];
        prompts.into_iter().filter(|(applies, _)| *applies).map(|(_, prompt)| prompt).collect()
    }

    /// Going up or down out of the tray leads back to the grid.
    fn arrow(&mut self, direction: Direction, sign: isize) {
        let (puzzle, board) = (self.history.setup(), self.history.state());
        match (self.focus, direction) {
            (Focus::Grid, _) => self.go(self.cursor.stepped(puzzle, direction, sign)),
            (Focus::Tray, _) if !self.tray.typed.is_empty() => {
                self.tray.step_typed(puzzle, board, sign)
            }
            (Focus::Tray, Direction::Across) => self.tray.step(board, sign),
            (Focus::Tray, Direction::Down) => {
                if !self.tray.step_rows(board, sign) {
                    self.focus = Focus::Grid;
                }
            }
        }
    }

    fn confirm(&mut self, cx: &mut Context) {
        if let (Focus::Tray, Some(tile)) = (self.focus, self.tray.picked(self.board())) {
            return self.place(tile, cx);
        }
        self.leave_locked_cell();
        if let Square::Filled(_) = self.board().square(self.cursor.cell) {
            self.take_back(self.cursor.cell, cx);
        }
        self.focus = Focus::Tray;
    }

    fn erase(&mut self, cx: &mut Context) {
        if self.tray.typed.pop().is_some() {
            self.tray.pick_typed(self.history.setup(), self.history.state());
            return;
        }
        self.take_back(self.loose_cell().unwrap_or(self.cursor.cell), cx);
    }

    /// The cursor's cell if its tile can be taken back, or else the latest whose tile can.
    fn loose_cell(&self) -> Option<Cell> {
        let latest = self.history.moves().iter().rev().map(|step| step.cell());
        let mut cells = [self.cursor.cell].into_iter().chain(latest);
        cells.find(|cell| matches!(self.board().square(*cell), Square::Filled(_)))
    }
}

fn step_setting(field: &Field, cx: &mut Context) {
    cx.change_setting(field, field.stepped(&cx.setting_values(), 1));
    cx.notify(Text::join(&[field.label.clone(), field.shown(&cx.setting_values())], ": "));
}

//! The keys. Letters spell syllables, so every action also has a key that is no letter.

use std::time::Duration;

use super::{Crossword, Focus, book};
use crate::contract::Purpose;
use crate::games::crossword::Sitting;
use crate::games::crossword::options::{KEYBOARD, MEANINGS, ROMANISATION};
use crate::games::crossword::rules::Help;
use crate::games::crossword::rules::grid::{Cell, Direction};
use crate::kit::random;
use crate::kit::timeline::Travel;
use crate::screen::Flow;
use crate::screen::context::Context;
use crate::screen::labels::MOVE;
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::form::Field;
use crate::ui::key::Key;

texts! {
    PICK_OR_PLACE = "Tray, place, or end a word", "조각 고르기, 놓기, 입력 끝";
    NEXT_WORD = "Next word", "다음 낱말";
    PREVIOUS_WORD = "Previous word", "이전 낱말";
    TURN = "Across/down", "가로/세로";
    TAKE_BACK = "Take back", "빼기";
    HINT_ANYWHERE = "Hint, while typing too", "힌트 (입력 중에도)";
    UNDO_ANYWHERE = "Undo, while typing too", "되돌리기 (입력 중에도)";
    CHECK = "Check", "채점";
    SORT = "Sort", "정렬";
    SHUFFLE = "Shuffle", "섞기";
    SWITCH_MEANINGS = "Meanings", "뜻풀이";
    ROMANISE = "Romanise", "로마자";
    SWITCH_KEYBOARD = "Keyboard", "자판";
    TO_TRAY = "Tiles", "고르기";
    PLACE = "Place", "놓기";
    WORD = "Word", "낱말";
    SHOW_INITIALS = "Hint: initials", "힌트: 초성";
    SHOW_LETTER = "Hint: one cell", "힌트: 한 글자";
    SHOW_WORD = "Hint: the word", "힌트: 정답";
    NO_CROSSING = "No other word crosses this cell", "이 칸을 지나는 다른 낱말이 없습니다";
    LOCKS_ITSELF = "With tiles, a right word locks by itself", "조각으로 맞힌 낱말은 저절로 고정됩니다";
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
        HintAnywhere => Binding::new("crossword.tray-hint", &[Key::Char('!')], HINT_ANYWHERE),
        Check => Binding::new("crossword.check", &[Key::Char('=')], CHECK),
        UndoAnywhere => Binding::new("crossword.typing-undo", &[Key::Ctrl('u')], UNDO_ANYWHERE),
        Sort => Binding::new("crossword.sort", &[Key::Char('[')], SORT),
        Shuffle => Binding::new("crossword.shuffle", &[Key::Char(']')], SHUFFLE),
        Meanings => Binding::new("crossword.switch-meanings", &[Key::Function(2), Key::Char('m')], SWITCH_MEANINGS),
        Romanise => Binding::new("crossword.romanise", &[Key::Function(3), Key::Char('r')], ROMANISE),
        Keyboard => Binding::new("crossword.switch-keyboard", &[Key::Function(4)], SWITCH_KEYBOARD),
        Book => Binding::new("crossword.word-book", &[Key::Function(5), Key::Char('b')], book::TITLE),
    }
}

impl Crossword {
    pub(super) fn act(&mut self, action: Act, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        let mut ends_typing =
            cx.now < std::mem::replace(&mut self.typing.commits_until, Duration::ZERO);
        let leaves_the_cell = matches!(action, Act::NextWord | Act::PreviousWord | Act::Check)
            || (self.focus == Focus::Grid
                && matches!(action, Act::Up | Act::Down | Act::Left | Act::Right));
        if !self.latin.keys.is_empty() && (action == Act::Confirm || leaves_the_cell) {
            self.commit_keys(cx);
            ends_typing = true;
        }
        self.drag = None;
        let (puzzle, board) = (self.history.setup(), self.history.state());
        match action {
            Act::Up => self.arrow(Direction::Down, -1),
            Act::Down => self.arrow(Direction::Down, 1),
            Act::Left => self.arrow(Direction::Across, -1),
            Act::Right => self.arrow(Direction::Across, 1),
            Act::Confirm if ends_typing || board.is_cleared() => self.end_word(),
            Act::Confirm if self.has_tiles() => self.confirm(cx),
            Act::TakeBack => self.erase(cx),
            Act::Confirm | Act::NextWord => self.go(self.cursor.on_next_word(puzzle, board, 1)),
            Act::PreviousWord => self.go(self.cursor.on_next_word(puzzle, board, -1)),
            Act::Turn if self.cursor.turned(puzzle) == self.cursor => cx.refuse(NO_CROSSING),
            Act::Turn => self.go(self.cursor.turned(puzzle)),
            Act::Hint | Act::HintAnywhere => sitting.hint.ask(Purpose::Hint),
            Act::Check if self.has_tiles() => cx.refuse(LOCKS_ITSELF),
            Act::Check => self.check(sitting, cx),
            Act::UndoAnywhere => {
                sitting.marks.undo |= self.history.undo();
                self.follow(Travel::Undo);
            }
            Act::Sort => self.tray.sort(puzzle),
            Act::Shuffle => self.tray.shuffle(&mut random::seeded(cx.environment.fresh_seed())),
            Act::Meanings => step_setting(&MEANINGS, cx),
            Act::Romanise => step_setting(&ROMANISATION, cx),
            Act::Keyboard => {
                self.latin.keys.clear();
                step_setting(&KEYBOARD, cx);
            }
            Act::Book => return book::open(&sitting.progress, cx),
        }
        Flow::Stay
    }

    pub fn prompts(&self) -> Vec<Prompt<Act>> {
        let (puzzle, board, has_tiles) = (self.puzzle(), self.board(), self.has_tiles());
        let (is_open, in_tray) = (!board.is_cleared(), self.focus == Focus::Tray);
        let confirm = if in_tray || !self.latin.keys.is_empty() {
            PLACE
        } else if !has_tiles {
            NEXT_WORD
        } else if board.is_loose(self.cursor.cell) {
            TAKE_BACK
        } else {
            TO_TRAY
        };
        let hint = match board.next_help(puzzle, self.word()) {
            _ if has_tiles => common::HINT.label.clone(),
            Help::None | Help::Initials => SHOW_INITIALS,
            Help::Letter => SHOW_LETTER,
            Help::Word => SHOW_WORD,
        };
        let prompts = [
            (is_open, Prompt::new(Act::Confirm, confirm)),
            (has_tiles || !is_open, Prompt::new(Act::NextWord, WORD)),
            (is_open, Prompt::new(Act::HintAnywhere, hint)),
            (is_open && !has_tiles, Prompt::new(Act::Check, CHECK)),
            (in_tray && self.loose_cell().is_some(), Prompt::new(Act::TakeBack, TAKE_BACK)),
            (self.cursor.turned(puzzle) != self.cursor, Prompt::new(Act::Turn, TURN)),
            (in_tray, Prompt::new(Act::Sort, SORT)),
            (in_tray, Prompt::new(Act::Shuffle, SHUFFLE)),
            (puzzle.is_hangul(), Prompt::new(Act::Romanise, ROMANISE)),
            (puzzle.is_hangul(), Prompt::new(Act::Meanings, SWITCH_MEANINGS)),
            (puzzle.is_hangul(), Prompt::new(Act::Keyboard, SWITCH_KEYBOARD)),
            (true, Prompt::group([Act::Left, Act::Up, Act::Down, Act::Right], MOVE)),
        ];
        prompts.into_iter().filter(|(applies, _)| *applies).map(|(_, prompt)| prompt).collect()
    }

    /// Going up or down out of the tray leads back to the grid.
    fn arrow(&mut self, direction: Direction, sign: isize) {
        let (puzzle, board) = (self.history.setup(), self.history.state());
        match (self.focus, direction) {
            (Focus::Grid, _) => self.go(self.cursor.stepped(puzzle, direction, sign)),
            // To another tile that matches what has been typed: 갓 and 같 are both `gat`.
            (Focus::Tray, _) if !self.latin.keys.is_empty() => {
                for _ in puzzle.tiles() {
                    self.tray.step(board, sign);
                    if self.tray.picked(board).is_some_and(|tile| self.is_being_typed(tile)) {
                        break;
                    }
                }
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
        if self.board().is_loose(self.cursor.cell) {
            self.take_back(self.cursor.cell, cx);
        }
        self.focus = Focus::Tray;
    }

    fn erase(&mut self, cx: &mut Context) {
        if self.latin.keys.pop().is_some() {
            self.pick_typed();
        } else if self.has_tiles() {
            self.take_back(self.loose_cell().unwrap_or(self.cursor.cell), cx);
        } else {
            self.rub_out(cx);
        }
    }

    /// The cursor's cell if its tile can be taken back, or else the latest whose tile can.
    fn loose_cell(&self) -> Option<Cell> {
        let latest = self.history.moves().iter().rev().filter_map(|step| step.cell());
        [self.cursor.cell].into_iter().chain(latest).find(|cell| self.board().is_loose(*cell))
    }
}

fn step_setting(field: &Field, cx: &mut Context) {
    cx.change_setting(field, field.stepped(&cx.setting_values(), 1));
    cx.notify(Text::join(&[field.label.clone(), field.shown(&cx.setting_values())], ": "));
}

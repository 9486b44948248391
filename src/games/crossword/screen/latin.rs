//! Hangul from Latin keys. They gather like an input method's, until Enter or Space ends them.

use std::time::Duration;

use super::{Crossword, Focus};
use crate::games::crossword::options;
use crate::games::crossword::rules::Tile;
use crate::games::crossword::words::keyboard::{Keyboard, Reading};
use crate::screen::context::Context;
use crate::text::texts;
use crate::ui::actions::{Binding, common};
use crate::ui::key::Key;

/// Five of the longest syllables, with hyphens.
const MOST_KEYS: usize = 40;

texts! { NO_SYLLABLE = "\"{0}\" spells no syllable", "\"{0}\": 한글로 읽을 수 없습니다"; }

#[derive(Default)]
pub struct Latin {
    pub keys: String,
    keyboard: Option<Keyboard>,
    /// The keys of hint and undo, which act while they start no syllable: on the grid, and in the
    /// tray. Every other letter spells, so that a wrong guess sets off nothing.
    shortcuts: [Vec<Key>; 2],
}

impl Latin {
    pub fn follow_settings(&mut self, cx: &Context) {
        let keys = |bindings: &[&Binding]| {
            bindings.iter().flat_map(|one| cx.settings.keymap.keys(one)).copied().collect()
        };
        self.shortcuts = [keys(&[&common::HINT, &common::UNDO]), keys(&[&common::UNDO])];
        self.keyboard = options::keyboard(&cx.settings.values);
    }
}

impl Crossword {
    /// In the tray letters always spell.
    pub fn keyboard(&self) -> Option<Keyboard> {
        self.latin.keyboard.or((self.focus == Focus::Tray).then_some(Keyboard::Romanisation))
    }

    pub fn is_text(&self, typed: char) -> bool {
        if self.board().is_cleared() || !self.puzzle().is_hangul() {
            return !self.board().is_cleared() && typed.is_alphanumeric();
        }
        let Some(keyboard) = self.keyboard() else { return false };
        if !typed.is_ascii_alphabetic() || !self.latin.keys.is_empty() {
            return !self.latin.keys.is_empty() && (typed.is_ascii_alphabetic() || typed == '-');
        }
        let (puzzle, board, key) = (self.puzzle(), self.board(), keyboard.key(typed));
        let first = board.letter(puzzle, puzzle.slot(self.word()).start);
        let mut in_sight =
            self.tray.shown(board).into_iter().map(|tile| puzzle.tiles()[tile]).chain(first);
        let could_begin = if self.has_tiles() {
            in_sight.any(|syllable| keyboard.begins(&key.to_string(), syllable))
        } else {
            keyboard.could_begin(key)
        };
        could_begin
            || !self.latin.shortcuts[self.focus as usize].contains(&Key::Char(typed).normalized())
    }

    /// What the keys spell so far.
    pub fn reading(&self) -> Reading {
        let expected = [&self.puzzle().words()[self.word()].word, self.puzzle().tiles()];
        self.keyboard()
            .map(|keyboard| keyboard.read(&self.latin.keys, expected))
            .unwrap_or_default()
    }

    /// Whether the keys are the start of this tile.
    pub fn is_being_typed(&self, tile: Tile) -> bool {
        let begins =
            |keyboard: Keyboard| keyboard.begins(&self.latin.keys, self.puzzle().tiles()[tile]);
        !self.latin.keys.is_empty() && self.keyboard().is_some_and(begins)
    }

    pub(super) fn type_key(&mut self, typed: char, cx: &mut Context) {
        if self.latin.keys.len() < MOST_KEYS {
            self.latin.keys.extend(self.keyboard().map(|keyboard| keyboard.key(typed)));
        }
        self.pick_typed();
        let Reading { syllables, rest } = self.reading();
        // A tile says at once whether it is right, so a whole right word needs no Enter.
        if self.has_tiles()
            && rest.is_empty()
            && syllables == *self.puzzle().words()[self.word()].word
        {
            self.commit_keys(cx);
            self.typing.commits_until = Duration::MAX;
        }
    }

    /// Picks the tile that the keys spell, or else one that they start.
    pub(super) fn pick_typed(&mut self) {
        let (spelt, tiles) = (self.reading().syllables, self.puzzle().tiles());
        let matching = self.tray.present(self.board()).filter(|tile| self.is_being_typed(*tile));
        if let Some(tile) = matching.min_by_key(|tile| spelt != [tiles[*tile]]) {
            self.tray.pick(tile);
        }
    }

    pub(super) fn commit_keys(&mut self, cx: &mut Context) {
        let (reading, puzzle) = (self.reading(), self.puzzle());
        let answer = &puzzle.words()[self.word()].word;
        let is_known = |syllable| answer.contains(syllable) || puzzle.tiles().contains(syllable);
        let is_complete = reading.rest.is_empty() && reading.syllables.iter().all(is_known);
        let picked = self.tray.picked(self.board()).filter(|tile| self.is_being_typed(*tile));
        let keys = std::mem::take(&mut self.latin.keys);
        match picked {
            Some(tile) if self.focus == Focus::Tray => self.place(tile, cx),
            Some(tile) if !is_complete => self.type_syllable(self.puzzle().tiles()[tile], cx),
            _ if !reading.rest.is_empty() => cx.refuse(NO_SYLLABLE.with(&[&keys])),
            _ => {
                reading.syllables.into_iter().for_each(|syllable| self.type_syllable(syllable, cx))
            }
        }
    }
}

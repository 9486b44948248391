//! A draft with its file and its undo history. Every change is on its way to the disk at once.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use crate::games::platformer::level::draft::Draft;
use crate::games::platformer::level::{self, Level, Mistake};
use crate::games::platformer::view::wording;
use crate::screen::context::Context;
use crate::store::files;
use crate::text::Text;

const TEMPLATE: &str = include_str!("../../levels/scenes/new.level");
/// How many cells the undo history holds, over all its drafts.
const UNDO_CELLS: usize = 20_000_000;

pub struct Document {
    pub file: PathBuf,
    pub draft: Draft,
    /// The draft as far as it makes sense.
    pub sketch: Level,
    pub mistake: Option<Mistake>,
    /// Counts the changes.
    pub revision: u64,
    past: VecDeque<Draft>,
    future: Vec<Draft>,
}

impl Document {
    /// A file that is missing or blank starts as a strip of ground, and is written at the first change.
    pub fn open(file: &Path) -> Result<Self, Text> {
        let named = |cause| files::named(file, cause);
        let file = std::path::absolute(file).map_err(|error| named(files::cause(error)))?;
        let is_missing = file.try_exists().is_ok_and(|exists| !exists);
        let text = if is_missing {
            String::new()
        } else {
            files::read_text(&file, level::MAX_BYTES).map_err(named)?
        };
        let text = if text.trim().is_empty() { TEMPLATE } else { &text };
        let draft = Draft::read(text).map_err(|limit| named(wording::mistake(limit)))?;
        let (sketch, mistakes) = draft.sketch();
        let (mistake, past, future) = (mistakes.first().copied(), VecDeque::new(), Vec::new());
        Ok(Self { file, draft, sketch, mistake, revision: 0, past, future })
    }

    /// One that `continues` a stroke is undone together with it. Says whether anything changed.
    pub fn change(
        &mut self,
        continues: bool,
        cx: &Context,
        change: impl FnOnce(&mut Draft),
    ) -> bool {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft == before {
            return false;
        }
        if !continues {
            let (columns, rows) = before.size();
            self.past.push_front(before);
            self.past.truncate(UNDO_CELLS / (columns * rows).max(1000) as usize);
        }
        self.future.clear();
        self.settle(cx);
        true
    }

    pub fn undo(&mut self, cx: &Context) -> bool {
        let Some(draft) = self.past.pop_front() else { return false };
        self.future.push(std::mem::replace(&mut self.draft, draft));
        self.settle(cx);
        true
    }

    pub fn redo(&mut self, cx: &Context) -> bool {
        let Some(draft) = self.future.pop() else { return false };
        self.past.push_front(std::mem::replace(&mut self.draft, draft));
        self.settle(cx);
        true
    }

    fn settle(&mut self, cx: &Context) {
        let (sketch, mistakes) = self.draft.sketch();
        (self.sketch, self.mistake) = (sketch, mistakes.first().copied());
        self.revision += 1;
        cx.store.write(self.file.clone(), self.draft.text());
    }
}

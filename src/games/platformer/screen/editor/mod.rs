//! The level editor.

mod actions;
mod details;
mod document;
pub mod palette;
pub mod prover;
mod tools;
mod trial;

use std::path::{Path, PathBuf};
use std::time::Duration;

use actions::Act;
use details::{Detail, Details};
use document::Document;
use palette::BRUSHES;
use prover::Prover;
use ratatui::layout::Rect;

use crate::games::platformer::level::draft::{Patch, Region};
use crate::games::platformer::rules::tuning::CELL;
use crate::games::platformer::view::{self, wording};
use crate::screen::context::Context;
use crate::screen::labels::BACK;
use crate::screen::{Event, Flow, Screen};
use crate::store::files;
use crate::store::folder;
use crate::text::Text;
use crate::ui::actions::{Prompt, common};
use crate::ui::canvas::Canvas;

pub struct Editor {
    pub document: Document,
    pub prover: Prover,
    pub cursor: (i32, i32),
    /// The other corner of the selection.
    anchor: Option<(i32, i32)>,
    pub brush: usize,
    /// Whether the last thing done was to choose a brush.
    pub is_choosing: bool,
    /// While it is down, moving paints.
    pub is_pen_down: bool,
    /// Whether the stroke under way has changed anything yet, and so has its undo step.
    is_stroking: bool,
    /// What the mouse paints while it is dragged.
    dragged: Option<char>,
    clipboard: Patch,
    details: Details,
    /// The map cell in the top left corner, and how many columns are in view.
    pub scroll: (i32, i32),
    pub columns_shown: i32,
    is_new: bool,
}

/// A name on the shelf that no file has.
pub fn fresh_file(cx: &Context) -> PathBuf {
    files::unused(|number| cx.store.folder.levels().join(format!("my-{number}.level")))
}

impl Editor {
    pub fn open(file: &Path) -> Result<Self, Text> {
        let document = Document::open(file)?;
        Ok(Self {
            cursor: document.sketch.start.moved(CELL, 0).cell(),
            document,
            prover: Prover::default(),
            anchor: None,
            brush: 0,
            is_choosing: false,
            is_pen_down: false,
            is_stroking: false,
            dragged: None,
            clipboard: Patch::new(),
            details: Details::default(),
            scroll: (0, 0),
            columns_shown: 1,
            is_new: true,
        })
    }

    /// The selection, or else the cell under the cursor.
    pub fn region(&self) -> Region {
        Region(self.anchor.unwrap_or(self.cursor), self.cursor)
    }

    fn act(&mut self, action: Act, cx: &mut Context) -> Flow {
        let symbol = BRUSHES[self.brush].0;
        let (column, row) = self.cursor;
        let was_choosing = self.is_choosing;
        self.is_choosing = matches!(action, Act::NextBrush | Act::PreviousBrush);
        self.is_stroking &=
            self.is_pen_down && matches!(action, Act::Left | Act::Right | Act::Up | Act::Down);
        match action {
            Act::Back if was_choosing => {}
            Act::Left => self.walk((column - 1, row), cx),
            Act::Right => self.walk((column + 1, row), cx),
            Act::Up => self.walk((column, row - 1), cx),
            Act::Down => self.walk((column, row + 1), cx),
            Act::PageLeft => self.cursor.0 -= self.columns_shown,
            Act::PageRight => self.cursor.0 += self.columns_shown,
            Act::First => self.cursor.0 = 0,
            Act::Last => self.cursor.0 = i32::MAX,
            Act::Paint => return self.paint(symbol, cx),
            Act::Erase => return self.paint(' ', cx),
            Act::NextBrush => self.brush = (self.brush + 1) % BRUSHES.len(),
            Act::PreviousBrush => self.brush = (self.brush + BRUSHES.len() - 1) % BRUSHES.len(),
            Act::Pick => {
                self.brush = self
                    .document
                    .draft
                    .at(self.cursor)
                    .and_then(palette::place_of)
                    .unwrap_or(self.brush)
            }
            Act::Pen => {
                (self.is_pen_down, self.anchor) = (!self.is_pen_down, None);
                self.walk(self.cursor, cx);
            }
            Act::Mark => {
                (self.anchor, self.is_pen_down) = (self.anchor.xor(Some(self.cursor)), false)
            }
            Act::Fill if self.anchor.is_some() => return self.paint(symbol, cx),
            Act::Fill => {
                _ = self.document.change(false, cx, |draft| draft.flood((column, row), symbol))
            }
            Act::Copy => self.copy(cx),
            Act::Cut => {
                self.clipboard = self.document.draft.copy(self.region());
                return self.paint(' ', cx);
            }
            Act::Paste => self.paste(cx),
            Act::Resize => return self.details.open(Detail::Size, &mut self.document, cx),
            Act::Details => return self.details.menu(&self.document),
            Act::Try => return self.try_out(),
            Act::Trouble => return self.go_to_trouble(cx),
            Act::Undo | Act::Redo => self.travel(action == Act::Undo, cx),
            Act::Back if self.anchor.is_some() || self.is_pen_down => {
                (self.anchor, self.is_pen_down) = (None, false)
            }
            Act::Back => return Flow::Pop,
        }
        Flow::Stay
    }
}

impl Screen for Editor {
    type Action = Act;

    fn title(&self) -> Text {
        wording::EDITOR
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        view::editor::draw(self, canvas, area);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let flow = match event {
            Event::Shown if std::mem::take(&mut self.is_new) && self.document.mistake.is_some() => {
                self.go_to_trouble(cx)
            }
            Event::Act(action) => self.act(action, cx),
            Event::Char(typed) if let Some(brush) = palette::place_of(typed) => {
                (self.brush, self.is_stroking, self.is_choosing) = (brush, false, false);
                self.paint(BRUSHES[brush].0, cx)
            }
            Event::Pointer(pointer) => self.point(pointer, cx),
            Event::Answered => self.details.take_answer(&mut self.document, cx),
            _ => Flow::Stay,
        };
        self.cursor = self.inside(self.cursor);
        self.anchor = self.anchor.map(|anchor| self.inside(anchor));
        self.prover.update(&self.document.draft, self.document.revision, cx);
        flow
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        use actions::{BRUSH, COPY, CUT, FILL, MARK, PAINT, PASTE, PEN, TRY};
        let prompts = if self.anchor.is_some() {
            vec![
                (Act::Fill, FILL),
                (Act::Copy, COPY),
                (Act::Cut, CUT),
                (Act::Erase, common::ERASE.label.clone()),
            ]
        } else if self.is_pen_down {
            vec![(Act::Pen, PEN), (Act::NextBrush, BRUSH)]
        } else {
            let mut prompts = vec![
                (Act::Paint, PAINT),
                (Act::NextBrush, BRUSH),
                (Act::Try, TRY),
                (Act::Mark, MARK),
            ];
            prompts.extend((!self.clipboard.is_empty()).then_some((Act::Paste, PASTE)));
            prompts.extend([
                (Act::Details, details::DETAILS),
                (Act::Undo, common::UNDO.label.clone()),
                (Act::Fill, FILL),
                (Act::Resize, details::SIZE),
                (Act::Pen, PEN),
            ]);
            prompts
        };
        prompts
            .into_iter()
            .chain([(Act::Back, BACK)])
            .map(|(action, label)| Prompt::new(action, label))
            .collect()
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        let (columns, rows) = self.document.draft.size();
        let name: String =
            folder::name(&self.document.file).to_string_lossy().chars().take(20).collect();
        vec![Text::plain(name), Text::plain(format!("{columns}x{rows}"))]
    }

    fn about(&self) -> &'static [Text] {
        actions::ABOUT
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        self.prover.starts_at
    }

    /// A capital of the palette is not the command of its small letter.
    fn wants_char(&self, typed: char) -> bool {
        typed.is_ascii_uppercase() && palette::place_of(typed).is_some()
    }
}

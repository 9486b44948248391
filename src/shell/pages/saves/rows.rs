//! The rows of the list of saves: reading them in the background, and drawing them.

use std::path::PathBuf;

use jiff::Timestamp;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::screen::context::Context;
use crate::screen::jobs::Worker;
use crate::shell::erased::AnyGame;
use crate::shell::play::library;
use crate::shell::play::library::Save;
use crate::store::{Damage, Store, folder};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::{glyph, layout};

/// Rows are handed over in batches, so that a long history shows while it is still being read.
const BATCH: usize = 250;
/// Only so many games stay in memory for their pictures.
const PICTURES: usize = 250;

pub struct Entry {
    pub file: PathBuf,
    pub title: Text,
    pub summary: Vec<Text>,
    pub updated: Timestamp,
    pub picture: Option<Box<dyn AnyGame>>,
}

pub enum Row {
    Save(Entry),
    Damaged(Damage),
}

impl Row {
    /// Damaged files first, then the latest.
    pub fn order(&self) -> Option<std::cmp::Reverse<Timestamp>> {
        match self {
            Self::Save(entry) => Some(std::cmp::Reverse(entry.updated)),
            Self::Damaged(_) => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let look = canvas.look;
        match self {
            Self::Save(entry) => {
                let (title, rest) = layout::split_left(area, 18);
                let (summary, time) = layout::split_right(rest, 17);
                let parts = Text::join(&entry.summary, look.glyph(glyph::SEPARATOR));
                let updated =
                    cx.environment.local(entry.updated).strftime("%Y-%m-%d %H:%M").to_string();
                canvas.line(title, look.span(&entry.title, look.theme.strong));
                canvas.line_shortened(summary, look.say(parts));
                canvas.line(time, Line::styled(updated, look.theme.dim).right_aligned());
            }
            Self::Damaged(damage) => {
                let name = folder::name(&damage.file).to_string_lossy();
                let line = format!("! {name}: {}", look.say(&damage.cause));
                canvas.line_shortened(area, Line::styled(line, look.theme.bad));
            }
        }
    }
}

pub fn read(store: &Store, finished: bool, worker: &Worker<Vec<Row>>) -> Vec<Row> {
    let damage = if finished { None } else { store.records_damage() };
    let mut rows = Vec::from_iter(damage.map(Row::Damaged));
    let shelf = library::shelf(store, finished);
    for (index, loaded) in
        shelf.filter(|save| !save.as_ref().is_ok_and(Save::is_untouched)).enumerate()
    {
        rows.push(
            loaded.map_or_else(Row::Damaged, |save| Row::Save(entry(save, index < PICTURES))),
        );
        if worker.cancel().is_set() {
            break;
        } else if rows.len() >= BATCH {
            worker.report(std::mem::take(&mut rows));
        }
    }
    rows
}

fn entry(save: Save, keeps_picture: bool) -> Entry {
    Entry {
        summary: save.summary(),
        file: save.file,
        title: save.game.kind().info().title.clone(),
        updated: save.about.updated,
        picture: keeps_picture.then_some(save.game),
    }
}

//! Draws a word list's first rows under the role of each column.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::paper::{self, Inks};
use super::{refusals, wording};
use crate::games::crossword::dealing;
use crate::games::crossword::import::Role;
use crate::games::crossword::options::ONLY_MINE;
use crate::games::crossword::screen::lists::{BUTTONS, Button, COLUMN, Preview};
use crate::text::{Text, texts};
use crate::ui::canvas::Canvas;
use crate::ui::{buttons, glyph, layout};

const NARROWEST_COLUMN: u16 = 12;
const WIDEST_COLUMN: u16 = 36;

texts! {
    WORD = "Word", "낱말";
    ENGLISH = "English", "영어 뜻";
    KOREAN = "Korean", "한국어 뜻";
    SKIP = "Skip", "안 씀";
    PLAY = "Play", "풀기";
    PRINT = "Print a sheet", "학습지 만들기";
    YES = "yes", "예";
    NO = "no", "아니요";
    DOUBT = "Which column holds the meanings? Enter changes a column.", "어느 열이 뜻인가요? Enter로 열을 바꿉니다.";
}

pub fn draw(preview: &Preview, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let page = layout::centered(area, 120, preview.sheet.sample().len().clamp(4, 30) as u16 + 10);
    let (table, below) = layout::split_bottom(layout::inset(page, 1, 0), 6);
    let name = preview.file.file_name().unwrap_or_default().display().to_string();
    let inside = paper::sheet(canvas, table, &name);
    let width = (inside.width / preview.columns() as u16).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);
    let visible = usize::from(inside.width / width).max(1);
    let mut free = inside;
    for column in ((preview.column + 1).saturating_sub(visible)..preview.columns()).take(visible) {
        let (place, rest) = layout::split_left(free, width);
        draw_column(preview, canvas, layout::split_right(place, 1).0, column);
        free = rest;
    }

    let (remarks, row) = layout::split_bottom(below, 2);
    let (remark, style) = match &preview.read {
        Ok(_) if preview.is_in_doubt => (DOUBT, look.theme.accent),
        Ok(import) => {
            let count = Some(wording::WORDS.with(&[&import.entries.len()]));
            let parts =
                [count, refusals::tally(&import.skipped), dealing::unclued(&import.entries)];
            (Text::join(&Vec::from_iter(parts.into_iter().flatten()), ". "), look.theme.strong)
        }
        Err(cause) => (cause.clone(), look.theme.bad),
    };
    paper::write(
        canvas,
        layout::split_top(remarks, 1).1,
        &look.say(remark),
        style,
        Alignment::Center,
    );
    let switch = |name, is_on| Text::join(&[name, if is_on { YES } else { NO }], ": ");
    let label = |button| match button {
        Button::Play => PLAY,
        Button::Print => PRINT,
        Button::OnlyMine => switch(ONLY_MINE.label, preview.is_alone),
        Button::Tiles => switch(super::tray::TILES, preview.has_tiles),
    };
    let labels = BUTTONS.map(|button| look.say(label(button)).into_owned());
    buttons::draw(canvas, row, &labels, preview.button.unwrap_or(BUTTONS.len()));
}

fn draw_column(preview: &Preview, canvas: &mut Canvas, area: Rect, column: usize) {
    let (look, inks) = (canvas.look, Inks::of(canvas.look));
    let (name, style): (Text, Style) = match preview.roles[column] {
        Role::Word => (WORD, inks.strong),
        Role::English => (ENGLISH, inks.text),
        Role::Korean => (KOREAN, inks.text),
        Role::Skip => (SKIP, inks.dim),
    };
    let is_cursor = preview.button.is_none() && column == preview.column;
    let (heading, cells) = layout::split_top(area, 1);
    canvas.fill(heading, if is_cursor { look.theme.cursor } else { look.theme.surface });
    canvas.line(
        heading,
        format!("{}{}", if is_cursor { look.glyph(glyph::POINTER) } else { " " }, look.say(name)),
    );
    canvas.spot(area, COLUMN, column);
    for (place, row) in cells.rows().zip(preview.sheet.sample()) {
        let cell: String = row.cell(column).chars().take(WIDEST_COLUMN.into()).collect();
        canvas.line_shortened(layout::split_left(place, 1).1, Line::styled(cell, style));
    }
}

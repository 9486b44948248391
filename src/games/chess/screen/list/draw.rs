//! Draws the game list: the search, the columns that fit, and the rest of the selected row.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::GameList;
use crate::games::chess::catalogue::{Field, Row};
use crate::games::chess::pgn::Broken;
use crate::games::chess::view::wording;
use crate::text::{Text, texts};
use crate::ui::canvas::Canvas;
use crate::ui::{glyph, layout};

const WIDEST: u16 = 170;

texts! {
    SEARCH = "Type to search: a name, an event, an opening, 1-0, player:kim", "입력해서 찾기: 이름, 대회, 오프닝, 1-0, player:kim";
    NOTHING = "No game has all of these words", "조건에 맞는 대국이 없습니다";
    RATING = "Elo", "Elo";
}

impl GameList {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let (top, rest) = layout::split_top(layout::centered(area, WIDEST, area.height), 3);
        let (body, foot) = layout::split_bottom(rest, 2);
        let field = layout::inset(layout::row(top, 1), 2, 0);
        self.search.draw(canvas, field, look.theme.surface);
        if !self.is_searching() {
            canvas.line(layout::inset(field, 1, 0), look.span(SEARCH, look.theme.dim));
        }
        let digits = self.rows.len().max(1).ilog10() as u16 + 1;
        let heading = layout::inset(layout::row(top, 2), 2, 0);
        for (field, cell) in columns(layout::split_left(heading, digits).1, self.has_ratings) {
            canvas.line_shortened(cell, look.span(title(field), look.theme.dim));
        }
        self.list.draw(canvas, body, self.found.len(), |canvas, area, place| {
            let index = self.found[place];
            let (number, rest) = layout::split_left(area, digits);
            canvas.line(
                number,
                Line::styled((index + 1).to_string(), look.theme.dim).right_aligned(),
            );
            draw_row(canvas, rest, &self.rows[index], self.has_ratings);
        });
        if self.found.is_empty() && self.is_searching() {
            canvas.line(
                layout::row(body, 1),
                Line::from(look.span(NOTHING, look.theme.dim)).centered(),
            );
        }
        let foot = layout::inset(foot, 2, 0);
        if let Some(Err(cause)) = &self.end {
            canvas.line_shortened(layout::row(foot, 0), look.span(cause, look.theme.bad));
        }
        if let Some(row) = self.selected().map(|index| &self.rows[index]) {
            let fields = [Field::Event, Field::Date, Field::Eco, Field::Opening, Field::Site];
            let known: Vec<&str> = fields
                .iter()
                .map(|field| row.field(*field))
                .filter(|text| !text.is_empty())
                .collect();
            canvas.line_shortened(layout::row(foot, 1), known.join(look.glyph(glyph::SEPARATOR)));
        }
    }
}

fn draw_row(canvas: &mut Canvas, area: Rect, row: &Row, has_ratings: bool) {
    let look = canvas.look;
    if let Err(broken) = &row.fields {
        let message = format!(" ! {}", look.say(Text::from(Broken::clone(broken))));
        return canvas.line_shortened(area, Line::styled(message, look.theme.bad));
    }
    for (field, cell) in columns(area, has_ratings) {
        let text = match (field, row.field(field)) {
            (Field::Result, "1/2-1/2") => "1/2",
            (Field::Date, date) => &date[..date.floor_char_boundary(cell.width.into())],
            (Field::Opening, "") => row.field(Field::Eco),
            (_, text) => text,
        };
        let has_won = matches!(
            (field, row.field(Field::Result)),
            (Field::White, "1-0") | (Field::Black, "0-1")
        );
        let style = match field {
            Field::WhiteElo | Field::BlackElo | Field::Date => look.theme.dim,
            _ if has_won => look.theme.strong,
            _ => look.theme.base,
        };
        canvas.line_shortened(cell, Line::styled(text, style));
    }
}

/// A narrow window has the year alone, and no event.
fn columns(mut free: Rect, has_ratings: bool) -> impl Iterator<Item = (Field, Rect)> {
    let (is_wide, rating) = (free.width >= 100, if has_ratings { 4 } else { 0 });
    let name = if is_wide { free.width / 6 + 2 } else { 19 - rating * 3 / 4 };
    let spare = free.width.saturating_sub(2 * (name + rating) + 24);
    let (date, event) = if is_wide { (10, spare * 9 / 20) } else { (4, 0) };
    let widths = [
        (Field::White, name),
        (Field::WhiteElo, rating),
        (Field::Black, name),
        (Field::BlackElo, rating),
        (Field::Result, 6),
        (Field::Date, date),
        (Field::Event, event),
        (Field::Opening, u16::MAX),
    ];
    widths.into_iter().filter(|(_, width)| *width > 0).map(move |(field, width)| {
        // A rating stands nearer to its own player than to the next.
        let gap = if has_ratings && matches!(field, Field::Black | Field::Result) { 2 } else { 1 };
        let cell;
        (cell, free) = layout::split_left(layout::split_left(free, gap).1, width);
        (field, cell)
    })
}

fn title(field: Field) -> Text {
    match field {
        Field::WhiteElo | Field::BlackElo => RATING,
        other => wording::tag(other.tag()),
    }
}

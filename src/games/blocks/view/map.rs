//! The map: sixty patches in six rows, and the level under the cursor beside them.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::{self, Fit, Mood};
use super::easel::Easel;
use super::palette::{ASH, CLOTH, GOLD, SHADOW, SILKS};
use super::{picture, wording};
use crate::games::blocks::levels::{self, CHAPTER_LENGTH};
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::board::Size;
use crate::games::blocks::rules::level::LEVELS;
use crate::games::blocks::screen::map::{LOCKED, Map, PATCH};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::pixels::Pixels;
use crate::ui::theme::{Hue, yard};

const COLUMNS: u16 = CHAPTER_LENGTH as u16;
const ROWS: u16 = LEVELS as u16 / COLUMNS;
const CARD_COLUMNS: u16 = 17;

const CHAPTERS: [Text; ROWS as usize] = [
    Text::new("Gems", "보석"),
    Text::new("Ice", "얼음"),
    Text::new("Stones", "돌"),
    Text::new("Sweeping", "비질"),
    Text::new("Few pieces", "빠듯한 블록"),
    Text::new("Firecrackers", "폭죽"),
];

pub fn draw(map: &Map, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let across = area.width.saturating_sub(CARD_COLUMNS.max(area.width / 5) + 1) / COLUMNS;
    let largest = across.min(area.height.saturating_sub(3) / ROWS * 2) & !1;
    // The picture in text has one size.
    let patch = if look.has_pixels() { largest.max(picture::PATCH) } else { picture::PATCH };
    let (columns, rows) = (COLUMNS * patch, ROWS * patch / 2);
    let whole = layout::centered(area, columns + 1 + CARD_COLUMNS.max(4 * patch - 8), rows + 2);
    let (top, caption) = layout::split_bottom(whole, 2);
    let (cloth, card) = layout::split_left(top, columns);
    let place = |number: u8| {
        let (row, column) = levels::place_of(number);
        Rect::new(
            cloth.x + column as u16 * patch,
            cloth.y + row as u16 * patch / 2,
            patch,
            patch / 2,
        )
    };

    if look.has_pixels() {
        let mut pixels = picture::paint(cloth, look);
        (1..=LEVELS).for_each(|number| paint_patch(&mut pixels, map, number, patch.into()));
        canvas.pixels(&pixels);
    } else {
        picture::write(canvas, cloth);
    }
    for number in 1..=LEVELS {
        write_patch(canvas, place(number), map, number);
        canvas.spot(place(number), PATCH, number.into());
    }
    draw_card(canvas, layout::split_left(card, 1).1, map);
    let idea = levels::level(map.number).as_ref().map(wording::idea);
    let sentence = if map.progress.is_open(map.number) { idea } else { Some(LOCKED) };
    if let Some(sentence) = sentence {
        canvas.line(layout::row(caption, 1), look.span(sentence, look.theme.dim));
    }
}

/// Covers the picture where a level is not won. One with stars still to win keeps its tacking.
fn paint_patch(pixels: &mut Pixels, map: &Map, number: u8, side: i32) {
    let (row, column) = levels::place_of(number);
    let (x, y) = (column as i32 * side, row as i32 * side);
    match map.progress.win(number) {
        Some(win) if win.stars >= 3 => {}
        Some(_) => (1..side - 1)
            .step_by(2)
            .for_each(|along| pixels.set(x + along, y + side - 1, yard::HANJI)),
        None if map.progress.is_open(number) => {
            let silk = SILKS[usize::from(number) % SILKS.len()];
            pixels.rect(x, y, side, side, silk.base);
            pixels.rect(x, y, side - 1, side - 1, silk.light);
        }
        None => {
            let silk = SILKS[(2 * row + column * column / 2) % SILKS.len()];
            pixels.rect(x, y, side, side, SHADOW);
            pixels.rect(x, y, side - 1, side - 1, CLOTH[1].mix(silk.dark, 0.3).indexed(236));
        }
    }
    if number == map.number {
        for across in [0, side - 1] {
            pixels.rect(x, y + across, side, 1, GOLD.light);
            pixels.rect(x + across, y, 1, side, GOLD.light);
        }
    }
}

fn write_patch(canvas: &mut Canvas, place: Rect, map: &Map, number: u8) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let (is_open, is_won) = (map.progress.is_open(number), map.progress.win(number).is_some());
    let is_chosen = number == map.number;
    if !look.has_pixels() && (is_chosen || !is_won) {
        let (row, column) = levels::place_of(number);
        canvas.fill(place, if (row + column) % 2 == 0 { theme.surface } else { theme.base });
        if is_chosen {
            canvas.panel(place, "", theme.cursor);
        } else if is_open {
            canvas.panel(place, "", theme.ink(Hue::Cyan));
        }
    }
    if !is_won || (is_chosen && !look.has_pixels()) {
        let at = layout::centered(place, 2, 1);
        let style = match (is_open, look.has_pixels()) {
            (true, true) => theme.strong.fg(theme.paint(SHADOW)),
            (true, false) => theme.strong,
            (false, true) => theme.dim.fg(theme.paint(ASH.pale)),
            (false, false) => theme.dim,
        };
        canvas.label(at.x, at.y, &format!("{number:2}"), style);
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, map: &Map) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let Some(setup) = levels::setup(map.number) else { return };
    let (Some(course), Some(level)) = (&setup.course, setup.level()) else { return };
    let (state, win) = (State::laid_out(&level.board), map.progress.win(map.number));
    let fit = Fit::within(area, Size::Eight, look);
    let card = layout::centered(area, area.width, fit.rows + 8);
    let place = layout::split_top(layout::split_top(card, 4).1, fit.rows).0;
    Easel::draw(canvas, place, |easel| {
        if fit.columns <= place.width {
            return board::still(easel, place, &state, None, Mood::Calm);
        }
        let grid = easel.grid(layout::centered(place, fit.columns - 4, fit.rows - 2), fit.cell);
        board::cells(easel, grid, &state, None, Mood::Calm);
    });
    let best = win.map(|win| look.span(wording::BEST.with(&[&win.pieces]), theme.dim));
    let above = [
        look.span(&CHAPTERS[levels::place_of(map.number).0], theme.dim),
        look.span(wording::LEVEL.with(&[&map.number]), theme.accent),
        look.span(wording::level_name(map.number), theme.strong),
    ];
    let below = [
        wording::stars(win.map_or(0, |win| win.stars), look),
        look.span(wording::PAR.with(&[&course.par]), theme.dim),
        best.unwrap_or_default(),
    ];
    for (row, span) in (0..).zip(above).chain((fit.rows + 5..).zip(below)) {
        canvas.line(layout::row(card, row), Line::from(span).centered());
    }
}

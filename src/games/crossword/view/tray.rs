//! The tray. Its tiles stand apart where there is room, and it scrolls where there is none.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Scene;
use super::grid::tinted;
use crate::games::crossword::Crossword;
use crate::games::crossword::rules::{HINTS, Home, Tile};
use crate::games::crossword::screen::{Focus, TILE, TRAY};
use crate::games::crossword::words::hangul;
use crate::text::{format, texts};
use crate::ui::actions::common;
use crate::ui::canvas::Canvas;
use crate::ui::theme::Hue;
use crate::ui::{glyph, layout};

texts! {
    TILES = "Tiles", "글자 조각";
    TYPE_A_SOUND = "Type to find, {0}: grid", "로마자로 찾기, {0}: 판";
    ALL_PLACED = "Some tiles are wrong", "틀린 조각이 있습니다";
}

#[derive(Clone, Copy)]
struct Spacing {
    tile_width: u16,
    column_gap: u16,
    row_gap: u16,
    columns: usize,
}

impl Spacing {
    /// The airiest that holds every tile dealt, so that it stays the same all through a stage.
    fn within(inside: Rect, game: &Crossword, scene: &Scene) -> Self {
        let tiles = game.puzzle().tiles();
        let sounds = tiles.iter().filter(|_| scene.romanised).map(|tile| hangul::romanise(*tile));
        let tile_width = 4 + sounds.map(|sound| sound.len() as u16).max().unwrap_or(0);
        let with = |(column_gap, row_gap)| {
            let columns = inside.width.saturating_sub(column_gap) / (tile_width + column_gap);
            Self { tile_width, column_gap, row_gap, columns: columns.max(1).into() }
        };
        let airy = [(1, 1), (1, 0)].map(with).into_iter();
        let mut fitting = airy.filter(|spacing| spacing.height(tiles.len()) <= inside.height);
        fitting.next().unwrap_or(with((0, 0)))
    }

    fn height(self, tiles: usize) -> u16 {
        (tiles.div_ceil(self.columns) as u16 * (1 + self.row_gap)).saturating_sub(self.row_gap)
    }
}

/// The rows that the tray would like out of `area`, with its frame.
pub fn height(game: &Crossword, area: Rect, scene: &Scene) -> u16 {
    let spacing = Spacing::within(layout::inset(area, 1, 1), game, scene);
    spacing.height(game.puzzle().tiles().len()) + 2
}

pub fn draw(game: &mut Crossword, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let inside = draw_frame(game, canvas, area, scene);
    let spacing = Spacing::within(inside, game, scene);
    let Spacing { tile_width, column_gap, row_gap, columns } = spacing;
    let (shown, picked) = (game.tray.shown(game.board()), game.tray.picked(game.board()));

    let (rows, visible) =
        (shown.len().div_ceil(columns), (inside.height + row_gap) / (1 + row_gap));
    let picked_row = shown.iter().position(|tile| Some(*tile) == picked).unwrap_or(0) / columns;
    let top = game.tray.top_row.max((picked_row + 1).saturating_sub(visible.into()));
    let top = top.min(picked_row).min(rows.saturating_sub(visible.into()));
    (game.tray.columns, game.tray.top_row) = (columns, top);

    let block = layout::centered(
        inside,
        columns as u16 * (tile_width + column_gap) - column_gap,
        inside.height,
    );
    for (row, tiles) in (0..visible).zip(shown.chunks(columns).skip(top)) {
        for (column, tile) in (0..).zip(tiles) {
            let x = block.x + column * (tile_width + column_gap);
            let place = Rect::new(x, block.y + row * (1 + row_gap), tile_width, 1);
            draw_tile(game, canvas, place, *tile, Some(*tile) == picked, scene);
        }
    }
    let marks = [
        (top > 0, inside.y, glyph::MORE_ABOVE),
        (top + usize::from(visible) < rows, inside.bottom() - 1, glyph::MORE_BELOW),
    ];
    for (_, y, mark) in marks.into_iter().filter(|(is_shown, ..)| *is_shown) {
        canvas.put(inside.right(), y, canvas.look.glyph(mark), canvas.look.theme.accent);
    }
}

/// The frame carries the hints that are left, and a line on what to do here.
fn draw_frame(game: &Crossword, canvas: &mut Canvas, area: Rect, scene: &Scene) -> Rect {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let has_focus = game.focus == Focus::Tray && !scene.is_replay;
    let inside =
        canvas.panel(area, &look.say(TILES), if has_focus { theme.accent } else { theme.faint });
    canvas.spot(area, TRAY, 0);
    let edges = layout::inset(area, 1, 0);
    if !scene.is_replay {
        let star =
            |hint| look.glyph(if hint < scene.hints_left { glyph::STAR } else { glyph::NO_STAR });
        let label = format!(" {} ", look.say(&common::HINT.label));
        let stars = (0..HINTS).map(star).collect::<String>() + " ";
        let hints =
            Line::from(vec![Span::styled(label, theme.dim), Span::styled(stars, theme.accent)]);
        canvas.line(layout::row(edges, 0), hints.right_aligned().style(Style::new().not_dim()));
    }
    let is_stuck = game.tray.picked(game.board()).is_none() && !game.board().is_cleared();
    let (remark, style) = match &game.tray.typed {
        _ if is_stuck => (look.say(ALL_PLACED), theme.bad),
        _ if !has_focus => return inside,
        typed if typed.is_empty() => {
            (look.say(TYPE_A_SOUND.with(&[&scene.back_key])), theme.dim.not_bold())
        }
        typed => (format!("{typed}_").into(), theme.accent),
    };
    let line = Line::styled(format!(" {remark} "), style.not_dim()).centered();
    canvas.line_shortened(layout::split_bottom(edges, 1).1, line);
    inside
}

fn draw_tile(
    game: &Crossword,
    canvas: &mut Canvas,
    place: Rect,
    tile: Tile,
    is_picked: bool,
    scene: &Scene,
) {
    let (look, theme, syllable) = (canvas.look, canvas.look.theme, game.puzzle().tiles()[tile]);
    if game.board().home(tile) != Home::Tray {
        canvas.put(place.x + 1, place.y, &look.glyph(glyph::DOT).repeat(2), theme.faint);
        return;
    }
    let is_held = game.drag.is_some_and(|drag| drag.tile == tile);
    let is_cursor = is_held || (is_picked && game.focus == Focus::Tray && !scene.is_replay);
    let (left, right, style) = match is_cursor {
        true => ('[', ']', theme.cursor),
        false if game.tray.is_typed(syllable) => ('>', ' ', theme.fill(Hue::Blue)),
        false => (' ', ' ', tinted(&theme, Hue::Orange)),
    };
    let sound = if scene.romanised { hangul::romanise(syllable) } else { String::new() };
    canvas.fill(place, style);
    let x = canvas.put(place.x, place.y, &format!("{left}{syllable}"), Style::new().bold());
    canvas.put(x, place.y, &format!("{}{right}", format::pad(&sound, place.width - 4)), style);
    canvas.spot(place, TILE, tile);
}

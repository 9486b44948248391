//! The tray. Its tiles are as large as the room allows, and it scrolls where there is none.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tile::{Face, Surface};
use super::{Scene, paper};
use crate::games::crossword::Crossword;
use crate::games::crossword::rules::{HINTS, Home, Tile};
use crate::games::crossword::screen::{Focus, TILE, TRAY};
use crate::games::crossword::words::hangul;
use crate::text::{format, texts};
use crate::ui::actions::common;
use crate::ui::canvas::Canvas;
use crate::ui::theme::yard;
use crate::ui::{Look, glyph, layout};

texts! { pub TILES = "Tiles", "글자 조각"; }

/// From one tile to the next.
#[derive(Clone, Copy)]
struct Spacing {
    width: u16,
    height: u16,
    /// Columns between tiles that are drawn in text.
    gap: u16,
    columns: usize,
}

impl Spacing {
    /// The largest that holds every tile dealt, so that it stays the same all through a puzzle.
    fn within(inside: Rect, game: &Crossword, scene: &Scene, look: &Look) -> Self {
        let tiles = game.puzzle().tiles();
        let longest_sound = || tiles.iter().map(|tile| hangul::romanise(*tile).len() as u16).max();
        let extra = if scene.romanised { longest_sound().unwrap_or(0) } else { 0 };
        let with = |(width, height): (u16, u16)| {
            let (width, gap) = (width + extra, width % 2);
            Self { width, height, gap, columns: (inside.width / width).max(1).into() }
        };
        let roomy: &[_] = if !look.has_pixels() {
            &[(5, 2), (5, 1)]
        } else if scene.is_large && extra == 0 {
            &[(6, 3), (4, 2)]
        } else {
            &[(4, 2)]
        };
        let mut fitting = roomy
            .iter()
            .copied()
            .map(with)
            .filter(|spacing| spacing.rows(tiles.len()) <= inside.height);
        fitting.next().unwrap_or(with((4, 1)))
    }

    fn rows(self, tiles: usize) -> u16 {
        tiles.div_ceil(self.columns) as u16 * self.height
    }
}

/// The rows that the tray would like out of `area`, with its frame.
pub fn height(game: &Crossword, area: Rect, scene: &Scene, look: &Look) -> u16 {
    Spacing::within(layout::inset(area, 1, 1), game, scene, look).rows(game.puzzle().tiles().len())
        + 2
}

pub fn draw(game: &mut Crossword, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (look, inside) = (canvas.look, layout::inset(area, 1, 1));
    draw_frame(game, canvas, area, scene);
    let Spacing { width, height, gap, columns } = Spacing::within(inside, game, scene, look);
    let (shown, picked) = (game.tray.shown(game.board()), game.tray.picked(game.board()));

    let (rows, visible) = (shown.len().div_ceil(columns), usize::from(inside.height / height));
    let picked_row = shown.iter().position(|tile| Some(*tile) == picked).unwrap_or(0) / columns;
    let top = game.tray.top_row.max((picked_row + 1).saturating_sub(visible));
    let top = top.min(picked_row).min(rows.saturating_sub(visible));
    (game.tray.columns, game.tray.top_row) = (columns, top);

    let block = layout::centered(inside, columns as u16 * width, inside.height);
    let size = if look.has_pixels() { (width, height) } else { (width - gap, 1) };
    for (row, tiles) in (0..visible as u16).zip(shown.chunks(columns).skip(top)) {
        for (column, &tile) in (0..).zip(tiles) {
            let place = Rect::new(block.x + column * width, block.y + row * height, size.0, size.1);
            game.layout.tiles.insert(tile, place);
            if game.board().home(tile) == Home::Tray {
                let face = face(game, tile, Some(tile) == picked, scene);
                Face { is_shaded: (row + column) % 2 == 1, ..face }.draw(canvas, place);
                canvas.spot(place, TILE, tile);
            }
        }
    }
    let marks = [
        (top > 0, inside.y, glyph::MORE_ABOVE),
        (top + visible < rows, inside.bottom() - 1, glyph::MORE_BELOW),
    ];
    for (_, y, mark) in marks.into_iter().filter(|(is_shown, ..)| *is_shown) {
        canvas.label(inside.right(), y, look.glyph(mark), look.theme.accent);
    }
}

/// The frame carries the hints that are left.
fn draw_frame(game: &Crossword, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let has_focus = game.focus == Focus::Tray && !scene.is_replay;
    let style = if look.has_pixels() {
        paper::rack(canvas, area);
        Style::new().fg(theme.paint(if has_focus { yard::YELLOW } else { yard::HANJI }))
    } else {
        canvas.panel(area, "", if has_focus { theme.accent } else { theme.faint });
        theme.strong.not_dim()
    };
    canvas.spot(area, TRAY, 0);
    canvas.label(area.x + 1, area.y, &format!(" {} ", look.say(TILES)), style);
    if !scene.is_replay {
        let stars = look.stars(scene.hints_left as usize, HINTS as usize);
        let hints = format!(" {} {stars} ", look.say(&common::HINT.label));
        canvas.label(area.right().saturating_sub(format::width(&hints) + 1), area.y, &hints, style);
    }
}

fn face(game: &Crossword, tile: Tile, is_picked: bool, scene: &Scene) -> Face<'static> {
    let is_held = game.drag.is_some_and(|drag| drag.tile == tile);
    let letter = Some(game.puzzle().tiles()[tile]);
    let face = if is_held || (is_picked && game.focus == Focus::Tray && !scene.is_replay) {
        Face::new(letter, Surface::Cursor)
    } else if game.is_being_typed(tile) {
        Face { marks: Some(['>', '<']), ..Face::new(letter, Surface::Lit) }
    } else {
        Face::new(letter, Surface::Wood)
    };
    Face { shows_sound: scene.romanised, ..face }
}

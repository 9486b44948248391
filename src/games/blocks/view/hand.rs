//! The hand on its tray, in the board's own tiles and as large as its three pieces allow.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::easel::{Easel, Grid};
use super::palette::{CLOTH, GOLD, WOOD};
use super::tile::Tile;
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::moves::Placement;
use crate::games::blocks::rules::piece::{Dealt, HAND_SIZE, Piece};
use crate::games::blocks::screen::SLOT;
use crate::text::{format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::{self, Glyph};
use crate::ui::motion::ease;
use crate::ui::{Look, layout};

/// The side of the longest piece.
const LONGEST: u16 = 5;
const STUCK: Glyph = Glyph::new("✗", "x");

texts! { NEXT = "Next", "다음"; }

/// Of a tray for cells of this size.
pub fn rows(cell: u16) -> u16 {
    (LONGEST * cell + 1).div_ceil(2) + 1
}

/// The largest cell, up to `most`, at which the pieces fit side by side, and the part of `area`
/// that each then has.
fn arrange(area: Rect, pieces: Dealt, most: u16, look: &Look) -> (i32, [Rect; HAND_SIZE]) {
    let widths = pieces.map(|piece| u16::from(piece.shape.width()));
    let height = pieces.map(|piece| u16::from(piece.shape.height())).into_iter().max().unwrap_or(1);
    let (all, step) = (widths.iter().sum::<u16>(), if look.has_pixels() { 1 } else { 2 });
    let room =
        (area.width.saturating_sub(2 * HAND_SIZE as u16) / all).min(2 * area.height / height);
    let cell = (room.min(most) / step * step).max(step);
    let (share, mut rest) = (area.width.saturating_sub(all * cell) / HAND_SIZE as u16, area);
    let slots = std::array::from_fn(|slot| {
        let width = if slot + 1 == HAND_SIZE { rest.width } else { widths[slot] * cell + share };
        let own;
        (own, rest) = layout::split_left(rest, width);
        own
    });
    (cell.into(), slots)
}

fn grid_in(easel: &Easel, slot: Rect, piece: Piece, cell: i32) -> Grid {
    let right = (i32::from(slot.width) - cell * i32::from(piece.shape.width()) + 1) / 2;
    let down = (2 * i32::from(slot.height) - cell * i32::from(piece.shape.height()) + 1) / 2;
    easel.grid(slot, cell).moved(right, if easel.pixels.is_some() { down } else { down & !1 })
}

pub struct Tray<'a> {
    pub state: &'a State,
    pub held: Option<Placement>,
    /// The key of each slot.
    pub keys: [String; HAND_SIZE],
    pub largest_cell: u16,
    /// How far a new hand has slid in.
    pub arrival: f32,
}

impl Tray<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (state, look) = (self.state, canvas.look);
        let [Some(first), Some(second), Some(third)] = state.dealt else { return };
        let mut pieces = [first, second, third];
        let held_slot = self.held.map(|held| usize::from(held.slot));
        if let Some(held) = self.held {
            pieces[usize::from(held.slot)] = pieces[usize::from(held.slot)].turned(held.turns);
        }
        let (inside, keys) = if look.has_pixels() {
            layout::split_bottom(area, 1)
        } else {
            (canvas.panel(area, "", look.theme.faint), layout::split_bottom(area, 1).1)
        };
        let (cell, slots) = arrange(inside, pieces, self.largest_cell, look);
        let fits = pieces.map(|piece| state.board.room_for(piece.shape) != 0);
        let in_hand = || (0..HAND_SIZE).filter(|&slot| state.hand[slot].is_some());

        Easel::draw(canvas, area, |easel| {
            let chosen =
                held_slot.map(|slot| (easel.grid(slots[slot], cell).x, slots[slot].width.into()));
            if let Some(pixels) = &mut easel.pixels {
                let floor = pixels.height() - 2;
                pixels.fill(CLOTH[0]);
                pixels.rect(0, floor, pixels.width(), 2, WOOD.base);
                if let Some((x, width)) = chosen {
                    pixels.rect(x, 0, width, floor, CLOTH[1]);
                    pixels.rect(x, floor, width, 2, GOLD.light);
                }
            }
            for slot in in_hand() {
                let (piece, start) = (pieces[slot], 0.15 * slot as f32);
                let away = 1.0 - ease::out(ease::part(self.arrival, start, start + 0.7));
                let slide = if easel.pixels.is_some() { away * f32::from(area.width) } else { 0.0 };
                let grid = grid_in(easel, slots[slot], piece, cell).moved(slide as i32, 0);
                let tile = if fits[slot] { Tile::Silk(piece.color) } else { Tile::Stuck };
                easel.tiles(grid, piece.shape.cells(), tile);
            }
        });
        for slot in in_hand() {
            let is_held = held_slot == Some(slot);
            let mark = if is_held { look.glyph(glyph::POINTER) } else { " " };
            let stuck = if fits[slot] { " " } else { look.glyph(STUCK) };
            let label = format!("{mark}{}{stuck}", self.keys[slot]);
            let x = slots[slot].x + slots[slot].width.saturating_sub(format::width(&label)) / 2;
            let style =
                if is_held && !look.has_pixels() { look.theme.cursor } else { look.theme.strong };
            canvas.label(x, keys.y, &label, style);
            canvas.spot(Rect { y: area.y, height: area.height, ..slots[slot] }, SLOT, slot);
        }
    }
}

/// A hand that is only looked at.
pub fn draw_small(
    canvas: &mut Canvas,
    area: Rect,
    pieces: Dealt,
    is_shown: impl Fn(usize) -> bool,
) {
    let (cell, slots) = arrange(area, pieces, (2 * area.height).div_ceil(LONGEST), canvas.look);
    Easel::draw(canvas, area, |easel| {
        for slot in (0..HAND_SIZE).filter(|&slot| is_shown(slot)) {
            let grid = grid_in(easel, slots[slot], pieces[slot], cell);
            easel.tiles(grid, pieces[slot].shape.cells(), Tile::Silk(pieces[slot].color));
        }
    });
}

/// The hand after this one, where hands are fixed.
pub fn draw_next(canvas: &mut Canvas, area: Rect, pieces: Dealt) {
    let (label, rest) = layout::split_left(area, 4);
    let text = Line::from(canvas.look.span(NEXT, canvas.look.theme.dim));
    canvas.line(layout::centered(label, label.width, 1), text);
    draw_small(canvas, rest, pieces, |_| true);
}

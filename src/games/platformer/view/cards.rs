//! Where the how-to and the result go, so that neither hides the hen.

use ratatui::layout::Rect;

use super::lens::Lens;
use crate::games::platformer::level::Level;
use crate::games::platformer::rules::geometry::Point;
use crate::games::platformer::rules::scene::Scene;
use crate::games::platformer::rules::terrain::Floors;
use crate::games::platformer::rules::tuning::CELL;
use crate::ui::layout;

const ROWS: u16 = 8;
/// From this height of field on, the result has room for its large digits.
const TALL_FIELD: u16 = 36;
const TALL_ROWS: u16 = 11;

/// In the sky, unless she is up there.
pub fn for_how_to(lens: Lens, hen: Point) -> Rect {
    if comb(lens, hen) >= 2 * i32::from(ROWS) {
        layout::split_top(lens.field, ROWS).0
    } else {
        layout::split_bottom(lens.field, ROWS).1
    }
}

pub fn for_result(field: Rect) -> Rect {
    layout::split_bottom(field, if field.height >= TALL_FIELD { TALL_ROWS } else { ROWS }).1
}

/// By how many dots the picture must rise, for the hen and the ground below her to stand over the
/// result. If there is no room for both, she stays.
pub fn rise(lens: Lens, scene: &Scene, level: &Level) -> i32 {
    let (hen, edge) = (scene.hero.at, lens.height() - 2 * i32::from(for_result(lens.field).height));
    let floor = scene.terrain(level).floor(hen, 3 * CELL, Floors::All).unwrap_or(hen.y);
    let wanted = lens.place(Point { y: floor, ..hen }).1 + lens.cell * 2 / 3 - edge;
    wanted.min(comb(lens, hen)).max(0)
}

/// The top of her head, on the field.
fn comb(lens: Lens, hen: Point) -> i32 {
    lens.place(hen.moved(0, -3 * CELL / 2)).1
}

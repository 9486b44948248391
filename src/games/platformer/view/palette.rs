//! The editor's palette: a row of symbols, and pictures of the brushes around the chosen one.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::lens::Lens;
use super::picture::Picture;
use crate::games::platformer::level::Scenery;
use crate::games::platformer::level::draft::Draft;
use crate::games::platformer::rules::scene::Scene;
use crate::games::platformer::screen::editor::Editor;
use crate::games::platformer::screen::editor::palette::BRUSHES;
use crate::text::{Text, format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::pointer::Zone;

pub const BRUSH_ZONE: Zone = Zone("brush");
pub const SYMBOL_ROWS: u16 = 2;
pub const PICTURE_ROWS: u16 = 7;
/// Wide enough for a boss, and a gap.
const PICTURE_COLUMNS: u16 = 16;
/// The column of a sample that is in the middle of its picture.
const MIDDLE: i32 = 8;

texts! { PEN_DOWN = "pen down", "펜 내림"; }

pub fn draw_symbols(editor: &Editor, canvas: &mut Canvas, area: Rect) {
    let (look, theme, count) = (canvas.look, canvas.look.theme, BRUSHES.len() as u16);
    let width = (area.width / count).clamp(2, 4);
    let mut row = layout::centered(layout::row(area, 0), width * count, 1);
    let mut chosen_x = row.x;
    for (index, (symbol, _)) in BRUSHES.iter().enumerate() {
        let place;
        (place, row) = layout::split_left(row, width);
        if index == editor.brush {
            chosen_x = place.x;
        }
        canvas.fill(place, if index == editor.brush { theme.cursor } else { theme.surface });
        canvas.line_shortened(place, Line::from(symbol.to_string()).centered());
        canvas.spot(place, BRUSH_ZONE, index);
    }
    let mut name = vec![BRUSHES[editor.brush].1.clone()];
    name.extend(editor.is_pen_down.then_some(PEN_DOWN));
    let name = look.say(Text::join(&name, ", "));
    let x = chosen_x.min(area.right().saturating_sub(format::width(&name) + 1));
    canvas.put(x, area.y + 1, &name, theme.accent);
}

/// A page at a time, so that a click moves nothing.
pub fn draw_pictures(editor: &Editor, canvas: &mut Canvas, area: Rect) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let count = usize::from(area.width / PICTURE_COLUMNS).max(1);
    let page = BRUSHES.iter().enumerate().skip(editor.brush / count * count).take(count);
    canvas.fill(area, theme.base);
    let mut row = layout::centered(area, count as u16 * PICTURE_COLUMNS, area.height);
    for (index, (symbol, name)) in page {
        let place;
        (place, row) = layout::split_left(row, PICTURE_COLUMNS);
        let (picture, caption) = layout::split_bottom(layout::split_right(place, 1).0, 1);
        draw_sample(canvas, picture, *symbol, editor.document.sketch.header.scenery);
        canvas.fill(caption, if index == editor.brush { theme.cursor } else { theme.surface });
        canvas.line_shortened(caption, Line::from(look.say(name)).centered());
        canvas.spot(place, BRUSH_ZONE, index);
    }
}

fn draw_sample(canvas: &mut Canvas, field: Rect, symbol: char, world: Scenery) {
    let Ok(draft) = Draft::read(&sample(symbol, world)) else { return };
    let level = draft.sketch().0;
    let cell = if canvas.look.has_pixels() { 5 } else { 4 };
    let mut lens = Lens { field, cell, corner: (0, 0) };
    // A creature is followed to wherever its round begins.
    let (right, down) = level.things.first().map_or((0, 0), |thing| {
        let at = thing.place(0).0;
        (lens.dots(at.x - thing.home.x), lens.dots(at.y - thing.home.y))
    });
    let top = (level.rows() - 1) * cell + cell / 2 - lens.height();
    lens.corner = (MIDDLE * cell + cell / 2 - lens.width() / 2 + right, top + (down & !1));
    let mut picture = Picture::of(&level, Scene::start(&level));
    picture.has_scenery = false;
    picture.draw(canvas, lens);
}

/// A small level that shows the symbol at work, with the hen out of sight.
fn sample(symbol: char, world: Scenery) -> String {
    let [above, at, below] = match symbol {
        '/' => ["   ", " /#", "###"],
        '\\' => ["   ", "#\\ ", "###"],
        '~' => ["   ", "~~-", "www"],
        '-' => ["   ", "~--", "###"],
        '|' => [" | ", " ~ ", "###"],
        'w' => ["   ", "#w#", "#w#"],
        'i' | 's' => ["###", " ? ", "   "],
        '"' | '<' | '>' => ["???", "???", "###"],
        '=' | 'x' | '(' | ')' | '^' => ["   ", "???", "###"],
        'v' | 'g' => ["   ", " ? ", "   "],
        _ => ["   ", " ? ", "###"],
    };
    let start = if symbol == '@' { ' ' } else { '@' };
    let (left, right) = (" ".repeat(MIDDLE as usize - 2), " ".repeat(MIDDLE as usize));
    let map = format!("#{left}{above}{right}#\n{start}{left}{at}\n#{left}{below}");
    format!("world: {}\n{}", world.keyword(), map.replace('?', &symbol.to_string()))
}

//! Draws the editor: the draft in the game's own art, what the prover found, and the palette.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::lens::Lens;
use super::palette::{self, PICTURE_ROWS, SYMBOL_ROWS};
use super::picture::{Ghost, Picture};
use super::wording;
use crate::games::platformer::level::MAX_COLUMNS;
use crate::games::platformer::rules::geometry::Point;
use crate::games::platformer::rules::scene::{Figure, Scene};
use crate::games::platformer::rules::tuning::CELL;
use crate::games::platformer::screen::editor::Editor;
use crate::games::platformer::screen::editor::palette::place_of;
use crate::games::platformer::screen::editor::prover::Finding;
use crate::text::{format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::Glyph;
use crate::ui::layout;
use crate::ui::pointer::Zone;
use crate::ui::theme::Hue;

const FOOTPRINT: Glyph = Glyph::new("•", "o");
pub const CELL_ZONE: Zone = Zone("cell");
/// The editor shows at least so many columns and rows, in cells of 4 dots or more.
const LEAST_SHOWN: (i32, i32) = (20, 11);
/// From this height on, the pictures of the brushes have rows of their own.
const TALL: u16 = 36;

texts! {
    PROVING = "Proving...", "확인하는 중...";
    BEATABLE = "Beatable in {0}", "{0} 만에 깰 수 있음";
    MISSED = "Beatable in {0}; {1} out of reach (?)", "{0} 만에 깰 수 있음, {1}개는 닿지 않음(?)";
    STUCK = "No way found past column {0}", "{0}열을 넘는 길을 찾지 못함";
    GAVE_UP = "Search gave up at column {0}", "{0}열에서 탐색 한도에 이름";
    FURTHEST = "furthest", "여기까지";
}

pub fn draw(editor: &mut Editor, canvas: &mut Canvas, area: Rect) {
    let (status, rest) = layout::split_top(area, 1);
    let (rest, symbols) = layout::split_bottom(rest, SYMBOL_ROWS);
    let is_tall = area.height >= TALL;
    let (field, pictures) = layout::split_bottom(rest, if is_tall { PICTURE_ROWS } else { 0 });
    let lens = scroll(editor, field);
    let (level, theme) = (&editor.document.sketch, canvas.look.theme);
    let scene = Scene::start(level);
    let mut ghosts = Vec::new();
    if let Finding::Stuck(stuck) = editor.prover.finding {
        let figure = Figure { at: stuck.furthest, ..scene.hero };
        ghosts.push(Ghost { figure, name: canvas.look.say(FURTHEST).into_owned() });
    }
    let mut picture = Picture::of(level, scene);
    picture.ghosts = &ghosts;
    picture.draw(canvas, lens);

    let label = |canvas: &mut Canvas, at: Point, text: &str, style| {
        if let Some((x, y)) = lens.point(at.moved(0, -CELL / 2)).cell(field) {
            canvas.label(x, y, text, style);
        }
    };
    if let Finding::Beatable { path, missed, .. } = &editor.prover.finding {
        let dot = canvas.look.glyph(FOOTPRINT);
        path.iter().skip(2).step_by(2).for_each(|at| label(canvas, *at, dot, theme.strong));
        missed.iter().flatten().for_each(|at| label(canvas, *at, "?", theme.fill(Hue::Red)));
    }
    let ((left, top), (right, bottom)) = editor.region().corners();
    for (column, row) in lens.rows().flat_map(|row| lens.columns().map(move |column| (column, row)))
    {
        let area = lens.area_of(column, row);
        let Some(symbol) = editor.document.draft.at((column, row)) else {
            let (columns, rows) = editor.document.draft.size();
            if column <= columns && (-1..=rows).contains(&row) {
                label(canvas, Point::standing_in(column, row), "x", theme.dim);
            }
            continue;
        };
        canvas.spot(area, CELL_ZONE, row as usize * MAX_COLUMNS + column as usize);
        let is_selected = (left..=right).contains(&column) && (top..=bottom).contains(&row);
        let is_unknown = place_of(symbol).is_none();
        // What the art leaves out, or shows somewhere else, is written in its cell.
        if is_unknown || "-|\"<>()gosv123456789".contains(symbol) {
            let style = if is_unknown { theme.fill(Hue::Red) } else { theme.dim };
            let shown = if symbol.is_ascii_graphic() { symbol } else { '?' };
            label(canvas, Point::standing_in(column, row), shown.encode_utf8(&mut [0; 4]), style);
        }
        if is_selected {
            let style =
                if (column, row) == editor.cursor { theme.cursor } else { theme.fill(Hue::Cyan) };
            draw_brackets(canvas, area, style);
        }
    }
    draw_status(editor, canvas, layout::inset(status, 1, 0));
    palette::draw_symbols(editor, canvas, symbols);
    if is_tall {
        palette::draw_pictures(editor, canvas, pictures);
    } else if editor.is_choosing {
        let (sky, ground) = layout::split_top(field, PICTURE_ROWS);
        let is_in_sky = lens.area_of(editor.cursor.0, editor.cursor.1).intersects(sky);
        let place = if is_in_sky { layout::split_bottom(ground, PICTURE_ROWS).1 } else { sky };
        palette::draw_pictures(editor, canvas, place);
    }
}

/// Scrolls no more than it takes to keep the cursor, and a little around it, in view.
fn scroll(editor: &mut Editor, field: Rect) -> Lens {
    let (width, height) = (i32::from(field.width), 2 * i32::from(field.height));
    let cell = ((width / LEAST_SHOWN.0).min(height / LEAST_SHOWN.1) & !1).clamp(4, 8);
    let follow = |first: i32, cursor: i32, shown: i32, size: i32| {
        first.max(cursor + 2 - shown).min(cursor - 1).min(size - shown)
    };
    let ((columns, rows), (shown_across, shown_down)) =
        (editor.document.draft.size(), (width / cell, height / cell));
    let left = follow(editor.scroll.0, editor.cursor.0, shown_across, columns).max(0);
    let top =
        follow(editor.scroll.1, editor.cursor.1, shown_down, rows).max((rows - shown_down).min(0));
    (editor.scroll, editor.columns_shown) = ((left, top), shown_across);
    Lens { field, cell, corner: (left * cell, top * cell) }
}

fn draw_brackets(canvas: &mut Canvas, area: Rect, style: Style) {
    for row in area.rows().filter(|row| row.width > 0) {
        canvas.put(row.x, row.y, "[", style);
        canvas.put(row.right() - 1, row.y, "]", style);
    }
}

fn draw_status(editor: &Editor, canvas: &mut Canvas, area: Rect) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let (words, style) = match (editor.document.mistake, &editor.prover.finding) {
        (Some(wrong), _) => (wording::mistake(wrong), theme.bad),
        (None, Finding::Pending) => (PROVING, theme.dim),
        (None, Finding::Beatable { ticks, missed, .. }) => {
            match missed.as_ref().map_or(0, Vec::len) {
                0 => (BEATABLE.with(&[&wording::time(*ticks)]), theme.good.bold()),
                missed => (MISSED.with(&[&wording::time(*ticks), &missed]), theme.accent),
            }
        }
        (None, Finding::Stuck(stuck)) => {
            let words = if stuck.is_exhausted { STUCK } else { GAVE_UP };
            (words.with(&[&(stuck.furthest.cell().0 + 1)]), theme.bad)
        }
    };
    let place = format!("{}, {}", editor.cursor.0 + 1, editor.cursor.1 + 1);
    let (left, right) = layout::split_right(area, format::width(&place) + 1);
    canvas.line_shortened(left, look.span(words, style));
    canvas.line(right, Line::styled(place, theme.dim).right_aligned());
}

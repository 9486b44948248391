//! Draws the menu: the yard, and under it the games, the selected entry's card and the other entries.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::yard::{self, Sight, Yard};
use super::{Item, Menu, OTHERS, card};
use crate::shell::games::GAMES;
use crate::text::{format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::list::ROW;
use crate::ui::theme::Hue;
use crate::ui::{Look, glyph, layout};

const LIST_WIDTH: u16 = 23;
const PREVIEW_WIDTH: u16 = 52;
const GAME_HUES: [Hue; 5] = [Hue::Orange, Hue::Cyan, Hue::Purple, Hue::Red, Hue::Green];

texts! { DAILIES = "Daily", "도전"; }

pub fn draw(menu: &Menu, canvas: &mut Canvas, area: Rect, has_bad_settings: bool) {
    let has_preview =
        area.width >= 140 && area.height >= if canvas.look.has_pixels() { 50 } else { 32 };
    let spacing = if has_preview { 2 } else { 1 };
    let (margin, list_height) = (u16::from(area.height >= 28), GAMES.len() as u16 * spacing + 1);
    let panel_height = list_height + 1 + 2 * margin;
    let area = if canvas.look.has_pixels() {
        area
    } else {
        layout::centered(area, area.width, yard::MOST_ROWS_IN_TEXT + panel_height)
    };
    let (picture, panel) = layout::split_bottom(area, panel_height);
    if let Some(overview) = &menu.overview {
        canvas.clipped(picture, |canvas| draw_yard(menu, &overview.yard, canvas, picture));
    }
    let panel = layout::centered(panel, if has_preview { 156 } else { 100 }, panel.height);
    let (upper, others) = layout::split_bottom(layout::inset(panel, 1, 0), 1);
    let (list, rest) = layout::split_left(layout::inset(upper, 0, margin), LIST_WIDTH);
    let (card, preview) = layout::split_right(rest, if has_preview { PREVIEW_WIDTH } else { 0 });
    draw_games(menu, canvas, list, spacing);
    draw_others(menu, canvas, others, has_bad_settings);
    card::draw(menu, canvas, layout::inset(card, 1, 0));
    if has_preview {
        card::draw_preview(menu, canvas, preview);
    }
}

/// The selected entry's name stands over its sight. A click on a sight is a click on its entry.
fn draw_yard(menu: &Menu, yard: &Yard, canvas: &mut Canvas, area: Rect) {
    let sight_of = |item| match item {
        Item::Continue(game) | Item::Game(game) => Some(Sight::Place(yard.plots[game].place)),
        Item::Club => Some(Sight::Gate),
        Item::Calendar => Some(Sight::Lanterns),
        Item::Saves => Some(Sight::Jars),
        _ => None,
    };
    let items = menu.items();
    for (sight, cells) in yard.draw(canvas, area) {
        if let Some(index) = items.iter().rposition(|item| sight_of(*item) == Some(sight)) {
            canvas.spot(cells, ROW, index);
            if sight_of(menu.item()) == Some(sight) {
                let name = format!(" {} ", canvas.look.say(menu.label(items[index])));
                let width = format::width(&name);
                let x = (cells.x + cells.width / 2).saturating_sub(width / 2);
                let sign = Rect::new(x, cells.y - 1, width, 1).clamp(area);
                canvas.put(sign.x, sign.y, &name, canvas.look.theme.cursor);
                canvas.spot(sign, ROW, index);
            }
        }
    }
}

/// Continue has the top row to itself, so that no game moves when it comes or goes.
fn draw_games(menu: &Menu, canvas: &mut Canvas, area: Rect, spacing: u16) {
    let look = canvas.look;
    let heading = look.span(DAILIES, look.theme.dim);
    let beside_heading = layout::split_right(area, format::width(&heading.content) + 2).0;
    let over_marks = layout::inset(layout::row(area, spacing - 1), 1, 0);
    canvas.line(over_marks, Line::from(heading).right_aligned());
    for item in menu.items() {
        let (place, style, mark) = match item {
            Item::Continue(_) => (layout::row(beside_heading, 0), look.theme.strong, None),
            Item::Game(game) => {
                let mark =
                    menu.overview.as_ref().map(|overview| overview.games[game].daily.mark(look));
                (layout::row(area, (game as u16 + 1) * spacing), title_style(game, look), mark)
            }
            _ => continue,
        };
        draw_item(menu, canvas, place, item, style, mark);
    }
}

fn draw_others(menu: &Menu, canvas: &mut Canvas, mut free: Rect, has_bad_settings: bool) {
    let look = canvas.look;
    let widths = OTHERS.map(|item| format::width(&look.say(menu.label(item))));
    let each = free.width.saturating_sub(widths.iter().sum()) / OTHERS.len() as u16;
    let is_damaged = menu.overview.as_ref().is_some_and(|overview| overview.damaged > 0);
    for (item, width) in OTHERS.into_iter().zip(widths) {
        let place;
        (place, free) = layout::split_left(free, width + each);
        let needs_care =
            (item == Item::Saves && is_damaged) || (item == Item::Settings && has_bad_settings);
        let mark = needs_care.then(|| Span::styled("!", look.theme.bad));
        let place = layout::split_left(place, width + if needs_care { 5 } else { 4 }).0;
        draw_item(menu, canvas, place, item, look.theme.base, mark);
    }
}

fn draw_item(
    menu: &Menu,
    canvas: &mut Canvas,
    area: Rect,
    item: Item,
    style: Style,
    mark: Option<Span>,
) {
    let look = canvas.look;
    canvas.line(layout::split_left(area, 2).1, look.span(menu.label(item), style));
    canvas.line(layout::inset(area, 1, 0), Line::from_iter(mark).right_aligned());
    if let Some(index) = menu.items().iter().position(|listed| *listed == item) {
        canvas.spot(area, ROW, index);
    }
    if item == menu.item() {
        canvas.line(area, look.glyph(glyph::POINTER));
        canvas.restyle(area, look.theme.cursor);
    }
}

pub fn title_style(game: usize, look: &Look) -> Style {
    look.theme.ink(GAME_HUES[game % GAME_HUES.len()]).bold()
}

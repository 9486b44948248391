//! What frames every screen: the title bar, the footer, and the plea for a larger window.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::screen::AnyScreen;
use crate::screen::context::Context;
use crate::screen::notices::Tone;
use crate::text::{format, texts};
use crate::ui::actions::{Binding, Prompt};
use crate::ui::canvas::{Canvas, line_width};
use crate::ui::key::Key;
use crate::ui::pointer::Zone;
use crate::ui::theme::Hue;
use crate::ui::{glyph, layout};

pub const MIN_SIZE: Size = Size::new(80, 24);
/// A footer entry; the index is a row of the action table.
pub const FOOTER: Zone = Zone("footer");

const ARROW_KEYS: [Key; 4] = [Key::Left, Key::Up, Key::Down, Key::Right];

texts! {
    TOO_SMALL = "Window too small: {0} needed, {1} now", "창이 너무 작습니다: {0} 필요, 지금 {1}";
    NOT_SAVED = "Not saved, trying again: {0}", "저장하지 못해 다시 시도하는 중: {0}";
    NO_RECORDS = " ! Records unreadable", " ! 기록을 읽지 못함";
    ARROWS = "Arrows", "방향키";
}

pub fn draw_title(canvas: &mut Canvas, area: Rect, screen: &dyn AnyScreen, cx: &Context) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let text_area = layout::inset(area, 1, 0);
    let notice = cx.notices.current().map(|notice| (notice.message.clone(), notice.tone));
    let warning =
        || cx.store.failures().first().map(|f| (NOT_SAVED.with(&[&f.cause]), Tone::Refusal));
    if let Some((message, tone)) = notice.or_else(warning) {
        let hue = match tone {
            Tone::Plain => Hue::Blue,
            Tone::Refusal | Tone::Warning => Hue::Red,
            Tone::Celebration => Hue::Green,
        };
        canvas.fill(area, theme.fill(hue));
        canvas.line(text_area, Line::from(look.say(message)).centered());
        return;
    }
    canvas.fill(area, theme.surface);
    let mut title = Line::from(look.span(screen.any_title(), theme.accent));
    // Stages, bests and achievements on any screen may be too low then.
    title.extend(cx.store.records_damage().map(|_| look.span(NO_RECORDS, theme.bad)));
    let (title_area, status_area) = layout::split_left(text_area, line_width(&title) + 2);
    canvas.line(title_area, title);
    let status: Vec<_> = screen.any_status(cx).iter().map(|part| look.say(part)).collect();
    let status = status.join(look.glyph(glyph::SEPARATOR));
    canvas.line_shortened(status_area, Line::styled(status, theme.dim).right_aligned());
}

/// Draws the prompts that fit. The last `kept` always do, at the right end.
pub fn draw_footer(
    canvas: &mut Canvas,
    area: Rect,
    prompts: &[Prompt<usize>],
    kept: usize,
    table: &[&Binding],
    cx: &Context,
) {
    canvas.fill(area, canvas.look.theme.surface);
    let (optional, kept) = prompts.split_at(prompts.len().saturating_sub(kept));
    let mut free = area;
    let from_right = kept.iter().rev().map(|prompt| (prompt, true));
    for (prompt, at_right) in from_right.chain(optional.iter().map(|prompt| (prompt, false))) {
        let line = prompt_line(prompt, table, cx);
        let needed = line_width(&line);
        if needed > free.width {
            continue;
        }
        let place;
        if at_right {
            (free, place) = layout::split_right(free, needed);
        } else {
            (place, free) = layout::split_left(free, needed);
        }
        canvas.line(place, line);
        if let [row] = prompt.actions[..] {
            canvas.spot(place, FOOTER, row);
        }
    }
}

fn prompt_line(prompt: &Prompt<usize>, table: &[&Binding], cx: &Context) -> Line<'static> {
    let look = &cx.look;
    let first_key = |row: &usize| cx.settings.keymap.keys(table.get(*row)?).first().copied();
    let mut keys: Vec<Key> = prompt.actions.iter().filter_map(first_key).collect();
    keys.sort_by_key(|key| ARROW_KEYS.iter().position(|arrow| arrow == key));
    let labels: Vec<String> = keys.iter().map(|key| key.label(look.ascii)).collect();
    let are_arrows = keys.iter().all(|key| ARROW_KEYS.contains(key));
    let keys = match (are_arrows, look.ascii) {
        (true, true) if keys.len() > 1 => look.say(ARROWS).into_owned(),
        (true, false) => labels.concat(),
        _ => labels.join("/"),
    };
    Line::from(vec![
        Span::styled(format!(" {keys} "), look.theme.accent),
        look.span(&prompt.label, look.theme.dim),
        Span::raw(" "),
    ])
}

pub fn draw_too_small(canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let (needed, actual) = (MIN_SIZE.to_string(), area.as_size().to_string());
    let mut lines = format::wrap(&look.say(TOO_SMALL.with(&[&needed, &actual])), area.width);
    if lines.len() > area.height.into() {
        lines = vec![needed];
    }
    for (row, line) in layout::centered(area, area.width, lines.len() as u16).rows().zip(lines) {
        canvas.line_shortened(row, Line::from(line).centered());
    }
}

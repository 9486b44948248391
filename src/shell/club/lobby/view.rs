//! Draws the lobby.

use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::rows::Row;
use super::{GAMES, LobbyPage, MEMBERS, Pane};
use crate::club::protocol::{Leader, Presence};
use crate::shell::club::{lanterns, wording};
use crate::shell::games;
use crate::text::{Text, texts};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::Glyph;
use crate::ui::layout;
use crate::ui::pointer::Zone;
use crate::ui::theme::Hue;

/// The list that does not have the keys; 1 is the members'.
pub const PANE: Zone = Zone("pane");
const HERE: Glyph = Glyph::new("● ", "* ");
const AWAY: Glyph = Glyph::new("○ ", "  ");
const FIGURES_WIDTH: u16 = 12;

texts! {
    PRESENT = "{0} of {1} here", "{1}명 중 {0}명 접속";
    LEADERS = "Leading today's dailies", "오늘의 도전 선두";
    NOBODY = "nobody yet", "아직 없음";
    FIGURES = "Streak  Rating", "연속  레이팅";
    CLOSED = "Your club is closed: its members cannot play until you open it.", "내 동호회가 닫혀 있습니다. 열어야 회원들이 함께 놀 수 있습니다.";
}

pub fn draw(page: &mut LobbyPage, canvas: &mut Canvas, area: Rect, today: Date) {
    let look = canvas.look;
    let (here, all) =
        (page.members.entries.iter().filter(|one| one.is_here).count(), page.members.entries.len());
    let rest = lanterns::draw(canvas, area, here);
    let status = wording::status(&page.link.view().status);
    let leaders_height = if status.is_none() { games::GAMES.len() as u16 + 2 } else { 0 };
    let longest = (page.rows.entries.len() + usize::from(leaders_height)).max(all + 1).min(500);
    let rest = layout::centered(rest, 100, (longest as u16 + 3).max(18));
    let (notice, rest) = layout::split_top(rest, if status.is_some() { 3 } else { 0 });
    if let Some(status) = status {
        let is_closed = page.rows.entries.iter().any(|row| row.0 == Row::Host);
        let (words, style) =
            if is_closed { (CLOSED, look.theme.strong) } else { (status, look.theme.bad) };
        canvas.paragraph(layout::inset(notice, 2, 0), &look.say(words), style);
    }
    let (games, members) = layout::split_right(rest, 34);
    let (games, leaders) = layout::split_bottom(games, leaders_height);
    if leaders_height > 0 {
        let inside = layout::inset(frame(canvas, leaders, LEADERS, false), 2, 0);
        draw_leaders(canvas, inside, &page.link.view().lobby.leaders, today);
    }
    let inside = frame(canvas, games, GAMES, !page.is_among_members);
    draw_pane(
        canvas,
        inside,
        &mut page.rows,
        (!page.is_among_members, 0),
        |canvas, place, (row, label)| {
            let style = match row {
                Row::Urgent(_) => look.theme.accent,
                Row::Join(_) => look.theme.ink(Hue::Green),
                Row::Room(_) | Row::Leave => look.theme.dim,
                _ => look.theme.strong,
            };
            canvas.line_shortened(place, look.span(label, style));
        },
    );
    let title = if here > 0 { PRESENT.with(&[&here, &all]) } else { MEMBERS };
    let inside = frame(canvas, members, title, page.is_among_members);
    let (heading, inside) = layout::split_top(inside, 1);
    canvas.line(
        layout::inset(heading, 2, 0),
        Line::from(look.span(FIGURES, look.theme.dim)).right_aligned(),
    );
    draw_pane(canvas, inside, &mut page.members, (page.is_among_members, 1), draw_member);
}

fn frame(canvas: &mut Canvas, area: Rect, title: Text, has_keys: bool) -> Rect {
    let look = canvas.look;
    canvas.panel(area, &look.say(title), if has_keys { look.theme.dim } else { look.theme.faint })
}

fn draw_pane<T>(
    canvas: &mut Canvas,
    area: Rect,
    pane: &mut Pane<T>,
    (has_keys, index): (bool, usize),
    draw_entry: impl Fn(&mut Canvas, Rect, &T),
) {
    if has_keys {
        return pane.list.draw(canvas, area, pane.entries.len(), |canvas, row, at| {
            draw_entry(canvas, row, &pane.entries[at])
        });
    }
    for (row, entry) in area.rows().zip(&pane.entries) {
        draw_entry(canvas, layout::inset(row, 2, 0), entry);
    }
    canvas.spot(area, PANE, index);
}

fn draw_leaders(canvas: &mut Canvas, area: Rect, leaders: &[Leader], today: Date) {
    let look = canvas.look;
    for (row, game) in area.rows().zip(games::GAMES) {
        let (title, result) = layout::split_left(row, 17);
        canvas.line(title, look.span(&game.info().title, look.theme.dim));
        let leads = |one: &&Leader| one.daily.date == today && one.daily.game == game.info().id;
        let words =
            leaders.iter().find(leads).map_or(look.span(NOBODY, look.theme.dim), |leader| {
                let parts = [Text::plain(&leader.name), wording::merit(leader.merit)];
                look.span(Text::join(&parts, ", "), look.theme.strong)
            });
        canvas.line_shortened(result, Line::from(words).right_aligned());
    }
}

fn draw_member(canvas: &mut Canvas, row: Rect, member: &Presence) {
    let (look, (name, figures)) = (canvas.look, layout::split_right(row, FIGURES_WIDTH));
    let (mark, mark_style, style) = if member.is_here {
        (HERE, look.theme.good, look.theme.strong)
    } else {
        (AWAY, look.theme.dim, look.theme.dim)
    };
    let spans = vec![
        Span::styled(look.glyph(mark), mark_style),
        Span::styled(member.name.to_string(), style),
    ];
    canvas.line_shortened(name, spans);
    let streak = if member.streak > 0 { member.streak.to_string() } else { String::new() };
    canvas.line_shortened(
        figures,
        Line::styled(format!("{streak}  {:6}", member.rating), style).right_aligned(),
    );
}

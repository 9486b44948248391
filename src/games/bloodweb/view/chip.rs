//! How one node looks. Its symbol gives the rarity, and what surrounds it the state.

use ratatui::layout::{Position as Cell, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::places::Scale;
use crate::games::bloodweb::rules::items::Rarity;
use crate::games::bloodweb::rules::position::Position;
use crate::games::bloodweb::rules::web::Web;
use crate::text::format;
use crate::ui::canvas::Canvas;
use crate::ui::glyph::{self, Glyph};
use crate::ui::theme::Hue;
use crate::ui::{Look, layout};

pub const WISH: Glyph = Glyph::new("♥", "&");
pub const LOST: Glyph = Glyph::new("×", "x");
pub const MARK: &str = "!";
pub const PERK_HUE: Hue = Hue::Cyan;
/// A perk with no twin; those with one share a letter.
const LONE_PERK: &str = "$";
const RARITIES: [(Glyph, Hue); 5] = [
    (Glyph::new("○", "c"), Hue::Grey),
    (Glyph::new("●", "u"), Hue::Green),
    (Glyph::new("▲", "r"), Hue::Blue),
    (Glyph::new("◆", "e"), Hue::Purple),
    (Glyph::new("★", "m"), Hue::Orange),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Owned,
    Affordable,
    Distant,
    Lost,
}

impl State {
    pub fn of(web: &Web, position: &Position, node: usize) -> Self {
        match () {
            () if position.owned().contains(node) => Self::Owned,
            () if !position.open().contains(node) => Self::Lost,
            () if position.affordable(web).contains(node) => Self::Affordable,
            () => Self::Distant,
        }
    }
}

pub fn rarity_span(look: &Look, rarity: Rarity) -> Span<'static> {
    let (symbol, hue) = RARITIES[rarity as usize];
    Span::styled(look.glyph(symbol), look.theme.ink(hue))
}

pub fn hue(web: &Web, node: usize) -> Hue {
    let is_perk = web.node(node).perk || web.twin(node).is_some();
    if is_perk { PERK_HUE } else { RARITIES[web.node(node).rarity as usize].1 }
}

/// A node's symbol and value, as the panel cites it.
pub fn tag(look: &Look, web: &Web, node: usize) -> Span<'static> {
    let text = symbol(look, web, node) + &short(web.node(node).value);
    Span::styled(text, look.theme.ink(hue(web, node)))
}

fn symbol(look: &Look, web: &Web, node: usize) -> String {
    let Some(twin) = web.twin(node) else {
        let of_rarity = look.glyph(RARITIES[web.node(node).rarity as usize].0);
        return if web.node(node).perk { LONE_PERK } else { of_rarity }.to_owned();
    };
    let earlier_pairs = (0..node.min(twin)).filter(|&other| web.twin(other) > Some(other)).count();
    ('A'..='Z').cycle().skip(earlier_pairs).take(1).collect()
}

/// At most four columns.
fn short(number: u32) -> String {
    match number {
        ..1_000 => number.to_string(),
        1_000..1_000_000 => format!("{}k", number / 1_000),
        1_000_000..1_000_000_000 => format!("{}M", number / 1_000_000),
        _ => format!("{}G", number / 1_000_000_000),
    }
}

pub struct Chip<'a> {
    pub web: &'a Web,
    pub node: usize,
    pub state: State,
    /// Marked by the Entity, or being eaten.
    pub is_marked: bool,
    /// Lost if the node under the cursor is bought.
    pub is_doomed: bool,
    pub has_cursor: bool,
}

impl Chip<'_> {
    /// Returns the cells that it took.
    pub fn draw(&self, canvas: &mut Canvas, at: Cell, scale: Scale) -> Rect {
        let look = canvas.look;
        let label = self.label(look, scale);
        let framed = scale == Scale::Card && self.state != State::Lost;
        let width = format::width(&label);
        let (width, height) = if framed { (width.max(7) + 2, 3) } else { (width, 1) };
        let area = Rect::new(
            at.x.saturating_sub(width / 2),
            at.y.saturating_sub(height / 2),
            width,
            height,
        );
        let face = if framed { self.draw_frame(canvas, area) } else { area };
        canvas.fill(face, self.style(look));
        canvas.line_shortened(face, Line::from(label).centered());
        if self.has_cursor {
            let style = look.theme.accent;
            canvas.put(area.x.saturating_sub(1), at.y, look.glyph(glyph::POINTER), style);
            canvas.put(area.right(), at.y, look.glyph(glyph::PREVIOUS), style);
        }
        area
    }

    fn label(&self, look: &Look, scale: Scale) -> String {
        let badge = match self.is_marked {
            true => MARK,
            false if self.web.node(self.node).wish => look.glyph(WISH),
            false => "",
        };
        let tag = tag(look, self.web, self.node).content;
        match (scale, self.state) {
            (Scale::Dot, State::Lost) => look.glyph(LOST).to_owned(),
            (Scale::Dot, _) if self.is_marked => MARK.to_owned(),
            (Scale::Dot, _) => symbol(look, self.web, self.node),
            (_, State::Lost) => format!(" {} ", look.glyph(LOST)),
            (_, State::Owned) => format!("{}{tag} ", look.glyph(glyph::CHECK)),
            (_, State::Affordable) => format!("[{tag}{badge}]"),
            (_, State::Distant) => format!(" {tag}{badge} "),
        }
    }

    fn style(&self, look: &Look) -> Style {
        let (theme, hue) = (look.theme, hue(self.web, self.node));
        let style = match self.state {
            _ if self.has_cursor => theme.cursor,
            _ if self.is_marked => theme.fill(Hue::Red).bold(),
            State::Owned => theme.fill(hue),
            State::Lost => theme.dim,
            _ if self.is_doomed => theme.surface.patch(theme.bad),
            State::Affordable => theme.surface.patch(theme.ink(hue)).bold(),
            State::Distant => theme.ink(hue),
        };
        if self.is_doomed && !self.is_marked { style.crossed_out() } else { style }
    }

    /// A frame with the price in its lower edge. Returns the inside.
    fn draw_frame(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let theme = canvas.look.theme;
        let border = match self.state {
            _ if self.has_cursor => theme.accent,
            _ if self.is_marked => theme.bad,
            State::Owned | State::Affordable => theme.ink(hue(self.web, self.node)),
            State::Distant | State::Lost => theme.faint,
        };
        let inside = canvas.panel(area, "", border);
        if self.state != State::Owned {
            let price = self.web.node(self.node).price;
            let price = if price < 100_000 { format::thousands(price) } else { short(price) };
            let edge = layout::inset(layout::row(area, 2), 1, 0);
            canvas.line_shortened(
                edge,
                Line::styled(price, theme.dim.not_dim().not_bold()).centered(),
            );
        }
        inside
    }
}

//! The foot of the panel: the relics held, or without any a legend of the kinds of node.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::page::Page;
use super::wording::lore::Lore;
use super::{art, wording};
use crate::games::bloodweb::rules::items::{Kind, Rarity};
use crate::games::bloodweb::rules::relic::{Relic, Relics};
use crate::games::bloodweb::rules::web::Web;
use crate::text::{format, texts};
use crate::ui::pointer::Zone;
use crate::ui::{Look, glyph, layout};

pub const RELIC: Zone = Zone("relic");
/// The columns of a relic's picture, with the gap after it.
const PICTURE: u16 = 9;

texts! {
    SLOTS = "Relics {0}/{1}", "유물 {0}/{1}";
    RELICS = "Relics", "유물";
    NO_RELICS = "Buy one, and it works from the next web on.", "유물을 사면 다음 거미줄부터 힘을 냅니다.";
}

pub struct Shelf {
    pub relics: Relics,
    /// In a run.
    pub slots: Option<usize>,
    /// Those that the purchase under the cursor would set off.
    pub at_work: Relics,
    /// The one to give up.
    pub chosen: Option<Relic>,
}

/// How much is told of each relic.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Pictures,
    Rules,
    Names,
}

impl Shelf {
    pub fn write(&self, page: &mut Page, web: &Web) {
        let theme = page.canvas.look.theme;
        if self.slots.is_some() || !self.relics.is_empty() {
            let title =
                self.slots.map_or(RELICS, |slots| SLOTS.with(&[&self.relics.len(), &slots]));
            page.heading(title);
            if self.relics.is_empty() {
                page.paragraph(NO_RELICS, theme.dim);
            }
            self.write_relics(page);
        }
        write_legend(page, web);
    }

    fn write_relics(&self, page: &mut Page) {
        let (look, width) = (page.canvas.look, page.free.width);
        let rows = |relic, detail| {
            let lines =
                |width| format::wrap(&look.say(Lore::Relic(relic).rule()), width).len() as u16;
            match detail {
                Detail::Pictures => (1 + lines(width.saturating_sub(PICTURE))).max(3) + 1,
                Detail::Rules => 1 + lines(width),
                Detail::Names => 1,
            }
        };
        let fits = |&detail: &Detail| {
            (detail != Detail::Pictures || look.has_pixels())
                && self.relics.iter().map(|relic| rows(relic, detail)).sum::<u16>()
                    <= page.free.height
        };
        let detail = [Detail::Pictures, Detail::Rules, Detail::Names].into_iter().find(fits);
        let Some(detail) = detail else { return self.write_packed(page) };
        for (index, relic) in self.relics.iter().enumerate() {
            let (lore, mut entry) = (Lore::Relic(relic), page.section(rows(relic, detail)));
            entry.canvas.spot(entry.free, RELIC, index);
            if detail == Detail::Pictures {
                entry.illustrate(lore);
            }
            entry.line(self.name(look, relic, " "));
            if detail != Detail::Names {
                entry.paragraph(lore.rule(), look.theme.dim);
            }
        }
    }

    /// The names, as many to a row as fit.
    fn write_packed(&self, page: &mut Page) {
        let mut row = Rect::default();
        for (index, relic) in self.relics.iter().enumerate() {
            let name = self.name(page.canvas.look, relic, "");
            let width = format::width(&name.content);
            if row.width < width {
                row = page.take(1);
            }
            let (place, rest) = layout::split_left(row, width);
            page.canvas.line_shortened(place, name);
            page.canvas.spot(place, RELIC, index);
            row = layout::split_left(rest, 1).1;
        }
    }

    fn name(&self, look: &Look, relic: Relic, gap: &str) -> Span<'static> {
        let (mark, style) = if self.chosen == Some(relic) {
            (glyph::POINTER, look.theme.cursor)
        } else if self.at_work.contains(relic) {
            (glyph::CHECK, look.theme.good.bold())
        } else {
            (glyph::DOT, look.theme.strong)
        };
        Span::styled(
            format!("{}{gap}{}", look.glyph(mark), look.say(Lore::Relic(relic).name())),
            style,
        )
    }
}

/// In two columns, if there is room left.
fn write_legend(page: &mut Page, web: &Web) {
    let look = page.canvas.look;
    let kinds = Rarity::ALL.map(Kind::Item).into_iter().chain([Kind::Perk]);
    let present = kinds.filter(|&kind| web.nodes().iter().any(|node| node.kind() == kind));
    let mut entries = Vec::from_iter(present.map(|kind| {
        let livery = art::livery(kind);
        let symbol = if kind == Kind::Perk { "A" } else { look.glyph(livery.symbol) };
        (symbol, look.theme.ink(livery.hue), wording::kind(kind))
    }));
    if web.nodes().iter().any(|node| node.wish) {
        entries.push((look.glyph(art::WISH), look.theme.strong, wording::WISHED));
    }
    let rows = entries.len().div_ceil(2) as u16;
    if page.free.height <= rows {
        return;
    }
    page.free = layout::split_bottom(page.free, rows + 1).1;
    page.rule();
    for pair in entries.chunks(2) {
        let row = page.take(1);
        let places = <[_; 2]>::from(layout::split_left(row, row.width / 2));
        for ((symbol, style, name), place) in pair.iter().zip(places) {
            let symbol = Span::styled(format!("{symbol} "), *style);
            page.canvas.line(place, Line::from(vec![symbol, look.span(name, look.theme.dim)]));
        }
    }
}

//! The panel beside the web: the score, the Entity, the node under the cursor and a legend.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{chip, words};
use crate::games::bloodweb::rules::campaign::Stage;
use crate::games::bloodweb::rules::items::{self, PERK_PRICE, Rarity};
use crate::games::bloodweb::rules::paths;
use crate::games::bloodweb::rules::position::Position;
use crate::games::bloodweb::rules::round::Setup;
use crate::text::format::thousands;
use crate::text::{Text, format, texts};
use crate::ui::canvas::{Canvas, line_width};
use crate::ui::theme::Hue;
use crate::ui::{Look, glyph, layout};

const NARROW: u16 = 29;
const WIDE: u16 = 38;
/// From this height on, sections stand apart and the legend names the rarities.
const ROOMY: u16 = 32;

texts! {
    SCORE = "Value {0} / par {1}", "가치 {0} / 만점 {1}";
    UNPROVEN = "par not proven", "만점 미증명";
    POINTS = "{0} {0|point|points} left", "남은 포인트 {0}";
    ASLEEP = "Entity wakes in {0} {0|buy|buys}", "{0}번 더 사면 엔티티 등장";
    MARKS = "Entity eats next:", "엔티티의 다음 먹이:";
    SATED = "The Entity withdraws", "엔티티가 물러갔습니다";
    FACTS = "Value {0}, price {1}", "가치 {0}, 가격 {1}";
    PERK = "Perk", "특성";
    WISHED = "wish list", "찜";
    CAN_BUY = "You can buy this", "살 수 있습니다";
    CAN_RESCUE = "Buy it before it is eaten", "먹히기 전에 살 수 있습니다";
    NEXT_TO = "Next to", "이웃";
    CENTRE = "centre", "중심";
    PATH = "Path", "경로";
    LOSES = "Loses", "잃는 것";
    NOTHING = "nothing", "없음";
    AFFORDABLE = "can buy", "구매 가능";
    OWNED = "owned", "보유";
    MARKED = "eaten next", "다음 먹이";
    LOST = "lost", "사라짐";
    TWINS = "twin perks", "쌍둥이 특성";
}

/// The web's part of `area`, and the panel's.
pub fn split(area: Rect) -> (Rect, Rect) {
    let area = layout::centered(
        area,
        area.height.saturating_mul(3).saturating_add(WIDE).max(80),
        area.height,
    );
    layout::split_right(area, if area.width >= 124 { WIDE } else { NARROW })
}

/// What the marks on the web mean, in one line.
pub fn key(look: &Look) -> Line<'static> {
    let theme = look.theme;
    let entries = [
        ("[ ]", theme.strong, AFFORDABLE),
        (look.glyph(glyph::CHECK), theme.good, OWNED),
        (chip::MARK, theme.bad, MARKED),
        (look.glyph(chip::LOST), theme.strong, LOST),
        (look.glyph(chip::WISH), theme.strong, WISHED),
        ("A A", theme.ink(chip::PERK_HUE), TWINS),
    ];
    let spans = entries.into_iter().flat_map(|(mark, style, meaning)| {
        [Span::styled(format!(" {mark} "), style), look.span(meaning, theme.dim), Span::raw(" ")]
    });
    spans.collect::<Line>().centered()
}

pub struct Panel<'a> {
    pub setup: &'a Setup,
    pub position: &'a Position,
    pub cursor: Option<usize>,
}

impl Panel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let area = layout::centered(area, area.width, area.height.min(ROOMY + 2));
        let inside = layout::inset(canvas.panel(area, "", look.theme.faint), 1, 0);
        let is_roomy = area.height >= ROOMY;
        let mut sheet = Sheet { canvas, free: inside, is_roomy };
        self.write_score(&mut sheet);
        self.write_entity(&mut sheet);
        if let Some(node) = self.cursor {
            sheet.rule();
            self.write_item(&mut sheet, node);
            self.write_outlook(&mut sheet, node);
        }
        self.write_legend(&mut sheet);
    }

    fn write_score(&self, sheet: &mut Sheet) {
        let (look, setup, position) = (sheet.canvas.look, self.setup, self.position);
        let (theme, value, par) = (look.theme, position.value(), setup.par.value);
        let row = sheet.row();
        let (score, stars) = layout::split_right(row, 3);
        let text = SCORE.with(&[&thousands(value), &thousands(par)]);
        sheet.canvas.line_shortened(score, look.span(text, theme.strong));
        sheet
            .canvas
            .line(stars, Span::styled(words::stars(look, setup.stars(value)), theme.accent));
        sheet.meter(value, par, theme.accent);
        let goals = (1..).zip(setup.star_values()).map(|(stars, needed)| {
            let goal = format!("{} {}", look.glyph(glyph::STAR).repeat(stars), thousands(needed));
            Span::styled(goal + " ", if value >= needed { theme.accent } else { theme.dim })
        });
        let doubt = (!setup.par.proven).then(|| look.span(UNPROVEN, theme.dim));
        sheet.flow(goals.chain(doubt), 2);
        sheet.gap();
        sheet.line(look.span(POINTS.with(&[&thousands(position.points())]), theme.strong));
        sheet.meter(position.points(), setup.web.budget(), theme.ink(Hue::Red));
    }

    fn write_entity(&self, sheet: &mut Sheet) {
        let (look, web) = (sheet.canvas.look, &self.setup.web);
        let Some(sleeps) = self.position.entity_sleeps(web) else { return };
        sheet.gap();
        match self.position.marked(web) {
            _ if self.position.is_over(web) => sheet.line(look.span(SATED, look.theme.dim)),
            None => sheet.line(look.span(ASLEEP.with(&[&sleeps]), look.theme.dim)),
            Some(node) => {
                sheet.flow([look.span(MARKS, look.theme.bad), chip::tag(look, web, node)], 1)
            }
        }
    }

    fn write_item(&self, sheet: &mut Sheet, node: usize) {
        let (look, web) = (sheet.canvas.look, &self.setup.web);
        let (theme, item) = (look.theme, web.node(node));
        sheet.line(look.span(items::name_of(item), theme.ink(chip::hue(web, node)).bold()));
        let kind = if item.perk { PERK } else { item.rarity.title() };
        let kinds: Vec<Text> = [kind].into_iter().chain(item.wish.then_some(WISHED)).collect();
        sheet.line(look.span(Text::join(&kinds, look.glyph(glyph::SEPARATOR)), theme.dim));
        let facts = FACTS.with(&[&thousands(item.value), &thousands(item.price)]);
        sheet.line(look.span(facts, Style::new()));
        sheet.line(match self.position.buy(web, node) {
            Ok(_) if self.position.marked(web) == Some(node) => look.span(CAN_RESCUE, theme.good),
            Ok(_) => look.span(CAN_BUY, theme.good),
            Err(refusal) => look.span(Text::from(refusal), theme.dim),
        });
    }

    fn write_outlook(&self, sheet: &mut Sheet, node: usize) {
        let (look, web, position) = (sheet.canvas.look, &self.setup.web, self.position);
        let (theme, tag) = (look.theme, |node| chip::tag(look, web, node));
        let heading =
            |text| std::iter::once(Span::styled(format::pad(&look.say(text), 7), theme.dim));
        sheet.gap();
        let centre = web.first().contains(node).then(|| look.span(CENTRE, Style::new()));
        let neighbours = (web.neighbours(node) - position.lost(web)).iter().map(tag);
        sheet.flow(heading(NEXT_TO).chain(centre).chain(neighbours), 2);

        let path = paths::purchases_to(web, position, node);
        if !path.is_empty() {
            let cost: u64 = path.iter().map(|&step| web.price(step)).sum();
            let style = if cost > position.points() { theme.bad } else { Style::new() };
            let total = Span::styled(format!("= {}", thousands(cost)), style);
            sheet.flow(heading(PATH).chain(path.into_iter().map(tag)).chain([total]), 2);
        }
        if let Ok(next) = position.buy(web, node) {
            let lost = next.lost(web) - position.lost(web);
            let nothing = lost.is_empty().then(|| look.span(NOTHING, Style::new()));
            let dearest_first = web.appetite().filter(|&other| lost.contains(other));
            sheet.flow(heading(LOSES).chain(dearest_first.map(tag)).chain(nothing), 2);
        }
    }

    /// The symbols at the foot of the panel, if there is room left.
    fn write_legend(&self, sheet: &mut Sheet) {
        let look = sheet.canvas.look;
        let (has_prices, has_names) = match self.setup.stage {
            Stage::Own => (false, true),
            _ => (true, sheet.is_roomy),
        };
        let perk = (Span::styled("A", look.theme.ink(chip::PERK_HUE)), PERK, PERK_PRICE);
        let kinds =
            Rarity::ALL.map(|kind| (chip::rarity_span(look, kind), kind.title(), kind.price()));
        let entries = kinds.into_iter().chain([perk]).map(|(symbol, name, price)| {
            let name = has_names.then(|| format::pad(&look.say(name), 9));
            let price = has_prices.then(|| thousands(price));
            let text = format!(" {}{}", name.unwrap_or_default(), price.unwrap_or_default());
            Line::from(vec![symbol, Span::styled(text, look.theme.dim)])
        });
        let entries: Vec<Line> = entries.collect();
        let width = entries.iter().map(line_width).max().unwrap_or(0);
        let columns = ((sheet.free.width + 1) / (width + 1)).clamp(1, 3);
        let rows = (entries.len() as u16).div_ceil(columns);
        if sheet.free.height < rows {
            return;
        }
        let area = layout::split_bottom(sheet.free, rows).1;
        for (place, entry) in (0..).zip(entries) {
            let indent = place % columns * ((area.width + 2) / columns);
            sheet
                .canvas
                .line(layout::split_left(layout::row(area, place / columns), indent).1, entry);
        }
    }
}

/// Fills an area from the top. Its text comes from webs, so what is too long is shortened.
struct Sheet<'a, 'c> {
    canvas: &'a mut Canvas<'c>,
    free: Rect,
    is_roomy: bool,
}

impl Sheet<'_, '_> {
    fn row(&mut self) -> Rect {
        let row;
        (row, self.free) = layout::split_top(self.free, 1);
        row
    }

    fn gap(&mut self) {
        if self.is_roomy {
            self.row();
        }
    }

    fn rule(&mut self) {
        let look = self.canvas.look;
        let rule = look.glyph(glyph::HORIZONTAL).repeat(self.free.width.into());
        self.gap();
        self.line(Span::styled(rule, look.theme.faint));
        self.gap();
    }

    fn line(&mut self, line: impl Into<Line<'static>>) {
        let row = self.row();
        self.canvas.line_shortened(row, line);
    }

    fn meter(&mut self, part: u64, whole: u64, style: Style) {
        let row = self.row();
        self.canvas.meter(row, part, whole, style);
    }

    /// Words with spaces between them, on at most so many rows.
    fn flow(&mut self, words: impl IntoIterator<Item = Span<'static>>, mut rows: u16) {
        let mut line = Line::default();
        for word in words {
            let needed = line_width(&line) + 1 + format::width(word.content.trim_end());
            if !line.spans.is_empty() && needed > self.free.width && rows > 1 {
                self.line(std::mem::take(&mut line));
                rows -= 1;
            } else if !line.spans.is_empty() {
                line.push_span(" ");
            }
            line.push_span(word);
        }
        self.line(line);
    }
}

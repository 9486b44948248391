//! The panel beside the web: the score, the Entity, the node under the cursor and the relics.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::page::Page;
use super::shelf::Shelf;
use super::wording::lore::Lore;
use super::{art, wording};
use crate::games::bloodweb::generator::run::foes;
use crate::games::bloodweb::rules::paths;
use crate::games::bloodweb::rules::play::{Illegal, Phase, Play};
use crate::games::bloodweb::rules::relic::Relic;
use crate::games::bloodweb::rules::run::{MOST_SAVINGS, Run};
use crate::games::bloodweb::rules::turn::{Offer, Refusal};
use crate::games::bloodweb::rules::web::Twists;
use crate::text::format::thousands;
use crate::text::{Text, texts};
use crate::ui::canvas::Canvas;
use crate::ui::pixels::lettering;
use crate::ui::theme::Hue;
use crate::ui::{glyph, layout};

/// From this height on the score is large, and the Entity has its picture.
const ROOMY: u16 = 33;

texts! {
    OF_PAR = "Score {0} / par {1}", "{0}점 / 만점 {1}";
    OF_QUOTA = "Score {0} / quota {1}", "{0}점 / 목표 {1}";
    PAR = "Par {0}", "만점 {0}";
    UNPROVEN = "Par is not proven", "만점은 증명되지 않았습니다";
    ASLEEP = "Wakes in {0}", "{0}번 뒤 깨어남";
    STILL = "is still", "잠잠함";
    BOSS = "Boss: {0}", "우두머리: {0}";
    NEXT = "Next: {0}", "다음: {0}";
    NEXT_ENTITY = "Next web: {0}", "다음 거미줄: {0}";
    NEXT_BOSS = "Next boss: {0}", "다음 우두머리: {0}";
    TOTAL = "Run total {0}", "합계 {0}점";
    NEXT_WEB = "Next web", "다음 거미줄";
    TERMS = "+{0} for {1} {1|coin|coins}", "{1}냥에 +{0}점";
    PATH = "{0} {0|buy|buys} away: {1}", "{0}번 구매, 합 {1}냥";
    LOSES = "You would lose {0} {0|node|nodes}", "노드 {0}개를 잃습니다";
    LOSES_NOTHING = "You would lose nothing", "잃는 노드가 없습니다";
    KEEPS = "You keep {0} {0|coin|coins}", "{0}냥을 가져갑니다";
    PURSE_FULL = "(the most a purse holds)", "(가져갈 수 있는 최대)";
    DROP = "Give up a relic", "유물 하나를 버리세요";
}

/// The web's part of `area`, and the panel's.
pub fn split(area: Rect) -> (Rect, Rect) {
    let widest = area.height.saturating_mul(3).saturating_add(44).max(100);
    let area = layout::centered(area, widest, area.height);
    let width = match area.width {
        150.. => 44,
        112.. if area.height >= ROOMY => 39,
        100.. => 32,
        _ => 28,
    };
    layout::split_right(area, width)
}

pub struct Panel<'a> {
    pub play: &'a Play,
    pub cursor: Option<usize>,
    /// The relic to give up.
    pub chosen: Option<Relic>,
    /// The most that the web can still earn, which hints lower.
    pub most_stars: u8,
}

impl Panel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (play, web) = (self.play, self.play.web());
        canvas.aside(area);
        let is_roomy = area.height >= ROOMY && area.width >= 39;
        let mut page = Page { canvas, free: layout::inset(area, 1, 0) };
        self.write_score(&mut page, is_roomy);
        let next = play.run().and_then(|run| foes(run).get(play.web_index() + 1).copied());
        let is_between = matches!(play.phase(), Phase::Resting | Phase::Dropping);
        match next {
            // Five relics need the room.
            Some(next) if self.chosen.is_some() && !is_roomy => write_next(&mut page, next, true),
            Some(next) if is_between => {
                page.heading(NEXT_WEB);
                write_foe(&mut page, next, None, is_roomy);
            }
            _ if web.has_entity() => {
                page.rule();
                write_foe(&mut page, web.twists(), self.mood(), is_roomy);
                if let Some(next) = next {
                    write_next(&mut page, next, web.twists().boss.is_some() && !is_roomy);
                }
            }
            _ => {}
        }
        page.rule();
        let mut middle = page.section(if is_between { 4 } else { 5 });
        match self.cursor {
            _ if is_between => self.write_rest(&mut middle),
            Some(node) => self.write_node(&mut middle, node),
            None => {}
        }
        let at_work = match self.cursor {
            Some(node)
                if play.phase() == Phase::Buying && play.position().buy(web, node).is_ok() =>
            {
                play.position().turn(web).at_work(node)
            }
            _ => Default::default(),
        };
        let relics = if play.run().is_some() { play.relics() } else { web.twists().relics };
        Shelf { relics, slots: play.run().map(Run::slots), at_work, chosen: self.chosen }
            .write(&mut page, web);
    }

    fn write_score(&self, page: &mut Page, is_roomy: bool) {
        let (look, round, position) = (page.canvas.look, self.play.round(), self.play.position());
        let (theme, score, par) = (look.theme, position.score(), round.par.score);
        let coins = look.span(wording::COINS.with(&[&thousands(position.coins())]), theme.accent);
        let goal = round.quota.unwrap_or(par);
        let colour = if score >= goal { theme.good } else { theme.ink(Hue::Red) };
        if is_roomy {
            page.take(u16::from(!look.ascii));
            let figure = page.take(if look.ascii { 5 } else { 3 });
            lettering::headline(page.canvas, figure, &format!("{score}/{goal}"), colour);
        }
        let text = if round.quota.is_some() { OF_QUOTA } else { OF_PAR };
        let text = look.span(text.with(&[&thousands(score), &thousands(goal)]), theme.strong);
        let stars = wording::stars(look, round.stars(score).min(self.most_stars));
        page.ends(
            text,
            Span::styled(if round.quota.is_some() { String::new() } else { stars }, theme.accent),
        );
        let row = page.take(1);
        page.canvas.meter(row, score, goal, colour);
        if self.play.run().is_some() {
            let total = TOTAL.with(&[&self.play.total()]);
            page.ends(look.span(PAR.with(&[&par]), theme.dim), look.span(total, theme.dim));
        } else {
            let goals = (1..).zip(round.star_scores()).map(|(stars, needed)| {
                let goal =
                    format!("{} {}  ", look.glyph(glyph::STAR).repeat(stars), thousands(needed));
                Span::styled(goal, if score >= needed { theme.accent } else { theme.dim })
            });
            page.line(Line::from_iter(goals));
        }
        if !round.par.proven {
            page.say(UNPROVEN, theme.dim);
        }
        page.line(coins);
    }

    fn mood(&self) -> Option<Text> {
        let (web, position) = (self.play.web(), self.play.position());
        match position.entity_sleeps(web)? {
            0 => position.marked(web).is_empty().then_some(STILL),
            turns => Some(ASLEEP.with(&[&turns])),
        }
    }

    fn write_node(&self, page: &mut Page, node: usize) {
        let (look, web, position) = (page.canvas.look, self.play.web(), self.play.position());
        let (theme, item, turn) = (look.theme, web.node(node), position.turn(web));
        let kind = if item.wish { wording::WISHED } else { wording::kind(item.kind()) };
        let name = look.span(wording::name(item), theme.ink(art::livery(item.kind()).hue).bold());
        page.ends(name, look.span(kind, theme.dim));
        let Offer { gain, price } = turn.offer(node);
        if position.open().contains(node) {
            let terms = if gain == 0 {
                wording::COINS.with(&[&thousands(price)])
            } else {
                TERMS.with(&[&thousands(gain), &thousands(price)])
            };
            page.say(terms, Style::new());
        }
        let outlook = match turn.buy(node) {
            Ok(_) if !web.has_entity() && web.perks().is_empty() => Span::default(),
            Ok(next) => match (next.lost(web) & position.open()).len() {
                0 => look.span(LOSES_NOTHING, theme.good),
                lost => look.span(LOSES.with(&[&lost]), theme.ink(Hue::Purple)),
            },
            Err(Refusal::OutOfReach) => {
                let path = paths::purchases_to(web, position, node);
                let cost: u64 = path.iter().map(|&step| turn.offer(step).price).sum();
                look.span(PATH.with(&[&path.len(), &thousands(cost)]), theme.dim)
            }
            Err(refusal) => look.span(Text::from(Illegal::Purchase(refusal)), theme.dim),
        };
        match item.relic {
            // A rule can take three rows, and the web shows the outlook too.
            Some(relic) => page.paragraph(Lore::Relic(relic).rule(), theme.strong),
            None => page.line(outlook),
        }
    }

    fn write_rest(&self, page: &mut Page) {
        let theme = page.canvas.look.theme;
        if let Some(relic) = self.chosen {
            page.say(DROP, theme.accent);
            return page.paragraph(Lore::Relic(relic).rule(), Style::new());
        }
        page.say(wording::QUOTA_MET, theme.good.bold());
        page.say(KEEPS.with(&[&thousands(self.play.savings())]), Style::new());
        if self.play.savings() == MOST_SAVINGS {
            page.say(PURSE_FULL, theme.dim);
        }
    }
}

fn write_next(page: &mut Page, twists: Twists, is_cramped: bool) {
    let (dim, entity) = (page.canvas.look.theme.dim, Lore::Entity(twists.appetite).name());
    match twists.boss.map(|boss| Lore::Boss(boss).name()) {
        Some(boss) if is_cramped => page.say(NEXT.with(&[&Text::join(&[boss, entity], ", ")]), dim),
        boss => {
            page.say(NEXT_ENTITY.with(&[&entity]), dim);
            if let Some(boss) = boss {
                page.say(NEXT_BOSS.with(&[&boss]), dim);
            }
        }
    }
}

fn write_foe(page: &mut Page, twists: Twists, mood: Option<Text>, is_roomy: bool) {
    let look = page.canvas.look;
    let entity = Lore::Entity(twists.appetite);
    let boss =
        twists.boss.map(|boss| (Lore::Boss(boss), BOSS.with(&[&Lore::Boss(boss).name()]), None));
    for (lore, name, mood) in [(entity, entity.name(), mood)].into_iter().chain(boss) {
        let write = |page: &mut Page| {
            let style =
                if lore == entity { look.theme.ink(Hue::Purple).bold() } else { look.theme.bad };
            page.ends(
                look.span(&name, style),
                look.span(mood.clone().unwrap_or_default(), look.theme.dim),
            );
            page.paragraph(lore.rule(), Style::new());
        };
        if is_roomy && look.has_pixels() {
            let mut beside = page.section(4);
            beside.illustrate(lore);
            write(&mut beside);
        } else {
            write(page);
        }
    }
}

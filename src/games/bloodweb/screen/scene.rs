//! The game's own screen: the web, the panel and a line of advice; and the menu's picture.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Bloodweb, Sitting};
use crate::games::bloodweb::generator;
use crate::games::bloodweb::generator::campaign::Lesson;
use crate::games::bloodweb::rules::play::{Phase, Play};
use crate::games::bloodweb::rules::position::Position;
use crate::games::bloodweb::rules::run::{WEBS, WEBS_A_NIGHT};
use crate::games::bloodweb::solver::review::Advice;
use crate::games::bloodweb::solver::strategy::Greedy;
use crate::games::bloodweb::view::board::Board;
use crate::games::bloodweb::view::panel::{self, Panel};
use crate::games::bloodweb::view::wording::lore::Lore;
use crate::games::bloodweb::view::{key, wording};
use crate::kit::random;
use crate::text::format::thousands;
use crate::text::{Text, texts};
use crate::ui::canvas::Canvas;
use crate::ui::{Look, layout};

const SAMPLE_SEED: u64 = 7;
const SAMPLE_PURCHASES: usize = 5;
/// From this height on the key stays in view beside any message.
const TALL: u16 = 28;

texts! {
    THINKING = "Looking for the best order...", "최적 순서를 찾는 중...";
    WEAVING = "The next web is being spun...", "다음 거미줄을 치는 중...";
    ON_PAR = "Hint: buy the node tagged \"best\". Par is still within reach.", "힌트: \"최선\" 노드를 사세요. 아직 만점에 닿을 수 있습니다.";
    OFF_PAR = "Hint: buy the node tagged \"best\". The most you can still score is {0}.", "힌트: \"최선\" 노드를 사세요. 이제 최고 {0}점까지 가능합니다.";
    UNPROVEN = "Hint: buy the node tagged \"best\". It leads to {0}, not proven the most.", "힌트: \"최선\" 노드를 사세요. {0}점까지 가능(최고인지는 미증명).";
    DETOUR = "Hint: buy the node tagged \"best\". It leads to a relic, and on to the quota.", "힌트: \"최선\" 노드를 사세요. 유물을 얻고 목표도 채우는 길입니다.";
    AUTO_BUYING = "Auto-buy, {0}: {1}", "자동 구매({0}): {1}";
    FIRST_WEB = "Meet the quota to go on, and pick up a relic: later webs will need them.", "목표를 채워야 나아갑니다. 뒤의 거미줄을 위해 유물도 챙기세요.";
    MAY_LEAVE = "Quota met. Buy on for score or a relic, or leave and keep {0} coins.", "목표 달성. 점수나 유물을 더 사거나, {0}냥을 남기고 떠나세요.";
    NO_SLACK = "This quota is par itself: only a perfect order meets it. Relics make room.", "목표가 곧 만점이라 한 수도 틀릴 수 없습니다. 유물이 있으면 여유가 생깁니다.";
    UNDERLINED = "A figure that a relic has changed is underlined. The book has each rule.", "유물이 바꾼 숫자에는 밑줄이 붙습니다. 규칙은 도감에 있습니다.";
    PERFECT = "Par! No order scores more in this web.", "만점! 이 거미줄에서 더 높은 점수는 없습니다.";
    NEW = "{0}: {1}", "{0}: {1}";
}

impl Bloodweb {
    pub fn draw_scene(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting) {
        let (look, is_replay, play) = (canvas.look, sitting.is_replay, self.play());
        let message = if is_replay { None } else { self.message(sitting, look) };
        let (main, foot) = layout::split_bottom(area, if area.height >= TALL { 2 } else { 1 });
        if message.is_none() || foot.height > 1 {
            canvas.line(layout::split_bottom(foot, 1).1, key::line(look, self.web()));
        }
        canvas.line(foot, message.unwrap_or_default().centered());

        let (web_area, panel_area) = panel::split(main);
        let cursor = if is_replay { play.position().last() } else { Some(self.cursor) };
        let chosen = if is_replay { None } else { self.relic_to_drop() };
        Panel { play, cursor, chosen, most_stars: self.most_stars() }.draw(canvas, panel_area);
        let is_steered = !is_replay
            && self.auto_run.is_none()
            && matches!(play.phase(), Phase::Buying | Phase::Over);
        let is_stalked = self.is_buying() && self.web().has_entity() && !sitting.is_replay;
        let board = Board {
            cursor: if is_steered { cursor } else { None },
            is_open: self.is_buying(),
            hint: sitting.hint.advice().map(|advice| advice.node),
            slip: self.slip(),
            quota: self.round().quota,
            settled: self.motion.playing(canvas).last().map_or(1.0, |effect| effect.1),
            clock: if is_stalked && look.has_pixels() { canvas.ambient() } else { 0.0 },
            ..board(play)
        };
        self.places = board.draw(canvas, web_area);
    }

    fn message(&self, sitting: &Sitting, look: &Look) -> Option<Line<'static>> {
        let news = match (&self.auto_run, sitting.hint.advice()) {
            (Some(run), _) => {
                let (name, rule) = wording::auto_buy(run.order);
                Some(AUTO_BUYING.with(&[&name, &rule]))
            }
            _ if self.is_moving_on => Some(WEAVING),
            _ if sitting.hint.is_thinking() => Some(THINKING),
            (_, Some(advice)) => Some(self.hint_text(advice)),
            _ => self.slip_text(),
        };
        let news = news.map(|news| look.span(news, look.theme.accent));
        news.or_else(|| Some(look.span(self.guidance()?, look.theme.good))).map(Line::from)
    }

    fn hint_text(&self, advice: &Advice) -> Text {
        let text = if advice.is_detour {
            DETOUR
        } else if !advice.proven {
            UNPROVEN
        } else if advice.score >= self.round().par.score {
            ON_PAR
        } else {
            OFF_PAR
        };
        text.with(&[&advice.score])
    }

    fn slip_text(&self) -> Option<Text> {
        Some(wording::slip(self.round(), self.play().order(), self.slip()?))
    }

    fn guidance(&self) -> Option<Text> {
        if self.play().run().is_some() {
            return self.guidance_in_run();
        }
        let level = self.round().stage.level().filter(|level| level.prestige == 0)?.number;
        // A saved level keeps the rules that it was dealt with.
        let in_force = Lore::of(self.web().twists());
        let new = wording::novelties(level).into_iter().find(|lore| in_force.contains(lore));
        wording::lesson(level).or_else(|| new.map(|lore| NEW.with(&[&lore.name(), &lore.rule()])))
    }

    fn guidance_in_run(&self) -> Option<Text> {
        let (play, par) = (self.play(), self.round().par.score);
        if !self.is_buying() {
            (play.position().score() >= par).then_some(PERFECT)
        } else if play.meets_quota() && play.web_index() + 1 < WEBS {
            Some(MAY_LEAVE.with(&[&thousands(play.savings())]))
        } else if self.round().quota == Some(par) && play.order().is_empty() {
            Some(NO_SLACK)
        } else if play.web_index() == 0 && play.run()?.rank == 1 {
            self.first_lesson()
        } else if self.web().twists().relics.len() == 1 && play.order().is_empty() {
            Some(UNDERLINED)
        } else {
            None
        }
    }

    /// A run may be the first thing played, so its first web explains what the cursor is on.
    fn first_lesson(&self) -> Option<Text> {
        let (position, node) = (self.play().position(), self.web().node(self.cursor));
        let is_on_offer = position.open().contains(self.cursor);
        let lesson = if is_on_offer && node.twin.is_some() {
            Lesson::Perks
        } else if is_on_offer && node.wish {
            Lesson::WishList
        } else if position.owned().is_empty() || (is_on_offer && node.relic.is_some()) {
            return Some(FIRST_WEB);
        } else if position.eaten().is_empty() {
            Lesson::Entity
        } else {
            Lesson::Rescue
        };
        wording::lesson(lesson.level())
    }
}

fn board(play: &Play) -> Board<'_> {
    Board { night: play.web_index() / WEBS_A_NIGHT, ..Board::still(play.web(), play.order()) }
}

pub fn preview(game: Option<&Bloodweb>, canvas: &mut Canvas, area: Rect) {
    if let Some(game) = game {
        board(game.play()).draw(canvas, area);
    } else if let Ok(web) = generator::weave(None, &mut random::seeded(SAMPLE_SEED)) {
        let mut order = Greedy::ByValue.play(&web, Position::opening(&web)).order;
        order.truncate(SAMPLE_PURCHASES);
        Board::still(&web, &order).draw(canvas, area);
    }
}

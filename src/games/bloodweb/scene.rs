//! The game's own screen: the web, the panel and a line of advice; and the menu's picture.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::rules::campaign::Lesson;
use super::rules::generator;
use super::rules::position::Position;
use super::rules::strategy::Greedy;
use super::view::board::Board;
use super::view::panel::{self, Panel};
use super::view::words;
use super::{Bloodweb, Sitting};
use crate::kit::random;
use crate::text::{Text, texts};
use crate::ui::canvas::Canvas;
use crate::ui::{Look, layout};

const SAMPLE_SEED: u64 = 7;
const SAMPLE_PURCHASES: usize = 5;
/// From this height on the key stays in view beside any message.
const TALL: u16 = 28;

texts! {
    THINKING = "Looking for the best order...", "최적 순서를 찾는 중...";
    ON_PAR = "Hint: buy {0}. Par is still within reach.", "힌트: {0} 구매. 아직 만점에 닿을 수 있습니다.";
    OFF_PAR = "Hint: buy {0}. The best still possible is {1}.", "힌트: {0} 구매. 이제 가능한 최선은 {1}입니다.";
    UNPROVEN = "Hint: buy {0}. It leads to {1}, not proven the best.", "힌트: {0} 구매. 가치 {1}까지 가능(최선인지는 미증명).";
    AUTO_BUYING = "Auto-buy, {0}: {1}", "자동 구매({0}): {1}";
}

impl Bloodweb {
    pub(super) fn draw_scene(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        sitting: &Sitting,
        now: Duration,
    ) {
        let (look, is_replay) = (canvas.look, sitting.is_replay);
        let message = if is_replay { None } else { self.message(sitting, look) };
        let (main, foot) = layout::split_bottom(area, if area.height >= TALL { 2 } else { 1 });
        if message.is_none() || foot.height > 1 {
            canvas.line(layout::split_bottom(foot, 1).1, panel::key(look));
        }
        canvas.line_shortened(foot, message.unwrap_or_default().centered());

        let (web_area, panel_area) = panel::split(main);
        let order = self.setup().indices(self.history.moves());
        let shown = if is_replay { order.last().copied() } else { Some(self.cursor) };
        Panel { setup: self.setup(), position: self.position(), cursor: shown }
            .draw(canvas, panel_area);
        let board = Board {
            cursor: shown.filter(|_| !is_replay && self.auto_run.is_none()),
            looks_ahead: !self.is_over(),
            settled: self.motion.map_or(1.0, |motion| motion.settled(now)),
            ..Board::still(self.web(), &order)
        };
        self.places = board.draw(canvas, web_area);
    }

    fn message(&self, sitting: &Sitting, look: &Look) -> Option<Line<'static>> {
        let news = match (&self.auto_run, sitting.hint.advice()) {
            (Some(run), _) => {
                let (name, rule) = words::auto_buy(run.order);
                Some(AUTO_BUYING.with(&[&name, &rule]))
            }
            _ if sitting.hint.is_thinking() => Some(THINKING),
            (_, Some(advice)) => {
                let text = match advice.proven {
                    false => UNPROVEN,
                    true if advice.value >= self.setup().par.value => ON_PAR,
                    true => OFF_PAR,
                };
                Some(text.with(&[&words::item(self.web(), advice.node), &advice.value]))
            }
            _ => self.slip_text(),
        };
        let news = news.map(|news| look.span(news, look.theme.accent));
        news.or_else(|| Some(look.span(self.lesson()?, look.theme.good))).map(Line::from)
    }

    fn lesson(&self) -> Option<Text> {
        let level = self.setup().stage.level().filter(|level| level.prestige == 0)?;
        Lesson::of_level(level.number).map(words::lesson)
    }
}

pub fn preview(game: Option<&Bloodweb>, canvas: &mut Canvas, area: Rect) {
    if let Some(game) = game {
        Board::still(game.web(), &game.setup().indices(game.history.moves())).draw(canvas, area);
    } else if let Ok(web) = generator::weave(None, &mut random::seeded(SAMPLE_SEED)) {
        let mut order = Greedy::ByValue.play(&web, Position::opening(&web)).order;
        order.truncate(SAMPLE_PURCHASES);
        Board::still(&web, &order).draw(canvas, area);
    }
}

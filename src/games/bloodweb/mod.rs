//! Bloodweb: buy outwards through a web of items while the Entity eats the best of them.

mod commands;
mod input;
mod options;
mod results;
pub mod rules;
mod scene;
mod screens;
mod view;

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ratatui::layout::Rect;
use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::screen::{Event, Flow};
use crate::games::kit::history::History;
use crate::games::{Achievement, Deal, Game, Info, Opened, Outcome, Page, Sitting};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::form::Values;
use crate::ui::text::{Lang, Text, texts};
use input::{Act, AutoRun, Insight, Motion};
use rules::campaign::{Award, Level, Progress, Stage};
use rules::position::Position;
use rules::round::{Setup, Slip};
use rules::web::{Id, Web};
use rules::{generator, solver};
use screens::map::Map;
use screens::picker::Picker;
use view::places::Places;
use view::words;

/// Where the nodes lie for a key that comes before the first frame.
const SMALLEST_BOARD: Rect = Rect::new(0, 0, 51, 21);

texts! {
    VALUE = "Value {0}", "가치 {0}";
    NO_FIRST_MOVE = "the budget buys no node next to the root", "예산으로 살 수 있는 첫 노드가 없습니다";
    LOST_CURSOR = "the cursor is on no node of the web", "커서가 거미줄에 없는 노드를 가리킵니다";
}

pub struct Bloodweb {
    history: History<Position>,
    cursor: usize,
    places: Places,
    insight: Insight,
    auto_run: Option<AutoRun>,
    motion: Option<Motion>,
    /// The shell's mark for autoplay, which keeps a result from passing its level.
    is_auto_bought: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    history: History<Position>,
    cursor: Id,
    /// Kept so that a finished game opens with its review, without a search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    slip: Option<Slip>,
}

impl Bloodweb {
    fn new(history: History<Position>) -> Self {
        let web = &history.setup().web;
        let cursor = history.state().affordable(web).iter().next().unwrap_or(0);
        let places = Places::new(web, SMALLEST_BOARD);
        Self {
            history,
            cursor,
            places,
            insight: Insight::None,
            auto_run: None,
            motion: None,
            is_auto_bought: false,
        }
    }

    fn on_own_web(web: Web, cancelled: &AtomicBool) -> Result<Self, Text> {
        if Position::opening(&web).is_over(&web) {
            return Err(NO_FIRST_MOVE);
        }
        let best = solver::solve(&web, Position::opening(&web), cancelled);
        History::new(Setup::new(Stage::Own, web, &best)).map(Self::new)
    }

    fn setup(&self) -> &Setup {
        self.history.setup()
    }

    fn web(&self) -> &Web {
        &self.setup().web
    }

    fn position(&self) -> &Position {
        self.history.state()
    }

    fn is_over(&self) -> bool {
        self.position().is_over(self.web())
    }

    fn stars(&self) -> u8 {
        self.setup().stars(self.position().value())
    }

    fn has_passed(&self) -> bool {
        self.stars() > 0 && !self.is_auto_bought
    }

    fn slip(&self) -> Option<Slip> {
        if let Insight::Review(slip) = self.insight { slip } else { None }
    }

    fn slip_text(&self) -> Option<Text> {
        words::slip(self.setup(), self.history.moves(), self.slip()?)
    }

    fn point_at_last_purchase(&mut self) {
        let last = self.history.moves().last().and_then(|&id| self.web().index_of(id));
        self.cursor = last.unwrap_or(self.cursor);
    }
}

impl Game for Bloodweb {
    const INFO: &'static Info = &Info {
        id: "bloodweb",
        title: Text::new("Bloodweb", "블러드웹"),
        tagline: Text::new(
            "Buy the best of a web before it is eaten",
            "먹히기 전에 거미줄의 보물을 차지하세요",
        ),
        how_to_play: &[
            Text::new(
                "Spend your points on nodes next to the centre or to one you own.",
                "중심이나 내 노드에 이어진 노드를 포인트로 사세요.",
            ),
            Text::new(
                "A node's number is its value. Own as much value as you can.",
                "노드의 숫자가 가치입니다. 가치를 최대한 많이 모으세요.",
            ),
            Text::new(
                "Once awake, the Entity eats the node marked ! after each purchase.",
                "엔티티가 깨어나면 살 때마다 ! 표시된 노드를 삼킵니다.",
            ),
            Text::new(
                "Par is the best possible. 70% of it passes; par earns three stars.",
                "가능한 최고 가치가 만점입니다. 70%면 통과, 만점이면 별 셋입니다.",
            ),
        ],
        options: &[options::FULL, options::LEVEL, options::PRESTIGE],
        settings: &[],
        examples: "\
madang bloodweb                               go on with the campaign
madang bloodweb --full                        a full web with the Entity
madang bloodweb generate --seed 1 > web.json  write a web
madang bloodweb solve web.json                each strategy's order and value
madang open web.json                          play it",
        real_time: false,
        shows_clock: false,
        replay_step: Duration::from_millis(800),
    };
    const ACHIEVEMENTS: &'static [Achievement<Self>] = results::ACHIEVEMENTS;
    const PAGES: &'static [Page<Self>] = &[Page { title: words::CAMPAIGN, open: Map::open }];

    type Action = Act;
    type Saved = Saved;
    type Progress = Progress;
    type Details = Award;
    type Command = commands::Command;

    fn deal(deal: &mut Deal, progress: &Progress) -> Result<Self, Text> {
        let stage = options::settle(deal, progress);
        let (web, best) = generator::deal(stage.level().map(|level| level.number), deal.seed)?;
        History::new(Setup::new(stage, web, &best)).map(Self::new)
    }

    fn resume(saved: Saved) -> Result<Self, Text> {
        let mut game = Self::new(saved.history);
        game.cursor = game.web().index_of(saved.cursor).ok_or(LOST_CURSOR)?;
        if saved.slip.is_some() && game.is_over() {
            game.insight = Insight::Review(saved.slip);
        }
        Ok(game)
    }

    fn save(&self) -> Saved {
        let cursor = self.web().node(self.cursor).id;
        Saved { history: self.history.clone(), cursor, slip: self.slip() }
    }

    fn open(file: &Path, start: &str) -> Option<Result<Opened<Self>, Text>> {
        let is_json = start.trim_start().trim_start_matches('[').trim_start().starts_with('{');
        let has_key = |key: &&str| start.contains(&format!("\"{key}\""));
        (is_json && ["budget", "nodes", "edges"].iter().any(has_key)).then(|| {
            Ok(match <[Web; 1]>::try_from(commands::read(file)?) {
                Ok([web]) => Opened::Game(Self::on_own_web(web, &AtomicBool::new(false))?),
                Err(webs) => Opened::Screen(Box::new(Picker::new(webs))),
            })
        })
    }

    fn run(command: commands::Command, lang: Lang) -> anyhow::Result<()> {
        commands::run(command, lang)
    }

    fn handle(
        &mut self,
        event: Event<Act>,
        sitting: &mut Sitting<Progress>,
        cx: &mut Context,
    ) -> Flow {
        self.respond(event, sitting, cx)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting<Progress>, cx: &Context) {
        self.draw_scene(canvas, area, sitting.is_replay, cx.now);
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        self.prompts()
    }

    fn menu(&self) -> Vec<(Act, Text)> {
        self.menu_actions()
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        self.next_tick()
    }

    fn can_cancel(&self) -> bool {
        self.auto_run.is_some()
    }

    fn cancel(&mut self) {
        self.auto_run = None;
    }

    fn undo(&mut self) -> bool {
        self.point_at_last_purchase();
        self.start_afresh();
        self.history.undo()
    }

    fn redo(&mut self) -> bool {
        let is_redone = self.history.redo();
        if is_redone {
            self.point_at_last_purchase();
            self.start_afresh();
        }
        is_redone
    }

    fn restart(&mut self) {
        self.history.restart();
        *self = Self::new(self.history.clone());
    }

    fn moves(&self) -> usize {
        self.history.moves().len()
    }

    fn seek(&mut self, moves: usize) {
        self.history.seek(moves);
    }

    fn outcome(&self, _: Duration) -> Option<Outcome<Award>> {
        self.is_over().then(|| results::outcome(self))
    }

    fn advance(progress: &mut Progress, award: Award) {
        progress.record(&award);
    }

    /// After a round's last level the options stay blank, and the progress decides.
    fn next_options(&self, values: &mut Values) {
        match self.setup().stage {
            Stage::Level(level) => {
                let next = Level { number: level.number + u32::from(self.has_passed()), ..level };
                *values = if next.exists() { options::of_level(next) } else { Values::default() };
            }
            Stage::Full => values.set(&options::FULL, true),
            Stage::Daily | Stage::Own => {}
        }
    }

    fn summary(&self) -> Vec<Text> {
        let mut parts = words::stage(self.setup().stage);
        parts.push(VALUE.with(&[&self.position().value()]));
        parts
    }

    fn standing(progress: &Progress) -> Text {
        results::standing(progress)
    }

    fn table_title(table: &str) -> Text {
        results::table_title(table)
    }

    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect) {
        scene::preview(game, canvas, area);
    }
}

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
use std::time::Duration;

use input::{Act, AutoRun, Insight, Motion};
use ratatui::layout::Rect;
use rules::campaign::{Award, Level, Progress, Stage};
use rules::position::Position;
use rules::round::{Advice, Setup, Slip};
use rules::web::{Id, Web};
use rules::{generator, solver};
use screens::map::Map;
use screens::picker::Picker;
use serde::{Deserialize, Serialize};
use view::places::Places;
use view::words;

use crate::contract::{Achievement, Deal, Game, Info, Opened, Outcome, Page, Question};
use crate::kit::cancel::Cancel;
use crate::kit::history::History;
use crate::kit::timeline::{Timeline, Travel};
use crate::screen::context::Context;
use crate::screen::{Event, Flow, Inbox};
use crate::store::save::Marks;
use crate::text::{Lang, Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::form::Values;

type Sitting = crate::contract::Sitting<Bloodweb>;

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
    inbox: Inbox<input::Showing>,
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
            inbox: Inbox::default(),
            motion: None,
            is_auto_bought: false,
        }
    }

    fn on_own_web(web: Web, cancel: Cancel) -> Result<Self, Text> {
        if Position::opening(&web).is_over(&web) {
            return Err(NO_FIRST_MOVE);
        }
        let best = solver::solve(&web, Position::opening(&web), cancel);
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
    type Advice = Advice;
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
                Ok([web]) => Opened::Game(Self::on_own_web(web, Cancel::NEVER)?),
                Err(webs) => Opened::Screen(Box::new(Picker::new(webs))),
            })
        })
    }

    fn run(command: commands::Command, lang: Lang) -> anyhow::Result<()> {
        commands::run(command, lang)
    }

    fn handle(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        self.respond(event, sitting, cx)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting, cx: &Context) {
        self.draw_scene(canvas, area, sitting, cx.now);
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

    fn cancel(&mut self, _: &mut Sitting) {
        self.auto_run = None;
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.history
    }

    fn timeline_mut(&mut self) -> &mut dyn Timeline {
        &mut self.history
    }

    fn travelled(&mut self, travel: Travel) {
        let purchase = match travel {
            Travel::Restart => return *self = Self::new(self.history.clone()),
            Travel::Undo => self.history.undone(),
            Travel::Redo | Travel::Seek(_) => self.history.moves().last(),
        };
        self.cursor = purchase.and_then(|&id| self.web().index_of(id)).unwrap_or(self.cursor);
        self.start_afresh();
    }

    fn question(&self, _: Marks) -> Question<Advice> {
        let (setup, moves) = (self.setup().clone(), self.history.moves().to_vec());
        Question::open(move |cancel| setup.advise(&moves, cancel).ok_or(input::SOLD_OUT))
    }

    fn take_advice(&mut self, advice: Advice, _: &mut Sitting, _: &mut Context) {
        self.cursor = advice.node;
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

    fn ranking_title(table: &str) -> Text {
        results::ranking_title(table)
    }

    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect) {
        scene::preview(game, canvas, area);
    }
}

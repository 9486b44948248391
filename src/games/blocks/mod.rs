//! The block puzzle: place three pieces at a time, and clear full rows and columns.

mod commands;
pub mod generator;
mod options;
mod progress;
pub mod rules;
mod screen;
pub mod solver;
mod view;

use std::time::Duration;

use options::Variant;
use progress::{OwnScore, Progress};
use ratatui::layout::Rect;
use rules::moves::{Placement, Play};
use rules::{Outlook, State};
use screen::actions::Act;
use screen::coach::{self, Activity};
use screen::grip;
use screen::sweep::Sweep;
use serde::{Deserialize, Serialize};

use crate::contract::{Achievement, Deal, Game, Info, Outcome, Question};
use crate::kit::timeline::{Timeline, Travel};
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::store::records::{Score, Verdict};
use crate::store::save::Marks;
use crate::text::format::thousands;
use crate::text::{Lang, Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;

type Sitting = crate::contract::Sitting<Blocks>;

type History = crate::kit::history::History<State>;

texts! {
    POINTS = "{0} {0|point|points}", "{0}점";
    GAME_OVER = "Out of room: {0}", "게임 종료: {0}";
    SHARE = "{0} in {1}", "{1} {0}";
    TOTALS = "{0} {0|piece|pieces} placed, {1} {1|line|lines} cleared.", "블록 {0}개를 놓고 {1}줄을 지웠습니다.";
    POSSIBLE = "There was a way to place the last hand.", "마지막 블록 세 개를 모두 놓는 방법이 있었습니다.";
    PLAY_AGAIN = "Play again", "한 판 더";
}

static INFO: Info = Info {
    id: "blocks",
    title: Text::new("Block puzzle", "블록 퍼즐"),
    tagline: Text::new("Fit the pieces, clear the lines", "블록을 끼워 맞춰 줄을 지우세요"),
    how_to_play: &[
        Text::new(
            "Place all three pieces on the board to get three more.",
            "블록 세 개를 판에 모두 놓으면 새 블록이 나옵니다.",
        ),
        Text::new(
            "A full row or column clears. Several at once score more.",
            "가로나 세로 한 줄을 채우면 지워집니다. 한 번에 많이 지울수록 고득점!",
        ),
        Text::new(
            "The game ends when no piece fits.",
            "놓을 수 있는 블록이 없으면 게임이 끝납니다.",
        ),
        Text::new(
            "In Fair, every hand fits in some order, and lines earn tools.",
            "페어 모드에서는 늘 놓을 방법이 있고, 줄을 지우면 아이템을 얻습니다.",
        ),
    ],
    options: &[options::MODE, options::SIZE],
    settings: &[],
    examples: "\
madang blocks                              go on with your game, or start one
madang blocks --mode classic --size 8      random deals on the small board
madang blocks autoplay --games 5 --json    see how long the solver lasts",
    real_time: false,
    shows_clock: false,
    replay_step: Duration::from_millis(500),
};

pub struct Blocks {
    history: History,
    /// `None` when no piece fits, however it is turned.
    held: Option<Placement>,
    is_dragging: bool,
    activity: Activity,
    sweep: Option<Sweep>,
    solver_has_played: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    history: History,
    held: Option<Placement>,
}

impl Blocks {
    /// A held piece that makes no sense is picked up anew, since it is no part of the game.
    fn new(history: History, held: Option<Placement>) -> Self {
        let state = history.state();
        let first = grip::pick_up_next(state, grip::focus(state, None));
        Self {
            held: first.and(held.filter(|&held| grip::is_on_board(state, held)).or(first)),
            history,
            is_dragging: false,
            activity: Activity::default(),
            sweep: None,
            solver_has_played: false,
        }
    }

    fn state(&self) -> &State {
        self.history.state()
    }

    fn variant(&self) -> Variant {
        Variant { mode: self.history.setup().mode, size: self.history.setup().size }
    }

    fn is_over(&self) -> bool {
        self.state().outlook() == Outlook::Over
    }

    fn points(&self) -> Text {
        POINTS.with(&[&thousands(self.state().score)])
    }
}

impl Game for Blocks {
    const INFO: &'static Info = &INFO;
    const ACHIEVEMENTS: &'static [Achievement<Self>] = progress::ACHIEVEMENTS;

    type Action = Act;
    type Saved = Saved;
    type Progress = Progress;
    type Details = Option<OwnScore>;
    type Advice = Play;
    type Command = commands::Command;

    fn deal(deal: &mut Deal, _: &Progress) -> Result<Self, Text> {
        let Variant { mode, size } = Variant::chosen(&deal.options);
        let history = History::new(generator::setup(mode, size, deal.seed)).map_err(Text::plain)?;
        Ok(Self::new(history, None))
    }

    fn resume(saved: Saved) -> Result<Self, Text> {
        Ok(Self::new(saved.history, saved.held))
    }

    fn save(&self) -> Saved {
        Saved { history: self.history.clone(), held: self.held }
    }

    fn run(command: Self::Command, lang: Lang) -> anyhow::Result<()> {
        commands::run(command, lang)
    }

    fn handle(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        self.on_event(event, sitting, cx);
        Flow::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting, cx: &Context) {
        view::draw(self, canvas, area, sitting, cx);
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        self.prompts()
    }

    fn menu(&self) -> Vec<(Act, Text)> {
        Vec::from_iter(self.offer())
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        let due = if let Activity::Watching(watch) = &self.activity { watch.due } else { None };
        due.into_iter().chain(self.sweep.as_ref().map(Sweep::next_frame)).min()
    }

    fn can_cancel(&self) -> bool {
        self.is_dragging || matches!(self.activity, Activity::Watching(_))
    }

    fn cancel(&mut self, sitting: &mut Sitting) {
        if !matches!(self.activity, Activity::Playing) {
            self.take_over(sitting);
        }
        self.is_dragging = false;
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.history
    }

    fn timeline_mut(&mut self) -> &mut dyn Timeline {
        &mut self.history
    }

    fn travelled(&mut self, travel: Travel) {
        self.arrive(travel);
    }

    fn question(&self, _: Marks) -> Question<Play> {
        let state = self.state().clone();
        Question::open(move |_| solver::advise(&state).ok_or(coach::NO_MOVE))
    }

    fn take_advice(&mut self, play: Play, _: &mut Sitting, cx: &mut Context) {
        self.show_advice(play, cx.now);
    }

    fn outcome(&self, _: Duration) -> Option<Outcome<Self::Details>> {
        self.is_over().then(|| {
            let (state, variant) = (self.state(), self.variant());
            let own = OwnScore { table: variant.table(), score: state.score };
            Outcome {
                verdict: Verdict::Finished,
                stars: None,
                headline: GAME_OVER.with(&[&self.points()]),
                lines: vec![
                    TOTALS.with(&[&thousands(state.pieces), &thousands(state.lines)]),
                    if self.could_have_survived() { POSSIBLE } else { coach::IMPOSSIBLE },
                ],
                share: SHARE.with(&[&self.points(), &variant.title()]),
                ranking: Some(variant.table()),
                score: Score::Points(state.score),
                details: (!self.solver_has_played).then_some(own),
                next: PLAY_AGAIN,
            }
        })
    }

    fn advance(progress: &mut Progress, details: Option<OwnScore>) {
        if let Some(own) = details {
            progress.record(own);
        }
    }

    fn summary(&self) -> Vec<Text> {
        vec![self.variant().title(), self.points()]
    }

    fn standing(progress: &Progress) -> Text {
        progress.standing()
    }

    fn ranking_title(table: &str) -> Text {
        let variant = Variant::ALL.into_iter().find(|variant| variant.table() == table);
        variant.map_or_else(|| Text::plain(table), Variant::title)
    }

    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect) {
        view::preview::draw(game.map(Self::state), canvas, area);
    }
}

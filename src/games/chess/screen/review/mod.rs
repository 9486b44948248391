//! The review of a finished game: every position is analysed, and the worst moves are shown.

mod analysis;
mod draw;

use analysis::News;
use ratatui::layout::Rect;

use super::{actions, decisions};
use crate::games::chess::options;
use crate::games::chess::review::Fault;
use crate::games::chess::rules::{Color, Move, Opponent, Sheet};
use crate::games::chess::solver::Analysis;
use crate::games::chess::view::moves::MOVE;
use crate::games::chess::view::wording;
use crate::screen::context::Context;
use crate::screen::dialog::{CANCEL, Dialog};
use crate::screen::jobs::Job;
use crate::screen::labels::BACK;
use crate::screen::{Event, Flow, Screen};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;

texts! {
    TRY_AGAIN = "Try again from here", "여기서 다시 두기";
    SLIPS = "Mistakes", "실수 찾기";
    NO_MOVES = "There are no moves to review", "복기할 수가 없습니다";
    NO_MORE = "No more mistakes that way", "더는 실수가 없습니다";
}

actions! {
    pub enum Act {
        Left => Binding::like(&common::LEFT, Text::new("The move before", "이전 수")),
        Right => Binding::like(&common::RIGHT, Text::new("The move after", "다음 수")),
        Up => Binding::like(&common::UP, Text::new("The mistake before", "이전 실수")),
        Down => Binding::like(&common::DOWN, Text::new("The next mistake", "다음 실수")),
        Earlier => actions::EARLIER,
        Later => actions::LATER,
        First => common::FIRST,
        Last => common::LAST,
        Confirm => Binding::like(&common::CONFIRM, TRY_AGAIN),
        Flip => actions::FLIP,
        Back => common::BACK,
    }
}

/// The game to review.
pub struct Subject {
    pub sheet: Sheet,
    pub chess960: bool,
    /// White's and Black's.
    pub names: [Text; 2],
    /// The side that the player had, if just one.
    pub player: Option<Color>,
    /// For trying a position again.
    pub opponent: Opponent,
    pub near: Color,
}

pub struct Review {
    sheet: Sheet,
    chess960: bool,
    names: [Text; 2],
    player: Option<Color>,
    opponent: Opponent,
    near: Color,
    shown: usize,
    /// Of each position from the start, as far as the job has come.
    analyses: Vec<Analysis>,
    job: Job<News>,
}

impl Review {
    pub fn open(subject: Subject, cx: &mut Context) -> Result<Flow, Text> {
        let Subject { sheet, chess960, names, player, opponent, near } = subject;
        if sheet.plies() == 0 {
            return Err(NO_MOVES);
        }
        let program = options::program(&cx.setting_values(), &options::REVIEWER);
        let to_analyse = sheet.clone();
        let job = cx.spawn(move |worker| analysis::run(&to_analyse, chess960, program, worker));
        let (shown, analyses) = Default::default();
        Ok(Flow::push(Self {
            sheet,
            chess960,
            names,
            player,
            opponent,
            near,
            shown,
            analyses,
            job,
        }))
    }

    fn is_complete(&self) -> bool {
        self.analyses.len() > self.sheet.plies()
    }

    /// What was wrong with the move of this index, once both its sides are analysed.
    fn fault(&self, ply: usize) -> Option<Fault> {
        Fault::of(
            self.sheet.entries().get(ply)?.step,
            self.analyses.get(ply)?,
            self.analyses.get(ply + 1)?,
        )
    }

    /// The move on the board if it was a fault: its index, how bad it was, and the better line.
    fn lesson(&self) -> Option<(usize, Fault, &[Move])> {
        let ply = self.shown.checked_sub(1)?;
        Some((ply, self.fault(ply)?, &self.analyses.get(ply)?.line))
    }

    fn go_to_fault(&mut self, mut plies: impl Iterator<Item = usize>, cx: &mut Context) {
        match plies.find(|ply| self.fault(*ply).is_some()) {
            Some(ply) => self.shown = ply + 1,
            None => cx.refuse(NO_MORE),
        }
    }

    /// From the player's last turn, or with no one player from before a fault on the board.
    fn try_again(&self, cx: &mut Context) -> Flow {
        let here = self.sheet.position(self.shown);
        let is_over = here.move_count() == 0;
        let plies_back = match self.player {
            Some(side) if here.turn() == side => 2 * usize::from(is_over),
            Some(_) => 1,
            None => usize::from(is_over || self.lesson().is_some()),
        };
        let position = self.sheet.position(self.shown.saturating_sub(plies_back));
        decisions::practise(position, self.chess960, self.opponent, cx).unwrap_or_else(|reason| {
            cx.refuse(reason);
            Flow::Stay
        })
    }

    fn hear_news(&mut self) -> Flow {
        while let Some(news) = self.job.poll() {
            match news {
                News::Analysed(analysis) => self.analyses.push(analysis),
                News::EngineFailed(message) => return Flow::push(Dialog::failure(message)),
                News::Done => {}
            }
        }
        Flow::Stay
    }
}

impl Screen for Review {
    type Action = Act;

    fn title(&self) -> Text {
        wording::REVIEW
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        self.draw_all(canvas, area);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let (shown, plies) = (self.shown, self.sheet.plies());
        match event {
            Event::Tick | Event::Shown => return self.hear_news(),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Act(Act::Confirm) => return self.try_again(cx),
            Event::Act(Act::Left | Act::Earlier) => self.shown = shown.saturating_sub(1),
            Event::Act(Act::Right | Act::Later) => self.shown += 1,
            Event::Act(Act::First) => self.shown = 0,
            Event::Act(Act::Last) => self.shown = plies,
            Event::Act(Act::Up) => self.go_to_fault((0..shown.saturating_sub(1)).rev(), cx),
            Event::Act(Act::Down) => self.go_to_fault(shown..plies, cx),
            Event::Act(Act::Flip) => self.near = !self.near,
            Event::Pointer(pointer) => {
                self.shown =
                    pointer.clicked(MOVE).unwrap_or(shown.saturating_add_signed(pointer.wheel()));
            }
            _ => {}
        }
        self.shown = self.shown.min(plies);
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group([Act::Left, Act::Right], wording::STEP),
            Prompt::group([Act::Up, Act::Down], SLIPS),
            Prompt::new(Act::Confirm, TRY_AGAIN),
            Prompt::new(Act::Back, if self.is_complete() { BACK } else { CANCEL }),
        ]
    }
}

//! The review of a game: every position is analysed, and the faults are marked and explained.

mod analysis;
mod draw;
mod lesson;

use analysis::News;
use lesson::Lesson;
use ratatui::layout::Rect;

use super::{actions, decisions};
use crate::games::chess::pgn::Record;
use crate::games::chess::review::Report;
use crate::games::chess::rules::{Color, Opponent};
use crate::games::chess::view::board::Effects;
use crate::games::chess::view::moves::MOVE;
use crate::games::chess::view::wording;
use crate::games::chess::{annotation, options};
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::jobs::Job;
use crate::screen::labels::BACK;
use crate::screen::{Event, Flow, Inbox, Reply, Screen};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;

texts! {
    LEARN = "Learn from your mistakes", "실수에서 배우기";
    SLIPS = "Mistakes", "실수 찾기";
    NO_MOVES = "There are no moves to review", "복기할 수가 없습니다";
    NO_MORE = "No more mistakes that way", "더는 실수가 없습니다";
    NOT_YET = "That comes once the analysis is done", "분석이 끝난 뒤에 할 수 있습니다";
    FLAWLESS = "There is no mistake to learn from", "배울 만한 실수가 없습니다";
    WHOSE = "Whose mistakes?", "누구의 실수를 볼까요?";
    SIDE = "{0} ({1})", "{0} ({1}개)";
    ANALYSING = "Analysing {0}%", "분석 중 {0}%";
}

const ABOUT: &[Text] = &[
    Text::new(
        "?! ? and ?? mark the moves that give away 6, 10 and 16 points of expected score, out of 100.",
        "?!, ?, ??는 기대 승점을 100점 가운데 6점, 10점, 16점 이상 잃은 수입니다.",
    ),
    Text::new(
        "The analysis board and the export have the marks, reasons and better lines written in.",
        "분석판과 내보낸 PGN에는 기호, 이유, 더 좋은 수순이 함께 적힙니다.",
    ),
];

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
        Learn => Binding::like(&common::CONFIRM, LEARN),
        PlayOn => actions::PLAY_FROM_HERE,
        Analyse => actions::ANALYSE,
        Export => actions::EXPORT_PGN,
        Flip => actions::FLIP,
        Back => common::BACK,
    }
}

/// The game to review.
pub struct Subject {
    pub record: Record,
    /// White's and Black's.
    pub names: [Text; 2],
    /// The side that the player had, if just one.
    pub player: Option<Color>,
    /// For trying a position again.
    pub opponent: Opponent,
    pub near: Color,
    /// Is sent on leaving, if the player has put a mistake right.
    pub on_learning: Option<Reply>,
}

pub struct Review {
    subject: Subject,
    report: Report,
    /// The percentage done, until all is.
    progress: Option<u64>,
    job: Job<News>,
    shown: usize,
    effects: Effects,
    pupil: Inbox<Color>,
    /// How many mistakes a lesson saw put right.
    corrected: Inbox<usize>,
    has_learnt: bool,
}

impl Review {
    pub fn open(subject: Subject, cx: &mut Context) -> Result<Flow, Text> {
        let (sheet, chess960) = (annotation::sheet(&subject.record)?, subject.record.chess960);
        if sheet.plies() == 0 {
            return Err(NO_MOVES);
        }
        let program = options::program(&cx.setting_values(), &options::REVIEWER);
        Ok(Flow::push(Self {
            subject,
            report: Report::new(sheet.clone()),
            progress: Some(0),
            job: cx.spawn(move |worker| analysis::run(&sheet, chess960, program, worker)),
            shown: 0,
            effects: Effects::default(),
            pupil: Inbox::default(),
            corrected: Inbox::default(),
            has_learnt: false,
        }))
    }

    fn act(&mut self, action: Act, cx: &mut Context) -> Result<Flow, Text> {
        let (shown, plies) = (self.shown, self.report.sheet.plies());
        match action {
            Act::Left | Act::Earlier => self.shown = shown.saturating_sub(1),
            Act::Right | Act::Later => self.shown = plies.min(shown + 1),
            Act::First => self.shown = 0,
            Act::Last => self.shown = plies,
            Act::Up => self.go_to_fault((0..shown.saturating_sub(1)).rev())?,
            Act::Down => self.go_to_fault(shown..plies)?,
            Act::Flip => self.subject.near = !self.subject.near,
            Act::Learn => return self.offer_lesson(),
            Act::PlayOn => return self.try_again(cx),
            Act::Analyse => return super::analyse(&self.annotated(cx)?, shown, self.subject.near),
            Act::Export => return Ok(decisions::export(&self.annotated(cx)?, cx)),
            Act::Back => {
                let reply = self.subject.on_learning.take_if(|_| self.has_learnt);
                return Ok(reply.map_or(Flow::Pop, Flow::Reply));
            }
        }
        Ok(Flow::Stay)
    }

    fn go_to_fault(&mut self, mut plies: impl Iterator<Item = usize>) -> Result<(), Text> {
        self.shown = 1 + plies.find(|ply| self.report.fault(*ply).is_some()).ok_or(NO_MORE)?;
        Ok(())
    }

    fn finished(&self) -> Result<&Report, Text> {
        if self.progress.is_none() { Ok(&self.report) } else { Err(NOT_YET) }
    }

    fn annotated(&self, cx: &Context) -> Result<Record, Text> {
        Ok(annotation::annotated(self.subject.record.clone(), self.finished()?, cx.look.lang))
    }

    /// The sides whose mistakes may be the player's own.
    fn pupils(&self) -> Vec<Color> {
        let may_be_player = |side: &Color| self.subject.player.is_none_or(|own| own == *side);
        let has_lessons = |side: &Color| !self.report.lessons(*side).is_empty();
        Color::BOTH.into_iter().filter(may_be_player).filter(has_lessons).collect()
    }

    fn offer_lesson(&self) -> Result<Flow, Text> {
        let report = self.finished()?;
        let offer = |dialog: Dialog, side: &Color| {
            let (name, count) = (&self.subject.names[*side as usize], report.lessons(*side).len());
            dialog.choice(SIDE.with(&[name, &count]), self.pupil.reply(*side))
        };
        match self.pupils()[..] {
            [] => Err(FLAWLESS),
            [only] => Ok(self.lesson(only)),
            ref both => Ok(Flow::push(both.iter().fold(Dialog::new(WHOSE), offer))),
        }
    }

    fn lesson(&self, side: Color) -> Flow {
        Flow::push(Lesson::new(&self.report, side, &self.subject, &self.corrected))
    }

    /// From the player's last turn, or with no one player from before a fault on the board.
    fn try_again(&self, cx: &mut Context) -> Result<Flow, Text> {
        let (sheet, subject) = (&self.report.sheet, &self.subject);
        let here = sheet.position(self.shown);
        let is_over = here.move_count() == 0;
        let is_fault = self.shown > 0 && self.report.fault(self.shown - 1).is_some();
        let plies_back = match subject.player {
            Some(side) if here.turn() == side => 2 * usize::from(is_over),
            Some(_) => 1,
            None => usize::from(is_over || is_fault),
        };
        let position = sheet.position(self.shown.saturating_sub(plies_back));
        decisions::practise(position, subject.record.chess960, subject.opponent, cx)
    }

    fn hear_news(&mut self) -> Flow {
        while let Some(news) = self.job.poll() {
            (self.report.analyses, self.progress) = match news {
                News::Progress(analyses, percent) => (analyses, Some(percent)),
                News::Done(analyses) => (analyses, None),
                News::EngineFailed(message) => return Flow::push(Dialog::failure(message)),
            };
        }
        self.has_learnt |= self.corrected.take().is_some_and(|count| count > 0);
        self.pupil.take().map_or(Flow::Stay, |side| self.lesson(side))
    }
}

impl Screen for Review {
    type Action = Act;

    fn title(&self) -> Text {
        wording::REVIEW
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        self.effects.follow(self.report.sheet.position(self.shown), cx.now);
        self.draw_all(canvas, area);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Tick | Event::Shown | Event::Answered => self.hear_news(),
            Event::Act(action) => self.act(action, cx).unwrap_or_else(|reason| {
                cx.refuse(reason);
                Flow::Stay
            }),
            Event::Pointer(pointer) => {
                let wheeled = self.shown.saturating_add_signed(pointer.wheel());
                let wanted = pointer.clicked(MOVE).unwrap_or(wheeled);
                self.shown = wanted.min(self.report.sheet.plies());
                Flow::Stay
            }
            _ => Flow::Stay,
        }
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        let mut prompts = vec![
            Prompt::group([Act::Left, Act::Right], wording::STEP),
            Prompt::group([Act::Up, Act::Down], SLIPS),
        ];
        if self.progress.is_none() {
            if !self.pupils().is_empty() {
                prompts.push(Prompt::new(Act::Learn, LEARN));
            }
            prompts.push(Prompt::new(Act::Analyse, wording::ANALYSIS));
            prompts.push(Prompt::new(Act::Export, actions::EXPORT));
        }
        prompts.extend([Prompt::new(Act::PlayOn, actions::PLAY_ON), Prompt::new(Act::Back, BACK)]);
        prompts
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        self.progress.map(|percent| ANALYSING.with(&[&percent])).into_iter().collect()
    }

    fn about(&self) -> &'static [Text] {
        ABOUT
    }
}

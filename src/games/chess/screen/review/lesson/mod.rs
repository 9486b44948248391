//! "Learn from your mistakes": one side's mistakes come back as puzzles. Any move that the review
//! would not have marked solves one.

mod draw;

use ratatui::layout::Rect;

use super::{LEARN, Subject};
use crate::games::chess::review::{self, Report, Turn};
use crate::games::chess::rules::{Color, Move, Position};
use crate::games::chess::screen::hand::{Hand, Handled, Reach};
use crate::games::chess::screen::{actions, decisions};
use crate::games::chess::solver::Analysis;
use crate::games::chess::view::board::Effects;
use crate::screen::context::Context;
use crate::screen::jobs::Job;
use crate::screen::{Event, Flow, Inbox, Screen};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::cue::Cue;

texts! {
    SOLUTION = "Show the solution", "정답 보기";
    PLACE = "{0} of {1}", "{0} / {1}";
}

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => common::LEFT,
        Right => common::RIGHT,
        Confirm => common::CONFIRM,
        Next => common::NEXT,
        Previous => common::PREVIOUS,
        Type => actions::TYPE,
        Erase => common::ERASE,
        Solution => Binding::like(&common::HINT, SOLUTION),
        Back => common::BACK,
    }
}

/// The same keys, as the hand knows them.
const FOR_HAND: [(Act, actions::Act); 9] = [
    (Act::Up, actions::Act::Up),
    (Act::Down, actions::Act::Down),
    (Act::Left, actions::Act::Left),
    (Act::Right, actions::Act::Right),
    (Act::Confirm, actions::Act::Confirm),
    (Act::Next, actions::Act::Next),
    (Act::Previous, actions::Act::Previous),
    (Act::Type, actions::Act::Type),
    (Act::Erase, actions::Act::Erase),
];

enum Phase {
    /// With the last try that failed, and the analysis after it.
    Asking(Option<(Move, Analysis)>),
    Judging(Move, Job<Analysis>),
    /// A good line, and how many of its moves are on the board.
    Answered(Vec<Move>, usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Grade {
    Found,
    Shown,
}

pub struct Lesson {
    report: Report,
    side: Color,
    chess960: bool,
    names: [Text; 2],
    /// The plies to put right; there is at least one.
    mistakes: Vec<usize>,
    current: usize,
    grades: Vec<Grade>,
    phase: Phase,
    hand: Hand,
    effects: Effects,
    refusal: Option<Text>,
    promotion: Inbox<Move>,
    corrected: Inbox<usize>,
}

impl Lesson {
    pub fn new(report: &Report, side: Color, subject: &Subject, corrected: &Inbox<usize>) -> Self {
        let mut lesson = Self {
            report: report.clone(),
            side,
            chess960: subject.record.chess960,
            names: subject.names.clone(),
            mistakes: report.lessons(side),
            current: 0,
            grades: Vec::new(),
            phase: Phase::Asking(None),
            hand: Hand::new(report.sheet.position(0), side),
            effects: Effects::default(),
            refusal: None,
            promotion: Inbox::default(),
            corrected: corrected.clone(),
        };
        lesson.ask(0);
        lesson
    }

    fn ask(&mut self, index: usize) {
        (self.current, self.phase) = (index, Phase::Asking(None));
        self.hand.cursor = self.mistake().step.from;
    }

    fn mistake(&self) -> Turn<'_> {
        self.report.turn(self.mistakes[self.current]).expect("a marked move has been analysed")
    }

    /// The moves on the board since the mistake's position.
    fn played(&self) -> &[Move] {
        match &self.phase {
            Phase::Asking(_) => &[],
            Phase::Judging(step, _) => std::slice::from_ref(step),
            Phase::Answered(line, shown) => &line[..*shown],
        }
    }

    fn position(&self) -> Position {
        self.played().iter().fold(*self.mistake().position, |position, step| position.after(*step))
    }

    fn reach(&self) -> Reach {
        let position = *self.mistake().position;
        Reach { position, side: self.side, near: self.side, chess960: self.chess960 }
    }

    fn found(&self) -> usize {
        self.grades.iter().filter(|grade| **grade == Grade::Found).count()
    }

    fn is_last(&self) -> bool {
        self.current + 1 == self.mistakes.len()
    }

    fn leave(&self) -> Flow {
        Flow::Reply(self.corrected.reply(self.found()))
    }

    fn respond(&mut self, event: Event<Act>, cx: &mut Context) -> Result<Flow, Text> {
        let (reach, is_last) = (self.reach(), self.is_last());
        match (event, &mut self.phase) {
            (Event::Act(Act::Back), _) if self.hand.is_busy() => self.hand.let_go(),
            (Event::Act(Act::Back), _) => return Ok(self.leave()),
            (_, Phase::Judging(step, job)) => {
                if let Some((step, after)) = job.poll().map(|after| (*step, after)) {
                    self.judge(step, after, cx);
                }
            }
            (Event::Act(action), Phase::Answered(line, shown)) => match action {
                Act::Left => *shown = shown.saturating_sub(1),
                Act::Right => *shown = line.len().min(*shown + 1),
                Act::Confirm if is_last => return Ok(self.leave()),
                Act::Confirm => self.ask(self.current + 1),
                _ => {}
            },
            (_, Phase::Answered(..)) => {}
            (Event::Act(Act::Solution), _) => {
                self.answer(self.mistake().before.line.clone(), Grade::Shown);
            }
            (Event::Act(action), _) => {
                let for_hand = FOR_HAND.iter().find(|pair| pair.0 == action);
                let handled = for_hand.map_or(Ok(None), |pair| self.hand.act(pair.1, reach));
                return self.carry_out(handled, cx);
            }
            (Event::Pointer(pointer), _) => {
                let handled = self.hand.point(pointer, reach);
                return self.carry_out(handled, cx);
            }
            (Event::Answered, _) if let Some(step) = self.promotion.take() => {
                self.attempt(step, cx)
            }
            (other, _) => self.hand.hear_text(&other),
        }
        Ok(Flow::Stay)
    }

    fn carry_out(&mut self, handled: Handled, cx: &mut Context) -> Result<Flow, Text> {
        let Some(intent) = handled? else { return Ok(Flow::Stay) };
        match intent.moves(self.mistake().position)?[..] {
            [only] => self.attempt(only, cx),
            ref all => return Ok(decisions::ask_promotion(all, |step| self.promotion.reply(step))),
        }
        Ok(Flow::Stay)
    }

    fn attempt(&mut self, step: Move, cx: &mut Context) {
        self.hand.let_go();
        let mistake = self.mistake();
        if mistake.best() == Some(step) {
            cx.play(Cue::Collect);
            self.answer(mistake.before.line.clone(), Grade::Found);
        } else if step == mistake.step {
            self.judge(step, mistake.after.clone(), cx);
        } else if let Some(mut trail) = self.report.sheet.trails().nth(self.mistakes[self.current])
        {
            trail.push(step);
            let job = cx.spawn(move |worker| review::look_at(&trail, worker.cancel()));
            self.phase = Phase::Judging(step, job);
        }
    }

    fn judge(&mut self, step: Move, after: Analysis, cx: &mut Context) {
        let tried = Turn { step, after: &after, ..self.mistake() };
        if tried.fault().is_some() {
            cx.play(Cue::Refuse);
            (self.hand.cursor, self.phase) = (step.from, Phase::Asking(Some((step, after))));
        } else {
            cx.play(Cue::Collect);
            self.answer(tried.line_played(), Grade::Found);
        }
    }

    fn answer(&mut self, line: Vec<Move>, grade: Grade) {
        self.hand.let_go();
        self.grades.push(grade);
        self.phase = Phase::Answered(line, 1);
    }
}

impl Screen for Lesson {
    type Action = Act;

    fn title(&self) -> Text {
        LEARN
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        self.effects.follow(&self.position(), cx.now);
        self.draw_all(canvas, area);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let (before, is_key) = (self.hand.selected, matches!(event, Event::Act(_)));
        let flow = self.respond(event, cx);
        if is_key || before != self.hand.selected || flow.is_err() {
            self.refusal = flow.as_ref().err().cloned();
        }
        flow.unwrap_or_else(|_| {
            cx.play(Cue::Refuse);
            Flow::Stay
        })
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        self.prompts()
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        vec![PLACE.with(&[&(self.current + 1), &self.mistakes.len()])]
    }

    fn wants_char(&self, _: char) -> bool {
        self.hand.typing.is_some()
    }
}

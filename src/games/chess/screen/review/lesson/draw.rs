//! Draws a lesson: the position, the list of mistakes, and what the last try came to.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Act, FOR_HAND, Grade, Lesson, Phase, SOLUTION};
use crate::games::chess::review::{Fault, Reason, Turn, line_label};
use crate::games::chess::rules::Move;
use crate::games::chess::screen::draw::draw_paragraphs;
use crate::games::chess::screen::review::draw::{better, explain, first_moves, style};
use crate::games::chess::view::board::Board;
use crate::games::chess::view::player::Player;
use crate::games::chess::view::{Stage, moves, wording};
use crate::screen::labels::BACK;
use crate::text::{Text, format, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Hue, Theme};
use crate::ui::{glyph, layout};

texts! {
    MISTAKES = "Mistakes", "실수";
    PLAYED = "{0} was played here.", "실전에서는 {0}";
    FIND = "Find a better move for {0}.", "{0}의 더 좋은 수를 찾아보세요.";
    JUDGING = "Looking at {0}...", "{0} 살펴보는 중...";
    SAME = "That is the move of the game.", "실전에서 둔 바로 그 수입니다.";
    WRONG = "{0} is not it. Try again.", "{0}도 아쉽습니다. 다시 해 보세요.";
    RIGHT = "Right: that is the best move.", "정답! 최선의 수입니다.";
    GOOD = "Good. The best was {0}.", "좋은 수입니다. 최선은 {0}";
    THE_BEST = "The best move was {0}.", "최선의 수는 {0}";
    TALLY = "You put {0} of {1} right.", "{1}개 중 {0}개를 바로잡았습니다.";
    FOUND = "Found", "찾음";
    SHOWN = "Shown", "정답 봄";
    NEXT = "Next mistake", "다음 실수";
    DONE = "Back to the review", "복기로 돌아가기";
}

impl Lesson {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, area: Rect) {
        let (stage, mut sheet) = (Stage::new(area), self.report.sheet.clone());
        let earlier = self.report.sheet.entries().iter().take(self.mistakes[self.current]);
        sheet.follow(earlier.map(|entry| entry.step).chain(self.played().iter().copied()));
        let (plies, last_move) = (sheet.plies(), sheet.entries().last().map(|entry| entry.step));
        let mut board = Board::new(&self.position(), self.side, last_move);
        board.effects = Some(&self.effects);
        if matches!(self.phase, Phase::Asking(_)) {
            board.mistake = Some(self.mistake().step);
            self.hand.show_on(&mut board, self.reach());
        }
        board.draw(canvas, stage.board, stage.scale);
        for (side, row) in [(!self.side, stage.far_player), (self.side, stage.near_player)] {
            let (name, is_to_move) =
                (self.names[side as usize].clone(), side == self.position().turn());
            Player { side, name, time: None, is_to_move }.draw(canvas, row, &sheet, plies);
        }
        let rows = self.mistakes.len().min(usize::from(stage.side.height / 6)) as u16;
        let (list, rest) = layout::split_top(stage.side, rows + 2);
        let (game, notes) = layout::split_bottom(rest, 9);
        self.draw_list(canvas, list);
        moves::draw(canvas, game, &sheet, plies, &|_| None);
        let notes = self.hand.draw_typing(canvas, layout::inset(notes, 1, 0));
        draw_paragraphs(canvas, notes, &self.notes(&canvas.look.theme));
    }

    pub(super) fn prompts(&self) -> Vec<Prompt<Act>> {
        let own = |of_hand| FOR_HAND.iter().find(|pair| pair.1 == of_hand).map(|pair| pair.0);
        let mut prompts = match self.phase {
            Phase::Asking(_) => self.hand.prompts().into_iter().map(|it| it.map(own)).collect(),
            Phase::Judging(..) => Vec::new(),
            Phase::Answered(..) => vec![
                Prompt::new(Act::Confirm, if self.is_last() { DONE } else { NEXT }),
                Prompt::group([Act::Left, Act::Right], wording::STEP),
            ],
        };
        if matches!(self.phase, Phase::Asking(_)) && !self.hand.is_busy() {
            prompts.push(Prompt::new(Act::Solution, SOLUTION));
        }
        prompts.push(Prompt::new(Act::Back, BACK));
        prompts
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let (look, theme) = (canvas.look, &canvas.look.theme);
        let inside = canvas.panel(area, &look.say(MISTAKES), theme.faint);
        let visible = usize::from(inside.height);
        let top = self.current.saturating_sub(visible / 2).min(self.mistakes.len() - visible);
        let turns = self.mistakes.iter().filter_map(|ply| self.report.turn(*ply));
        for (row, (index, turn)) in inside.rows().zip(turns.enumerate().skip(top)) {
            let pointer = if index == self.current { look.glyph(glyph::POINTER) } else { " " };
            let ink = turn.fault().map(|fault| style(fault, theme)).unwrap_or_default();
            let mut line = Line::from(vec![
                Span::styled(format!("{pointer} "), theme.accent),
                Span::styled(format::pad(&marked(&turn), 16), ink),
            ]);
            line.extend(self.grades.get(index).map(|grade| match grade {
                Grade::Found => look.span(FOUND, theme.good),
                Grade::Shown => look.span(SHOWN, theme.dim),
            }));
            canvas.line_shortened(row, line);
        }
    }

    fn notes(&self, theme: &Theme) -> Vec<(Text, Style)> {
        let mistake = self.mistake();
        let name = |step: Move| line_label(*mistake.position, &[step]);
        let mut notes = match &self.phase {
            Phase::Asking(None) => vec![
                (PLAYED.with(&[&marked(&mistake)]), theme.base),
                (FIND.with(&[&self.side.name()]), theme.strong),
            ],
            Phase::Asking(Some((step, after))) => {
                let verdict =
                    if *step == mistake.step { SAME } else { WRONG.with(&[&name(*step)]) };
                let mut notes = vec![(verdict, theme.ink(Hue::Orange))];
                // To name a missed chance would give the solution away.
                let reason = Reason::of(&Turn { step: *step, after, ..mistake });
                if reason.proof.first() == Some(step) {
                    notes.extend(explain(&reason, mistake.position, theme));
                }
                notes
            }
            Phase::Judging(step, _) => vec![(JUDGING.with(&[&name(*step)]), theme.dim)],
            Phase::Answered(line, _) => self.solution(line, theme),
        };
        notes.extend(self.refusal.clone().map(|reason| (reason, theme.ink(Hue::Orange))));
        notes.extend(self.hand.remark(self.reach()).map(|remark| (remark, theme.dim)));
        notes
    }

    fn solution(&self, line: &[Move], theme: &Theme) -> Vec<(Text, Style)> {
        let mistake = self.mistake();
        let best = line_label(*mistake.position, mistake.best().as_slice());
        let verdict = match self.grades.last() {
            Some(Grade::Found) if line.first() == mistake.best().as_ref() => (RIGHT, theme.good),
            Some(Grade::Found) => (GOOD.with(&[&best]), theme.good),
            _ => (THE_BEST.with(&[&best]), theme.strong),
        };
        let cause = wording::review::cause(&Reason::of(&mistake).cause, self.side);
        let mut notes = vec![
            verdict,
            (Text::plain(first_moves(*mistake.position, line)), better(theme)),
            (Text::join(&[Text::plain(marked(&mistake)), cause], " "), theme.dim),
        ];
        if self.is_last() {
            notes.insert(0, (TALLY.with(&[&self.found(), &self.mistakes.len()]), theme.accent));
        }
        notes
    }
}

/// Such as `14.Nf3??`.
fn marked(turn: &Turn) -> String {
    line_label(*turn.position, &[turn.step]) + turn.fault().map_or("", Fault::suffix)
}

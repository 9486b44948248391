//! Draws a review: the board, the graph, the marked moves and the verdict on the one in view.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::Review;
use crate::games::chess::review::{Fault, Reason, Turn, chances, line_label, score_label};
use crate::games::chess::rules::{Color, Move, Position};
use crate::games::chess::screen::draw::draw_paragraphs;
use crate::games::chess::view::board::Board;
use crate::games::chess::view::player::Player;
use crate::games::chess::view::{Stage, graph, moves, wording};
use crate::text::{Text, format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::theme::{Hue, Theme};

const LINE_PLIES: usize = 5;
const TOTALS_ROWS: u16 = 6;
/// A side as tall as this shows the totals beside every move.
const TALL: u16 = 30;

texts! {
    ACCURACY = "Accuracy", "정확도";
    BEST = "Best move", "최선의 수";
    BETTER = "Better: {0}", "더 좋은 수: {0}";
    BEST_PLAY = "Best play: {0}", "최선의 진행: {0}";
}

impl Review {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, area: Rect) {
        let (stage, theme) = (Stage::new(area), &canvas.look.theme);
        let (sheet, near) = (&self.report.sheet, self.subject.near);
        let turn = self.shown.checked_sub(1).and_then(|ply| self.report.turn(ply));
        let last_move = sheet.leading_to(self.shown).map(|entry| entry.step);
        let board = Board {
            advice: turn.filter(|turn| turn.fault().is_some()).and_then(|turn| turn.best()),
            whites_chances: Some(self.whites_chances(self.shown)),
            effects: Some(&self.effects),
            ..Board::new(sheet.position(self.shown), near, last_move)
        };
        board.draw(canvas, stage.board, stage.scale);
        for (side, row) in [(!near, stage.far_player), (near, stage.near_player)] {
            let accuracy = self.report.accuracy(side).map(|it| Text::plain(format!("{it:.0}%")));
            let name = [self.subject.names[side as usize].clone()].into_iter().chain(accuracy);
            let name = Text::join(&Vec::from_iter(name), "  ");
            Player { side, name, time: None, is_to_move: false }
                .draw(canvas, row, sheet, self.shown);
        }
        let is_tall = stage.side.height >= TALL;
        let (totals, rest) = layout::split_top(stage.side, if is_tall { TOTALS_ROWS } else { 0 });
        let (graph, rest) = layout::split_top(rest, (stage.side.height / 6).min(7) + 1);
        let (list, notes) = layout::split_bottom(rest, 7);
        self.draw_graph(canvas, layout::inset(graph, 1, 0));
        moves::draw(canvas, list, sheet, self.shown, &|ply| {
            self.report.fault(ply).map(|fault| (fault.suffix(), style(fault, theme)))
        });
        let notes = layout::inset(notes, 1, 0);
        if is_tall {
            self.draw_totals(canvas, layout::inset(totals, 1, 0));
        }
        match turn {
            Some(turn) => draw_paragraphs(canvas, notes, &verdict(&turn, theme)),
            None if is_tall => {}
            None => self.draw_totals(canvas, notes),
        }
    }

    fn whites_chances(&self, plies: usize) -> f32 {
        chances(self.report.whites_score(plies).unwrap_or_default())
    }

    /// Under the graph, each mistake and blunder has its mark.
    fn draw_graph(&self, canvas: &mut Canvas, area: Rect) {
        let (plot, marks) = layout::split_bottom(area, 1);
        let positions = self.report.sheet.plies() + 1;
        let swings: Vec<f32> = (0..positions).map(|plies| self.whites_chances(plies)).collect();
        graph::draw(canvas, plot, &swings, self.shown);
        for (fault, mark) in [(Fault::Mistake, "?"), (Fault::Blunder, "??")] {
            for ply in (0..positions).filter(|ply| self.report.fault(*ply) == Some(fault)) {
                let x = marks.x + graph::column(ply + 1, positions, marks.width.into()) as u16;
                let x = x.min(marks.right().saturating_sub(mark.len() as u16));
                canvas.put(x, marks.y, mark, style(fault, &canvas.look.theme).bold());
                canvas.spot(Rect { x, width: mark.len() as u16, ..marks }, moves::MOVE, ply + 1);
            }
        }
    }

    fn draw_totals(&self, canvas: &mut Canvas, area: Rect) {
        let (look, report) = (canvas.look, &self.report);
        let accuracy =
            |side| report.accuracy(side).map_or("-".to_owned(), |it| format!("{it:.0}%"));
        let names = Color::BOTH.map(|side| look.say(side.name()).into_owned());
        let mut rows = vec![
            (String::new(), names, look.theme.dim),
            (look.say(ACCURACY).into_owned(), Color::BOTH.map(accuracy), look.theme.strong),
        ];
        rows.extend(Fault::ALL.map(|fault| {
            let count = |side| report.turns_of(side).filter(|it| it.fault() == Some(fault)).count();
            let label = format!("{} {}", look.say(wording::review::fault(fault)), fault.suffix());
            (label, Color::BOTH.map(|side| count(side).to_string()), style(fault, &look.theme))
        }));
        for (row, (label, [white, black], style)) in area.rows().zip(rows) {
            let text = format!("{}{}{black}", format::pad(&label, 16), format::pad(&white, 8));
            canvas.line(row, Line::styled(text, style));
        }
        if let Some(percent) = self.progress {
            canvas.meter(layout::row(area, TOTALS_ROWS - 1), percent, 100, look.theme.accent);
        }
    }
}

fn verdict(turn: &Turn, theme: &Theme) -> Vec<(Text, Style)> {
    let (before, after) = (*turn.position, turn.position.after(turn.step));
    let score = score_label(after.turn().pick(turn.after.score, -turn.after.score));
    let heading = |suffix: &str, label: Option<Text>| {
        let played = Text::plain(line_label(before, &[turn.step]) + suffix);
        let parts = [Some(played), label, Some(Text::plain(&score))];
        Text::join(&parts.into_iter().flatten().collect::<Vec<_>>(), "  ")
    };
    if let Some(fault) = turn.fault() {
        let reason = Reason::of(turn);
        let name = Some(wording::review::fault(fault));
        let mut notes = vec![(heading(fault.suffix(), name), style(fault, theme).bold())];
        notes.extend(explain(&reason, &before, theme));
        // The proof of a missed chance is the better line itself.
        if reason.proof.first() == Some(&turn.step) {
            notes.push((BETTER.with(&[&first_moves(before, &turn.before.line)]), better(theme)));
        }
        return notes;
    }
    let mut notes = vec![if turn.best() == Some(turn.step) {
        (heading("", Some(BEST)), theme.good)
    } else {
        (heading("", None), theme.strong)
    }];
    if !turn.after.line.is_empty() {
        notes.push((BEST_PLAY.with(&[&first_moves(after, &turn.after.line)]), theme.dim));
    }
    notes
}

/// The cause, and under it the proof.
pub fn explain(reason: &Reason, before: &Position, theme: &Theme) -> [(Text, Style); 2] {
    [
        (wording::review::cause(&reason.cause, before.turn()), theme.base),
        (Text::plain(line_label(*before, &reason.proof)), theme.dim),
    ]
}

pub fn first_moves(position: Position, line: &[Move]) -> String {
    line_label(position, &line[..line.len().min(LINE_PLIES)])
}

pub fn style(fault: Fault, theme: &Theme) -> Style {
    theme.ink([Hue::Cyan, Hue::Orange, Hue::Red][fault as usize])
}

/// As the arrow on the board.
pub fn better(theme: &Theme) -> Style {
    theme.ink(Hue::Purple)
}

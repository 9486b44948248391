//! Draws a review: the board, the graph, the marked moves and the verdict on the one in view.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::Review;
use crate::games::chess::review::{Fault, chances, line_label, score_label};
use crate::games::chess::rules::Color;
use crate::games::chess::screen::draw::draw_paragraphs;
use crate::games::chess::solver::Score;
use crate::games::chess::view::Stage;
use crate::games::chess::view::board::Board;
use crate::games::chess::view::moves::{self, MOVE};
use crate::games::chess::view::player::Player;
use crate::text::{Text, format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Hue, Theme};
use crate::ui::{glyph, layout};

const LINE_PLIES: usize = 6;

texts! {
    WHITES_CHANCES = "White's chances", "백의 형세";
    ANALYSING = "Analysing: {0} of {1}", "분석 중: {0} / {1}";
    INACCURACY = "Inaccuracy", "부정확";
    MISTAKE = "Mistake", "실수";
    BLUNDER = "Blunder", "블런더";
    BEST = "Best move", "최선의 수";
    BETTER = "Better: {0}", "더 좋은 수: {0}";
    BEST_PLAY = "Best play: {0}", "최선의 진행: {0}";
}

impl Review {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, area: Rect) {
        let (stage, sheet, theme) = (Stage::new(area), &self.sheet, &canvas.look.theme);
        let last_move = sheet.leading_to(self.shown).map(|entry| entry.step);
        let advice = self.lesson().and_then(|(.., better)| better.first().copied());
        Board { advice, ..Board::new(sheet.position(self.shown), self.near, last_move) }.draw(
            canvas,
            stage.board,
            stage.scale,
        );
        for (side, row) in [(!self.near, stage.far_player), (self.near, stage.near_player)] {
            let name = self.names[side as usize].clone();
            Player { side, name, time: None, is_to_move: false }
                .draw(canvas, row, sheet, self.shown);
        }
        let (graph, rest) = layout::split_top(stage.side, stage.side.height / 5 + 2);
        let (list, notes) = layout::split_bottom(rest, 5);
        self.draw_graph(canvas, graph);
        moves::draw(canvas, list, sheet, self.shown, &|ply| {
            self.fault(ply).map(|fault| (fault.suffix(), style(fault, theme)))
        });
        let notes = layout::inset(notes, 1, 0);
        if !self.is_complete() {
            let (done, all) = (self.analyses.len(), sheet.plies() + 1);
            let progress = [(ANALYSING.with(&[&done, &all]), theme.dim)];
            draw_paragraphs(canvas, layout::row(notes, 3), &progress);
            canvas.meter(layout::row(notes, 4), done as u64, all as u64, theme.accent);
            draw_paragraphs(canvas, layout::split_top(notes, 3).0, &self.verdict(theme));
        } else if self.shown == 0 {
            self.draw_totals(canvas, notes);
        } else {
            draw_paragraphs(canvas, notes, &self.verdict(theme));
        }
    }

    fn whites_score(&self, plies: usize) -> Option<Score> {
        let score = self.analyses.get(plies)?.score;
        Some(self.sheet.position(plies).turn().pick(score, -score))
    }

    fn draw_graph(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let score = self.whites_score(self.shown).map(score_label).unwrap_or_default();
        let title = format!("{} {score}", look.say(WHITES_CHANCES));
        let inside = layout::inset(canvas.panel(area, title.trim_end(), look.theme.faint), 1, 0);
        let (positions, width) = (self.sheet.plies() + 1, usize::from(inside.width));
        let span = |column: usize| {
            let first = column * positions / width;
            first..((column + 1) * positions / width).max(first + 1)
        };
        let current =
            (0..width).filter(|column| span(*column).contains(&self.shown)).collect::<Vec<_>>();
        for (index, column) in inside.columns().enumerate() {
            let worst = span(index)
                .filter_map(|plies| Some((self.fault(plies.checked_sub(1)?)? as u8, plies)))
                .max();
            let plies = worst.map_or(span(index).end - 1, |(_, plies)| plies);
            let fault = plies.checked_sub(1).and_then(|ply| self.fault(ply));
            if let Some(score) = self.whites_score(plies) {
                let ink = fault.map_or(look.theme.dim, |fault| style(fault, &look.theme));
                canvas.bar(column, chances(score) as u64 + 1, 101, look.theme.surface.patch(ink));
            }
            canvas.spot(column, MOVE, plies);
            if current.get(current.len() / 2) == Some(&index) {
                canvas.put(
                    column.x,
                    column.bottom(),
                    look.glyph(glyph::MORE_ABOVE),
                    look.theme.accent,
                );
            }
        }
    }

    fn draw_totals(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let row = |label: &str, [white, black]: [String; 2]| {
            format!("{}{}{black}", format::pad(label, 16), format::pad(&white, 7))
        };
        let heading = row("", Color::BOTH.map(|side| look.say(side.name()).into_owned()));
        canvas.line(layout::row(area, 0), Line::styled(heading, look.theme.dim));
        for (index, fault) in (1..).zip(Fault::ALL) {
            let counts = Color::BOTH.map(|side| {
                let own =
                    (0..self.sheet.plies()).filter(|ply| self.sheet.position(*ply).turn() == side);
                own.filter(|ply| self.fault(*ply) == Some(fault)).count().to_string()
            });
            let label = format!("{:<2} {}", fault.suffix(), look.say(name(fault)));
            canvas.line(
                layout::row(area, index),
                Line::styled(row(&label, counts), style(fault, &look.theme)),
            );
        }
    }

    fn verdict(&self, theme: &Theme) -> Vec<(Text, Style)> {
        let Some(entry) = self.sheet.leading_to(self.shown) else { return Vec::new() };
        let (before, after) =
            (self.sheet.position(self.shown - 1), self.sheet.position(self.shown));
        let played = line_label(*before, &[entry.step]);
        let heading =
            |suffix, label| Text::join(&[Text::plain(format!("{played}{suffix}")), label], "  ");
        let shortened =
            |position, line: &[_]| line_label(position, &line[..line.len().min(LINE_PLIES)]);
        if let Some((_, fault, better)) = self.lesson() {
            let advice = (BETTER.with(&[&shortened(*before, better)]), theme.ink(Hue::Purple));
            return vec![
                (heading(fault.suffix(), name(fault)), style(fault, theme).bold()),
                advice,
            ];
        }
        let is_best = self
            .analyses
            .get(self.shown - 1)
            .is_some_and(|found| found.line.first() == Some(&entry.step));
        let heading = if is_best {
            (heading("", BEST), theme.good)
        } else {
            (Text::plain(&played), theme.strong)
        };
        let sequel = self.analyses.get(self.shown).filter(|found| !found.line.is_empty());
        let sequel =
            sequel.map(|found| (BEST_PLAY.with(&[&shortened(*after, &found.line)]), theme.dim));
        [heading].into_iter().chain(sequel).collect()
    }
}

fn name(fault: Fault) -> Text {
    [INACCURACY, MISTAKE, BLUNDER][fault as usize].clone()
}

fn style(fault: Fault, theme: &Theme) -> Style {
    theme.ink([Hue::Cyan, Hue::Orange, Hue::Red][fault as usize])
}

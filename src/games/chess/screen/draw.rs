//! Draws the game's screen, and says which keys matter.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::Play;
use super::actions::{self, Act};
use super::hand::Intent;
use crate::games::chess::Sitting;
use crate::games::chess::rules::Move;
use crate::games::chess::view::board::Board;
use crate::games::chess::view::player::Player;
use crate::games::chess::view::{Stage, moves, names, wording};
use crate::text::{Text, format, texts};
use crate::ui::actions::{Prompt, common};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::theme::{Hue, Theme};

texts! {
    YOUR_MOVE = "Your move", "내 차례";
    pub TO_MOVE = "{0} to move", "{0} 차례";
    THINKING = "Thinking...", "생각하는 중...";
    CHECK = "Check!", "체크!";
    FIND_MATE = "{0} to move and mate in {1}", "{0} 차례, {1}수 만에 메이트";
    RIGHT = "That is the way", "정답입니다";
    pub LOOKING_BACK = "Looking back", "지난 수 보는 중";
    pub HINT = "Hint: {0}", "힌트: {0}";
    PREMOVE = "Premove: {0}", "예약한 수: {0}";
    RETURN = "Back to the game", "대국으로";
}

impl Play {
    pub fn draw_all(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting, now: Duration) {
        // A replay hears of no events.
        self.effects.follow(self.contest.sheet().position(self.shown()), now);
        let is_replay = sitting.is_replay;
        let (stage, sheet, shown) =
            (Stage::with_trays(area, canvas.look), self.contest.sheet(), self.shown());
        let mut board = Board::new(
            sheet.position(shown),
            self.near,
            sheet.leading_to(shown).map(|entry| entry.step),
        );
        board.effects = Some(&self.effects);
        if shown == sheet.plies() {
            board.ending = self.contest.ending();
        }
        if !is_replay && !self.is_browsing() {
            self.hand.show_on(&mut board, self.reach());
            board.advice = sitting.hint.advice().copied();
            if let Some(Intent::Between(from, to)) = self.premove {
                board.premove = Some(Move::new(from, to));
            }
        }
        canvas.aside(stage.side);
        board.draw(canvas, stage.board, stage.scale);
        for (side, row) in [(!self.near, stage.far_player), (self.near, stage.near_player)] {
            let is_past = is_replay || (self.looking_at.is_some() && !self.contest.is_live());
            let time = if is_past {
                self.contest.time_noted(side, shown)
            } else {
                self.contest.time_left(side)
            };
            let is_to_move = self.contest.is_live() && self.contest.position().turn() == side;
            let name = names::player(&self.contest, &self.notes, side);
            Player { side, name, time, is_to_move }.draw(canvas, row, sheet, shown);
        }
        let (list, notes) = layout::split_bottom(stage.side, 5);
        moves::draw(canvas, list, sheet, shown, &|_| None);
        self.draw_notes(canvas, layout::inset(notes, 1, 0), sitting);
    }

    fn draw_notes(&self, canvas: &mut Canvas, area: Rect, sitting: &Sitting) {
        let theme = &canvas.look.theme;
        let mut notes = if sitting.is_replay && self.contest.is_live() {
            Vec::new()
        } else {
            vec![self.status(sitting, theme)]
        };
        let area = self.hand.draw_typing(canvas, area);
        notes.extend(self.remarks(sitting, theme));
        draw_paragraphs(canvas, area, &notes);
    }

    fn status(&self, sitting: &Sitting, theme: &Theme) -> (Text, Style) {
        let (contest, turn) = (&self.contest, self.contest.position().turn());
        let text = match contest.moves_to_mate() {
            _ if !contest.is_live() => return (names::result(contest), theme.accent),
            _ if self.looking_at.is_some() => return (LOOKING_BACK, theme.accent),
            Some(_) if contest.is_computers_turn() => return (RIGHT, theme.good),
            _ if self.computer.is_thinking() || sitting.hint.is_thinking() => THINKING,
            Some(moves) => FIND_MATE.with(&[&turn.name(), &moves]),
            None if contest.player() == Some(turn) => YOUR_MOVE,
            None => TO_MOVE.with(&[&turn.name()]),
        };
        if contest.position().is_check() {
            (Text::join(&[CHECK, text], " "), theme.bad)
        } else {
            (text, theme.strong)
        }
    }

    fn remarks(&self, sitting: &Sitting, theme: &Theme) -> Vec<(Text, Style)> {
        let remark = match (&self.refusal, sitting.hint.advice().copied()) {
            (Some(reason), _) => (reason.clone(), theme.ink(Hue::Orange)),
            (_, Some(hint)) => {
                (HINT.with(&[&self.contest.position().san(hint)]), theme.ink(Hue::Purple))
            }
            _ if let Some(remark) = self.hand.remark(self.reach()) => (remark, theme.dim),
            _ if let Some(premove) = &self.premove => {
                (PREMOVE.with(&[&premove.to_string()]), theme.ink(Hue::Blue))
            }
            _ => return Vec::new(),
        };
        vec![remark]
    }

    pub fn prompts(&self) -> Vec<Prompt<Act>> {
        let step = Prompt::group([Act::Left, Act::Right], wording::STEP);
        if !self.contest.is_live() {
            return vec![
                step,
                Prompt::new(Act::Review, wording::REVIEW),
                Prompt::new(Act::Analyse, wording::ANALYSIS),
                Prompt::new(Act::PlayOn, actions::PLAY_ON),
                Prompt::new(Act::Export, actions::EXPORT),
                Prompt::new(Act::Flip, wording::FLIP),
            ];
        }
        if self.contest.is_watched() {
            return vec![step, Prompt::new(Act::Flip, wording::FLIP)];
        } else if self.is_browsing() {
            return vec![step, Prompt::new(Act::Confirm, RETURN)];
        }
        let mut prompts = self.hand.prompts();
        if !self.hand.is_busy() && !self.contest.setup().is_in_club() {
            prompts.push(Prompt::new(Act::Hint, common::HINT.label.clone()));
        }
        prompts
    }
}

/// Wraps each paragraph. They may come from a file, so what does not fit ends in an ellipsis.
pub fn draw_paragraphs(canvas: &mut Canvas, area: Rect, paragraphs: &[(Text, Style)]) {
    let look = canvas.look;
    let wrap = |(text, style): &(Text, Style)| {
        let start: String = look.say(text).chars().take(2 * area.area() as usize).collect();
        let lines = format::wrap(&start, area.width).into_iter().filter(|line| !line.is_empty());
        lines.map(|line| (line, *style)).collect::<Vec<_>>()
    };
    let lines: Vec<(String, Style)> = paragraphs.iter().flat_map(wrap).collect();
    for (index, (row, (line, style))) in area.rows().zip(&lines).enumerate() {
        let is_cut = row.bottom() == area.bottom() && index + 1 < lines.len();
        let line = if is_cut { format::pad(line, area.width + 1) } else { line.clone() };
        canvas.line_shortened(row, Line::styled(line, *style));
    }
}

//! Draws the analysis board, and says which keys matter.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::AnalysisBoard;
use super::adviser::LINES;
use crate::games::chess::pgn::{Evaluation, Record, Remark};
use crate::games::chess::review::{chances, line_label, score_label};
use crate::games::chess::rules::{Color, Place, Ply};
use crate::games::chess::screen::actions::Act;
use crate::games::chess::screen::hand::TYPE;
use crate::games::chess::solver::{MATE, Score};
use crate::games::chess::view::board::Board;
use crate::games::chess::view::player::Player;
use crate::games::chess::view::{Stage, graph, moves, names, wording};
use crate::kit::timeline::Timeline;
use crate::text::{Text, format, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::pointer::Zone;
use crate::ui::theme::Hue;
use crate::ui::{Look, glyph, layout, list};

/// Indexed from the best.
pub const ENGINE_LINE: Zone = Zone("engine-line");
pub const COMMENT: Zone = Zone("comment");

texts! {
    DEPTH = "Engine, depth {0}", "엔진, 깊이 {0}";
    ENGINE = "Engine", "엔진";
    EMPTY = "Move a piece, or paste FEN or PGN. A move in the middle of a line starts a variation.",
        "기물을 움직이거나 FEN, PGN을 붙여 넣으세요. 수순 중간에 다른 수를 두면 변화수가 됩니다.";
    VARIATIONS = "Variations", "변화수";
    PIECES = "Move a piece", "기물 움직이기";
    LEAVE = "Leave the variation", "변화수 나가기";
    MENU = "More", "더 보기";
}

impl AnalysisBoard {
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, is_replay: bool, now: Duration) {
        // A replay hears of no events.
        self.effects.follow(&self.position(), now);
        let (stage, header) = (Stage::new(area), self.study().header());
        self.draw_board(canvas, &stage);
        for (side, row) in [(!self.near, stage.far_player), (self.near, stage.near_player)] {
            let (name, time) = (names::recorded(&header, side), self.clock(side));
            let is_to_move = self.position().turn() == side;
            Player { side, name, time, is_to_move }.draw(
                canvas,
                row,
                &self.sheet,
                self.sheet.plies(),
            );
        }
        canvas.aside(stage.side);
        let mut side = stage.side;
        if !self.is_engine_off && !is_replay {
            let engine;
            (engine, side) = layout::split_top(side, LINES as u16 + 2);
            self.draw_engine(canvas, engine);
        }
        side = self.draw_graph(canvas, side);
        let notes = self.notes(&header, side.width.saturating_sub(4), canvas.look);
        let rows = (notes.len().min(usize::from(side.height) * 2 / 5) as u16)
            + u16::from(self.is_typing());
        let (moves, below) = layout::split_bottom(side, rows);
        self.draw_moves(canvas, moves, &header);
        let below = self.hand.draw_typing(canvas, below);
        list::draw_scrolled(canvas, below, &notes, &mut self.scroll);
        canvas.spot(below, COMMENT, 0);
    }

    pub fn prompts(&self) -> Vec<Prompt<Act>> {
        if self.has_step_back() {
            return self.hand.prompts();
        }
        let has_variations = self.study().alternatives(self.at).len() > 1;
        let mut prompts = vec![Prompt::group([Act::Left, Act::Right], wording::STEP)];
        if has_variations {
            prompts.push(Prompt::group([Act::Up, Act::Down], VARIATIONS));
        } else if self.study().branch(self.at).is_some() {
            prompts.push(Prompt::new(Act::Up, LEAVE));
        }
        prompts.push(Prompt::new(Act::Menu, MENU));
        if self.study().next(Place::START).is_some() {
            prompts.push(Prompt::new(Act::Review, wording::REVIEW));
        }
        let rest = [(Act::Confirm, PIECES), (Act::Type, TYPE), (Act::Engine, ENGINE)];
        prompts.extend(rest.map(|(action, label)| Prompt::new(action, label)));
        prompts
    }

    fn draw_board(&self, canvas: &mut Canvas, stage: &Stage) {
        let (ply, best) = (&self.study()[self.at], self.adviser.lines.first());
        let score = best.map(|best| self.for_white(best.score)).or_else(|| recorded_score(ply));
        let mut board = Board {
            advice: best.and_then(|best| best.line.first().copied()),
            whites_chances: (!self.is_engine_off).then(|| chances(score.unwrap_or(0))),
            effects: Some(&self.effects),
            ..Board::new(&ply.position, self.near, Some(ply.step))
        };
        if self.is_moving || self.hand.selected.is_some() {
            self.hand.show_on(&mut board, self.reach());
        }
        board.draw(canvas, stage.board, stage.scale);
    }

    fn draw_engine(&self, canvas: &mut Canvas, area: Rect) {
        let (look, lines) = (canvas.look, &self.adviser.lines);
        let searched = lines.first().filter(|best| !best.line.is_empty());
        let title = searched.map_or(ENGINE, |best| DEPTH.with(&[&best.depth]));
        let inside = layout::inset(canvas.panel(area, &look.say(title), look.theme.faint), 1, 0);
        for (index, (row, found)) in inside.rows().zip(lines).enumerate() {
            let style =
                if index == 0 { look.theme.ink(Hue::Purple).bold() } else { look.theme.strong };
            let score =
                Span::styled(format!("{:>5} ", score_label(self.for_white(found.score))), style);
            let moves = if found.line.is_empty() {
                look.say(
                    self.study().trail(self.at).ending().map(wording::ending).unwrap_or_default(),
                )
                .into_owned()
            } else {
                line_label(self.position(), &found.line)
            };
            let fitting = format::wrap(&moves, row.width.saturating_sub(6)).swap_remove(0);
            canvas.line_shortened(row, Line::from(vec![score, Span::raw(fitting)]));
            canvas.spot(row, ENGINE_LINE, index);
        }
    }

    /// At the foot of `area`, if the file has evaluations. Returns the rest.
    fn draw_graph(&mut self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (study, revision) = (self.history.state(), self.history.revision());
        let main = || study.line_from(Place::START);
        self.graph.take_if(|(_, made_for)| *made_for != revision);
        let (swings, _) = self.graph.get_or_insert_with(|| {
            let scores: Vec<_> = main().map(|place| recorded_score(&study[place])).collect();
            let held = scores.iter().scan(0, |last, score| {
                *last = score.unwrap_or(*last);
                Some(chances(*last))
            });
            (
                if scores.iter().flatten().count() > 1 { held.collect() } else { Vec::new() },
                revision,
            )
        });
        if swings.is_empty() {
            return area;
        }
        let shared = main().skip(1).zip(self.sheet.entries());
        let shown = shared.take_while(|(place, entry)| study[*place].step == entry.step).count();
        let (rest, foot) = layout::split_bottom(area, (area.height / 6).clamp(2, 6));
        graph::draw(canvas, layout::inset(foot, 1, 0), swings, shown);
        rest
    }

    fn draw_moves(&mut self, canvas: &mut Canvas, area: Rect, header: &Record) {
        let (look, study) = (canvas.look, self.history.state());
        let title = match header.result() {
            "*" => look.say(wording::MOVES).into_owned(),
            result => [&look.say(wording::MOVES), look.glyph(glyph::SEPARATOR), result].concat(),
        };
        let inside = canvas.panel(area, &title, look.theme.faint);
        if study.next(Place::START).is_none() {
            let lines = format::wrap(&look.say(EMPTY), inside.width.saturating_sub(2));
            for (row, line) in layout::inset(inside, 1, 0).rows().zip(lines) {
                canvas.line(row, Line::styled(line, look.theme.dim));
            }
        }
        let inside = moves::draw_opening(canvas, inside, &self.sheet, self.sheet.plies());
        self.notation.draw(canvas, inside, study, self.history.revision(), self.at);
    }

    /// What there is to say of the move on the board, or of the game before its first.
    fn notes(&self, header: &Record, width: u16, look: &Look) -> Vec<Line<'static>> {
        let ply = &self.study()[self.at];
        let mut paragraphs = Vec::new();
        paragraphs.extend(self.refusal.clone().map(|reason| (reason, look.theme.ink(Hue::Orange))));
        paragraphs.extend(self.hand.remark(self.reach()).map(|remark| (remark, look.theme.dim)));
        if self.at == Place::START {
            let tags =
                ["Event", "Site", "Date", "Opening"].iter().filter_map(|name| header.tag(name));
            paragraphs.push((
                Text::plain(tags.collect::<Vec<_>>().join(", ").replace(".??", "")),
                look.theme.dim,
            ));
        }
        for (comments, style) in [(&ply.preface, look.theme.dim), (&ply.comments, Style::new())] {
            paragraphs.push((Text::plain(Remark::of(comments).words), style));
        }
        let wrap = |(text, style): (Text, Style)| {
            let lines = format::wrap(&look.say(text), width).into_iter();
            lines.filter(|line| !line.is_empty()).map(move |line| Line::styled(line, style))
        };
        paragraphs.into_iter().flat_map(wrap).collect()
    }

    /// What the side had left after its last move.
    fn clock(&self, side: Color) -> Option<Duration> {
        let study = self.study();
        let own = |place: &Place| study[*place].position.turn() != side && *place != Place::START;
        let last =
            study.back_from(self.at).find(own).or_else(|| study.line_from(self.at).find(own))?;
        Remark::of(&study[last].comments).clock()
    }

    fn for_white(&self, score: Score) -> Score {
        self.position().turn().pick(score, -score)
    }
}

/// For White.
fn recorded_score(ply: &Ply) -> Option<Score> {
    Some(match Remark::of(&ply.comments).evaluation()? {
        Evaluation::Pawns(pawns) => (100.0 * pawns.clamp(-99.0, 99.0)) as Score,
        Evaluation::Mate(0) => ply.position.turn().pick(-MATE, MATE),
        Evaluation::Mate(moves) => moves.signum() * MATE,
    })
}

//! The figures beside the board: score, combo, tools, and a level's goal and pieces.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::easel::Easel;
use super::tile::Tile;
use super::wording;
use crate::games::blocks::options;
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::cells::Spot;
use crate::games::blocks::rules::course::Course;
use crate::games::blocks::rules::level::Goal;
use crate::games::blocks::rules::piece::Color;
use crate::games::blocks::rules::rewards::{self, POINTS_PER_LEVEL, Scoring, TOP_LEVEL, Tool};
use crate::games::blocks::screen::{Blocks, TOOL, actions};
use crate::screen::context::Context;
use crate::text::{format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::{self, Glyph};
use crate::ui::layout;
use crate::ui::pixels::lettering;
use crate::ui::theme::Hue;

pub const TOOL_ROWS: u16 = 3;
/// The widest label, and the columns between a label and its meter.
const LABEL_WIDTH: u16 = 17;

const HELD: Glyph = Glyph::new("●", "*");
const NOT_HELD: Glyph = Glyph::new("○", ".");
const TIMES: Glyph = Glyph::new("×", "x");
const FUSE: Glyph = Glyph::new("█", "#");
const BURNT: Glyph = Glyph::new("░", ".");

texts! {
    SIZES = "Difficulty {0}", "난이도 {0}";
    STREAK = "{0} in a row", "{0}연속";
    COMBO_LOST = "The combo ended at {0}", "{0}콤보에서 끊겼습니다";
    PIECES_LEFT = "{0} {0|piece|pieces} left", "남은 블록 {0}개";
    WITHIN = "if won in {0}", "조건: {0}개 이내";
}

/// The combo, and a bar for each piece of grace that it has left.
pub fn draw_combo(canvas: &mut Canvas, row: Rect, state: &State, just_lost: Option<u32>) {
    let (look, theme, combo) = (canvas.look, canvas.look.theme, state.combo);
    if let Some(clears) = just_lost {
        return canvas.line(row, look.span(COMBO_LOST.with(&[&clears]), theme.bad));
    }
    let scoring = state.mode.scoring();
    let name = look.say(options::COMBO);
    let (label, style) = match (combo.clears, scoring) {
        (0, _) => (name.into_owned(), theme.dim),
        (clears, Scoring::Streak) => (look.say(STREAK.with(&[&clears])).into_owned(), theme.accent),
        (_, _) => {
            let style = if combo.grace == 1 { theme.bad } else { theme.accent };
            (format!("{name} {}{}", look.glyph(TIMES), combo.multiplier()), style)
        }
    };
    let (label_area, bars) = layout::split_left(row, 13);
    canvas.line_shortened(label_area, Span::styled(label, style));
    let width = (bars.width + 1) / u16::from(scoring.grace().max(1));
    for bar in 0..scoring.grace() {
        let (glyph, style) = if bar < combo.grace { (FUSE, style) } else { (BURNT, theme.faint) };
        canvas.repeat(
            bars.x + u16::from(bar) * width,
            row.y,
            glyph,
            width.saturating_sub(1),
            style,
        );
    }
}

/// The tools and the level, each with how far off the next one is.
pub fn draw_tools(canvas: &mut Canvas, area: Rect, state: &State, cx: &Context) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    for ((row, tool), binding) in
        area.rows().zip(Tool::ALL).zip([&actions::ROTATE, &actions::REFRESH])
    {
        let stock = state.stock(tool);
        let style = if stock > 0 { theme.strong } else { theme.dim };
        let label = Line::from(vec![
            Span::styled(format!("{} ", cx.key_label(binding)), theme.accent),
            Span::styled(format::pad(&look.say(wording::tool(tool)), 8), style),
            Span::styled(look.glyph(HELD).repeat(stock as usize), theme.good),
            Span::styled(look.glyph(NOT_HELD).repeat((tool.cap() - stock) as usize), theme.dim),
        ]);
        let lines = if stock == tool.cap() { tool.price() } else { state.lines % tool.price() };
        draw_gauge(canvas, row, label, (lines.into(), tool.price().into()), theme.good);
        canvas.spot(row, TOOL, tool as usize);
    }
    let level = rewards::level(state.experience);
    let points =
        if level == TOP_LEVEL { POINTS_PER_LEVEL } else { state.experience % POINTS_PER_LEVEL };
    let label = Line::from(vec![Span::raw("  "), look.span(SIZES.with(&[&level]), theme.dim)]);
    let row = layout::row(area, TOOL_ROWS - 1);
    draw_gauge(canvas, row, label, (points, POINTS_PER_LEVEL), theme.ink(Hue::Blue));
}

fn draw_gauge(
    canvas: &mut Canvas,
    row: Rect,
    label: Line,
    (part, whole): (u64, u64),
    style: Style,
) {
    let (label_area, meter) = layout::split_left(row, LABEL_WIDTH);
    canvas.line_shortened(label_area, label);
    canvas.meter(meter, part, whole, style);
}

/// What is left to clear: each kind of target as its tile, with a large count.
pub fn draw_goal(canvas: &mut Canvas, area: Rect, start: &State, state: &State) {
    let counts = |state: &State| {
        let tiles = if state.goal == Some(Goal::Sweep) { state.targets() } else { 0 };
        [state.terrain.gems, state.terrain.frozen(), tiles].map(u128::count_ones)
    };
    let kinds = [Tile::Gem, Tile::ICE, Tile::Silk(Color::Orange)].into_iter().zip(counts(state));
    let wanted = Vec::from_iter(kinds.zip(counts(start)).filter(|(_, at_start)| *at_start > 0));
    let (look, mut rest) = (canvas.look, area);
    let cell = if look.has_pixels() { (2 * area.height - 1).min(10) } else { 4 };
    for ((tile, left), _) in &wanted {
        let own;
        (own, rest) = layout::split_left(rest, area.width / wanted.len() as u16);
        let figure_width = (3 * area.height + 1).min(own.width.saturating_sub(cell + 1));
        let (icon, figure) = layout::split_left(
            layout::centered(own, cell + 1 + figure_width, own.height),
            cell + 1,
        );
        Easel::draw(canvas, icon, |easel| {
            let grid =
                easel.grid(layout::centered(icon, icon.width, cell.div_ceil(2)), cell.into());
            easel.tiles(grid, Spot::default().cell(), *tile);
        });
        match left {
            0 => lettering::headline(canvas, figure, look.glyph(glyph::CHECK), look.theme.good),
            _ => lettering::headline(canvas, figure, &left.to_string(), look.theme.strong),
        }
    }
}

/// The pieces left, and the best stars that are still to be had.
pub fn draw_pieces(canvas: &mut Canvas, area: Rect, game: &Blocks, course: &Course) {
    let (look, theme, state) = (canvas.look, canvas.look.theme, game.state());
    let left = course.limit - state.pieces;
    let style = if left <= 3 && !state.is_won() { theme.bad } else { theme.strong };
    canvas.line(area, look.span(PIECES_LEFT.with(&[&left]), style));
    canvas.meter(layout::row(area, 1), left, course.limit, style);
    let stars = course.stars_for_pieces(state.pieces + u64::from(!state.is_won()));
    let stars = if game.referee.doom.is_some() { 0 } else { stars.min(game.most_stars()) };
    let mut line = vec![wording::stars(stars, look)];
    if let Some(most) = course.star_limits().get(3 - usize::from(stars))
        && !state.is_won()
    {
        line.extend([Span::raw(" "), look.span(WITHIN.with(&[&(most - state.pieces)]), theme.dim)]);
    }
    canvas.line(area, Line::from(line).right_aligned());
}

//! A line chart from zero, with the ends of its two scales written out.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pen::{Pen, Thread};
use crate::text::format::{self, thousands};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::pixels::Point;
use crate::ui::theme::Hue;

pub struct Curve {
    pub points: Vec<(u64, u64)>,
    pub hue: Hue,
}

/// The last curve is drawn thick.
pub fn draw(canvas: &mut Canvas, area: Rect, curves: &[Curve], (right, top): (u64, u64)) {
    let theme = canvas.look.theme;
    let (body, scale) = layout::split_bottom(area, 1);
    let (labels, field) = layout::split_left(body, format::width(&top.to_string()) + 1);
    canvas.line(labels, Line::styled(top.to_string(), theme.dim));
    canvas.line(scale, Line::styled(thousands(right), theme.dim).right_aligned());
    canvas.line(scale, Line::styled("0", theme.dim));

    let room = Point::middle(field, field) * 2.0 - Point::new(1.0, 1.0);
    let point = |(x, y): (u64, u64)| {
        let (across, up) = (x as f32 / right.max(1) as f32, y as f32 / top.max(1) as f32);
        Point::new(0.5 + room.x * across, 0.5 + room.y * (1.0 - up))
    };
    let mut pen = Pen::new(canvas, field);
    for (number, curve) in (1..).zip(curves) {
        let (style, is_last) = (theme.ink(curve.hue), number == curves.len());
        let thickness = if is_last { 1.3 } else { 0.0 };
        let thread = Thread {
            color: style.fg.unwrap_or_default(),
            thickness,
            style,
            letter: is_last.then_some("#"),
        };
        for pair in curve.points.windows(2) {
            pen.line(canvas, point(pair[0]), point(pair[1]), thread);
        }
    }
    pen.finish(canvas);
}

//! Shapes, measured so that they come out the same in every split.

use std::ops::{Add, Mul, Sub};

use ratatui::layout::Rect;

use super::Pixels;
use crate::ui::theme::Paint;

/// A place in square units: a column is one wide and a row two high. In a square picture a unit
/// is a dot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// One unit long, `turns` of a circle clockwise from straight up.
    pub fn heading(turns: f32) -> Self {
        let (sine, cosine) = (turns * std::f32::consts::TAU).sin_cos();
        Self::new(sine, -cosine)
    }

    /// The middle of `cells`, counted from the corner of `area`.
    pub fn middle(cells: Rect, area: Rect) -> Self {
        let from = |start: u16, origin: u16| f32::from(start) - f32::from(origin);
        let x = from(cells.x, area.x) + f32::from(cells.width) / 2.0;
        Self::new(x, from(cells.y, area.y) * 2.0 + f32::from(cells.height))
    }

    /// The column and row of the screen that hold this point of `area`, if it is inside.
    pub fn cell(self, area: Rect) -> Option<(u16, u16)> {
        let (column, row) = (self.x.floor(), (self.y / 2.0).floor());
        let is_inside =
            (0.0..area.width.into()).contains(&column) && (0.0..area.height.into()).contains(&row);
        is_inside.then(|| (area.x + column as u16, area.y + row as u16))
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Pixels {
    /// The dot that holds `point`.
    pub fn dot_at(&self, point: Point) -> (i32, i32) {
        let scale = self.dots_a_unit();
        ((point.x * scale.x).floor() as i32, (point.y * scale.y).floor() as i32)
    }

    /// Paints the dots whose middles `holds`, looking within `reach` of the box around `corners`.
    pub fn shape(
        &mut self,
        corners: &[Point],
        reach: f32,
        paint: impl Paint,
        holds: impl Fn(Point) -> bool,
    ) {
        let (color, scale) = (paint.color(&self.theme), self.dots_a_unit());
        let bound = |pick: fn(i32, i32) -> i32, reach: f32| {
            let dots = corners.iter().map(|corner| self.dot_at(*corner + Point::new(reach, reach)));
            dots.reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))).unwrap_or_default()
        };
        let ((left, top), (right, bottom)) = (bound(i32::min, -reach), bound(i32::max, reach));
        for y in top.max(0)..=bottom.min(self.height - 1) {
            for x in left.max(0)..=right.min(self.width - 1) {
                if holds(Point::new((x as f32 + 0.5) / scale.x, (y as f32 + 0.5) / scale.y)) {
                    self.dots[(y * self.width + x) as usize] = color;
                }
            }
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32, paint: impl Paint) {
        self.shape(&[centre], radius, paint, |at| (at - centre).length() <= radius);
    }

    /// `thickness` goes inwards from `radius`.
    pub fn ring(&mut self, centre: Point, radius: f32, thickness: f32, paint: impl Paint) {
        let band = radius - thickness..=radius;
        self.shape(&[centre], radius, paint, |at| band.contains(&(at - centre).length()));
    }

    /// An unbroken line one dot thin.
    pub fn line(&mut self, from: Point, to: Point, paint: impl Paint) {
        let (color, start, end) = (paint.color(&self.theme), self.dot_at(from), self.dot_at(to));
        let steps = start.0.abs_diff(end.0).max(start.1.abs_diff(end.1)).max(1);
        let along = |from: i32, to: i32, step: u32| {
            from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32
        };
        for step in 0..=steps {
            self.set(along(start.0, end.0, step), along(start.1, end.1, step), color);
        }
    }

    /// A thick line with round ends.
    pub fn stroke(&mut self, from: Point, to: Point, thickness: f32, paint: impl Paint) {
        let span = to - from;
        self.shape(&[from, to], thickness, paint, |at| {
            let share = (at - from).dot(span) / span.dot(span).max(f32::EPSILON);
            (at - from.towards(to, share.clamp(0.0, 1.0))).length() <= thickness / 2.0
        });
    }

    pub fn polygon(&mut self, corners: &[Point], paint: impl Paint) {
        self.shape(corners, 0.0, paint, |at| {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let crosses = |(a, b): &(&Point, &Point)| {
                (a.y > at.y) != (b.y > at.y)
                    && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y)
            };
            edges.filter(crosses).count() % 2 == 1
        });
    }

    /// A shaft `thickness` thick, with a head whose tip is at `to`.
    pub fn arrow(&mut self, from: Point, to: Point, thickness: f32, paint: impl Paint) {
        let ahead = (to - from) * (1.0 / (to - from).length().max(f32::EPSILON));
        let side = Point::new(-ahead.y, ahead.x) * (thickness * 1.6);
        let neck = to - ahead * (thickness * 2.4);
        self.stroke(from, neck, thickness, paint);
        self.polygon(&[to, neck + side, neck - side], paint);
    }

    fn dots_a_unit(&self) -> Point {
        let (across, down) = self.split.dots();
        Point::new(across as f32, down as f32 / 2.0)
    }
}

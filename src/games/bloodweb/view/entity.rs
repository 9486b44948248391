//! The Entity: a darkness that creeps in from the rim, with a face in one corner, and an arm for
//! each node that it will eat.

use std::f32::consts::TAU;

use ratatui::layout::Rect;

use super::art::{self, DREAD, DREAD_DARK, SHADOW};
use super::pen::{Pen, Thread};
use super::places::{Places, Scale};
use super::wording::lore::Lore;
use crate::games::bloodweb::rules::web::Twists;
use crate::ui::canvas::Canvas;
use crate::ui::motion::ease;
use crate::ui::pixels::{Pixels, Point};
use crate::ui::theme::{Hue, yard};

const JOINTS: u8 = 14;
/// How much further from its prey the face will go to keep off one cell of a node.
const SHYNESS: f32 = 5.0;
/// In the order of the appetites.
const FACES: [[&str; 3]; 6] = [
    [r" .---. ", r"( o o )", r" \VVV/ "],
    [r"()=-=()", r"( o o )", r" =\Y/= "],
    [r"(_)-(_)", r" \o o/ ", r" >\ /< "],
    [r"/\___/\", r"| o o |", r" \^-^/ "],
    [r" /~~~\ ", r"< o o >", r"  \Y/  "],
    [r"|\   /|", r"| o o |", r"  \v/  "],
];

pub struct Entity<'a> {
    pub places: &'a Places,
    pub twists: Twists,
    pub rings: u32,
    pub is_awake: bool,
    /// How many nodes it has eaten; a fraction while it swallows.
    pub meals: f32,
    /// The nodes that it reaches for, and how far it has got, from 0 to 1.
    pub prey: Vec<usize>,
    pub reached: f32,
    /// Seconds, for the swaying of its arms.
    pub clock: f32,
}

impl Entity<'_> {
    /// Goes under the threads.
    pub fn paint_body(&self, pixels: &mut Pixels) {
        let (places, lair) = (self.places, self.lair());
        let size = places.root * 2.0;
        let body = 8.5 * self.zoom() as f32 + self.meals.min(8.0) * size.y / 90.0;
        // From beyond the corners to the outer ring, a little nearer with each meal.
        let rim = self.rings as f32 * (1.12 + 0.6 * 0.72_f32.powf(self.meals));
        let inside = |at: Point, margin: f32| {
            let in_body = |wave: f32| (at - lair).length() < body + wave * 1.5 + margin;
            let in_rim = |wave: f32| {
                self.is_awake && places.depth(at) > rim + (wave * 2.0 - margin) / places.spacing.y
            };
            // Most of the picture is out of any wave's reach, and sines are dear.
            if !in_body(1.0) && !in_rim(-1.0) {
                return false;
            }
            let wave = (at.x * 24.0 / size.y + self.clock).sin() * (at.y * 28.0 / size.y).cos();
            in_body(wave) || in_rim(wave)
        };
        for (margin, paint) in [(0.9, DREAD_DARK), (0.0, SHADOW)] {
            pixels.shape(&[Point::default(), size], 0.0, paint, |at| inside(at, margin));
        }
    }

    pub fn draw_arms(&self, canvas: &mut Canvas, pen: &mut Pen) {
        let (theme, lair, radius) = (canvas.look.theme, self.lair(), self.places.radius());
        for &node in &self.prey {
            let target = self.places.middle(Some(node));
            let span = target - lair;
            let aside = Point::new(-span.y, span.x) * (radius * 0.6 / span.length().max(1.0));
            let joint = |number: u8| {
                let along = f32::from(number) / f32::from(JOINTS) * self.reached;
                let sway = (along * TAU * 1.5 - self.clock * 2.0).sin() * ease::pulse(along);
                lair.towards(target, along) + aside * sway
            };
            for (paint, girth) in [(DREAD_DARK, 0.9), (DREAD, 0.25)] {
                for number in 0..JOINTS {
                    let thickness =
                        radius * girth * (1.0 - f32::from(number) / f32::from(JOINTS) * 0.5);
                    let thread = Thread {
                        color: theme.paint(paint),
                        thickness,
                        style: theme.ink(Hue::Purple),
                        letter: Some("~"),
                    };
                    pen.line(canvas, joint(number), joint(number + 1), thread);
                }
            }
        }
    }

    /// Goes over the arms, and under the nodes.
    pub fn draw_face(&self, canvas: &mut Canvas) {
        let (area, lair, zoom) = (self.places.area, self.lair(), self.zoom());
        if !canvas.look.has_pixels() {
            let Some((x, y)) = (lair - Point::new(3.0, 3.0)).cell(area) else { return };
            for (y, row) in (y..).zip(FACES[self.twists.appetite as usize]) {
                let eye = if !self.is_awake {
                    "-"
                } else if self.twists.boss.is_some() {
                    "@"
                } else {
                    "O"
                };
                canvas.put(x, y, &row.replace('o', eye), canvas.look.theme.ink(Hue::Purple).bold());
            }
            return;
        }
        let (mut pixels, face) =
            (Pixels::square(area, canvas.look), art::sprite(Lore::Entity(self.twists.appetite)));
        let (x, y) = (lair.x as i32 - 6 * zoom, lair.y as i32 - 4 * zoom);
        let stamp = face.at(x, y).scaled(zoom);
        pixels.stamp(match (self.is_awake, self.twists.boss) {
            (false, _) => stamp.recoloured(&[(b'e', SHADOW)]).tinted(SHADOW, 0.45),
            (true, Some(_)) => stamp.recoloured(&[(b'e', yard::RED)]),
            (true, None) => stamp,
        });
        canvas.pixels(&pixels);
    }

    /// The cells that the face covers.
    pub fn face(&self) -> Rect {
        self.face_at(self.lair())
    }

    fn face_at(&self, middle: Point) -> Rect {
        let (area, zoom) = (self.places.area, self.zoom() as u16);
        let (x, y) = (middle.x as u16, (middle.y / 2.0) as u16);
        let (left, top) = (x.saturating_sub(6 * zoom), y.saturating_sub(2 * zoom));
        Rect::new(area.x + left, area.y + top, 12 * zoom, 4 * zoom)
    }

    fn zoom(&self) -> i32 {
        if self.places.scale == Scale::Large { 2 } else { 1 }
    }

    /// The middle of its face: in a corner that has room, near its prey or else the top right.
    fn lair(&self) -> Point {
        let size = self.places.root * 2.0;
        let prey = self
            .prey
            .first()
            .map_or(Point::new(size.x, 0.0), |&node| self.places.middle(Some(node)));
        let margin = if self.places.scale >= Scale::Medium {
            Point::new(8.0, 6.0)
        } else {
            Point::new(6.0, 4.0)
        };
        let margin = margin * self.zoom() as f32;
        let cost = |corner: &Point| {
            let face = self.face_at(*corner);
            let nodes = self.places.nodes.iter().filter(|node| node.intersects(face));
            let covered: u32 = nodes.map(|node| node.intersection(face).area()).sum();
            (SHYNESS * covered as f32 + (*corner - prey).length()) as u32
        };
        let far = size - margin;
        let corners = [Point::new(far.x, margin.y), margin, far, Point::new(margin.x, far.y)];
        corners.into_iter().min_by_key(cost).unwrap_or(margin)
    }
}

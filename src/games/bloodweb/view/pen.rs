//! Lines, in fine dots where the look has them and otherwise in slashes and dashes.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::ui::canvas::Canvas;
use crate::ui::pixels::{Pixels, Point};

#[derive(Clone, Copy)]
pub struct Thread {
    pub color: Color,
    /// In dots; 0 for the thinnest line there is.
    pub thickness: f32,
    /// How it looks in text, where it follows its slope unless it has a letter.
    pub style: Style,
    pub letter: Option<&'static str>,
}

pub struct Pen {
    area: Rect,
    pub pixels: Option<Pixels>,
}

impl Pen {
    pub fn new(canvas: &Canvas, area: Rect) -> Self {
        Self { area, pixels: canvas.look.has_pixels().then(|| Pixels::fine(area, canvas.look)) }
    }

    pub fn line(&mut self, canvas: &mut Canvas, from: Point, to: Point, thread: Thread) {
        if let Some(pixels) = &mut self.pixels {
            pixels.line(from, to, thread.color);
            if thread.thickness > 0.0 {
                pixels.stroke(from, to, thread.thickness, thread.color);
            }
            return;
        }
        let (across, down) = (to.x - from.x, (to.y - from.y) / 2.0);
        let letter = thread.letter.unwrap_or(if across.abs() > down.abs() * 3.5 {
            "-"
        } else if across.abs() < down.abs() * 0.8 {
            "|"
        } else if across * down > 0.0 {
            "\\"
        } else {
            "/"
        });
        let steps = if letter == "-" || thread.letter.is_some() {
            across.abs().max(down.abs())
        } else {
            down.abs()
        };
        let steps = steps.round().max(1.0);
        for step in 0..steps as u32 {
            if let Some((x, y)) = from.towards(to, (step as f32 + 0.5) / steps).cell(self.area) {
                canvas.put(x, y, letter, thread.style);
            }
        }
    }

    pub fn finish(self, canvas: &mut Canvas) {
        if let Some(pixels) = &self.pixels {
            canvas.pixels(pixels);
        }
    }
}

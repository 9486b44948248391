//! One small picture from a sheet, and the ways to put it down.

use ratatui::style::Color;

use super::Pixels;
use crate::ui::theme::{Paint, Swatch};

/// The palette entry of a dot that shows what is behind it.
pub(super) const SEE_THROUGH: u8 = u8::MAX;

#[derive(Default)]
pub(super) struct Frame {
    pub width: usize,
    /// Entries of the palette, row by row.
    pub dots: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Sprite {
    pub(super) palette: &'static [(u8, Swatch)],
    pub(super) frames: &'static [Frame],
    pub(super) frame: usize,
}

impl Sprite {
    /// Another frame of the same animation, which loops.
    pub fn frame(self, number: usize) -> Self {
        Self { frame: number % self.frames.len().max(1), ..self }
    }

    pub fn width(self) -> i32 {
        self.frames.get(self.frame).map_or(0, |frame| frame.width as i32)
    }

    pub fn height(self) -> i32 {
        self.frames.get(self.frame).map_or(0, |frame| (frame.dots.len() / frame.width) as i32)
    }

    /// Whether the dot is part of the figure.
    pub fn covers(self, x: i32, y: i32) -> bool {
        (0..self.width()).contains(&x)
            && (0..self.height()).contains(&y)
            && self.frames[self.frame].dots[(y * self.width() + x) as usize] != SEE_THROUGH
    }

    /// To be put down with its top left corner on this dot.
    pub fn at<'a>(self, x: i32, y: i32) -> Stamp<'a> {
        let (is_mirrored, is_upside_down) = (false, false);
        Stamp {
            sprite: self,
            x,
            y,
            scale: (1, 1),
            is_mirrored,
            is_upside_down,
            tint: None,
            swaps: &[],
        }
    }
}

/// A sprite with its place and pose, for [`Pixels::stamp`].
#[derive(Clone, Copy)]
pub struct Stamp<'a> {
    sprite: Sprite,
    x: i32,
    y: i32,
    scale: (i32, i32),
    is_mirrored: bool,
    is_upside_down: bool,
    tint: Option<(Swatch, f32)>,
    swaps: &'a [(u8, Swatch)],
}

impl<'a> Stamp<'a> {
    pub fn scaled(self, scale: i32) -> Self {
        self.stretched(scale, scale)
    }

    fn stretched(self, across: i32, down: i32) -> Self {
        Self { scale: (across, down), ..self }
    }

    pub fn mirrored(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    pub fn upside_down(self, is_upside_down: bool) -> Self {
        Self { is_upside_down, ..self }
    }

    /// Moves every colour `share` of the way to `swatch`; all the way gives a silhouette.
    pub fn tinted(self, swatch: Swatch, share: f32) -> Self {
        Self { tint: Some((swatch, share)), ..self }
    }

    /// Gives some letters of the palette other colours: `&[(b'a', RED)]`.
    pub fn recoloured(self, swaps: &'a [(u8, Swatch)]) -> Self {
        Self { swaps, ..self }
    }

    fn swatch(&self, entry: u8) -> Swatch {
        let (letter, own) = self.sprite.palette[usize::from(entry)];
        let swatch = self.swaps.iter().find(|swap| swap.0 == letter).map_or(own, |swap| swap.1);
        self.tint.map_or(swatch, |(tint, share)| swatch.mix(tint, share))
    }
}

impl Pixels {
    pub fn stamp(&mut self, stamp: Stamp) {
        let Some(frame) = stamp.sprite.frames.get(stamp.sprite.frame) else { return };
        let ((across, down), width, height) =
            (stamp.scale, stamp.sprite.width(), stamp.sprite.height());
        let mut colors = [None::<Color>; 128];
        for (row, dots) in (0..).zip(frame.dots.chunks(frame.width)) {
            let y = stamp.y + down * if stamp.is_upside_down { height - 1 - row } else { row };
            let mut column = 0;
            for run in dots.chunk_by(|a, b| a == b) {
                let length = run.len() as i32;
                if let Some(color) = colors.get_mut(usize::from(run[0])) {
                    let color =
                        *color.get_or_insert_with(|| stamp.swatch(run[0]).color(&self.theme));
                    let left = if stamp.is_mirrored { width - column - length } else { column };
                    self.rect(stamp.x + left * across, y, length * across, down, color);
                }
                column += length;
            }
        }
    }
}

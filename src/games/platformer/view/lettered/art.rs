//! Reads the figures that are drawn in text.

use std::collections::HashMap;
use std::sync::LazyLock;

use ratatui::style::Style;

use crate::ui::theme::{Hue, Theme};

type Gallery = HashMap<&'static str, Art>;

pub static SMALL: LazyLock<Gallery> = LazyLock::new(|| read(include_str!("small.txt")));
pub static LARGE: LazyLock<Gallery> = LazyLock::new(|| read(include_str!("large.txt")));

/// A figure that faces right.
pub struct Art {
    /// The name of its ink, and then each accent: a character, and the name of its ink.
    inks: Vec<&'static str>,
    pub frames: Vec<Vec<&'static str>>,
    pub width: i32,
}

impl Art {
    pub fn style(&self, symbol: char, theme: &Theme) -> Style {
        let accent = self.inks.iter().skip(1).find_map(|accent| accent.strip_prefix(symbol));
        let hue = match accent.or(self.inks.first().copied()) {
            Some("red") => Hue::Red,
            Some("orange") => Hue::Orange,
            Some("yellow") => Hue::Yellow,
            Some("green") => Hue::Green,
            Some("cyan") => Hue::Cyan,
            Some("blue") => Hue::Blue,
            Some("purple") => Hue::Purple,
            Some("grey") => return theme.dim,
            Some("faint") => return theme.faint,
            _ => return theme.strong,
        };
        theme.ink(hue).bold()
    }
}

fn read(source: &'static str) -> Gallery {
    let figure = |block: &'static str| {
        let mut lines = block.trim_end().lines();
        let mut words = lines.next()?.split(' ');
        let rows: Vec<_> = lines.collect();
        let width = rows.iter().map(|row| row.len() as i32).max()?;
        let frames = rows.split(|row| *row == "--").map(<[_]>::to_vec).collect();
        Some((words.next()?, Art { inks: words.collect(), frames, width }))
    };
    source.split("\n## ").skip(1).filter_map(figure).collect()
}

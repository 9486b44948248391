//! Sprite sheets: text files of palette letters. `docs/drawing.md` has the format.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::sprite::{Frame, SEE_THROUGH, Sprite};
use crate::ui::theme::Swatch;

/// `static HEN: Sheet = Sheet::new(include_str!("hen.sprites"));` It is read when first used.
pub struct Sheet {
    source: &'static str,
    contents: OnceLock<Contents>,
}

#[derive(Default)]
pub(super) struct Contents {
    palette: Vec<(u8, Swatch)>,
    sprites: HashMap<&'static str, Vec<Frame>>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    Colour,
    Repeated,
    UnknownLetter(char),
    RaggedRow,
    RowBeforeName,
}

impl Sheet {
    pub const fn new(source: &'static str) -> Self {
        Self { source, contents: OnceLock::new() }
    }

    /// The first frame of a sprite that the sheet is known to have.
    pub fn sprite(&'static self, name: &str) -> Sprite {
        let found = self.find(name);
        debug_assert!(found.is_some(), "no sprite is called {name}");
        found.unwrap_or(Sprite { palette: &[], frames: &[], frame: 0 })
    }

    pub fn find(&'static self, name: &str) -> Option<Sprite> {
        let contents = self.contents.get_or_init(|| {
            let read = read(self.source);
            debug_assert_eq!(read.as_ref().err(), None, "a sprite sheet has a mistake");
            read.unwrap_or_default()
        });
        Some(Sprite { palette: &contents.palette, frames: contents.sprites.get(name)?, frame: 0 })
    }
}

/// An error has the number of its line.
pub(super) fn read(source: &'static str) -> Result<Contents, (usize, Mistake)> {
    let (mut contents, mut name) = (Contents::default(), None);
    for (number, line) in (1..).zip(source.lines().map(str::trim)) {
        let step = if line.is_empty() || line.starts_with("//") {
            Ok(())
        } else if let Some(named) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            name = Some(named);
            contents.sprites.insert(named, Vec::new()).map_or(Ok(()), |_| Err(Mistake::Repeated))
        } else if let Some((letter, colours)) = line.split_once(" = ") {
            contents.add_colour(letter, colours)
        } else {
            contents.add_row(name, line)
        };
        step.map_err(|mistake| (number, mistake))?;
    }
    Ok(contents)
}

impl Contents {
    fn add_colour(&mut self, letter: &str, colours: &str) -> Result<(), Mistake> {
        let colours = colours.split_once("//").map_or(colours, |(colours, _)| colours);
        let both =
            colours.split('|').map(swatch).reduce(|dark, light| Some(dark?.on_light(light?)));
        let (&[letter], Some(swatch)) = (letter.as_bytes(), both.flatten()) else {
            return Err(Mistake::Colour);
        };
        if self.palette.iter().any(|known| known.0 == letter) {
            return Err(Mistake::Repeated);
        }
        self.palette.push((letter, swatch.settled()));
        Ok(())
    }

    /// A line holds that row of every frame, with spaces between them.
    fn add_row(&mut self, name: Option<&str>, line: &str) -> Result<(), Mistake> {
        let frames =
            name.and_then(|name| self.sprites.get_mut(name)).ok_or(Mistake::RowBeforeName)?;
        let rows: Vec<&str> = line.split_whitespace().collect();
        if frames.is_empty() {
            frames.extend(rows.iter().map(|row| Frame { width: row.len(), dots: Vec::new() }));
        }
        if !rows.iter().map(|row| row.len()).eq(frames.iter().map(|frame| frame.width)) {
            return Err(Mistake::RaggedRow);
        }
        for (frame, row) in frames.iter_mut().zip(rows) {
            for letter in row.bytes() {
                frame.dots.push(match self.palette.iter().position(|known| known.0 == letter) {
                    Some(entry) => entry as u8,
                    None if letter == b'.' => SEE_THROUGH,
                    None => return Err(Mistake::UnknownLetter(letter.into())),
                });
            }
        }
        Ok(())
    }
}

/// `RRGGBB`, then perhaps its number among 256 colours and its name among sixteen.
fn swatch(text: &str) -> Option<Swatch> {
    let mut words = text.split_whitespace();
    let hex = words.next().filter(|hex| hex.len() == 6)?;
    words.try_fold(Swatch::hex(u32::from_str_radix(hex, 16).ok()?), |swatch, word| {
        word.parse()
            .map(|index| swatch.indexed(index))
            .or(word.parse().map(|n| swatch.named(n)))
            .ok()
    })
}

//! The picture on the menu: the yard at this hour and season, with a place for each game.

mod brush;
mod buildings;
mod garden;
mod in_text;
mod palette;
mod places;
mod sky;
mod time;

use brush::Brush;
pub use in_text::MOST_ROWS as MOST_ROWS_IN_TEXT;
use jiff::civil::DateTime;
use ratatui::layout::Rect;
use ratatui::style::Style;
use time::{Hour, Season};

use crate::contract::{Place, Plot, Tally};
use crate::ui::canvas::Canvas;
use crate::ui::theme::yard::INK;

/// A week of dailies fills the string.
const LANTERNS: usize = 7;
/// Column, row and syllable, in the order that they are written: 앞마당, 앞치마, 당근, 근처, 처마, 마을.
const CROSSWORD: [(i32, i32, &str); 9] = [
    (1, 0, "마"),
    (2, 0, "당"),
    (2, 1, "근"),
    (0, 0, "앞"),
    (3, 1, "처"),
    (3, 2, "마"),
    (0, 1, "치"),
    (0, 2, "마"),
    (1, 2, "을"),
];
const WRITTEN_AT_FIRST: usize = 3;

pub struct Yard {
    pub time: DateTime,
    pub plots: Vec<Plot>,
    pub streak: usize,
}

/// Something in the picture that stands for an entry of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Place(Place),
    Gate,
    Lanterns,
    Jars,
}

impl Yard {
    /// Returns where each sight is, from back to front.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Vec<(Sight, Rect)> {
        if !canvas.look.has_pixels() {
            return in_text::draw(self, canvas, area);
        }
        let (hour, season) = (Hour::at(self.time), Season::at(self.time));
        let brush = &mut Brush::new(area, canvas.look, hour, season, canvas.ambient());
        sky::backdrop(brush);
        buildings::wall(brush);
        garden::ground(brush);
        let place = |place, paint: fn(&mut Brush, Tally) -> Rect, brush: &mut Brush| {
            (Sight::Place(place), paint(brush, self.tally(place)))
        };
        let mut sights = vec![
            (Sight::Gate, buildings::gate(brush)),
            (Sight::Lanterns, places::lanterns(brush, self.streak)),
            place(Place::Hall, places::hall, brush),
        ];
        garden::tree(brush);
        sights.extend([
            place(Place::Line, places::line, brush),
            place(Place::Tree, places::web, brush),
            (Sight::Jars, garden::jars(brush)),
            place(Place::Table, places::table, brush),
            place(Place::Run, places::run, brush),
        ]);
        sky::drift(brush);
        for layer in [&brush.pixels, &brush.fine, &brush.front] {
            canvas.pixels(layer);
        }
        let ink = Style::new().fg(canvas.look.theme.paint(INK));
        for (column, row, syllable) in &brush.writing {
            canvas.label(*column, *row, syllable, ink);
        }
        sights
    }

    fn tally(&self, place: Place) -> Tally {
        self.plots
            .iter()
            .find(|plot| plot.place == place)
            .map_or(Tally::new(0, 1), |plot| plot.tally)
    }
}

/// Each tile of the crossword in the hall, with its syllable once that is earned.
fn syllables(tally: Tally) -> impl Iterator<Item = (i32, i32, Option<&'static str>)> {
    let written = WRITTEN_AT_FIRST + tally.share(CROSSWORD.len() - WRITTEN_AT_FIRST);
    let tiles = CROSSWORD.into_iter().enumerate();
    tiles.map(move |(index, (column, row, syllable))| {
        (column, row, (index < written).then_some(syllable))
    })
}

//! A study's moves: the main line in two columns, and each variation indented under its move.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::games::chess::pgn::{Remark, signs};
use crate::games::chess::rules::{Color, Place, Study};
use crate::text::format;
use crate::ui::canvas::Canvas;
use crate::ui::glyph::{self, Glyph};
use crate::ui::pointer::Zone;
use crate::ui::theme::Hue;
use crate::ui::{Look, layout};

/// Indexed by the number of the place.
pub const PLY: Zone = Zone("ply");

const HAS_COMMENT: Glyph = Glyph::new("°", "*");
const BRANCH: Glyph = Glyph::new("└", "\\");
const NUMBER_WIDTH: u16 = 5;
const DEEPEST_INDENT: u16 = 8;

struct Word {
    row: usize,
    column: u16,
    text: String,
    /// `None` for a number or a branch.
    place: Option<Place>,
    is_main: bool,
}

/// Laid out once for each change, since a study may have many thousands of moves.
#[derive(Default)]
pub struct Notation {
    /// The revision, the width and whether in ASCII.
    made_for: Option<(u64, u16, bool)>,
    words: Vec<Word>,
}

impl Notation {
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        study: &Study,
        revision: u64,
        at: Place,
    ) {
        let look = canvas.look;
        let wanted = Some((revision, area.width, look.ascii));
        if std::mem::replace(&mut self.made_for, wanted) != wanted {
            let mut setter = Setter { study, look, width: area.width, words: Vec::new(), rows: 0 };
            setter.main_line();
            self.words = setter.words;
        }
        let (rows, visible) =
            (self.words.last().map_or(0, |word| word.row + 1), area.height.into());
        let current =
            self.words.iter().find(|word| word.place == Some(at)).map_or(0, |word| word.row);
        let top = current.saturating_sub(visible / 2).min(rows.saturating_sub(visible));
        let shown = self.words.iter().skip_while(|word| word.row < top);
        for word in shown.take_while(|word| word.row < top + visible) {
            let row = layout::split_left(layout::row(area, (word.row - top) as u16), word.column).1;
            let cell = layout::split_left(row, format::width(&word.text) + 1).0;
            let mut style =
                word.place.map_or(look.theme.dim, |place| ink(study, place, word.is_main, look));
            let mut pointer = " ";
            if word.place == Some(at) {
                (pointer, style) = (look.glyph(glyph::POINTER), look.theme.cursor);
            }
            canvas.clipped(cell, |canvas| {
                _ = canvas.put(cell.x, cell.y, &format!("{pointer}{}", word.text), style)
            });
            if let Some(place) = word.place {
                canvas.spot(cell, PLY, place.0);
            }
        }
    }
}

fn ink(study: &Study, place: Place, is_main: bool, look: &Look) -> Style {
    let hue = study[place].glyphs.iter().find_map(|glyph| match glyph {
        1 | 3 => Some(Hue::Green),
        2 => Some(Hue::Orange),
        4 => Some(Hue::Red),
        5 => Some(Hue::Purple),
        6 => Some(Hue::Cyan),
        _ => None,
    });
    let plain = if is_main { look.theme.strong } else { Style::new() };
    hue.map_or(plain, |hue| plain.patch(look.theme.ink(hue)))
}

struct Setter<'a> {
    study: &'a Study,
    look: &'a Look,
    width: u16,
    words: Vec<Word>,
    rows: usize,
}

impl Setter<'_> {
    fn main_line(&mut self) {
        let study = self.study;
        let column_width = (self.width.saturating_sub(NUMBER_WIDTH) / 2).min(14);
        let mut starts_row = true;
        for (parent, place) in
            study.line_from(Place::START).zip(study.line_from(Place::START).skip(1))
        {
            let before = &study[parent].position;
            if starts_row {
                self.rows += 1;
                self.set(0, format!("{:>3}.", before.move_number()), None, true);
            }
            let number_width = format!("{}. ", before.move_number()).len().max(NUMBER_WIDTH.into());
            let column = number_width as u16 + before.turn().pick(0, column_width);
            self.set(column, self.name(parent, place), Some(place), true);
            self.variations(place, 1);
            starts_row = before.turn() == Color::Black || study.alternatives(place).len() > 1;
        }
    }

    fn variations(&mut self, of: Place, depth: u16) {
        let study = self.study;
        for first in &study.alternatives(of)[1..] {
            let indent = 2 * depth.min(DEEPEST_INDENT / 2);
            self.rows += 1;
            self.set(indent - 1, self.look.glyph(BRANCH).to_owned(), None, false);
            let (mut column, mut is_interrupted) = (indent + 1, false);
            for place in study.line_from(*first) {
                let parent = study[place].parent.unwrap_or_default();
                let before = &study[parent].position;
                let is_numbered =
                    is_interrupted || place == *first || before.turn() == Color::White;
                let number = if is_numbered { before.number_label() } else { String::new() };
                let text = number + &self.name(parent, place);
                let width = format::width(&text) + 1;
                if is_interrupted || (place != *first && column + width > self.width) {
                    (self.rows, column) = (self.rows + 1, indent + 1);
                }
                self.set(column, text, Some(place), false);
                column = column.saturating_add(width);
                is_interrupted = place != *first && study.alternatives(place).len() > 1;
                if is_interrupted {
                    self.variations(place, depth + 1);
                }
            }
        }
    }

    fn name(&self, parent: Place, place: Place) -> String {
        let ply = &self.study[place];
        let mut name = self.study[parent].position.san(ply.step);
        for glyph in ply.glyphs.iter().take(2) {
            name += &glyph_label(*glyph, self.look);
        }
        if !ply.preface.is_empty() || !Remark::of(&ply.comments).words.is_empty() {
            name += self.look.glyph(HAS_COMMENT);
        }
        name
    }

    fn set(&mut self, column: u16, text: String, place: Option<Place>, is_main: bool) {
        self.words.push(Word { row: self.rows - 1, column, text, place, is_main });
    }
}

/// As it follows a move: `!?`, or ` +-`.
fn glyph_label(glyph: u8, look: &Look) -> String {
    match signs::sign(glyph).filter(|sign| sign.is_ascii() || !look.ascii) {
        Some(sign) if glyph <= 6 => sign.to_owned(),
        Some(sign) => format!(" {sign}"),
        None => format!(" ${glyph}"),
    }
}

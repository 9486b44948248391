//! One square: a blank in the paper, or a tile on it. Marks tell the states apart without colour:
//! `[가]` is the cursor, `(가)` a loose tile, `!가!` is wrong, and a bare syllable is locked.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::paper::FADED;
use crate::games::crossword::words::hangul;
use crate::text::format;
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::pixels::{Pixels, Split};
use crate::ui::theme::{Hue, Swatch, Theme, yard};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Paper,
    /// Paper in the cursor's word, or a tile that is being typed.
    Lit,
    /// Given or hinted.
    Printed,
    Wood,
    Wrong,
    Solved,
    /// Under the seal, just now.
    Struck,
    Cursor,
}

#[derive(Clone, Copy)]
pub struct Face<'a> {
    pub letter: Option<char>,
    pub surface: Surface,
    pub marks: Option<[char; 2]>,
    pub number: Option<&'a str>,
    pub shows_sound: bool,
    /// Without room for a gap, neighbours differ in shade.
    pub is_shaded: bool,
}

impl Surface {
    /// Its face, and its edge if it stands out from the paper.
    fn swatches(self) -> (Swatch, Option<Swatch>) {
        let of = |hex, index, name| Swatch::hex(hex).indexed(index).named(name);
        match self {
            Self::Paper => (of(0xfffcf2, 231, Color::White), None),
            Self::Lit => (of(0xbcd8f5, 153, Color::LightCyan), None),
            Self::Printed => (of(0xf3ead2, 230, Color::White), None),
            Self::Wood => (of(0xedb46c, 215, Color::Yellow), Some(of(0xa96f35, 130, Color::Red))),
            Self::Wrong => {
                (of(0xf29a8c, 210, Color::LightRed), Some(of(0xb8281f, 124, Color::Red)))
            }
            Self::Solved => (of(0x9ad3bd, 115, Color::Cyan), Some(of(0x4b9583, 66, Color::Blue))),
            Self::Struck => (yard::RED, Some(of(0x8e1c16, 88, Color::Red))),
            Self::Cursor => {
                (of(0xffd84d, 220, Color::LightYellow), Some(of(0xc9951a, 172, Color::Yellow)))
            }
        }
    }

    /// Without colour, only the cursor is reversed and only its word is underlined.
    fn style(self, theme: &Theme) -> Style {
        match self {
            Self::Cursor => theme.cursor,
            Self::Struck => theme.fill(Hue::Green),
            Self::Wrong if !theme.has_color() => theme.bad,
            Self::Lit if !theme.has_color() => theme.tint(Hue::Blue),
            _ if !theme.has_color() => Style::new(),
            Self::Paper | Self::Printed => theme.tint(Hue::Grey),
            Self::Lit => theme.fill(Hue::Blue),
            Self::Wood => theme.tint(Hue::Orange),
            Self::Wrong => theme.fill(Hue::Red),
            Self::Solved => theme.tint(Hue::Green),
        }
    }
}

impl Face<'_> {
    pub fn new(letter: Option<char>, surface: Surface) -> Self {
        let marks = match surface {
            Surface::Cursor => Some(['[', ']']),
            Surface::Wrong => Some(['!', '!']),
            _ => None,
        };
        Self { letter, surface, marks, number: None, shows_sound: false, is_shaded: false }
    }

    /// With pixels, `area` includes the gap to its neighbours. Returns where the letter goes.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) -> (u16, u16) {
        let look = canvas.look;
        let (body, style) = if look.has_pixels() {
            (self.paint(canvas, area), Style::new().fg(look.theme.paint(yard::INK)))
        } else {
            let style = self.surface.style(&look.theme);
            canvas.fill(area, style.not_underlined().not_bold());
            (area, style)
        };
        let faded = if look.has_pixels() {
            style.fg(look.theme.paint(FADED))
        } else {
            style.not_underlined().not_bold()
        };
        let sound = self
            .letter
            .filter(|letter| self.shows_sound && hangul::is_syllable(*letter))
            .map(hangul::romanise);
        let sound = sound.filter(|sound| {
            body.height > 2 || 4 + sound.len() <= area.width.into() && body.height == 1
        });
        let (beside, under) = if body.height == 1 { (sound, None) } else { (None, sound) };
        let middle = match (self.letter, self.number) {
            (Some(letter), _) => format!("{letter}{}", beside.unwrap_or_default()),
            (None, Some(number)) if body.height == 1 && self.marks.is_none() => {
                format::pad(number, 2)
            }
            (None, _) if look.has_pixels() || body.height > 1 => "  ".to_owned(),
            (None, _) => if area.width < 4 { "_" } else { "__" }.to_owned(),
        };
        let place = layout::centered(layout::row(area, body.height / 2), format::width(&middle), 1);
        if body.height > 1
            && let Some(number) = self.number
        {
            canvas.label(body.x, body.y, number, faded);
        }
        canvas.label(
            place.x,
            place.y,
            &middle,
            if self.letter.is_some() { style.bold() } else { faded },
        );
        if let Some(sound) = under {
            let row =
                layout::centered(layout::row(area, body.height / 2 + 1), sound.len() as u16, 1);
            canvas.label(row.x, row.y, &sound, faded);
        }
        let loose = (self.surface == Surface::Wood && !look.has_pixels()).then_some(['(', ')']);
        if area.width >= place.width + 2
            && let Some([left, right]) = self.marks.or(loose)
        {
            let back = if look.has_pixels() {
                style.bg(look.theme.paint(self.surface.swatches().0))
            } else {
                style
            };
            canvas.put(place.x - 1, place.y, &left.to_string(), back.bold());
            canvas.put(place.right(), place.y, &right.to_string(), back.bold());
        }
        (place.x, place.y)
    }

    /// Returns the cells that the face covers whole.
    fn paint(self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (mut face, edge) = self.surface.swatches();
        // A gap of half a column on each side keeps the syllable in the middle.
        let split =
            if canvas.look.split == Split::Halves { Split::Halves } else { Split::Quadrants };
        let mut pixels = Pixels::split(area, split, canvas.look);
        let gap = if area.width < 4 { 0 } else { split.dots().0 };
        let (width, height) = (pixels.width() - gap, pixels.height() - i32::from(area.height > 1));
        if area.height == 1 && self.is_shaded && self.surface != Surface::Cursor {
            face = face.mix(edge.unwrap_or(FADED), if edge.is_some() { 0.3 } else { 0.12 });
        }
        pixels.rect(gap / 2, 0, width, height, face);
        if area.height > 1
            && let Some(edge) = edge
        {
            pixels.rect(gap / 2, height - 1, width, 1, edge);
        }
        canvas.pixels(&pixels);
        Rect { height: area.height.saturating_sub(1).max(1), ..layout::inset(area, 1, 0) }
    }
}

//! The glyph sets. Every symbol has an ASCII twin, for terminals that draw symbols double width.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    unicode: &'static str,
    ascii: &'static str,
}

impl Glyph {
    /// For constants only: a twin that is not ASCII then stops the build.
    pub const fn new(unicode: &'static str, ascii: &'static str) -> Self {
        assert!(ascii.is_ascii());
        Self { unicode, ascii }
    }

    pub fn get(self, ascii: bool) -> &'static str {
        if ascii { self.ascii } else { self.unicode }
    }
}

pub const POINTER: Glyph = Glyph::new("▸", ">");
pub const PREVIOUS: Glyph = Glyph::new("◂", "<");
pub const MORE_ABOVE: Glyph = Glyph::new("▲", "^");
pub const MORE_BELOW: Glyph = Glyph::new("▼", "v");
pub const ELLIPSIS: Glyph = Glyph::new("…", "~");
pub const DOT: Glyph = Glyph::new("·", ".");
pub const SEPARATOR: Glyph = Glyph::new(" · ", " | ");
pub const CHECK: Glyph = Glyph::new("✓", "+");
pub const STAR: Glyph = Glyph::new("★", "*");
pub const NO_STAR: Glyph = Glyph::new("☆", ".");
pub const HORIZONTAL: Glyph = Glyph::new("─", "-");
pub const VERTICAL: Glyph = Glyph::new("│", "|");
/// Top left, top right, bottom left, bottom right.
pub const CORNERS: [Glyph; 4] =
    [Glyph::new("╭", "+"), Glyph::new("╮", "+"), Glyph::new("╰", "+"), Glyph::new("╯", "+")];
/// A cell filled from the bottom in eighths, from empty to full.
pub const LEVELS: [Glyph; 9] = [
    Glyph::new(" ", " "),
    Glyph::new("▁", "_"),
    Glyph::new("▂", "_"),
    Glyph::new("▃", "."),
    Glyph::new("▄", "o"),
    Glyph::new("▅", "o"),
    Glyph::new("▆", "#"),
    Glyph::new("▇", "#"),
    Glyph::new("█", "#"),
];
pub const METER_FULL: Glyph = Glyph::new("━", "#");
pub const METER_EMPTY: Glyph = Glyph::new("─", ".");

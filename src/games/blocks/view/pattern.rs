//! Tiles in text, for the looks without pixels.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::palette::hue;
use super::tile::{Shine, Tile};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Hue, Theme};

/// Two characters for a tile one row high, and the top, middle and bottom of a larger one: each
/// a left edge, a left and a right half, and a right edge.
struct Pattern(&'static str, [&'static str; 3]);

const BLANK: Pattern = Pattern(". ", ["    "; 3]);
const DOTTED: Pattern = Pattern(". ", ["    ", "    ", "   ."]);
const SILK: Pattern = Pattern("[]", ["[\"\"]", "[  ]", "[__]"]);
const LIT: Pattern = Pattern("==", ["[==]"; 3]);
const HELD: Pattern = Pattern("@@", ["@@@@"; 3]);
const FAINT: Pattern = Pattern("::", ["::::"; 3]);
const CLASH: Pattern = Pattern("><", ["><><"; 3]);
const GEM: Pattern = Pattern("<>", [" /\\ ", "<  >", " \\/ "]);
const ICE: Pattern = Pattern("%%", ["%%%%"; 3]);
const CRACKED: Pattern = Pattern("%/", ["%//%", "%//%", "/%%/"]);
const FROZEN_GEM: Pattern = Pattern("{}", ["%/\\%", "%<>%", "%\\/%"]);
const CRACKED_GEM: Pattern = Pattern("{>", ["%/\\ ", "%<> ", " \\/%"]);
const STONE: Pattern = Pattern("##", [".##.", "####", "####"]);
const CRACKER: Pattern = Pattern("!!", [" ** ", "|!!|", "|!!|"]);

fn appearance(tile: Tile, theme: &Theme) -> (Pattern, Style) {
    let ground = |hue| if theme.has_color() { theme.tint(hue) } else { Style::new() };
    // Where the theme has no second background, dots have to show the grid.
    let empty = if theme.surface == theme.base { DOTTED } else { BLANK };
    match tile {
        Tile::Empty { is_shaded: true, .. } => (empty, theme.surface.patch(theme.faint)),
        Tile::Empty { is_shaded: false, .. } => (empty, theme.faint),
        Tile::Silk(color) => (SILK, ground(hue(color))),
        Tile::Held(color) => (HELD, theme.fill(hue(color)).bold()),
        Tile::Blocked => (FAINT, theme.ink(Hue::Red)),
        Tile::Stuck => (FAINT, theme.faint),
        Tile::Clash => (CLASH, theme.fill(Hue::Red).bold()),
        Tile::Gem => (GEM, ground(Hue::Red).bold()),
        Tile::Ice { is_cracked, has_gem: true } => {
            (if is_cracked { CRACKED_GEM } else { FROZEN_GEM }, ground(Hue::Blue).bold())
        }
        Tile::Ice { is_cracked, .. } => {
            (if is_cracked { CRACKED } else { ICE }, ground(Hue::Blue).bold())
        }
        Tile::Stone => (STONE, ground(Hue::Grey)),
        Tile::Cracker => (CRACKER, ground(Hue::Red).bold()),
    }
}

pub fn write(canvas: &mut Canvas, area: Rect, tile: Tile, shine: Shine) {
    let theme = canvas.look.theme;
    let (own, style) = appearance(tile, &theme);
    let lit = if matches!(tile, Tile::Silk(_)) { &LIT } else { &own };
    let (Pattern(small, large), style) = match shine {
        Shine::Lit(_) => (lit, theme.tint(Hue::Yellow).bold()),
        Shine::Flash(0.3..) => (&own, theme.cursor),
        _ => (&own, style),
    };
    canvas.fill(area, theme.base);
    if area.height == 1 {
        canvas.put(area.x, area.y, small, style);
        return;
    }
    for y in 0..area.height {
        let marks = large[usize::from(y > 0) + usize::from(y + 1 == area.height)].as_bytes();
        let part = |x: u16| {
            [1, area.width / 2, area.width - 1].into_iter().filter(|&edge| x >= edge).count()
        };
        let text: String = (0..area.width).map(|x| char::from(marks[part(x)])).collect();
        canvas.put(area.x, area.y + y, &text, style);
    }
}

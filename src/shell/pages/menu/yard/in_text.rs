//! The yard for looks without pixels: in ASCII, with Hangul on its board.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::time::{Hour, Season};
use super::{LANTERNS, Sight, Yard, syllables};
use crate::contract::Place;
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::pixels::lettering;
use crate::ui::theme::Hue;

const WIDTH: u16 = 80;
const ROWS: u16 = 15;
const TITLE_ROWS: u16 = 7;
pub const MOST_ROWS: u16 = ROWS + TITLE_ROWS;

const ROOF: &str = r"
     \.________________./
\.__/||||||||||||||||||||\__./
 `-.UUUUUUUUUUUUUUUUUUUUUU.-'";
const HOUSE: &str = r"
|+++|            |+++|
|+++|            |+++|
|+++|            |+++|
|___|____________|___|";
const LINE: &str = r"
+------------+
|            |
|            |
|            |
|            |";
const CROWN: &str = r"
      .@@@@@@@@.
  .@@@@@o@@@@@@o@@.
@@@o@@@@@@@o@@@@@@@@";
const BARE_CROWN: &str = r"
       \_ o |  /
  o  \__ \_ | / _o
-------\___\|/_/";
const TRUNK: &str = r"
\ /
| |
| |
| |
| |
| |
/ \";
const WEB: &str = r"
 \_|_/
-(   )-
 /`|`\";
const GATE: &str = r"
  \._____./
\_/|||||||\_/
   |  |  |
   | o|o |
   |__|__|";
const JARS: &str = r"
 ===  __
(   )(  )
 \_/  \/";
const HEN: &str = r"
     ,,
\\__( o>
 (____)
   ^ ^";
const CHESS: &str = r"
   +    ,^.
  ( )  (_ |
 _/_\___/_\_
 T#_#_#_#_#T";

/// Writes on a stage of 80 columns by 15 rows.
struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    stage: Rect,
}

impl Pen<'_, '_> {
    /// What is outside each line's first and last mark is see-through. Returns the cells.
    fn draw(&mut self, x: u16, y: u16, art: &str, style: Style) -> Rect {
        let (x, y) = (self.stage.x + x, self.stage.y + y);
        let mut cells = Rect::new(x, y, 0, 0);
        for line in art.trim_start_matches('\n').lines() {
            let indent = (line.len() - line.trim_start().len()) as u16;
            let end = self.canvas.put(x + indent, cells.bottom(), line.trim_start(), style);
            (cells.width, cells.height) = (cells.width.max(end - x), cells.height + 1);
        }
        cells
    }

    fn ink(&mut self, x: u16, y: u16, art: &str, hue: Hue) -> Rect {
        self.draw(x, y, art, self.canvas.look.theme.ink(hue))
    }
}

pub fn draw(yard: &Yard, canvas: &mut Canvas, area: Rect) -> Vec<(Sight, Rect)> {
    let (title, stage) = layout::split_bottom(layout::centered(area, WIDTH, MOST_ROWS), ROWS);
    if title.height == TITLE_ROWS {
        lettering::headline(canvas, title, "MADANG", canvas.look.theme.accent);
    }
    let pen = &mut Pen { canvas, stage };
    scenery(pen, Hour::at(yard.time), Season::at(yard.time));
    let gate = pen.ink(67, 5, GATE, Hue::Grey);
    for x in [68, 78] {
        pen.ink(x, 7, "0", Hue::Red);
    }
    let lanterns = pen.ink(29, 2, &"-.".repeat(LANTERNS + 1), Hue::Grey);
    for day in 0..yard.streak.min(LANTERNS) as u16 {
        pen.ink(30 + 2 * day, 3, "0", Hue::Yellow);
    }
    let mut sights = vec![
        (Sight::Gate, gate),
        (Sight::Lanterns, Rect { height: 2, ..lanterns }),
        (Sight::Jars, pen.ink(1, 11, JARS, Hue::Orange)),
    ];
    sights.extend(
        yard.plots.iter().map(|plot| (Sight::Place(plot.place), place(pen, yard, plot.place))),
    );
    sights
}

fn scenery(pen: &mut Pen, hour: Hour, season: Season) {
    if hour == Hour::Night {
        pen.ink(2, 0, ".        *      .           .           .", Hue::Grey);
        pen.ink(70, 1, "*     .", Hue::Grey);
        pen.ink(36, 0, "C", Hue::Yellow);
    } else {
        pen.ink(34, u16::from(hour != Hour::Day), "-(_)-", Hue::Yellow);
        pen.ink(69, 0, "  .--.\n(______)", Hue::Grey);
    }
    pen.ink(0, 9, &"_".repeat(WIDTH.into()), Hue::Grey);
    pen.ink(0, 3, ROOF, Hue::Blue);
    let (crown, hue) = match season {
        Season::Spring => (CROWN.replace('@', "*"), Hue::Purple),
        Season::Summer => (CROWN.replace('o', "@"), Hue::Green),
        Season::Autumn => (CROWN.to_owned(), Hue::Orange),
        Season::Winter => (BARE_CROWN.to_owned(), Hue::Grey),
    };
    pen.ink(48, 0, &crown, hue);
    pen.ink(59, 3, TRUNK, Hue::Orange);
}

fn place(pen: &mut Pen, yard: &Yard, place: Place) -> Rect {
    let (tally, strong) = (yard.tally(place), pen.canvas.look.theme.strong);
    match place {
        Place::Hall => {
            let house = pen.ink(4, 6, HOUSE, Hue::Orange);
            for (column, row, syllable) in syllables(tally) {
                pen.draw(11 + 2 * column as u16, 6 + row as u16, syllable.unwrap_or("[]"), strong);
            }
            house
        }
        Place::Line => {
            let line = pen.ink(31, 5, LINE, Hue::Grey);
            let silks =
                [("##", Hue::Red), ("%%", Hue::Yellow), ("//", Hue::Cyan), ("XX", Hue::Blue)];
            for patch in 0..15 {
                let is_dyed = patch * 7 % 15 < 5 + tally.share(10);
                let (weave, hue) =
                    if is_dyed { silks[(patch + patch / 5) % 4] } else { ("::", Hue::Grey) };
                pen.ink(33 + 2 * (patch % 5) as u16, 6 + (patch / 5) as u16, weave, hue);
            }
            line
        }
        Place::Table => {
            pen.draw(59, 14, &"i ".repeat(tally.share(8)), strong);
            pen.draw(45, 11, CHESS, strong)
        }
        Place::Tree => {
            for knot in 0..tally.share(3) as u16 {
                pen.ink(62, 4 + 2 * knot, "-#", Hue::Yellow);
            }
            let web = pen.ink(50, 4, WEB, Hue::Red);
            pen.ink(52, 5, "o o", Hue::Yellow);
            web
        }
        Place::Run => {
            for x in [19, 33, 15, 37, 11, 41].into_iter().take(tally.have) {
                pen.ink(x, 14, "(.>", Hue::Yellow);
            }
            pen.draw(23, 11, HEN, strong)
        }
    }
}

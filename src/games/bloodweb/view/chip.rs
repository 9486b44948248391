//! How one node looks: a disc with its icon, its score, and under that its price.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::art::{self, DREAD, DREAD_DARK, Livery, NODES, OWNED, SHADOW, TILE};
use super::places::{Places, Scale};
use super::wording::{self, lore::Lore};
use crate::games::bloodweb::rules::items::Kind;
use crate::games::bloodweb::rules::turn::Offer;
use crate::games::bloodweb::rules::web::Web;
use crate::text::format;
use crate::ui::canvas::Canvas;
use crate::ui::pixels::{Pixels, Point};
use crate::ui::theme::{Hue, Swatch, yard};
use crate::ui::{Look, glyph, layout};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// By which purchase, from 1.
    Owned(usize),
    Affordable,
    Distant,
    Eaten,
    /// Cut off, or destroyed by its twin.
    Gone,
}

pub struct Chip<'a> {
    pub web: &'a Web,
    pub places: &'a Places,
    pub node: usize,
    pub state: State,
    /// What it scored, or what it would cost and score.
    pub offer: Offer,
    pub is_marked: bool,
    /// Lost if the node under the cursor is bought.
    pub is_doomed: bool,
    /// The solver's choice.
    pub is_best: bool,
    pub has_cursor: bool,
}

impl Chip<'_> {
    pub fn paint_disc(&self, pixels: &mut Pixels) {
        // On a small web a wide rim would hide the threads.
        let rim = if self.places.scale >= Scale::Medium { 1.0 } else { 0.5 };
        if self.has_cursor || self.is_marked {
            self.oval(pixels, rim, if self.has_cursor { yard::YELLOW } else { DREAD });
        }
        let middle = self.middle();
        match self.state {
            _ if !self.is_blank() => self.oval(pixels, 0.0, self.colours().0),
            State::Eaten => {
                // A blot, with a drop flung out in each of five directions.
                let radius = self.places.radius() * 0.55;
                pixels.disc(middle, radius * 1.2, DREAD_DARK);
                for drop in 0..5_u8 {
                    let way = Point::heading(f32::from(drop) / 5.0 + self.node as f32 * 0.37);
                    pixels.disc(middle + way * (radius * 1.2), radius * 0.45, DREAD_DARK);
                }
                pixels.disc(middle, radius * 0.8, SHADOW);
            }
            _ => pixels.disc(middle, self.places.radius() * 0.4, TILE),
        }
    }

    /// Into a square picture.
    pub fn paint_icon(&self, pixels: &mut Pixels) {
        let (icon, ink) = (self.livery().icon, [(b'a', self.colours().1)]);
        let (sprite, top) = match (self.places.scale, self.web.node(self.node).relic) {
            _ if self.is_blank() => return,
            (Scale::Large, Some(relic)) => (art::sprite(Lore::Relic(relic)), -4.0),
            (Scale::Large, None) => (NODES.sprite(&format!("{icon}-large")), -5.0),
            (Scale::Medium, _) => (NODES.sprite(icon), -3.0),
            _ => return,
        };
        let (x, y) = pixels.dot_at(self.middle() + Point::new(-sprite.width() as f32 / 2.0, top));
        pixels.stamp(sprite.at(x, y).recoloured(&ink));
    }

    pub fn write(&self, canvas: &mut Canvas) {
        let (look, cells, scale) = (canvas.look, self.cells(), self.places.scale);
        if scale == Scale::Bead {
            if !look.has_pixels() {
                let symbol = if self.is_blank() {
                    look.glyph(art::LOST).to_owned()
                } else {
                    self.symbol(look)
                };
                canvas.put(cells.x + 1, cells.y, &symbol, self.style(look));
            }
            return;
        }
        // In text a node is never more than its two rows.
        let rows = if look.has_pixels() && !self.is_blank() {
            layout::split_bottom(cells, 2).1
        } else {
            layout::centered(cells, 6, 2)
        };
        let (top, bottom) = layout::split_top(rows, 1);
        let (style, item) = (self.style(look), self.web.node(self.node));
        let changed = |is_changed: bool| if is_changed { style.underlined() } else { style };
        if !self.is_blank() {
            if !look.has_pixels() {
                self.write_frame(canvas, rows);
            }
            centre(
                canvas,
                top,
                &self.score(look),
                changed(self.offer.gain != u64::from(item.value)).bold(),
            );
            if self.is_best {
                centre(
                    canvas,
                    bottom,
                    &look.say(wording::BEST),
                    look.theme.fill(Hue::Green).bold(),
                );
            } else if let State::Owned(number) = self.state {
                centre(canvas, bottom, &format!("#{number}"), style);
            } else {
                centre(
                    canvas,
                    bottom,
                    &short(self.offer.price),
                    changed(self.offer.price != u64::from(item.price)),
                );
            }
        } else if !look.has_pixels() {
            let (mark, style) = if self.state == State::Eaten {
                ("%%%%", look.theme.ink(Hue::Purple))
            } else {
                (look.glyph(art::LOST), look.theme.dim)
            };
            centre(canvas, top, mark, style);
        }
        self.write_badges(canvas, if look.has_pixels() { cells } else { rows });
    }

    fn write_frame(&self, canvas: &mut Canvas, rows: Rect) {
        let style = self.style(canvas.look).not_crossed_out();
        canvas.fill(rows, style);
        let sides = match self.state {
            State::Affordable => "[    ]",
            State::Owned(_) => "",
            _ => "(    )",
        };
        for row in rows.rows() {
            canvas.put(row.x, row.y, sides, style);
        }
    }

    /// The Entity's mark or that of a loss at the top right, and the cursor's pointers.
    fn write_badges(&self, canvas: &mut Canvas, cells: Rect) {
        let (look, theme) = (canvas.look, canvas.look.theme);
        if self.is_marked || self.is_doomed {
            let badge = if self.is_marked { art::MARK } else { look.glyph(art::LOST) };
            let style = if look.has_pixels() {
                Style::new().bg(theme.paint(DREAD)).bold()
            } else {
                theme.fill(Hue::Purple)
            };
            canvas.label(cells.right() - 1 - cells.width / 8, cells.y, badge, style);
        }
        if self.has_cursor {
            let y = cells.y + (cells.height.max(1) - 1) / 2;
            canvas.label(cells.x.saturating_sub(1), y, look.glyph(glyph::POINTER), theme.cursor);
            canvas.label(cells.right(), y, look.glyph(glyph::PREVIOUS), theme.cursor);
        }
    }

    fn oval(&self, pixels: &mut Pixels, margin: f32, paint: Swatch) {
        let (middle, across) = (self.middle(), self.places.radius() + margin + 0.15);
        let half_height = f32::from(self.cells().height) + margin.floor();
        // The smaller nodes are flattened, so that their rows of text are covered.
        let down = if self.places.scale >= Scale::Medium { across } else { half_height * 1.3 };
        pixels.shape(&[middle], across, paint, |at| {
            let away = at - middle;
            Point::new(away.x / across, away.y / down).length() <= 1.0
                && away.y.abs() <= half_height
        });
    }

    /// A lost node shows nothing of itself, unless it is the one that should have been bought.
    fn is_blank(&self) -> bool {
        matches!(self.state, State::Eaten | State::Gone) && !self.is_best
    }

    /// The disc, and what is drawn on it.
    fn colours(&self) -> (Swatch, Swatch) {
        let livery = self.livery();
        match self.state {
            State::Owned(_) => (OWNED, yard::HANJI),
            State::Affordable if self.is_marked || !self.is_doomed => (livery.bright, yard::INK),
            _ if self.is_doomed => (DREAD_DARK, yard::HANJI),
            _ => (livery.dark, livery.bright),
        }
    }

    fn style(&self, look: &Look) -> Style {
        let (theme, hue, (disc, ink)) = (look.theme, self.livery().hue, self.colours());
        let style = match self.state {
            _ if look.has_pixels() => Style::new().fg(theme.paint(ink)).bg(theme.paint(disc)),
            _ if self.has_cursor => theme.cursor,
            State::Owned(_) => theme.fill(Hue::Red),
            State::Affordable => theme.surface.patch(theme.ink(hue)).bold(),
            _ => theme.ink(hue),
        };
        if self.is_doomed && !self.is_marked { style.crossed_out() } else { style }
    }

    fn score(&self, look: &Look) -> String {
        let item = self.web.node(self.node);
        let gain = if item.kind() == Kind::Relic && self.offer.gain == 0 {
            String::new()
        } else {
            short(self.offer.gain)
        };
        self.symbol(look) + &gain + if item.wish { look.glyph(art::WISH) } else { "" }
    }

    /// Twins share a letter.
    fn symbol(&self, look: &Look) -> String {
        let (web, node) = (self.web, self.node);
        let Some(twin) = web.twin(node) else { return look.glyph(self.livery().symbol).to_owned() };
        let earlier_pairs =
            (0..node.min(twin)).filter(|&other| web.twin(other) > Some(other)).count();
        ('A'..='Z').cycle().skip(earlier_pairs).take(1).collect()
    }

    fn livery(&self) -> Livery {
        art::livery(self.web.node(self.node).kind())
    }

    fn cells(&self) -> Rect {
        self.places.nodes[self.node]
    }

    fn middle(&self) -> Point {
        self.places.middle(Some(self.node))
    }
}

fn centre(canvas: &mut Canvas, row: Rect, text: &str, style: Style) {
    if !row.is_empty() {
        canvas.label(
            row.x + row.width.saturating_sub(format::width(text)).div_ceil(2),
            row.y,
            text,
            style,
        );
    }
}

/// At most four columns, and rounded up, so that a price is never more than it looks.
fn short(number: u64) -> String {
    let (tenths, thousands) = (number.div_ceil(100), number.div_ceil(1_000));
    match number {
        ..1_000 => number.to_string(),
        1_000..=9_900 if !tenths.is_multiple_of(10) => format!("{}.{}k", tenths / 10, tenths % 10),
        1_000..=999_000 => format!("{thousands}k"),
        999_001..=999_000_000 => format!("{}M", number.div_ceil(1_000_000)),
        _ => format!("{}G", number.div_ceil(1_000_000_000)),
    }
}

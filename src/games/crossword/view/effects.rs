//! Tiles that travel, words that are stamped, and wrong ones that shake.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::grid::{self, Window};
use super::paper::{MAT, RACK, VERMILION};
use super::tile::{Face, Surface};
use crate::games::crossword::Crossword;
use crate::games::crossword::screen::{Effect, Place};
use crate::text::{format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::motion::{Burst, ease, pop_up, shake};
use crate::ui::pixels::{Pixels, Point};
use crate::ui::theme::yard;

/// The share of a stamp in which the seal comes down, and the one after which it is gone.
const STRIKE: f32 = 0.2;
const LIFT: f32 = 0.8;

texts! { SEAL = "정답", "정답"; }

pub fn draw(game: &Crossword, canvas: &mut Canvas, area: Rect, window: &Window) {
    let puzzle = game.puzzle();
    let places = |word| {
        puzzle.slot(word).cells().filter_map(|cell| Some((cell, window.place_of(puzzle, cell)?)))
    };
    for (effect, progress) in game.motion.playing(canvas) {
        match *effect {
            Effect::Travel { tile, from, to } => {
                let locate = |place| match place {
                    Place::Cell(cell) => window.place_of(puzzle, cell),
                    Place::Tray(tile) => game.layout.tiles.get(&tile).copied(),
                };
                let (Some(start), Some(end)) = (locate(from), locate(to)) else { continue };
                blank(canvas, end, matches!(to, Place::Tray(_)));
                if let Place::Cell(_) = to {
                    Face::new(None, Surface::Paper).draw(canvas, end);
                }
                let between = |from: u16, to: u16| {
                    (f32::from(from) + (f32::from(to) - f32::from(from)) * ease::out(progress))
                        .round() as u16
                };
                let place = Rect { x: between(start.x, end.x), y: between(start.y, end.y), ..end };
                Face::new(Some(puzzle.tiles()[tile]), Surface::Wood).draw(canvas, place);
            }
            Effect::Shake(word) if progress > 0.0 => {
                places(word).for_each(|(_, place)| blank(canvas, place, false));
                for (cell, place) in places(word) {
                    let x = place.x.saturating_add_signed(shake(progress, 1.4) as i16);
                    grid::face_at_rest(game, cell).draw(canvas, Rect { x, ..place });
                }
            }
            Effect::Stamp { word, has_seal } if progress > 0.0 => {
                for (cell, place) in places(word) {
                    if (STRIKE..2.0 * STRIKE).contains(&progress) {
                        Face { surface: Surface::Struck, ..grid::face_at_rest(game, cell) }
                            .draw(canvas, place);
                    }
                }
                if has_seal
                    && let Some(whole) = places(word).map(|(_, place)| place).reduce(Rect::union)
                {
                    seal(canvas, area, Point::middle(whole, area), progress);
                }
            }
            Effect::Shake(_) | Effect::Stamp { .. } => {}
        }
    }
}

fn blank(canvas: &mut Canvas, place: Rect, is_in_tray: bool) {
    let ground = canvas.look.theme.paint(if is_in_tray { RACK } else { MAT });
    canvas
        .fill(place, if canvas.look.has_pixels() { Style::new().bg(ground) } else { Style::new() });
}

/// A teacher's round red seal comes down on the word, and spatters.
fn seal(canvas: &mut Canvas, area: Rect, centre: Point, progress: f32) {
    let (look, spatter) = (canvas.look, Burst::new(centre, 14, 13.0));
    let (text, spattered) = (look.say(SEAL), ease::part(progress, STRIKE, 1.0));
    if !look.has_pixels() {
        spatter.write(canvas, area, spattered, look.theme.accent);
        return pop_up(canvas, area, centre, &format!("({text})"), look.theme.bad, spattered);
    }
    let Some((x, y)) = centre.cell(area) else { return };
    let centre = Point::new(f32::from(x - area.x), f32::from(y - area.y) * 2.0 + 1.0);
    let mut pixels = Pixels::square(area, look);
    spatter.paint(&mut pixels, spattered, 1, &[VERMILION, yard::RED]);
    if progress < STRIKE {
        pixels.ring(centre, 9.0 - 4.5 * ease::into(progress / STRIKE), 1.0, VERMILION);
    } else if progress < LIFT {
        pixels.disc(centre, 4.4, VERMILION);
    }
    canvas.pixels(&pixels);
    if (STRIKE..LIFT).contains(&progress) {
        let style = Style::new().fg(look.theme.paint(yard::HANJI)).bold();
        canvas.label(x.saturating_sub(format::width(&text) / 2), y, &text, style);
    }
}

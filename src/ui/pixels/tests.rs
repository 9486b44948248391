use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::sheet::{self, Mistake};
use super::{Pixels, Point, Sheet, Split, lettering};
use crate::ui::Look;
use crate::ui::canvas::Canvas;
use crate::ui::theme::rgb::Rgb;
use crate::ui::theme::{Depth, Swatch, Theme, ThemeName};

static FLAG: Sheet = Sheet::new("r = ff0000 | 00ff00 40 green\n[flag]\nrr. .r\nr.. ..\n");

fn drawn(look: &Look, area: Rect, draw: impl FnOnce(&mut Canvas)) -> Buffer {
    let mut buffer = Buffer::empty(area);
    let mut canvas = Canvas::new(&mut buffer, look, Default::default());
    canvas.fill(area, Style::new().bg(Color::Blue));
    draw(&mut canvas);
    buffer
}

/// The picture read back from the cells, with `#` for what is not the background.
fn dots(area: Rect, paint: impl FnOnce(&mut Pixels)) -> Vec<String> {
    let look = Look::default();
    let mut pixels = Pixels::square(area, &look);
    paint(&mut pixels);
    let buffer = drawn(&look, area, |canvas| canvas.pixels(&pixels));
    let dot = |x, y: u16| {
        let cell = &buffer[(x, y / 2)];
        let color = if y.is_multiple_of(2) && cell.symbol() == "▀" { cell.fg } else { cell.bg };
        if color == Color::Blue { '.' } else { '#' }
    };
    (0..area.height * 2).map(|y| (0..area.width).map(|x| dot(x, y)).collect()).collect()
}

#[test]
fn a_sprite_is_flipped_scaled_clipped_and_see_through() {
    let (area, flag) = (Rect::new(0, 0, 4, 1), FLAG.sprite("flag"));
    assert_eq!(dots(area, |pixels| pixels.stamp(flag.at(1, 0))), [".##.", ".#.."]);
    assert_eq!(dots(area, |pixels| pixels.stamp(flag.at(0, 0).mirrored(true))), [".##.", "..#."]);
    assert_eq!(
        dots(area, |pixels| pixels.stamp(flag.at(0, 0).upside_down(true))),
        ["#...", "##.."]
    );
    assert_eq!(dots(area, |pixels| pixels.stamp(flag.at(-1, -1).scaled(2))), ["###.", "#..."]);
    assert_eq!(dots(area, |pixels| pixels.stamp(flag.frame(3).at(0, 0))), [".#..", "...."]);
}

#[test]
fn a_palette_follows_the_theme_and_the_depth() {
    for (name, depth, expected) in [
        (ThemeName::Dark, Depth::TrueColor, Color::Rgb(255, 0, 0)),
        (ThemeName::Dark, Depth::Indexed, Color::Indexed(196)),
        (ThemeName::Light, Depth::Indexed, Color::Indexed(40)),
        (ThemeName::Light, Depth::Sixteen, Color::Green),
    ] {
        let look = Look { theme: Theme::new(name, depth), ..Look::default() };
        let mut pixels = Pixels::square(Rect::new(0, 0, 1, 1), &look);
        pixels.stamp(FLAG.sprite("flag").at(0, 0));
        assert_eq!(drawn(&look, pixels.area, |canvas| canvas.pixels(&pixels))[(0, 0)].bg, expected);
    }
}

#[test]
fn a_night_sky_stays_blue_among_256_colours() {
    let sky = Theme::new(ThemeName::Dark, Depth::Indexed).paint(Swatch::hex(0x1c2a5a));
    assert!(matches!(sky, Color::Indexed(17..=24)), "{sky:?}");
}

#[test]
fn shapes_cover_the_dots_that_they_should() {
    let (area, red) = (Rect::new(0, 0, 4, 2), Color::Red);
    let disc = dots(area, |pixels| pixels.disc(Point::new(2.0, 2.0), 2.0, red));
    assert_eq!(disc, [".##.", "####", "####", ".##."]);
    let ring = dots(area, |pixels| pixels.ring(Point::new(2.0, 2.0), 2.0, 1.0, red));
    assert_eq!(ring, [".##.", "#..#", "#..#", ".##."]);
    let line = dots(area, |pixels| pixels.line(Point::new(-9.0, -9.0), Point::new(9.0, 9.0), red));
    assert_eq!(line, ["#...", ".#..", "..#.", "...#"]);
    let corners = [Point::new(0.0, 0.0), Point::new(4.2, 0.0), Point::new(0.0, 4.2)];
    assert_eq!(
        dots(area, |pixels| pixels.polygon(&corners, red)),
        ["####", "###.", "##..", "#..."]
    );
}

#[test]
fn every_split_picks_the_symbol_of_its_dots() {
    let (look, area) = (Look::default(), Rect::new(0, 0, 1, 1));
    for (split, symbol) in [(Split::Halves, "▀"), (Split::Quadrants, "▘"), (Split::Sextants, "🬀")]
    {
        let mut pixels = Pixels::split(area, split, &look);
        pixels.set(0, 0, Color::Red);
        let cell = drawn(&look, area, |canvas| canvas.pixels(&pixels))[(0, 0)].clone();
        assert_eq!((cell.symbol(), cell.fg, cell.bg), (symbol, Color::Red, Color::Blue));
    }
}

#[test]
fn a_label_keeps_the_picture_behind_it_and_can_be_read() {
    let (look, area) = (Look::default(), Rect::new(0, 0, 2, 1));
    let mut pixels = Pixels::square(area, &look);
    pixels.fill(Color::Rgb(250, 250, 200));
    let buffer = drawn(&look, area, |canvas| {
        canvas.pixels(&pixels);
        canvas.label(0, 0, "닭", Style::new().fg(Color::White));
    });
    let cell = &buffer[(0, 0)];
    assert_eq!((cell.symbol(), cell.bg), ("닭", Color::Rgb(250, 250, 200)));
    assert!(Rgb::of(cell.fg).unwrap().contrast(Rgb::of(cell.bg).unwrap()) > 4.5);
}

#[test]
fn a_headline_is_as_large_as_it_can_be() {
    let first_row = |ascii, text, width, height| {
        let (look, area) = (Look { ascii, ..Look::default() }, Rect::new(0, 0, width, height));
        let buffer = drawn(&look, area, |c| lettering::headline(c, area, text, Style::new()));
        (0..width).map(|x| buffer[(x, 0)].symbol().to_owned()).collect::<String>()
    };
    assert_eq!(first_row(false, "70", 7, 3), "▀▀█ █▀█");
    assert_eq!(first_row(false, "7", 6, 5), "██████");
    assert_eq!(first_row(true, "70", 7, 5), "### ###");
    assert_eq!(first_row(false, "70", 2, 1), "70");
}

#[test]
fn a_mistake_in_a_sheet_is_named_with_its_line() {
    let mistake = |source| sheet::read(source).err();
    assert_eq!(mistake("a = 12345"), Some((1, Mistake::Colour)));
    assert_eq!(mistake("a = 123456\n[x]\naa\na"), Some((4, Mistake::RaggedRow)));
    assert_eq!(mistake("[x]\nb"), Some((2, Mistake::UnknownLetter('b'))));
    assert_eq!(mistake("[x]\n[x]"), Some((2, Mistake::Repeated)));
}

#[test]
fn every_sheet_in_the_source_is_sound() {
    fn count_sound(path: &Path) -> usize {
        if path.is_dir() {
            return path.read_dir().unwrap().map(|entry| count_sound(&entry.unwrap().path())).sum();
        }
        let is_sheet = path.extension().is_some_and(|extension| extension == "sprites");
        if is_sheet {
            let source = std::fs::read_to_string(path).unwrap().leak();
            assert_eq!(sheet::read(source).err(), None, "{}", path.display());
        }
        is_sheet.into()
    }
    assert!(count_sound(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) > 0);
}

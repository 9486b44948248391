use rand::RngExt;
use rand::seq::IndexedRandom;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::text::Line;

use super::*;
use crate::kit::random;

fn paint(shown: Option<&Buffer>, next: &Buffer) -> String {
    let mut out = Vec::new();
    Painter::default().paint(shown, next, &mut out);
    String::from_utf8(out).unwrap()
}

/// What the eye sees of a cell: its upper and lower colour, or else all of it.
fn sight(symbol: &str, fg: Color, bg: Color, attributes: [bool; 2]) -> String {
    let ink = if fg == Color::Reset { "text".to_owned() } else { fg.to_string() };
    match symbol {
        _ if attributes != [false; 2] => format!("{symbol} {ink} {bg} {attributes:?}"),
        " " => format!("{bg} {bg}"),
        "█" => format!("{ink} {ink}"),
        "▀" => format!("{ink} {bg}"),
        "▄" => format!("{bg} {ink}"),
        _ => format!("{symbol} {ink} {bg}"),
    }
}

fn sight_on_screen(cell: &vt100::Cell) -> String {
    let [fg, bg] = [cell.fgcolor(), cell.bgcolor()].map(|color| match color {
        vt100::Color::Default => Color::Reset,
        vt100::Color::Idx(index) => Color::Indexed(index),
        vt100::Color::Rgb(red, green, blue) => Color::Rgb(red, green, blue),
    });
    sight(cell.contents(), fg, bg, [cell.bold(), cell.inverse()])
}

#[test]
fn a_terminal_ends_up_showing_each_of_many_random_frames() {
    let colors = [Color::Reset, Color::Indexed(17), Color::Rgb(0, 10, 255), Color::Rgb(9, 99, 100)];
    let attributes = [Modifier::BOLD, Modifier::REVERSED, Modifier::empty(), Modifier::empty()];
    let mut random = random::seeded(1);
    let mut terminal = vt100::Parser::new(3.try_into().unwrap(), 12.try_into().unwrap(), 0);
    let (mut shown, mut frame) = (None, Buffer::empty(Rect::new(0, 0, 12, 3)));
    for _ in 0..2000 {
        for _ in 0..random.random_range(0..20) {
            let [fg, bg] = [(); 2].map(|()| *colors.choose(&mut random).unwrap());
            let attribute = *attributes.choose(&mut random).unwrap();
            let style = Style::reset().fg(fg).bg(bg).add_modifier(attribute);
            let symbol = ["▀", "▄", "█", " ", "a", "가"].choose(&mut random).unwrap();
            frame.set_string(random.random_range(0..12), random.random_range(0..3), symbol, style);
        }
        terminal.process(paint(shown.as_ref(), &frame).as_bytes());
        let mut places = frame.area.positions();
        while let Some(at) = places.next() {
            let cell = &frame[at];
            let set = [Modifier::BOLD, Modifier::REVERSED].map(|one| cell.modifier.contains(one));
            let seen = sight_on_screen(terminal.screen().cell(at.y, at.x).unwrap());
            assert_eq!(seen, sight(cell.symbol(), cell.fg, cell.bg, set), "{at} of {frame:?}");
            if is_wide(cell) {
                places.next();
            }
        }
        assert_eq!(paint(Some(&frame), &frame), "");
        shown = Some(frame.clone());
    }
}

#[test]
fn pixels_of_two_colours_need_one_pen() {
    let pixels = ["▄".green().on_red(), "▀".red().on_green(), "▀".red().on_red(), "█".red()];
    let frame = Buffer::with_lines([Line::from_iter(pixels)]);
    assert_eq!(paint(None, &frame), "\x1b[1;1H\x1b[38;5;2;48;5;1m▄▄  \x1b[0m");
}

#[test]
fn cells_go_out_by_pen_but_never_backwards_through_a_wide_character() {
    let next =
        Buffer::with_lines([Line::from_iter(["a".red(), "b".blue(), "c".red(), "d".blue()])]);
    let order = |shown| {
        let sent = paint(Some(&Buffer::with_lines([shown])), &next);
        sent.matches(['a', 'b', 'c', 'd']).collect::<String>()
    };
    assert_eq!(order("...."), "acbd");
    assert_eq!(order(".가."), "bcad");
}

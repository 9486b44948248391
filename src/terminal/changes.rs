//! The cells that a frame must send, in the order that takes the fewest bytes.

use ratatui::buffer::{Buffer, Cell};
use unicode_width::UnicodeWidthStr;

type Change<'a> = (u16, u16, &'a Cell);

/// Setting a colour costs five times what moving the cursor does, so cells of one style go out
/// together. Those that touch a wide character stay in reading order, because terminals disagree
/// on what becomes of its other half. Without a frame `shown`, every cell is a change.
pub fn between<'a>(shown: Option<&Buffer>, next: &'a Buffer) -> impl Iterator<Item = Change<'a>> {
    let Some(shown) = shown else { return vec![whole(next)].into_iter().flatten() };
    let mut groups: Vec<Vec<Change>> = vec![Vec::new()];
    for change @ (x, y, cell) in shown.diff(next) {
        let touched = [cell, &shown[(x, y)], &shown[(x.saturating_sub(1), y)]];
        let looks = |cell: &Cell| (cell.fg, cell.bg, cell.modifier);
        let (in_order, by_style) = groups.split_at_mut(1);
        match by_style.iter_mut().find(|group| looks(group[0].2) == looks(cell)) {
            _ if touched.into_iter().any(is_wide) => in_order[0].push(change),
            Some(group) => group.push(change),
            None => groups.push(vec![change]),
        }
    }
    groups.into_iter().flatten()
}

fn whole(frame: &Buffer) -> Vec<Change<'_>> {
    let is_hidden = |x: u16, y| x > 0 && is_wide(&frame[(x - 1, y)]);
    let places = frame.area.positions().filter(|at| !is_hidden(at.x, at.y));
    places.map(|at| (at.x, at.y, &frame[at])).collect()
}

fn is_wide(cell: &Cell) -> bool {
    cell.symbol().len() > 1 && cell.symbol().width() > 1
}

#[cfg(test)]
mod tests {
    use ratatui::style::Stylize;
    use ratatui::text::Line;

    use super::*;

    fn order(shown: &str) -> Vec<u16> {
        let next = Line::from(vec!["a".red(), "b".blue(), "c".red(), "d".blue()]);
        let next = Buffer::with_lines([next]);
        between(Some(&Buffer::with_lines([shown])), &next).map(|change| change.0).collect()
    }

    #[test]
    fn cells_go_out_by_style_but_never_backwards_through_a_wide_character() {
        assert_eq!(order("...."), [0, 2, 1, 3]);
        assert_eq!(order(".가."), [1, 2, 0, 3]);
    }
}

//! The cells that a frame must send, in the order that takes the fewest bytes.

use std::collections::HashMap;

use ratatui::buffer::{Buffer, Cell};
use unicode_width::UnicodeWidthStr;

/// Setting a colour costs five times what moving the cursor does, so cells of one style go out
/// together. Those that touch a wide character stay in reading order, because terminals disagree
/// on what becomes of its other half.
pub fn between<'a>(shown: &Buffer, next: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
    let is_wide = |cell: &Cell| cell.symbol().width() > 1;
    let mut changes = shown.diff(next);
    let mut styles = HashMap::new();
    changes.sort_by_cached_key(|&(x, y, cell)| {
        let touched = [cell, &shown[(x, y)], &shown[(x.saturating_sub(1), y)]];
        let unused = styles.len();
        (!touched.into_iter().any(is_wide)).then(|| *styles.entry(cell.style()).or_insert(unused))
    });
    changes
}

#[cfg(test)]
mod tests {
    use ratatui::style::Stylize;
    use ratatui::text::Line;

    use super::*;

    fn order(shown: &str) -> Vec<u16> {
        let next = Line::from(vec!["a".red(), "b".blue(), "c".red(), "d".blue()]);
        let next = Buffer::with_lines([next]);
        between(&Buffer::with_lines([shown]), &next).iter().map(|change| change.0).collect()
    }

    #[test]
    fn cells_go_out_by_style_but_never_backwards_through_a_wide_character() {
        assert_eq!(order("...."), [0, 2, 1, 3]);
        assert_eq!(order(".가."), [1, 2, 0, 3]);
    }
}

//! Every clue, wrapped and never cut. The list scrolls with the cursor.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::paper::{self, Inks};
use super::{Scene, wording};
use crate::games::crossword::Crossword;
use crate::games::crossword::rules::Standing;
use crate::games::crossword::rules::grid::Direction;
use crate::games::crossword::rules::plan::Weave;
use crate::games::crossword::screen::CLUE;
use crate::text::{format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::{self, Glyph};
use crate::ui::list;
use crate::ui::{Look, layout};

/// Blanks that can be counted when several stand in a row.
const BOX: Glyph = Glyph::new("□ ", "_ ");
const TITLE_FROM: u16 = 12;
const TWO_COLUMNS_FROM: u16 = 76;
/// Narrower than this, the words' syllables give their room to the clues.
const PATTERNS_FROM: u16 = 36;

texts! { CLUES = "Clues", "뜻풀이"; }

/// A line, and the word that it belongs to.
type Row = (Option<usize>, Line<'static>);

/// A word as far as it is filled in.
pub fn pattern(game: &Crossword, word: usize, look: &Look, gap: &str) -> String {
    let (puzzle, board) = (game.puzzle(), game.board());
    let shown = |cell| {
        let letter = board.letter(puzzle, cell).or(board.initial(puzzle, cell));
        letter.map_or(look.glyph(BOX).to_owned(), |letter| format::pad(&letter.to_string(), 2))
    };
    Vec::from_iter(puzzle.slot(word).cells().map(shown)).join(if puzzle.is_hangul() {
        gap
    } else {
        ""
    })
}

pub fn draw(game: &mut Crossword, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let look = canvas.look;
    let inside = match game.puzzle().title() {
        // A low sheet of paper gives its title's row to one more clue.
        "" if look.has_pixels() && area.height < TITLE_FROM => {
            let inside = paper::sheet(canvas, area, "");
            Rect { y: area.y, height: inside.height + 1, ..inside }
        }
        "" => paper::sheet(canvas, area, &look.say(CLUES)),
        title => paper::sheet(canvas, area, title),
    };
    if inside.width >= TWO_COLUMNS_FROM {
        let (left, right) = layout::split_left(inside, inside.width / 2);
        let columns = [layout::split_right(left, 1).0, right];
        let lists = Direction::BOTH.map(|way| rows(game, way, columns[0].width, scene, look));
        let is_airy = lists.iter().all(|rows| spaced(rows).len() <= inside.height.into());
        for (index, (column, rows)) in columns.into_iter().zip(lists).enumerate() {
            draw_rows(game, canvas, column, if is_airy { spaced(&rows) } else { rows }, index);
        }
    } else {
        let rows = Direction::BOTH
            .into_iter()
            .flat_map(|way| rows(game, way, inside.width, scene, look))
            .collect();
        draw_rows(game, canvas, inside, rows, 0);
    }
}

fn rows(
    game: &Crossword,
    direction: Direction,
    width: u16,
    scene: &Scene,
    look: &Look,
) -> Vec<Row> {
    let (puzzle, inks) = (game.puzzle(), Inks::of(look));
    let longest = puzzle.words().iter().map(|word| word.word.len() as u16).max().unwrap_or(0);
    let has_room = width >= PATTERNS_FROM || !puzzle.has_clues() || scene.meanings.is_none();
    let pattern_width = if has_room && puzzle.weave() != Weave::Free { 2 * longest + 1 } else { 0 };
    let mut rows = vec![(None, Line::from(look.span(wording::direction(direction), inks.strong)))];
    for word in puzzle.words_going(direction) {
        let (mark, style) = match game.board().standing(puzzle, word) {
            _ if word == game.word() => (look.glyph(glyph::POINTER), inks.text),
            Standing::Open => (" ", inks.text),
            Standing::Full => (" ", inks.dim),
            Standing::Wrong => ("!", inks.bad),
            Standing::Solved => (look.glyph(glyph::CHECK), inks.good),
        };
        let pattern = if pattern_width > 0 { pattern(game, word, look, "") } else { String::new() };
        let mut head =
            format!("{mark}{:>2} {}", puzzle.number(word), format::pad(&pattern, pattern_width));
        let (indent, clue) =
            (format::width(&head), scene.explanation(game, word).unwrap_or_default());
        for line in format::wrap(&paper::drawable(&clue, look), width.saturating_sub(indent)) {
            let head = std::mem::replace(&mut head, " ".repeat(indent.into()));
            rows.push((
                Some(word),
                Line::from(vec![Span::raw(head), Span::raw(line)]).style(style),
            ));
        }
    }
    rows
}

/// With an empty line after the heading and after each clue.
fn spaced(rows: &[Row]) -> Vec<Row> {
    let clues: Vec<&[Row]> = rows.chunk_by(|one, next| one.0 == next.0).collect();
    clues.join(&(None, Line::default()))
}

fn draw_rows(game: &mut Crossword, canvas: &mut Canvas, area: Rect, rows: Vec<Row>, column: usize) {
    let (look, height, word) = (canvas.look, usize::from(area.height), game.word());
    let is_current = |row: &Row| row.0 == Some(word);
    let top = &mut game.layout.clue_tops[column];
    if let Some((first, last)) =
        rows.iter().position(is_current).zip(rows.iter().rposition(is_current))
    {
        *top = (*top).max((last + 2).saturating_sub(height)).min(first.saturating_sub(1));
    }
    *top = (*top).min(rows.len().saturating_sub(height));
    let (shown, length) = (*top..*top + height, rows.len());
    for (place, row) in area.rows().zip(rows.into_iter().skip(*top)) {
        let (is_current, (word, line)) = (is_current(&row), row);
        canvas.line_shortened(place, line);
        if is_current {
            canvas.restyle(place, look.theme.cursor);
        }
        word.inspect(|word| canvas.spot(place, CLUE, *word));
    }
    let with_margin = Rect { width: area.width + 1, ..area };
    list::draw_scroll_marks(canvas, with_margin, shown, length, Inks::of(look).dim);
}

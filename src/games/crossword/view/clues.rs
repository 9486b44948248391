//! The current word with its clue, and in a tall window the list of all clues.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Scene;
use super::grid::Face;
use crate::games::crossword::Crossword;
use crate::games::crossword::rules::Standing;
use crate::games::crossword::view::wording;
use crate::games::crossword::words::hangul;
use crate::text::{Text, format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::Glyph;
use crate::ui::{Look, glyph, layout};

/// A blank that can be counted when several stand in a row.
const BOX: Glyph = Glyph::new("□ ", "_ ");

texts! {
    NAME = "{0} {1}", "{1} {0}번";
    CLUES = "Words", "낱말";
    WRONG = "not right", "틀렸습니다";
    NO_CLUE = "No clue: which tiles make a word here?", "뜻풀이 없이 조각만 보고 맞혀 보세요.";
}

pub fn draw_current(game: &Crossword, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (look, theme, puzzle, word) = (canvas.look, canvas.look.theme, game.puzzle(), game.word());
    let frame = if game.board().is_cleared() { theme.good } else { theme.faint };
    let inside = layout::inset(canvas.panel(area, &look.say(name(game, word)), frame), 1, 0);
    let cells = puzzle.slot(word).cells();
    let faces = cells.clone().map(|cell| Face::of(game, cell, scene, &theme));
    let faces = faces.flat_map(|face| [Span::raw(" "), Span::styled(face.text, face.style.bold())]);
    let sound = |cell| game.board().syllable(puzzle, cell).map_or("?".to_owned(), hangul::romanise);
    let sounds: Vec<String> = cells.filter(|_| scene.romanised).map(sound).collect();
    let is_tall = inside.height > 8;
    let (_, rest) = layout::split_top(inside, u16::from(is_tall || !scene.romanised));
    canvas.line(rest, Line::from_iter(faces.skip(1)).centered());
    canvas
        .line_shortened(layout::row(rest, 1), Line::styled(sounds.join("-"), theme.dim).centered());

    let (body, status) = layout::split_bottom(layout::split_top(rest, 2).1, 1);
    let below = match explanation(game, word, scene) {
        Some(clue) => draw_wrapped(canvas, body, &clue, theme.strong),
        None if game.board().standing(puzzle, word) == Standing::Solved => body,
        None => draw_wrapped(canvas, body, &look.say(NO_CLUE), theme.dim),
    };
    let crossing = puzzle.words_at(game.cursor.cell).find(|other| *other != word);
    let crossing = crossing.and_then(|other| Some((other, explanation(game, other, scene)?)));
    if let Some((other, clue)) = crossing {
        let below = layout::split_top(below, u16::from(is_tall)).1;
        draw_wrapped(canvas, below, &format!("{}: {clue}", look.say(name(game, other))), theme.dim);
    }
    canvas.line_shortened(status, status_line(game, scene, look).centered());
}

pub fn draw_list(game: &mut Crossword, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let inside = canvas.panel(area, &look.say(CLUES), theme.faint);
    let (puzzle, board) = (game.puzzle(), game.board());
    let row = |word: usize| {
        let shown =
            |cell| board.syllable(puzzle, cell).map_or(look.glyph(BOX).to_owned(), String::from);
        let pattern: String = puzzle.slot(word).cells().map(shown).collect();
        let (mark, style) = match board.standing(puzzle, word) {
            Standing::Open => (" ", Style::new()),
            Standing::Wrong => ("!", theme.bad),
            Standing::Solved => (look.glyph(glyph::CHECK), theme.good),
        };
        Line::from(vec![
            Span::styled(format::pad(&look.say(name(game, word)), 10), theme.dim),
            Span::styled(format!("{mark} {}", format::pad(&pattern, 11)), style),
            Span::raw(explanation(game, word, scene).unwrap_or_default()),
        ])
    };
    let rows: Vec<Line> = (0..puzzle.words().len()).map(row).collect();
    game.clue_list.selected = game.word();
    game.clue_list.draw(canvas, inside, rows.len(), |canvas, area, word| {
        canvas.line_shortened(area, rows[word].clone());
    });
}

fn name(game: &Crossword, word: usize) -> Text {
    let direction = wording::direction(game.puzzle().slot(word).direction);
    NAME.with(&[&game.puzzle().number(word), &direction])
}

/// A word's clue; once it is solved, its meaning, at any level.
fn explanation(game: &Crossword, word: usize, scene: &Scene) -> Option<String> {
    let (puzzle, lang) = (game.puzzle(), scene.meanings?);
    match game.board().standing(puzzle, word) {
        Standing::Solved => {
            wording::meaning(&puzzle.words()[word].meaning, lang).map(str::to_owned)
        }
        _ => wording::clue(puzzle, word, lang),
    }
}

/// The cursor leaves a word as soon as it is full, so this line says how that word turned out.
fn status_line(game: &Crossword, scene: &Scene, look: &Look) -> Line<'static> {
    let (puzzle, theme) = (game.puzzle(), look.theme);
    let latest = game.history.moves().last().into_iter().flat_map(|s| puzzle.words_at(s.cell()));
    let is_wrong = |word: &usize| game.board().standing(puzzle, *word) == Standing::Wrong;
    if let Some(word) = [game.word()].into_iter().chain(latest).find(is_wrong) {
        let cells = puzzle.slot(word).cells();
        let spelt: String = cells.filter_map(|cell| game.board().syllable(puzzle, cell)).collect();
        return Line::styled(format!("{spelt}: {}", look.say(WRONG)), theme.bad);
    }
    game.last_solved().map_or_else(Line::default, |word| {
        let (check, spelling) = (look.glyph(glyph::CHECK), puzzle.words()[word].word);
        let meaning = explanation(game, word, scene).unwrap_or_default();
        Line::styled(format!("{check} {spelling} {meaning}").trim_end().to_owned(), theme.good)
    })
}

/// Centred, and cut short if the player's own clue is longer than the room. Returns what is left.
fn draw_wrapped(canvas: &mut Canvas, area: Rect, text: &str, style: Style) -> Rect {
    let mut lines = format::wrap(text, area.width);
    if let Some(last) = usize::from(area.height).checked_sub(1).filter(|last| *last < lines.len()) {
        let rest = lines.split_off(last).join(" ");
        lines.push(rest);
    }
    for (row, line) in area.rows().zip(&lines) {
        canvas.line_shortened(row, Line::styled(line.as_str(), style).centered());
    }
    layout::split_top(area, lines.len() as u16).1
}

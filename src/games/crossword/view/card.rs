//! The card of the current word: its clue, what is being typed, and how the last word turned out.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::paper::{self, Inks};
use super::{Scene, wording};
use crate::games::crossword::Crossword;
use crate::games::crossword::rules::Standing;
use crate::games::crossword::words::{self, hangul};
use crate::text::{Text, format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::{Look, glyph, layout};

texts! {
    NAME = "{0} {1}", "{1} {0}번";
    WRONG = "{0}: not right", "{0}: 틀렸습니다";
    NO_CLUE = "No clue: which tiles make a word here?", "뜻풀이 없이 조각만 보고 맞혀 보세요.";
    SOMETHING_WRONG = "Something is not right. {0} checks the grid", "틀린 곳이 있습니다. {0} 키로 채점하세요";
}

/// The rows that the longest clue needs, with the rest of the card.
pub fn height(game: &Crossword, width: u16, scene: &Scene) -> u16 {
    let lines = |word| {
        scene
            .explanation(game, word)
            .map_or(0, |clue| format::wrap(&clue, width.saturating_sub(4)).len())
    };
    let longest = (0..game.puzzle().words().len()).map(lines).max().unwrap_or(0);
    7 + longest.clamp(2, 7) as u16
}

pub fn draw(game: &Crossword, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (look, inks, puzzle, word) =
        (canvas.look, Inks::of(canvas.look), game.puzzle(), game.word());
    let title = format!("{} ({})", look.say(name(game, word)), puzzle.slot(word).length);
    let inside = paper::sheet(canvas, area, &title);
    let (spelling, rest) = layout::split_top(inside, 2);
    canvas.line_shortened(
        spelling,
        Line::styled(super::clues::pattern(game, word, look, " "), inks.text).centered(),
    );
    let sound = |cell| game.board().letter(puzzle, cell).map_or("?".to_owned(), hangul::romanise);
    if !game.latin.keys.is_empty() {
        let reading = game.reading();
        let typed = format!("{}_ {}", game.latin.keys, String::from_iter(reading.syllables));
        canvas.line_shortened(
            layout::row(spelling, 1),
            Line::styled(typed, inks.good.bold()).centered(),
        );
    } else if scene.romanised {
        let sounds = Vec::from_iter(puzzle.slot(word).cells().map(sound)).join("-");
        canvas.line_shortened(layout::row(spelling, 1), Line::styled(sounds, inks.dim).centered());
    }

    let write = |canvas: &mut Canvas, area, text: &str, style| {
        paper::write(canvas, area, text, style, Alignment::Center)
    };
    let below = match scene.explanation(game, word) {
        Some(clue) => write(canvas, rest, &clue, inks.strong),
        None if !game.has_tiles() || game.board().standing(puzzle, word) == Standing::Solved => {
            rest
        }
        None => write(canvas, rest, &look.say(NO_CLUE), inks.dim),
    };
    let (news, style) = news(game, scene, look, inks);
    let rows: usize = news.iter().map(|line| format::wrap(line, below.width).len()).sum();
    let (middle, mut foot) = layout::split_bottom(below, rows as u16);
    for line in news {
        foot = write(canvas, foot, &line, style);
    }
    let crossing = puzzle.words_at(game.cursor.cell).find(|other| *other != word);
    if let Some((other, Some(clue))) = crossing.map(|other| (other, scene.explanation(game, other)))
    {
        let text = format!("{}: {clue}", look.say(name(game, other)));
        let spare = middle.height.checked_sub(format::wrap(&text, middle.width).len() as u16);
        if let Some(spare) = spare {
            write(canvas, layout::split_top(middle, spare.min(1)).1, &text, inks.dim);
        }
    }
}

fn name(game: &Crossword, word: usize) -> Text {
    let direction = wording::direction(game.puzzle().slot(word).direction);
    NAME.with(&[&game.puzzle().number(word), &direction])
}

/// The cursor leaves a word as soon as it is full, so these lines say how that word turned out.
fn news(game: &Crossword, scene: &Scene, look: &Look, inks: Inks) -> (Vec<String>, Style) {
    let (puzzle, board) = (game.puzzle(), game.board());
    let latest = game.history.moves().last().and_then(|step| step.cell());
    let mut recent =
        [game.word()].into_iter().chain(latest.into_iter().flat_map(|cell| puzzle.words_at(cell)));
    if let Some(word) = recent.find(|word| board.standing(puzzle, *word) == Standing::Wrong) {
        let spelt: String =
            puzzle.slot(word).cells().filter_map(|cell| board.letter(puzzle, cell)).collect();
        return (vec![look.say(WRONG.with(&[&spelt])).into()], inks.bad);
    }
    if !game.has_tiles() && board.is_full() && !board.is_cleared() {
        return (vec![look.say(SOMETHING_WRONG.with(&[&scene.check_key])).into()], inks.bad);
    }
    let solved = game.last_solved().into_iter().flat_map(|word| {
        let answer = &puzzle.words()[word].word;
        let meaning = scene.explanation(game, word).map(|meaning| format!(": {meaning}"));
        let example = answer.spelling().and_then(|word| words::example(&word));
        [format!("{} {answer}{}", look.glyph(glyph::CHECK), meaning.unwrap_or_default())]
            .into_iter()
            .chain(example.map(str::to_owned))
    });
    (solved.collect(), inks.good)
}

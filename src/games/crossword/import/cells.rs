//! What one cell of a word list says.

use unicode_normalization::UnicodeNormalization;

use crate::games::crossword::words::hangul::{self, Misspelt, Spelling};
use crate::games::crossword::words::{LONGEST_MEANING, Meaning};

/// Dictionaries put these inside words, between their parts.
const JOINERS: &str = "-^·‐‑–—ㆍᆞ";
const BULLETS: &str = ".)*•";
const QUOTES: &str = "\"'“”‘’";
const WORD_CLASSES: [&str; 8] = ["명사", "동사", "형용사", "부사", "noun", "verb", "n", "n."];
/// No word is this long even with its marks, so a huge cell is never normalised.
const LONGEST_CELL: usize = 1024;

pub fn is_padding(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\0' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' | '\u{ad}' | '\x1a')
}

/// Reads `가-결의`, `가격^수준`, `가결의01`, `가격(價格)` and `3. 가격` as the plain word.
pub fn word(cell: &str) -> Result<Spelling, Misspelt> {
    match cell.parse() {
        Err(Misspelt::NotHangul) if cell.len() <= LONGEST_CELL => {}
        plain => return plain,
    }
    let is_mark = |c: char| is_padding(c) || JOINERS.contains(c) || QUOTES.contains(c);
    let bare: String = cell.nfkc().filter(|c| !is_mark(*c)).collect();
    // A number counts as a bullet only with its stop: 3학년 is not 학년.
    let unnumbered = bare.trim_start_matches(|c: char| c.is_ascii_digit());
    let bare = unnumbered.strip_prefix(|c| BULLETS.contains(c)).unwrap_or(&bare);
    let bare = match bare.split_once(['(', '[']) {
        Some((word, note)) if note.ends_with(|c: char| ")]".contains(c) || c.is_numeric()) => word,
        _ => bare,
    };
    bare.trim_end_matches(|c: char| c.is_ascii_digit()).parse()
}

/// The first Korean cell and the first in any other language; numbers say nothing. Each cell comes
/// with its column. Where one `may_run_over`, a comma without quotes has cut it in two.
pub fn meaning<'a>(
    word: &str,
    cells: impl Iterator<Item = (usize, &'a str)>,
    may_run_over: bool,
) -> Meaning {
    let (mut halves, mut next_columns) = ([String::new(), String::new()], [None; 2]);
    let is_class = |text: &str| WORD_CLASSES.contains(&text.to_lowercase().as_str());
    for (column, cell) in cells.filter(|(_, cell)| cell.contains(char::is_alphabetic)) {
        let text = tidied(cell);
        let syllables = text.chars().filter(|c| hangul::is_syllable(*c)).count();
        let letters = text.chars().filter(|c| c.is_alphabetic()).count();
        // One syllable stands for about three letters.
        let half = usize::from(syllables * 4 > letters);
        halves[half] = match &halves[half] {
            _ if is_class(&text) && !is_class(word) => continue,
            start if start.is_empty() => text,
            start if may_run_over && next_columns[half] == Some(column) => {
                tidied(&format!("{start}, {text}"))
            }
            _ => continue,
        };
        next_columns[half] = Some(column + 1);
    }
    let [english, korean] = halves;
    Meaning { english, korean }
}

fn tidied(cell: &str) -> String {
    // Our own exports put an apostrophe before what a spreadsheet would run.
    let quoted = cell.strip_prefix('\'').filter(|rest| rest.starts_with(super::FORMULA_STARTS));
    let words = quoted.unwrap_or(cell).split(is_padding).filter(|word| !word.is_empty());
    let spaced = words.flat_map(|word| std::iter::once(' ').chain(word.chars())).skip(1);
    spaced.take(LONGEST_CELL).nfc().take(LONGEST_MEANING).collect::<String>().trim_end().to_owned()
}

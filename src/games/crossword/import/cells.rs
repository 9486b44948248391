//! What one cell of a word list says.

use unicode_normalization::UnicodeNormalization;

use super::{FORMULA_STARTS, Role};
use crate::games::crossword::words::LONGEST_MEANING;
use crate::games::crossword::words::hangul::{self, Misspelt, Spelling};

/// Dictionaries put the first of these between the parts of a word.
const MARKS: &str = "-^·‐‑–—ㆍᆞ\"'“”‘’?!~";
const BULLETS: &str = ".)*•";
const LABELS: &str = "명사 동사 형용사 부사 대명사 수사 명 동 형 부 noun verb adjective adverb n. v. adj adv \
    초급 중급 고급 beginner intermediate advanced";
/// No word is this long even with its marks, so a huge cell is never normalised.
const LONGEST_CELL: usize = 1024;

pub fn is_padding(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\0' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' | '\u{ad}' | '\x1a')
}

/// Reads `가-결의`, `가격^수준`, `가결의01`, `가격(價格)`, `3. 가격`, `공부(하다)` and `아빠/아버지` as one plain word.
pub fn word(cell: &str) -> Result<Spelling, Misspelt> {
    match cell.parse() {
        Err(Misspelt::NotHangul) if cell.len() <= LONGEST_CELL && !cell.is_ascii() => {}
        plain => return plain,
    }
    let bare: String = cell.nfkc().filter(|c| !is_padding(*c) && !MARKS.contains(*c)).collect();
    let bare = bare.replace("(하다)", "하다");
    // A number counts as a bullet only with its stop: 3학년 is not 학년.
    let unnumbered = bare.trim_start_matches(|c: char| c.is_ascii_digit());
    let bare = unnumbered.strip_prefix(|c| BULLETS.contains(c)).unwrap_or(&bare);
    let bare = match bare.split_once(['(', '[', '/']) {
        Some((word, note)) if note.ends_with(|c: char| ")]".contains(c) || c.is_numeric()) => word,
        Some((word, other)) if other.split('/').all(|other| other.parse::<Spelling>().is_ok()) => {
            word
        }
        _ => bare,
    };
    bare.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.').parse()
}

pub fn is_plain_word(cell: &str) -> bool {
    !cell.contains(' ') && word(cell).is_ok_and(|word| word.len() > 1)
}

pub fn language(text: &str) -> Role {
    let syllables = text.nfc().filter(|c| hangul::is_syllable(*c)).count();
    // One syllable stands for about three letters.
    let is_korean = syllables * 4 > text.nfc().filter(|c| c.is_alphabetic()).count();
    if is_korean { Role::Korean } else { Role::English }
}

/// A word class, or a grade such as `A` or `B2`.
pub fn is_label(word: &Spelling, cell: &str) -> bool {
    let is_listed = |text: &str| LABELS.split(' ').any(|label| label.eq_ignore_ascii_case(text));
    let is_grade = cell.is_ascii() && cell.chars().filter(char::is_ascii_alphabetic).count() == 1;
    (is_listed(cell) || is_grade) && !is_listed(&word.to_string())
}

/// Chinese characters in their Korean forms, as opposed to a meaning in Chinese or Japanese.
pub fn is_hanja(cell: &str) -> bool {
    let letters: String = cell.chars().filter(|c| c.is_alphabetic()).collect();
    letters.chars().all(|c| matches!(c, '\u{4e00}'..='\u{9fff}'))
        && !encoding_rs::EUC_KR.encode(&letters).2
}

/// In any of the usual systems, which differ in voicing, doubling and the spelling of vowels.
pub fn is_romanisation(word: &Spelling, cell: &str) -> bool {
    let consonants = |text: &str| {
        let plain = text.to_lowercase().replace("ch", "j").replace("sh", "s");
        let voiced = |c| "gdbl".chars().nth("ktpr".find(c)?);
        let kept = plain.chars().filter(|c| c.is_ascii_alphabetic() && !"aeiouwy".contains(*c));
        let mut kept: Vec<char> = kept.map(|c| voiced(c).unwrap_or(c)).collect();
        kept.dedup();
        kept
    };
    let sound: String = word.iter().map(|syllable| hangul::romanise(*syllable)).collect();
    // The vowels tell a loanword from a romanisation: 버스 is beoseu, and means bus.
    let vowels =
        |text: &str| text.to_lowercase().nfd().filter(|c| "aeiou".contains(*c)).collect::<String>();
    let without_e = |text: &str| vowels(text).replace("eo", "o").replace("eu", "u");
    consonants(cell) == consonants(&sound) && without_e(cell) == without_e(&sound)
}

/// The meaning in `sagwa apple`, `sagwa - apple`, `sagwa (apple)` or `apple [sagwa]`.
pub fn without_romanisation<'a>(word: &Spelling, cell: &'a str) -> Option<&'a str> {
    let ends = [cell.split_once(' '), cell.rsplit_once(' ').map(|(rest, last)| (last, rest))];
    let (_, rest) = ends.into_iter().flatten().find(|(end, _)| is_romanisation(word, end))?;
    let rest = rest.trim_matches([' ', '-', '–', '—', '=', '/', ',']);
    Some(rest.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(rest))
}

pub fn tidied(cell: &str) -> String {
    // Our own exports put an apostrophe before what a spreadsheet would run.
    let quoted = cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS));
    let words = quoted.unwrap_or(cell).split(is_padding).filter(|word| !word.is_empty());
    let spaced = words.flat_map(|word| std::iter::once(' ').chain(word.chars())).skip(1);
    spaced.take(LONGEST_CELL).nfc().take(LONGEST_MEANING).collect::<String>().trim_end().to_owned()
}

//! The rows that are no words: titles, the header and totals.

use unicode_normalization::UnicodeNormalization;

use super::{Row, cells};
use crate::games::crossword::words::hangul::Misspelt;

const NAMES: [(Heading, &str); 4] = [
    (
        Heading::Other,
        "번호 품사 분류 주제 단원 예문 발음 로마자 한자 등급 레벨 비고 no number category topic lesson \
        example sentence pronunciation romanization romanisation hanja level grade tags note notes",
    ),
    (
        Heading::Meaning,
        "뜻 의미 뜻풀이 풀이 설명 해석 영어 영문 영어뜻 힌트 english meaning definition translation clue hint",
    ),
    (Heading::Word, WORDS),
    (Heading::Doubtful, "한국어 한글 정답 korean hangul answer"),
];
const WORDS: &str = "단어 낱말 어휘 표제어 단어장 목록 word words vocabulary";
const TOTALS: [&str; 3] = ["합계", "총계", "소계"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Word,
    /// As likely to be the first word, unless another heading stands beside it.
    Doubtful,
    Meaning,
    /// Of a column that a puzzle has no use for.
    Other,
}

impl Heading {
    fn of(cell: &str) -> Option<Self> {
        let cell = plain(cell);
        let is_named = |(_, names): &(Self, &str)| names.split(' ').any(|name| name == cell);
        NAMES.into_iter().find(is_named).map(|(heading, _)| heading)
    }

    /// Also by one of its words, as in `Example sentence` or `뜻 (영어)`.
    pub fn within(cell: &str) -> Option<Self> {
        let parts: Vec<Self> = cell.split([' ', '_', '(', '/']).filter_map(Self::of).collect();
        Self::of(cell)
            .or_else(|| NAMES.into_iter().map(|named| named.0).find(|kind| parts.contains(kind)))
    }
}

pub fn is_header(row: &Row) -> bool {
    let headings: Vec<Heading> = row.filled().filter_map(Heading::of).collect();
    let count = |kind| headings.iter().filter(|heading| **heading == kind).count();
    let (sure, doubtful) = (count(Heading::Word), count(Heading::Doubtful));
    let has_no_hangul = !headings.is_empty() && row.filled().all(str::is_ascii);
    // Two names for the words and nothing else is a word with its meaning: `단어,word`.
    (sure == 1 && doubtful == 0)
        || count(Heading::Meaning) + (sure + doubtful).min(1) >= 2
        || (sure > 0 && count(Heading::Other) > 0)
        || has_no_hangul
}

pub fn is_total(row: &Row) -> bool {
    let mut cells = row.filled();
    cells.next().is_some_and(|first| TOTALS.contains(&first))
        && cells.next().is_some_and(|sum| sum.parse::<f64>().is_ok())
        && cells.next().is_none()
}

/// How many rows at the top are titles or a header. A short Korean title looks like a word, so
/// it takes a second sign.
pub fn count_titles(rows: &[Row]) -> usize {
    let is_wide = |row: &Row| row.filled().count() > 1;
    let is_table = rows.iter().filter(|row| is_wide(row)).count() * 2 > rows.len();
    for (index, row) in rows.iter().enumerate() {
        if is_header(row) && is_table == is_wide(row) {
            return index + 1;
        }
        let (text, next) = (row.cells.concat(), rows.get(index + 1));
        let is_wordless = row.filled().all(|cell| match cells::word(cell) {
            Err(Misspelt::TooLong) => cell.contains(' '),
            other => other.is_err(),
        });
        let is_set_apart = next.is_some_and(|next| next.line > row.line + 1 || is_header(next));
        let signs = [is_table, text.contains(' '), is_set_apart].into_iter().filter(|sign| *sign);
        let names_a_list = WORDS.split(' ').any(|ending| plain(&text).ends_with(ending));
        if !(is_wordless || (!is_wide(row) && (names_a_list || signs.count() >= 2))) {
            return index;
        }
    }
    0
}

/// Lower case, composed, and without spaces or marks.
fn plain(cell: &str) -> String {
    let letters = cell.chars().take(100).nfc().filter(|c| c.is_alphabetic());
    letters.flat_map(char::to_lowercase).collect()
}

//! What the cells of a header row say about their columns.

use unicode_normalization::UnicodeNormalization;

const WORDS: &str = "단어 낱말 어휘 표제어 단어장 목록 word words vocabulary";
const DOUBTFUL: &str = "한국어 한글 정답 korean hangul answer";
const MEANINGS: &str = "뜻 의미 뜻풀이 풀이 설명 해석 영어 영문 영어뜻 힌트 \
    english meaning definition translation clue hint";
const OTHERS: &str = "번호 품사 분류 주제 단원 예문 발음 로마자 한자 등급 레벨 비고 no number category \
    topic lesson example sentence pronunciation romanization romanisation hanja level tags notes";
const TOTALS: &str = "합계 총계 소계";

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
    pub fn of(cell: &str) -> Option<Self> {
        let kinds = [
            (WORDS, Self::Word),
            (DOUBTFUL, Self::Doubtful),
            (MEANINGS, Self::Meaning),
            (OTHERS, Self::Other),
        ];
        let cell = plain(cell);
        kinds.into_iter().find(|(names, _)| is_among(&cell, names)).map(|(_, kind)| kind)
    }
}

pub fn is_header<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let headings: Vec<Heading> = cells.filter_map(Heading::of).collect();
    let count = |kind| headings.iter().filter(|heading| **heading == kind).count();
    let (sure, doubtful) = (count(Heading::Word), count(Heading::Doubtful));
    // Two names for the words and nothing else is a word with its meaning: `단어,word`.
    (sure == 1 && doubtful == 0)
        || count(Heading::Meaning) + (sure + doubtful).min(1) >= 2
        || (sure > 0 && count(Heading::Other) > 0)
}

/// Whether it ends as `과일 단어장` does.
pub fn names_a_list(title: &str) -> bool {
    let title = plain(title);
    WORDS.split(' ').any(|ending| title.ends_with(ending))
}

pub fn names_a_total(cell: &str) -> bool {
    is_among(cell, TOTALS)
}

fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// Lower case, composed, and without spaces or marks.
fn plain(cell: &str) -> String {
    let letters = cell.chars().take(100).nfc().filter(|c| c.is_alphabetic());
    letters.flat_map(char::to_lowercase).collect()
}

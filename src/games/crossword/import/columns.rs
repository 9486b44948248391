//! What each column holds: as the header says, or else as its cells leave no doubt about.

use std::collections::HashSet;

use super::headings::Heading;
use super::{MOST_COLUMNS, Row, Sheet, cells};
use crate::games::crossword::words::hangul::Spelling;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Role {
    Word,
    English,
    Korean,
    Skip,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::Word, Self::English, Self::Korean, Self::Skip];

    pub fn name(self) -> &'static str {
        ["word", "english", "korean", "skip"][self as usize]
    }

    /// Reads `word,skip,english`. `None` for any other name, or without a word.
    pub fn parse_all(list: &str) -> Option<Vec<Self>> {
        let role = |name: &str| clap::ValueEnum::from_str(name.trim(), true).ok();
        let roles: Vec<Self> = list.split(',').map(role).collect::<Option<_>>()?;
        roles.contains(&Self::Word).then_some(roles)
    }

    pub fn join(roles: &[Self]) -> String {
        Vec::from_iter(roles.iter().map(|role| role.name())).join(",")
    }
}

/// What a column is beside its words, from the likeliest meaning down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    HeadedMeaning,
    Text,
    /// Sentences that hold their words.
    Examples,
    Unclear,
}

impl Sheet {
    /// The error holds the likeliest roles.
    pub fn roles(&self) -> Result<Vec<Role>, Vec<Role>> {
        let widest = |rows: &[Row]| rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
        if self.header.len() < 2 && is_run_on(self.sample()) {
            return Ok(vec![Role::Word; widest(&self.rows)]);
        }
        let mut roles = vec![Role::Skip; widest(&self.rows).min(MOST_COLUMNS)];
        let (words, mut is_sure) = (self.word_columns(roles.len()), true);
        for (list, &word) in words.iter().enumerate() {
            roles[word] = Role::Word;
            let end = words.get(list + 1).copied().unwrap_or(roles.len());
            let others = (word + 1..end).chain(0..if words.len() == 1 { word } else { 0 });
            let mut found: Vec<_> =
                others.filter_map(|at| Some((self.content(at, word)?, at))).collect();
            found.sort_by_key(|((content, _), _)| *content);
            let Some(&((best, _), _)) = found.first() else { continue };
            let mut taken = Vec::new();
            for ((_, role), at) in found.into_iter().filter(|((content, _), _)| *content == best) {
                let is_second = taken.contains(&role);
                is_sure &=
                    best == Content::HeadedMeaning || (best != Content::Unclear && !is_second);
                if !is_second && best != Content::Unclear {
                    roles[at] = role;
                    taken.push(role);
                }
            }
        }
        if is_sure { Ok(roles) } else { Err(roles) }
    }

    fn heading(&self, column: usize) -> Option<Heading> {
        let named = self.header.get(column).and_then(|cell| Heading::within(cell));
        if self.unused.contains(&column) { Some(Heading::Other) } else { named }
    }

    fn word_columns(&self, width: usize) -> Vec<usize> {
        let rich = |is_word: fn(&str) -> bool| {
            let different = |column| {
                let words =
                    self.sample().iter().map(|row| row.cell(column)).filter(|cell| is_word(cell));
                if self.heading(column) == Some(Heading::Other) {
                    0
                } else {
                    HashSet::<&str>::from_iter(words).len()
                }
            };
            let counts: Vec<usize> = (0..width).map(different).collect();
            let most = counts.iter().copied().max().unwrap_or(0);
            Vec::from_iter((0..width).filter(|column| counts[*column] * 2 > most))
        };
        let (plain, any) = (rich(cells::is_plain_word), rich(|cell| cells::word(cell).is_ok()));
        let headed =
            |kind| any.iter().copied().filter(|at| self.heading(*at) == Some(kind)).collect();
        let unheaded = match plain[..] {
            // Short meanings look like words too, so a second list takes meanings of its own.
            [first, second, ..] if second > first + 1 && width >= 2 * second - first => {
                (first..width).step_by(second - first).filter(|at| plain.contains(at)).collect()
            }
            _ => vec![plain.first().or(any.first()).copied().unwrap_or(0)],
        };
        let choices: [Vec<usize>; 3] = [headed(Heading::Word), headed(Heading::Doubtful), unheaded];
        choices.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default()
    }

    /// `None` for what is never a meaning: numbers, labels, and the word in another script.
    fn content(&self, column: usize, word: usize) -> Option<(Content, Role)> {
        let beside = |row: &'_ Row| {
            Some((cells::word(row.cell(word)).ok()?, cells::tidied(row.cell(column))))
        };
        let filled = self.sample().iter().filter_map(beside);
        let filled: Vec<(Spelling, String)> =
            filled.filter(|(_, cell)| cell.contains(char::is_alphabetic)).collect();
        let count = |test: fn(&Spelling, &str) -> bool| {
            filled.iter().filter(|(word, cell)| test(word, cell)).count()
        };
        let (all, most) =
            (|test| count(test) == filled.len(), |test| 2 * count(test) > filled.len());
        let heading = self.heading(column);
        let is_headed = heading.is_some_and(|heading| heading != Heading::Other);
        if heading == Some(Heading::Other)
            || all(|_, cell| cells::is_hanja(cell))
            || most(cells::is_romanisation)
            || (!is_headed && all(cells::is_label))
        {
            return None;
        }
        let different: HashSet<&str> = filled.iter().map(|(_, cell)| cell.as_str()).collect();
        let is_repetitive = filled.len() >= 4 && 2 * different.len() <= filled.len();
        let is_a_side_note = self.header.len() > 2 && 2 * filled.len() < self.sample().len();
        let content = if most(|_, cell| cells::is_hanja(cell)) {
            Content::Unclear
        } else if is_headed {
            Content::HeadedMeaning
        } else if is_repetitive || is_a_side_note {
            Content::Unclear
        } else if most(|word, cell| cell.contains(&word.to_string())) {
            Content::Examples
        } else {
            Content::Text
        };
        let is_korean = most(|_, cell| cells::language(cell) == Role::Korean);
        Some((content, if is_korean { Role::Korean } else { Role::English }))
    }
}

/// Whether the words simply follow each other, several to a line.
pub fn is_run_on(rows: &[Row]) -> bool {
    let filled = || rows.iter().flat_map(Row::filled);
    let words = filled().filter(|cell| !cell.contains(' ') && cells::word(cell).is_ok());
    let different = HashSet::<&str>::from_iter(words).len();
    rows.iter().any(|row| row.filled().count() >= 3) && different * 10 >= filled().count() * 8
}

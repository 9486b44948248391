//! Hangul from a Latin keyboard, with no input method.

use super::hangul::{self, FINALS, INITIALS, VOWELS};

const DUBEOLSIK_INITIALS: &str = "r R s e E f a q Q t T d w W c z x v g";
const DUBEOLSIK_VOWELS: &str = "k o i O j p u P h hk ho hl y n nj np nl b m ml l";
const DUBEOLSIK_FINALS: &str = " r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g";
/// The layout's three rows of keys, and the letters on them.
pub const DUBEOLSIK_ROWS: [(&str, &str); 3] = [
    ("qwertyuiop", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ"),
    ("asdfghjkl", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ"),
    ("zxcvbnm", "ㅋㅌㅊㅍㅠㅜㅡ"),
];
/// The finals letter by letter, as they sound before a vowel.
const SPELT_FINALS: &str = " g kk gs n nj nh d r lg lm lb ls lt lp lh m b bs s ss ng j ch k t p h";
/// ㄱ, ㄴ, ㄹ, ㅁ, ㅂ, ㅅ and ㅇ: what a sound stands for when nothing says otherwise.
const USUAL_FINALS: [usize; 8] = [0, 1, 4, 8, 16, 17, 19, 21];
const RIEUL: usize = 5;
const SILENT: usize = 11;

/// What a reading costs: the cheapest is taken.
const STRAY_LETTER: usize = 1000;
const UNEXPECTED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    Romanisation,
    /// The standard Korean layout.
    Dubeolsik,
}

/// What some keys spell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub syllables: Vec<char>,
    /// The keys at the end that make no syllable yet.
    pub rest: String,
}

impl Keyboard {
    /// Shift matters only where it doubles a consonant or makes ㅒ and ㅖ.
    pub fn key(self, typed: char) -> char {
        let is_shifted = self == Self::Dubeolsik && "QWERTOP".contains(typed);
        if is_shifted { typed } else { typed.to_ascii_lowercase() }
    }

    /// Whether the keys are the start of a syllable, or all of it.
    pub fn begins(self, keys: &str, syllable: char) -> bool {
        let [initials, vowels, finals] = self.letters();
        let [initial, vowel, last] = hangul::parts(syllable);
        let of = |letters: &[Letter], number| -> Vec<&str> {
            letters.iter().filter(|letter| letter.0 == number).map(|letter| letter.1).collect()
        };
        let (vowel, endings) = (vowels[vowel].1, of(&finals, last));
        let spells =
            |start: &&str| endings.iter().any(|end| [start, vowel, end].concat().starts_with(keys));
        hangul::is_syllable(syllable) && of(&initials, initial).iter().any(spells)
    }

    /// Whether any syllable starts with this key.
    pub fn could_begin(self, key: char) -> bool {
        let [initials, vowels, _] = self.letters();
        let has = |letters: &[Letter]| letters.iter().any(|letter| letter.1.starts_with(key));
        has(&initials) || (self == Self::Romanisation && has(&vowels))
    }

    /// Romanisation is ambiguous: `gangaji` is 강아지 or 간가지, and `kkot` 꽃 or 꼿. So a reading
    /// prefers the syllables in `expected`, and its first group most. A hyphen ends a syllable.
    pub fn read(self, keys: &str, expected: [&[char]; 2]) -> Reading {
        let letters = self.letters();
        // From the end: the best reading of the keys from each place on.
        let mut best = vec![(0, Reading::default()); keys.len() + 1];
        for (at, key) in keys.char_indices().rev() {
            let rest = &keys[at..];
            if key == '-' {
                best[at] = best[at + 1].clone();
                continue;
            }
            best[at] =
                (STRAY_LETTER * rest.len(), Reading { syllables: Vec::new(), rest: rest.into() });
            for (parts, length) in syllables_starting(rest, &letters) {
                let syllable = hangul::join(parts);
                let oddness = usize::from(parts[0] == SILENT)
                    + 2 * usize::from(!USUAL_FINALS.contains(&parts[2]));
                let cost = expected.iter().position(|group| group.contains(&syllable));
                let cost = 1 + cost.unwrap_or(UNEXPECTED + oddness) + best[at + length].0;
                if cost < best[at].0 {
                    best[at] = (cost, best[at + length].1.clone());
                    best[at].1.syllables.insert(0, syllable);
                }
            }
        }
        best.swap_remove(0).1
    }

    /// The ways to type each initial, vowel and final.
    fn letters(self) -> [Vec<Letter>; 3] {
        let listed = |keys: &'static str| keys.split(' ').enumerate();
        match self {
            Self::Dubeolsik => [DUBEOLSIK_INITIALS, DUBEOLSIK_VOWELS, DUBEOLSIK_FINALS]
                .map(|keys| listed(keys).collect()),
            Self::Romanisation => [
                INITIALS.into_iter().enumerate().chain([(RIEUL, "l")]).collect(),
                VOWELS.into_iter().enumerate().collect(),
                FINALS.into_iter().enumerate().chain(listed(SPELT_FINALS)).collect(),
            ],
        }
    }
}

/// Its number, and its keys.
type Letter = (usize, &'static str);

/// Every syllable that `keys` can start with, and how many of them it takes.
fn syllables_starting(keys: &str, letters: &[Vec<Letter>; 3]) -> Vec<([usize; 3], usize)> {
    let mut found = vec![([0; 3], 0)];
    for (part, letters) in letters.iter().enumerate() {
        let longer = |(parts, length): ([usize; 3], usize)| {
            let next = letters.iter().filter(move |letter| keys[length..].starts_with(letter.1));
            next.map(move |(number, typed)| {
                let mut parts = parts;
                parts[part] = *number;
                (parts, length + typed.len())
            })
        };
        found = found.into_iter().flat_map(longer).collect();
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(keyboard: Keyboard, keys: &str, expected: &str) -> String {
        let reading = keyboard.read(keys, [&Vec::from_iter(expected.chars()), &[]]);
        String::from_iter(reading.syllables) + &reading.rest
    }

    #[test]
    fn romanisation_reads_as_it_is_usually_meant() {
        for (keys, word) in [
            ("sikdang", "식당"),
            ("seonsaengnim", "선생님"),
            ("gang-aji", "강아지"),
            ("bap", "밥"),
            ("kkoch", "꽃"),
            ("uyu", "우유"),
            ("sagwaq", "사과q"),
        ] {
            assert_eq!(read(Keyboard::Romanisation, keys, ""), word);
        }
    }

    #[test]
    fn what_is_expected_settles_a_doubt() {
        for (keys, word) in
            [("gangaji", "강아지"), ("kkot", "꽃"), ("hangugeo", "한국어"), ("dak", "닭")]
        {
            assert_eq!(read(Keyboard::Romanisation, keys, word), word);
            assert_ne!(read(Keyboard::Romanisation, keys, ""), word);
        }
    }

    #[test]
    fn the_chart_shows_what_each_key_types() {
        use unicode_normalization::UnicodeNormalization;
        for (key, letter) in DUBEOLSIK_ROWS.iter().flat_map(|row| row.0.chars().zip(row.1.chars()))
        {
            let (keys, letters) = if letter < 'ㅏ' {
                (format!("{key}k"), format!("{letter}ㅏ"))
            } else {
                (format!("d{key}"), format!("ㅇ{letter}"))
            };
            assert_eq!(read(Keyboard::Dubeolsik, &keys, ""), String::from_iter(letters.nfkc()));
        }
    }

    #[test]
    fn dubeolsik_gives_a_last_consonant_to_the_next_vowel() {
        for (keys, word) in [
            ("gksrmf", "한글"),
            ("ekfr", "닭"),
            ("ekfrl", "달기"),
            ("Rhc", "꽃"),
            ("dmlwk", "의자"),
        ] {
            assert_eq!(read(Keyboard::Dubeolsik, keys, ""), word);
        }
    }
}

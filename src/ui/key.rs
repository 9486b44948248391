//! Keys as shortcuts see them: the same with Caps Lock, a Korean input method or a Russian layout.

use std::fmt::{self, Display};
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::glyph::Glyph;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMES: [(Key, &str); 15] = [
    (Key::Char(' '), "Space"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Enter, "Enter"),
    (Key::Esc, "Esc"),
    (Key::Tab, "Tab"),
    (Key::BackTab, "Shift-Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Del"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
];

/// What each layout sends, above the QWERTY key that sends it.
const LAYOUTS: [(&str, &str); 2] = [
    (
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ",
        "qwertyuiopasdfghjklzxcvbnmqwertop",
    ),
    ("йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"),
];

/// What a Korean input method makes of two keys in a row, and those keys.
const JOINED: &str = "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ";

impl Key {
    /// The two keys behind a letter such as `ㅚ`.
    pub fn parts(self) -> Option<[Self; 2]> {
        let Self::Char(typed) = self else { return None };
        let mut letters = JOINED.split(' ').map(str::chars);
        let mut parts = letters
            .find_map(|mut letters| is_same_letter(letters.next()?, typed).then_some(letters))?;
        Some([parts.next()?, parts.next()?].map(Self::Char))
    }

    /// The lower-case QWERTY key in the same place.
    pub fn normalized(self) -> Self {
        match self {
            Self::Char(typed) => Self::Char(qwerty(typed)),
            Self::Ctrl(typed) => Self::Ctrl(qwerty(typed)),
            other => other,
        }
    }

    /// The short name shown on screen.
    pub fn label(self, ascii: bool) -> String {
        let arrow = match self {
            Self::Up => const { Glyph::new("↑", "Up") },
            Self::Down => const { Glyph::new("↓", "Down") },
            Self::Left => const { Glyph::new("←", "Left") },
            Self::Right => const { Glyph::new("→", "Right") },
            Self::Backspace => return "Bksp".to_owned(),
            other => return other.to_string(),
        };
        arrow.get(ascii).to_owned()
    }
}

/// A Hangul letter may also come in the form that decomposed text has.
fn is_same_letter(letter: char, typed: char) -> bool {
    letter == typed || (('\u{1100}'..='\u{11ff}').contains(&typed) && letter.nfkd().eq([typed]))
}

fn qwerty(typed: char) -> char {
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    let mut pairs = LAYOUTS.iter().flat_map(|(layout, qwerty)| layout.chars().zip(qwerty.chars()));
    pairs.find(|(sent, _)| is_same_letter(*sent, lower)).map_or(lower, |(_, key)| key)
}

impl Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMES.iter().find(|(key, _)| key == self)) {
            (_, Some((_, name))) => formatter.write_str(name),
            (Self::Char(c), _) => write!(formatter, "{c}"),
            (Self::Ctrl(c), _) => write!(formatter, "Ctrl-{}", c.to_ascii_uppercase()),
            (Self::Function(number), _) => write!(formatter, "F{number}"),
            (other, None) => write!(formatter, "{other:?}"),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownKey;

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        if let Ok(typed) = name.parse::<char>() {
            return if typed.is_control() { Err(UnknownKey) } else { Ok(Self::Char(typed)) };
        }
        let name = name.to_lowercase().replacen('+', "-", 1);
        let named = NAMES.iter().find(|(key, short)| {
            short.eq_ignore_ascii_case(&name) || format!("{key:?}").eq_ignore_ascii_case(&name)
        });
        named
            .map(|(key, _)| *key)
            .or_else(|| (name == "escape").then_some(Self::Esc))
            .or_else(|| (name == "return").then_some(Self::Enter))
            .or_else(|| name.strip_prefix("ctrl-")?.parse().ok().map(Self::Ctrl))
            .or_else(|| name.strip_prefix('f')?.parse().ok().map(Self::Function))
            .ok_or(UnknownKey)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_survive_caps_lock_and_other_layouts() {
        for typed in ['u', 'U', 'ㅕ', '\u{1167}', 'г', 'Г'] {
            assert_eq!(Key::Char(typed).normalized(), Key::Char('u'));
        }
        assert_eq!(Key::Ctrl('ㅊ').normalized(), Key::Ctrl('c'));
        assert_eq!(Key::Char('가').normalized(), Key::Char('가'));
    }

    #[test]
    fn names_read_back() {
        let unnamed = [Key::Char('+'), Key::Ctrl('r'), Key::Function(5)];
        for key in NAMES.map(|(key, _)| key).into_iter().chain(unnamed) {
            assert_eq!(key.to_string().parse(), Ok(key));
        }
        assert_eq!("ctrl+R".parse(), Ok(Key::Ctrl('r')));
        assert_eq!("pagedown".parse(), Ok(Key::PageDown));
        assert_eq!("hyper".parse::<Key>(), Err(UnknownKey));
    }
}

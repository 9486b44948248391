//! The catalogue: every piece of text exists in English and Korean, or the build fails.

pub mod decode;
pub mod format;

use std::borrow::Cow;
use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    Korean,
}

/// A message in both languages, so that switching language changes it at once.
///
/// `{0}` stands for the first argument of [`Text::with`], and `{0|move|moves}` for the word that
/// agrees with it. A `Text` is also the error type of whatever a player may see fail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    english: Cow<'static, str>,
    korean: Cow<'static, str>,
}

/// Declares catalogue entries: `texts! { pub NAME = "English", "한국어"; }`.
macro_rules! texts {
    ($($visibility:vis $name:ident = $english:literal, $korean:literal;)*) => {
        $($visibility const $name: $crate::text::Text =
            $crate::text::Text::new($english, $korean);)*
    };
}
pub(crate) use texts;

impl Text {
    /// For constants only: a missing translation or placeholder then stops the build.
    pub const fn new(english: &'static str, korean: &'static str) -> Self {
        assert!(!english.is_empty() && !korean.is_empty(), "a translation is missing");
        assert!(placeholders(english) == placeholders(korean), "the placeholders differ");
        Self { english: Cow::Borrowed(english), korean: Cow::Borrowed(korean) }
    }

    /// Text that has no translation: a number, a name, a word from a file.
    pub fn plain(text: impl Display) -> Self {
        Self::build(|_| text.to_string())
    }

    pub fn build(in_lang: impl Fn(Lang) -> String) -> Self {
        Self { english: in_lang(Lang::English).into(), korean: in_lang(Lang::Korean).into() }
    }

    pub fn join(parts: &[Self], separator: &str) -> Self {
        Self::build(|lang| {
            let parts: Vec<&str> = parts.iter().map(|part| &**part.get(lang)).collect();
            parts.join(separator)
        })
    }

    pub fn get(&self, lang: Lang) -> &Cow<'static, str> {
        match lang {
            Lang::English => &self.english,
            Lang::Korean => &self.korean,
        }
    }

    /// Fills the placeholders.
    pub fn with(&self, arguments: &[&dyn Argument]) -> Self {
        Self::build(|lang| fill(self.get(lang), arguments, lang))
    }
}

impl Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.english)
    }
}

impl std::error::Error for Text {}

/// Whatever can fill a placeholder.
pub trait Argument {
    fn in_lang(&self, lang: Lang) -> String;
}

impl Argument for Text {
    fn in_lang(&self, lang: Lang) -> String {
        self.get(lang).to_string()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn in_lang(&self, lang: Lang) -> String {
        (**self).in_lang(lang)
    }
}

macro_rules! same_in_every_language {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn in_lang(&self, _: Lang) -> String {
                self.to_string()
            }
        }
    )*};
}
same_in_every_language!(
    str,
    String,
    char,
    u8,
    u16,
    u32,
    u64,
    usize,
    i32,
    i64,
    std::path::Display<'_>
);

/// The argument numbers that a template uses, one bit each.
const fn placeholders(template: &str) -> u16 {
    let bytes = template.as_bytes();
    let (mut used, mut index) = (0, 1);
    while index < bytes.len() {
        if bytes[index - 1] == b'{' && bytes[index].is_ascii_digit() {
            used |= 1 << (bytes[index] - b'0');
        }
        index += 1;
    }
    used
}

fn fill(template: &str, arguments: &[&dyn Argument], lang: Lang) -> String {
    let expand = |placeholder: &str| {
        let mut parts = placeholder.split('|');
        let value = arguments.get(parts.next()?.parse::<usize>().ok()?)?.in_lang(lang);
        Some(match (parts.next(), parts.next()) {
            (Some(one), Some(many)) => if value == "1" { one } else { many }.to_owned(),
            _ => value,
        })
    };
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('{') {
        filled.push_str(before);
        let expanded = after.split_once('}').and_then(|(name, tail)| Some((expand(name)?, tail)));
        let (value, tail) = expanded.unwrap_or_else(|| ("{".to_owned(), after));
        filled.push_str(&value);
        rest = tail;
    }
    filled + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    texts! { MOVED = "{1} made {0} {0|move|moves}", "{1}: {0}수"; WHITE = "White", "백"; }

    #[test]
    fn arguments_are_translated_and_words_agree() {
        assert_eq!(MOVED.with(&[&1, &WHITE]).get(Lang::English), "White made 1 move");
        assert_eq!(MOVED.with(&[&2, &WHITE]).get(Lang::English), "White made 2 moves");
        assert_eq!(MOVED.with(&[&2, &WHITE]).get(Lang::Korean), "백: 2수");
    }

    #[test]
    fn an_argument_is_never_read_as_a_template() {
        assert_eq!(MOVED.with(&[&3, &"{0}"]).get(Lang::English), "{0} made 3 moves");
    }

    #[test]
    #[should_panic(expected = "the placeholders differ")]
    fn a_translation_must_keep_the_placeholders() {
        Text::new("{0} moves", "수");
    }
}

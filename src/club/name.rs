//! A member's name: short, visible, and unlike every other.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::limits::NAME_CHARS;
use crate::text::{Argument, Lang, Text, texts};

texts! {
    BAD_NAME = "a name is 1 to {0} letters or digits, perhaps with spaces or - _ . between them",
        "이름은 글자나 숫자 1~{0}자이고, 사이에 빈칸이나 - _ . 기호를 쓸 수 있습니다";
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl TryFrom<String> for Name {
    type Error = Text;

    fn try_from(typed: String) -> Result<Self, Text> {
        let name = Self(typed.trim().nfkc().take(NAME_CHARS + 1).collect());
        // The Hangul fillers count as letters, and show nothing.
        let is_letter = |c: char| c.is_alphanumeric() && c.width() > Some(0) && c != '\u{115f}';
        let is_sound = name.0.chars().count() <= NAME_CHARS
            && name.0.starts_with(is_letter)
            && name.0.chars().all(|c| is_letter(c) || " -_.".contains(c));
        if is_sound { Ok(name) } else { Err(BAD_NAME.with(&[&NAME_CHARS])) }
    }
}

impl Name {
    /// Whether only case or punctuation tells them apart.
    pub fn resembles(&self, other: &Self) -> bool {
        let letters = |name: &Self| name.0.to_lowercase().replace([' ', '-', '_', '.'], "");
        letters(self) == letters(other)
    }
}

impl Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Argument for Name {
    fn in_lang(&self, _: Lang) -> String {
        self.0.clone()
    }
}

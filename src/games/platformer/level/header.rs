//! The `key: value` lines above a map.

use std::collections::BTreeMap;

use crate::games::platformer::solver::route::Route;
use crate::text::{Lang, Text, texts};

texts! {
    NO_SUCH_WORLD = "the world must be meadow, cavern or rooftops", "world는 meadow, cavern, rooftops 중 하나여야 합니다";
    BAD_ROUTE = "a route has only the letters l r d j v z x c and numbers, and lasts at most an hour",
        "route에는 l r d j v z x c와 숫자만 쓸 수 있고, 길이는 한 시간까지입니다";
    TOO_LONG = "the text is longer than the limit of {0} characters", "글이 한도인 {0}자보다 깁니다";
}

const MAX_TEXT_CHARS: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scenery {
    #[default]
    Meadow,
    Cavern,
    Rooftops,
}

impl Scenery {
    pub const ALL: [Self; 3] = [Self::Meadow, Self::Cavern, Self::Rooftops];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Cavern => "cavern",
            Self::Rooftops => "rooftops",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Header {
    pub scenery: Scenery,
    pub route: Option<Route>,
    texts: BTreeMap<String, String>,
}

impl Header {
    /// Takes one line. An error comes with the number of characters of `value` before it.
    /// Keys that mean nothing to the game, such as `author`, are skipped.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), (usize, Text)> {
        let key = key.to_lowercase();
        match key.as_str() {
            "route" => self.route = Some(value.parse().map_err(|offset| (offset, BAD_ROUTE))?),
            "world" => {
                let is_named = |scenery: &Scenery| scenery.keyword().eq_ignore_ascii_case(value);
                self.scenery = Scenery::ALL.into_iter().find(is_named).ok_or((0, NO_SUCH_WORLD))?;
            }
            _ if !key.starts_with("title") && !key.starts_with("sign") => {}
            _ if value.chars().count() > MAX_TEXT_CHARS => {
                return Err((MAX_TEXT_CHARS, TOO_LONG.with(&[&MAX_TEXT_CHARS])));
            }
            _ => drop(self.texts.insert(key, value.to_owned())),
        }
        Ok(())
    }

    pub fn title(&self) -> Option<Text> {
        self.text("title")
    }

    pub fn sign(&self, digit: char) -> Option<Text> {
        self.text(&format!("sign{digit}"))
    }

    fn text(&self, key: &str) -> Option<Text> {
        let [plain, korean] = [key, &format!("{key}.ko")]
            .map(|key| self.texts.get(key).filter(|text| !text.is_empty()));
        let (english, korean) = (plain.or(korean)?, korean.or(plain)?);
        Some(Text::build(|lang| if lang == Lang::Korean { korean } else { english }.clone()))
    }
}

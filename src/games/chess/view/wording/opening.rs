//! An opening's name in both languages.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::games::chess::solver::opening::Opening;
use crate::text::{Lang, Text};

static KOREAN: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let words = include_str!("../../../../../openings/korean.tsv").lines();
    words.filter_map(|row| row.split_once('\t')).collect()
});

/// The Korean stops before the first variation that has no Korean name.
pub fn opening(opening: Opening) -> Text {
    Text::build(|lang| match lang {
        Lang::English => opening.name.to_owned(),
        Lang::Korean => {
            let parts: String =
                opening.name.split_inclusive([':', ',']).map_while(korean).collect();
            parts.trim_end_matches([':', ',']).to_owned()
        }
    })
}

fn korean(part: &str) -> Option<String> {
    let translate = |piece: &str| {
        let word = piece.trim_end_matches([' ', '-', ':', ',']);
        let korean = if word.is_empty() { "" } else { KOREAN.get(word)? };
        Some(format!("{korean}{}", &piece[word.len()..]))
    };
    part.split_inclusive([' ', '-']).map(translate).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_family_has_a_korean_name() {
        let in_korean = |name| opening(Opening { eco: "", name }).get(Lang::Korean).to_string();
        for row in include_str!("../../../../../openings/names.tsv").lines() {
            assert_ne!(in_korean(row.split('\t').nth(1).unwrap()), "", "{row}");
        }
        let name = "Caro-Kann Defense: Advance Variation, Van der Wiel Attack";
        assert_eq!(in_korean(name), "카로-칸 디펜스: 어드밴스 변형");
    }
}

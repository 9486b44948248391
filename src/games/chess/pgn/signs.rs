//! The signs of annotators, and the results of games, as people write them.

/// Each with its numeric annotation glyph. A glyph is shown as its first sign, and one that is
/// the start of another comes after it.
const SIGNS: [(&str, u8); 40] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("=/∞", 44),
    ("=∞", 44),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("=", 10),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("+−", 18),
    ("-+", 19),
    ("−+", 19),
    ("⨀", 22),
    ("⊙", 22),
    ("○", 26),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("⇄", 132),
    ("⊕", 138),
    ("∆", 140),
    ("⌓", 142),
];
/// Written `N`, which only stands for it apart from a move.
pub const NOVELTY: u8 = 146;

/// The length and the glyph of the sign that `text` starts with.
pub fn leading(text: &[u8]) -> Option<(usize, u8)> {
    let found = SIGNS.iter().find(|(sign, _)| text.starts_with(sign.as_bytes()));
    found.map(|(sign, glyph)| (sign.len(), *glyph))
}

/// `word` without the sign or the result that it ends in.
pub fn before_last(word: &str) -> Option<&str> {
    let before_sign = SIGNS.iter().filter_map(|(sign, _)| word.strip_suffix(sign));
    let cuts = word.char_indices().rev().take("1/2-1/2".len()).map(|(at, _)| word.split_at(at));
    let before_result = cuts.filter(|(_, end)| result(end).is_some()).map(|(start, _)| start);
    before_sign.chain(before_result).min_by_key(|start| start.len())
}

pub fn sign(glyph: u8) -> Option<&'static str> {
    let found = SIGNS.iter().find(|(_, known)| [*known, for_black(*known)].contains(&glyph));
    found.map(|(sign, _)| *sign).or((glyph == NOVELTY).then_some("N"))
}

/// Some glyphs come in pairs, White's and then Black's, that share one sign.
pub fn for_black(glyph: u8) -> u8 {
    glyph + u8::from(matches!(glyph, 22 | 26 | 32 | 36 | 40 | 44 | 132 | 138))
}

pub fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// The result as the standard spells it.
pub fn result(word: &str) -> Option<&'static str> {
    let is_half = |score| matches!(score, "1/2" | "½" | "0.5" | "0,5");
    let Some((white, black)) = word.split_once(|letter| is_dash(letter) || letter == ':') else {
        return matches!(word, "1/2" | "½").then_some("1/2-1/2").or((word == "*").then_some("*"));
    };
    match (white.trim(), black.trim()) {
        ("1", "0") => Some("1-0"),
        ("0", "1") => Some("0-1"),
        (white, black) => (is_half(white) && is_half(black)).then_some("1/2-1/2"),
    }
}

/// The result of a game that was not played, as tournament programs write it in the tag.
pub fn forfeit(tag: &str) -> Option<&'static str> {
    match tag.replace(|letter| is_dash(letter) || "/: ".contains(letter), "-").as_str() {
        "+--" | "+-" => Some("1-0"),
        "--+" | "-+" => Some("0-1"),
        "0-0" | "---" | "--" => Some("*"),
        _ => None,
    }
}

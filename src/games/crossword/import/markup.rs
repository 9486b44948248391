//! The HTML that flash cards and ipuz clues carry.

const INLINE: [&str; 12] =
    ["b", "i", "u", "em", "strong", "span", "font", "a", "s", "sub", "sup", "img"];
const BREAKS: [&str; 7] = ["br", "div", "p", "li", "ul", "ol", "hr"];

/// A lone `<b>` is more likely text.
pub fn is_marked_up(text: &str) -> bool {
    ["</", "<br", "<img", "[sound:", "&"].iter().any(|sign| text.contains(sign))
}

/// The text that a card would show, on one line. Tags that do not format text stay as they are.
pub fn strip(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(['<', '[']) {
        plain.push_str(&rest[..start]);
        let (shown, length) = tag(&rest[start..]).unwrap_or((&rest[start..=start], 1));
        plain.push_str(shown);
        rest = &rest[start + length..];
    }
    let plain = html_escape::decode_html_entities(&(plain + rest)).into_owned();
    Vec::from_iter(plain.split('\n').map(str::trim).filter(|line| !line.is_empty())).join("; ")
}

/// What the tag at the start of `text` stands for, and its length.
fn tag(text: &str) -> Option<(&'static str, usize)> {
    const LONGEST: usize = 1000;
    let text = &text[..text.floor_char_boundary(LONGEST)];
    if text.starts_with("[sound:") {
        return Some(("", text.find(']')? + 1));
    }
    let name = text.strip_prefix('<')?.trim_start_matches('/').split([' ', '/', '>']).next()?;
    let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    let shown = if is_among(&BREAKS) { "\n" } else { is_among(&INLINE).then_some("")? };
    Some((shown, text.find('>')? + 1))
}

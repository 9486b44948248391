//! What the environment variables say about the terminal and its user.

use crate::text::Lang;
use crate::ui::pixels::Split;
use crate::ui::theme::{Depth, ThemeName};

pub fn language(variable: impl Fn(&str) -> Option<String>) -> Lang {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    match locale.unwrap_or_default().split(['_', '-', '.']).next() {
        Some("ko") => Lang::Korean,
        _ => Lang::English,
    }
}

pub fn theme(variable: impl Fn(&str) -> Option<String>) -> ThemeName {
    let colors = variable("COLORFGBG").unwrap_or_default();
    match colors.rsplit(';').next() {
        _ if variable("NO_COLOR").is_some() => ThemeName::NoColor,
        Some("7" | "15") => ThemeName::Light,
        _ => ThemeName::Dark,
    }
}

pub fn depth(variable: impl Fn(&str) -> Option<String>) -> Depth {
    let term = variable("TERM").unwrap_or_default();
    let term_is = |names: &[&str]| names.iter().any(|name| term.contains(name));
    // Terminal.app shows nothing for true colour, whatever a shell profile claims, and GNU
    // screen garbles it, whatever the terminal around it claims.
    if variable("TERM_PROGRAM").as_deref() == Some("Apple_Terminal") || variable("STY").is_some() {
        Depth::Indexed
    } else if matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
        || term_is(&["direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"])
        || variable("WT_SESSION").is_some()
    {
        Depth::TrueColor
    } else if term_is(&["256"]) {
        Depth::Indexed
    } else {
        Depth::Sixteen
    }
}

/// Few fonts have sextants, so they are for terminals that draw them by themselves.
pub fn split(variable: impl Fn(&str) -> Option<String>) -> Split {
    const DRAW_SEXTANTS: [&str; 6] = ["kitty", "ghostty", "foot", "wezterm", "alacritty", "vscode"];
    let names = ["TERM", "TERM_PROGRAM"].map(|name| variable(name).unwrap_or_default());
    let names = names.concat().to_lowercase();
    let is_relayed = variable("TMUX").or(variable("STY")).is_some();
    let is_recent_vte = variable("VTE_VERSION").and_then(|text| text.parse().ok()) >= Some(6200);
    if names.starts_with("linux") {
        Split::Halves
    } else if !is_relayed
        && (is_recent_vte || DRAW_SEXTANTS.iter().any(|name| names.contains(name)))
    {
        Split::Sextants
    } else {
        Split::Quadrants
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn given(pairs: &[(&str, &str)]) -> impl Fn(&str) -> Option<String> {
        move |name| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
    }

    #[test]
    fn the_most_specific_locale_wins() {
        assert_eq!(language(given(&[("LANG", "ko_KR.UTF-8")])), Lang::Korean);
        assert_eq!(language(given(&[("LANG", "ko_KR"), ("LC_ALL", "C")])), Lang::English);
        assert_eq!(language(given(&[("LANG", "kok_IN")])), Lang::English);
    }

    #[test]
    fn no_color_beats_a_light_background() {
        assert_eq!(theme(given(&[("COLORFGBG", "0;15")])), ThemeName::Light);
        assert_eq!(theme(given(&[("COLORFGBG", "0;15"), ("NO_COLOR", "1")])), ThemeName::NoColor);
    }

    #[test]
    fn sextants_are_used_only_where_the_terminal_draws_them() {
        assert_eq!(split(given(&[("TERM", "xterm-kitty")])), Split::Sextants);
        assert_eq!(split(given(&[("VTE_VERSION", "7006")])), Split::Sextants);
        assert_eq!(split(given(&[("VTE_VERSION", "7006"), ("TMUX", "1")])), Split::Quadrants);
        assert_eq!(split(given(&[("TERM", "xterm-256color")])), Split::Quadrants);
    }

    #[test]
    fn true_colour_is_used_only_where_it_is_promised() {
        assert_eq!(depth(given(&[("COLORTERM", "truecolor")])), Depth::TrueColor);
        assert_eq!(depth(given(&[("TERM", "tmux-256color")])), Depth::Indexed);
        assert_eq!(depth(given(&[("TERM", "linux")])), Depth::Sixteen);
        let apple = [("TERM_PROGRAM", "Apple_Terminal"), ("COLORTERM", "truecolor")];
        assert_eq!(depth(given(&apple)), Depth::Indexed);
    }
}

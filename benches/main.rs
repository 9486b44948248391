//! `cargo bench` runs every benchmark; `cargo bench -- NAME` runs one group.
#![allow(clippy::unwrap_used)]

mod blocks;
mod bloodweb;
mod chess;
#[cfg(target_os = "linux")]
mod club;
mod crossword;
mod frames;
#[cfg(target_os = "linux")]
#[path = "../tests/suite/support/club.rs"]
mod host;
#[cfg(target_os = "linux")]
#[path = "../tests/suite/support/launcher.rs"]
mod launcher;
mod pgn;
mod platformer;
#[cfg(target_os = "linux")]
mod saves;
#[cfg(target_os = "linux")]
mod shell;
mod support;
mod tactics;
#[cfg(target_os = "linux")]
mod terminal;

const GROUPS: &[(&str, fn())] = &[
    #[cfg(target_os = "linux")]
    ("shell", shell::run),
    #[cfg(target_os = "linux")]
    ("saves", saves::run),
    ("frames", frames::run),
    ("crossword", crossword::run),
    ("blocks", blocks::run),
    ("chess", chess::run),
    ("tactics", tactics::run),
    ("pgn", pgn::run),
    ("bloodweb", bloodweb::run),
    ("platformer", platformer::run),
    #[cfg(target_os = "linux")]
    ("club", club::run),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
}

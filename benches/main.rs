//! `cargo bench` runs every benchmark; `cargo bench -- NAME` runs one group.
#![allow(clippy::unwrap_used)]

mod blocks;
mod bloodweb;
mod crossword;
mod support;

const GROUPS: &[(&str, fn())] =
    &[("crossword", crossword::run), ("blocks", blocks::run), ("bloodweb", bloodweb::run)];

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

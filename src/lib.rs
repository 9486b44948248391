//! Madang is five terminal games in one binary, each with a solver.
//!
//! The library offers [`run`] and nothing else. Its hidden modules serve the project's own tests
//! and benchmarks: they are not for use, and change without notice.

mod cli;
mod club;
mod contract;
mod games;
mod kit;
mod screen;
mod shell;
mod sound;
mod store;
mod terminal;
mod text;
mod ui;

#[doc(hidden)]
pub mod driver;

/// What the tests and benchmarks need from each game.
#[doc(hidden)]
pub mod internals {
    pub use crate::games::crossword::internals as crossword;
    pub use crate::kit::{cancel, history, random};
    pub use crate::terminal::painter::Painter;

    pub mod ui {
        pub use crate::ui::{Look, canvas::Canvas, pixels::Pixels};
    }

    pub mod club {
        pub use crate::club::{invite, limits, member, name, papers, protocol, room, wire};
        pub use crate::contract::club::{Cause, End, Glimpse, Offer, Pace, Seat, Wish};
    }

    pub mod bloodweb {
        pub use crate::games::bloodweb::{generator, progress, rules, solver};
    }

    pub mod blocks {
        pub use crate::games::blocks::{generator, levels, rules, solver};
    }

    pub mod platformer {
        pub use crate::games::platformer::view::wording;
        pub use crate::games::platformer::{generator, level, rules, solver};
    }

    pub mod chess {
        pub use crate::games::chess::{generator, pgn, puzzle_file, review, rules, solver, uci};
    }
}

/// Runs the `madang` program with the process's arguments, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run(std::env::args_os())
}

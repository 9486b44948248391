//! Tests of the whole program: screens through the driver, the binary through a pseudo-terminal.
#![allow(clippy::unwrap_used)]

mod blocks;
mod bloodweb;
mod calendar;
mod chess;
#[cfg(unix)]
mod club;
mod collection;
mod crossword;
#[cfg(unix)]
mod durability;
#[cfg(unix)]
mod kills;
mod layers;
#[cfg(unix)]
mod links;
mod menu;
mod monkey;
#[cfg(unix)]
mod odd_terminals;
mod platformer;
#[cfg(unix)]
mod recovery;
mod saves;
mod settings;
#[cfg(target_os = "linux")]
mod sound;
mod support;
#[cfg(unix)]
mod terminal;

//! Tests of the whole program: screens through the driver, the binary through a pseudo-terminal.
#![allow(clippy::unwrap_used)]

mod blocks;
mod bloodweb;
mod chess;
mod collection;
mod crossword;
#[cfg(unix)]
mod durability;
mod layers;
#[cfg(unix)]
mod links;
mod monkey;
#[cfg(unix)]
mod odd_terminals;
mod platformer;
#[cfg(unix)]
mod recovery;
mod saves;
mod settings;
mod support;
#[cfg(unix)]
mod terminal;

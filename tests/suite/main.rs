//! Tests of the whole program: screens through the driver, the binary through a pseudo-terminal.
#![allow(clippy::unwrap_used)]

mod blocks;
mod bloodweb;
mod support;

//! The block puzzle.

mod command;
mod deals;
mod games;
mod plain;
mod rules;
mod saves;
mod screens;
mod solver;

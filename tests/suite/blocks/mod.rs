//! The block puzzle.

mod commands;
mod deals;
mod games;
mod plain;
mod rules;
mod saves;
mod screens;
mod solver;

//! The block puzzle.

mod adventure;
mod commands;
mod deals;
mod games;
mod plain;
mod proofs;
mod review;
mod rules;
mod saves;
mod screens;
mod solver;
mod sprint;
mod terrain;

//! The world and its tick. Everything is an integer, so the same inputs give the same world anywhere.

pub mod boss;
pub mod cleared;
pub mod geometry;
pub mod hero;
pub mod lift;
pub mod pad;
pub mod route;
pub mod run;
pub mod scene;
pub mod terrain;
pub mod thing;
pub mod trail;
pub mod tuning;
pub mod world;

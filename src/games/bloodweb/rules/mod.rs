//! The game without its screens: webs, relics, Entities, purchases and runs.

pub mod entity;
pub mod fault;
pub mod file;
pub mod items;
pub mod node_set;
pub mod paths;
pub mod play;
pub mod position;
pub mod relic;
pub mod round;
pub mod run;
pub mod stage;
pub mod turn;
pub mod web;

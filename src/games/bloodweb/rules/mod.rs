//! The game without its screens: webs, purchases, the solver and the campaign.

pub mod campaign;
pub mod file;
pub mod generator;
pub mod items;
pub mod node_set;
pub mod paths;
pub mod position;
pub mod round;
pub mod solver;
pub mod strategy;
pub mod web;

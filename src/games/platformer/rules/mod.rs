//! The world and its tick. Everything is an integer, so the same inputs give the same world anywhere.

pub mod boss;
pub mod cleared;
pub mod geometry;
pub mod hero;
pub mod inputs;
pub mod lift;
pub mod medal;
pub mod pad;
pub mod route;
pub mod run;
pub mod scene;
pub mod terrain;
pub mod thing;
pub mod track;
pub mod trail;
pub mod tripped;
pub mod tuning;
pub mod verbs;
pub mod world;

/// Such fields are left out of a save, so that an older one is written back as it was.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

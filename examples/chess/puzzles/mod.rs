//! Makes the tactics puzzles that ship, and measures them.

pub mod mining;
mod proof;
pub mod rating;
pub mod themes;

use std::path::Path;

use anyhow::Result;
use csv::StringRecord;
use madang::internals::chess::rules::Tactic;

/// Every puzzle of a file with Lichess's column names, in either case.
fn read(file: &Path) -> Result<Vec<Tactic>> {
    let mut reader = csv::Reader::from_path(file)?;
    let names: StringRecord = reader.headers()?.iter().map(str::to_lowercase).collect();
    reader.set_headers(names);
    Ok(reader.deserialize().collect::<Result<_, _>>()?)
}

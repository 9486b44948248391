//! Compares the motifs that we find with the themes that Lichess gives the same puzzles.

use std::path::PathBuf;

use anyhow::Result;
use madang::internals::chess::rules::Row;
use madang::internals::chess::solver::motif::{self, Motif};

#[derive(clap::Args)]
pub struct Comparison {
    /// A Lichess puzzle file
    file: PathBuf,
    /// List the puzzles on which the two differ about this theme
    #[arg(long)]
    show: Option<String>,
}

pub fn compare(comparison: &Comparison) -> Result<()> {
    let puzzles = super::read(&comparison.file)?;
    let found: Vec<_> =
        puzzles.iter().map(|each| motif::find(&each.position(), each.solution())).collect();
    println!("theme               ours  theirs  both  precision  recall");
    for motif in Motif::ALL {
        let (mut ours, mut theirs, mut both) = (0_u32, 0_u32, 0_u32);
        for (puzzle, found) in puzzles.iter().zip(&found) {
            let is_ours = found.contains(&motif);
            let is_theirs = puzzle.themes.split(' ').any(|theme| theme == motif.tag());
            ours += u32::from(is_ours);
            theirs += u32::from(is_theirs);
            both += u32::from(is_ours && is_theirs);
            if is_ours != is_theirs && comparison.show.as_deref() == Some(motif.tag()) {
                let only = if is_ours { "ours" } else { "theirs" };
                let Row { fen, moves, themes, .. } = puzzle.clone().into();
                println!("only {only},{fen},{moves},{themes}");
            }
        }
        let [precision, recall] = [ours, theirs].map(|all| 100 * both / all.max(1));
        println!("{:18}{ours:6}{theirs:8}{both:6}{precision:10}%{recall:7}%", motif.tag());
    }
    Ok(())
}

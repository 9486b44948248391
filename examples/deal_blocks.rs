//! Chooses the hands of the adventure's levels, and prints `src/games/blocks/levels/hands.txt`.
//! The argument is how many sets of hands to try for each level.

use anyhow::Context;
use madang::internals::blocks::rules::level::LEVELS;
use madang::internals::blocks::solver::novice;
use madang::internals::blocks::{generator, levels};

fn main() -> anyhow::Result<()> {
    let tries = std::env::args().nth(1).map_or(Ok(120), |tries| tries.parse())?;
    println!(
        "// Written by the deal_blocks example: the pieces of each level, and the solver's line."
    );
    for number in 1..=LEVELS {
        let level =
            levels::level(number).with_context(|| format!("board {number} is not valid"))?;
        let (setup, line) = generator::levels::choose(&level, tries)
            .with_context(|| format!("no hands were found that win level {number}"))?;
        let course = setup.course.as_ref().context("a level has fixed hands")?;
        let pieces = setup.hand.iter().chain(course.hands.iter().flatten());
        let shapes = pieces.take(course.limit as usize).map(|piece| piece.shape.to_string());
        let moves = line.iter().map(|at| format!("{}{}{}", at.slot, at.row, at.column));
        println!("{number}: {}", Vec::from_iter(shapes).join(" "));
        println!("    {}", Vec::from_iter(moves).join(" "));
        eprintln!("level {number}: par {}, novice {:.2}", course.par, novice::pass_rate(&setup));
    }
    Ok(())
}

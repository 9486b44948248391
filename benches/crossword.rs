//! Dealing, proof included, and reading the built-in list.

use madang::internals::crossword::{Level, Recipe, built_in, generate, read_built_in};

use crate::support::{figure, percentile, report, time};

const SEEDS: u64 = 300;

pub fn run() {
    report("first use of the word list", &[time(built_in)]);
    report("reading it again", &Vec::from_iter((0..30).map(|_| time(read_built_in))));
    for (size, level) in [7, 9, 11, 13].into_iter().flat_map(|size| Level::ALL.map(|l| (size, l))) {
        let (mut words, mut tiles) = (Vec::new(), Vec::new());
        let deal = |seed| {
            time(|| {
                let puzzle = generate(Recipe { size, level, own: None }, seed).unwrap();
                words.push(puzzle.words().len());
                tiles.push(puzzle.tiles().len());
            })
        };
        report(&format!("{size}x{size} {}", level.name()), &Vec::from_iter((0..SEEDS).map(deal)));
        let (median, most_tiles) = (percentile(&words, 50), percentile(&tiles, 100));
        figure("", &format!("median {median} words, at most {most_tiles} tiles"));
    }
}

//! Dealing, proof included, and reading word lists.

use madang::internals::crossword::{
    Level, Lexicon, Mode, Recipe, Sheet, Source, Topic, built_in, generate, read_built_in,
};

use crate::support::{figure, percentile, report, time};

const SEEDS: u64 = 300;
const ROWS: usize = 50_000;

pub fn run() {
    report("first use of the word list", &[time(built_in)]);
    report("reading it again", &Vec::from_iter((0..30).map(|_| time(read_built_in))));
    for mode in [Mode::Tiles, Mode::Clues] {
        for (size, level) in
            [7, 9, 11, 13].into_iter().flat_map(|size| Level::ALL.map(|l| (size, l)))
        {
            deal(
                &format!("{size}x{size} {} {mode:?}", level.name()),
                Recipe { mode, ..Recipe::new(size, level) },
            );
        }
    }
    let beginners = built_in().entries().iter().filter(|entry| entry.tier as u8 == 0);
    let class = Lexicon::new(beginners.step_by(40).take(25).cloned().collect());
    let (food, idioms) = (Topic::Food.words(), Topic::Idioms.words());
    for (name, source) in [
        ("13x13 of food", Source::Topic(&food)),
        ("13x13 of idioms", Source::Topic(&idioms)),
        ("13x13 with 25 own words", Source::Own(&class)),
        ("25 own words alone", Source::Alone(&class)),
    ] {
        deal(name, Recipe { source, ..Recipe::new(13, Level::Normal) });
    }

    let row = |number: usize| {
        let entry = &built_in().entries()[number % 10_000];
        let last = char::from_u32('가' as u32 + (number / 10_000) as u32).unwrap();
        format!(
            "{number},{}{last},\"{}\",\"{}\"\n",
            entry.word, entry.meaning.english, entry.meaning.korean
        )
    };
    let text: String = (0..ROWS).map(row).collect();
    let read = |_| time(|| Sheet::of(text.clone().into()).unwrap().read(None, 2).unwrap());
    report("a list of 50,000 rows", &Vec::from_iter((0..10).map(read)));
}

fn deal(name: &str, recipe: Recipe) {
    let [mut words, mut open, mut crossed, mut long] = [const { Vec::new() }; 4];
    let deal = |seed| {
        time(|| {
            let puzzle = generate(recipe, seed).unwrap();
            let crossings =
                puzzle.cells().filter(|cell| puzzle.words_at(*cell).count() == 2).count();
            let longer = puzzle.words().iter().filter(|word| word.word.len() > 2).count();
            words.push(puzzle.words().len());
            long.push(100 * longer / puzzle.words().len());
            open.push(100 * puzzle.open_cells().count() / puzzle.cells().len());
            crossed.push(100 * crossings / puzzle.open_cells().count());
        })
    };
    report(name, &Vec::from_iter((0..SEEDS).map(deal)));
    let [open, crossed, long] = [open, crossed, long].map(|shares| percentile(&shares, 0));
    figure(
        "",
        &format!(
            "median {} words; at least {open}% of cells open, {crossed}% of them crossed, {long}% of words long",
            percentile(&words, 50)
        ),
    );
}

//! Judges a puzzle from its cells and the list's text alone, with none of the generator's code.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use madang::internals::crossword::{Level, Mode, Puzzle};

type Word = Vec<char>;

struct List {
    tiers: HashMap<Word, u8>,
    by_syllable: HashMap<(usize, char), Vec<Word>>,
}

static BUILT_IN: LazyLock<List> = LazyLock::new(|| {
    let mut list = List { tiers: HashMap::new(), by_syllable: HashMap::new() };
    for line in include_str!("../../../words/list.tsv").lines() {
        let cells: Vec<&str> = line.split('\t').collect();
        let word: Word = cells[0].chars().collect();
        for key in word.iter().copied().enumerate() {
            list.by_syllable.entry(key).or_default().push(word.clone());
        }
        list.tiers.insert(word, cells[1].parse().unwrap());
    }
    list
});

static RIVALS: LazyLock<HashSet<(Word, Word)>> = LazyLock::new(|| {
    let rows =
        include_str!("../../../words/rivals.tsv").lines().filter_map(|row| row.split_once('\t'));
    let pairs = rows.flat_map(|(word, others)| others.split(' ').map(move |other| (word, other)));
    pairs.map(|(word, other)| (word.chars().collect(), other.chars().collect())).collect()
});

pub struct Sheet {
    pub size: usize,
    pub rarest_tier: u8,
    pub has_tiles: bool,
    pub answers: Vec<Option<char>>,
    pub givens: Vec<Option<char>>,
    pub tiles: Vec<char>,
    pub listed: Vec<Word>,
}

impl Sheet {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            size: puzzle.size(),
            rarest_tier: match puzzle.level() {
                Level::Beginner => 0,
                Level::Easy => 1,
                Level::Normal => 2,
                Level::Hard => 3,
            },
            has_tiles: puzzle.mode() == Mode::Tiles,
            answers: puzzle.cells().map(|cell| puzzle.answer(cell)).collect(),
            givens: puzzle.cells().map(|cell| puzzle.given(cell)).collect(),
            tiles: puzzle.tiles().to_vec(),
            listed: puzzle.words().iter().map(|word| word.word.to_vec()).collect(),
        }
    }

    /// The first rule that the puzzle breaks.
    pub fn fault(&self, own: &[Word]) -> Option<&'static str> {
        let runs = self.runs();
        let spell = |run: &Vec<usize>| run.iter().flat_map(|cell| self.answers[*cell]).collect();
        let words: Vec<Word> = runs.iter().map(spell).collect();
        let is_dealt = |word: &Word| {
            own.contains(word) || BUILT_IN.tiers.get(word).is_some_and(|t| *t <= self.rarest_tier)
        };
        let pairs =
            || words.iter().enumerate().flat_map(|(i, a)| words[..i].iter().map(move |b| (a, b)));
        let echo = |(a, b): (&Word, &Word)| {
            !(own.contains(a) && own.contains(b))
                && a.windows(2).any(|p| b.windows(2).any(|q| p == q))
        };
        let rival = |(a, b): (&Word, &Word)| {
            !(own.contains(a) && own.contains(b))
                && RIVALS.contains(&(a.min(b).clone(), a.max(b).clone()))
        };
        let blanks = |run: &Vec<usize>| run.iter().filter(|c| self.givens[**c].is_none()).count();
        let missing = self.answers.iter().zip(&self.givens).filter(|(_, given)| given.is_none());
        let rules = [
            (words.len() + 10 >= 2 * self.size && words.len() >= 6, "too few words"),
            (sorted(words.clone()) == sorted(self.listed.clone()), "a run is no listed word"),
            (words.iter().all(is_dealt), "a word is not of this level"),
            (pairs().all(|(a, b)| a != b), "a word comes twice"),
            (!pairs().any(echo), "two words share two syllables"),
            (!pairs().any(rival), "two clues fit each other's answers"),
            (self.is_connected(), "not connected"),
        ];
        let of_tiles = [
            (runs.iter().all(|run| blanks(run) > 0), "a word has no blank"),
            (runs.iter().all(|run| blanks(run) < run.len()), "a word has no given syllable"),
            (
                sorted(missing.flat_map(|(a, _)| *a).collect()) == sorted(self.tiles.clone()),
                "tiles",
            ),
        ];
        let broken =
            |rules: &[(bool, &'static str)]| rules.iter().find(|rule| !rule.0).map(|rule| rule.1);
        if !self.has_tiles {
            let is_bare = self.tiles.is_empty() && self.givens.iter().all(Option::is_none);
            return broken(&rules).or(broken(&[(is_bare, "tiles or givens")]));
        }
        let is_unfair = || (self.count_fills(own) != 1).then_some("not exactly one solution");
        broken(&rules).or(broken(&of_tiles)).or_else(is_unfair)
    }

    /// Of the filled cells that belong to two words, and of the words longer than two.
    pub fn shares(&self) -> (f64, f64) {
        let (runs, filled) = (self.runs(), self.answers.iter().flatten().count());
        let crossed = runs.iter().map(Vec::len).sum::<usize>() - filled;
        let long = runs.iter().filter(|run| run.len() > 2).count();
        (crossed as f64 / filled as f64, long as f64 / runs.len() as f64)
    }

    /// Counts up to two.
    pub fn count_fills(&self, own: &[Word]) -> usize {
        let mut stock = HashMap::new();
        self.tiles.iter().for_each(|tile| *stock.entry(*tile).or_default() += 1);
        let with_words = |run: Vec<usize>| {
            let key = run.iter().enumerate().find_map(|(at, cell)| Some((at, self.givens[*cell]?)));
            let built_in = key.and_then(|key| BUILT_IN.by_syllable.get(&key)).into_iter().flatten();
            let words = built_in.chain(own.iter().filter(|w| !BUILT_IN.tiers.contains_key(*w)));
            let words = words.filter(|word| word.len() == run.len()).collect();
            (run, words)
        };
        let runs: Vec<_> = self.runs().into_iter().map(with_words).collect();
        let open = runs.iter().map(|(run, words): &(_, Vec<_>)| (&run[..], words.clone()));
        fill(open.collect(), &self.givens, &stock)
    }

    fn runs(&self) -> Vec<Vec<usize>> {
        let size = self.size;
        let rows = (0..size).map(|row| Vec::from_iter((0..size).map(|at| row * size + at)));
        let columns =
            (0..size).map(|column| Vec::from_iter((0..size).map(|at| at * size + column)));
        let mut runs = Vec::new();
        for line in rows.chain(columns) {
            let pieces = line.split(|cell| self.answers[*cell].is_none());
            runs.extend(pieces.filter(|run| run.len() > 1).map(<[usize]>::to_vec));
        }
        runs
    }

    fn is_connected(&self) -> bool {
        let open: Vec<usize> =
            (0..self.answers.len()).filter(|c| self.answers[*c].is_some()).collect();
        let (mut seen, mut queue) = (HashSet::from([open[0]]), vec![open[0]]);
        while let Some(cell) = queue.pop() {
            let touches = |other: &&usize| {
                let size = self.size;
                (cell / size).abs_diff(**other / size) + (cell % size).abs_diff(**other % size) == 1
            };
            queue.extend(open.iter().filter(touches).filter(|other| seen.insert(**other)));
        }
        seen.len() == open.len()
    }
}

fn fill(
    mut open: Vec<(&[usize], Vec<&Word>)>,
    grid: &[Option<char>],
    stock: &HashMap<char, i32>,
) -> usize {
    for (run, words) in &mut open {
        let could_hold = |(cell, syllable): (&usize, &char)| match grid[*cell] {
            Some(there) => there == *syllable,
            None => stock.get(syllable).is_some_and(|left| *left > 0),
        };
        words.retain(|word| run.iter().zip(*word).all(could_hold));
    }
    let Some(tightest) = (0..open.len()).min_by_key(|at| open[*at].1.len()) else { return 1 };
    // Every tile must go somewhere.
    let wanted = open.iter().flat_map(|(run, words)| words.iter().flat_map(|w| run.iter().zip(*w)));
    let wanted: HashSet<char> =
        wanted.filter(|(c, _)| grid[**c].is_none()).map(|(_, s)| *s).collect();
    if stock.iter().any(|(tile, left)| *left > 0 && !wanted.contains(tile)) {
        return 0;
    }
    let (run, words) = open.swap_remove(tightest);
    let mut fills = 0;
    for word in words {
        let (mut grid, mut stock) = (grid.to_vec(), stock.clone());
        for (cell, syllable) in run.iter().zip(word) {
            if grid[*cell].replace(*syllable).is_none() {
                *stock.get_mut(syllable).unwrap() -= 1;
            }
        }
        if fills < 2 && stock.values().all(|left| *left >= 0) {
            fills += fill(open.clone(), &grid, &stock);
        }
    }
    fills.min(2)
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

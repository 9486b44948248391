//! Games for the tests to look at, and the way to put one on the screen.

use std::path::PathBuf;

use madang::driver::Driver;
use madang::internals::blocks::rules::board::Size;
use madang::internals::blocks::rules::cells::spots;
use madang::internals::blocks::rules::level::Level;
use madang::internals::blocks::rules::moves::{Mode, Placement, Play};
use madang::internals::blocks::rules::rewards::Tool;
use madang::internals::blocks::rules::shape::Shape;
use madang::internals::blocks::rules::{Outlook, State};
use madang::internals::blocks::solver::evaluation::Weights;
use madang::internals::blocks::solver::search::{Beam, search};
use madang::internals::blocks::{generator, levels};
use madang::internals::history::History;
use madang::internals::random::{self, Random};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::support::Home;

pub type Game = History<State>;

pub const VARIANTS: [(Mode, Size); 5] = [
    (Mode::Combo, Size::Eight),
    (Mode::Fair, Size::Ten),
    (Mode::Fair, Size::Eight),
    (Mode::Classic, Size::Ten),
    (Mode::Classic, Size::Eight),
];

pub fn new(mode: Mode, size: Size, seed: u64) -> Game {
    Game::new(generator::setup(mode, size, seed)).unwrap()
}

pub fn level(number: u8) -> Game {
    Game::new(levels::setup(number).unwrap()).unwrap()
}

/// A level with so many moves of the solver's line still to make.
pub fn level_before_its_end(number: u8, moves_left: usize) -> Game {
    let (mut game, line) = (level(number), levels::line(number).unwrap());
    line[..line.len() - moves_left].iter().for_each(|&at| play(&mut game, Play::Place(at)));
    game
}

/// A level of the test's own. Rows that are left out are empty.
pub fn made_up(rows: &[&str], pieces: &[&str]) -> Game {
    let picture =
        Vec::from_iter((0..8).map(|row| rows.get(row).unwrap_or(&"........").to_string()));
    let level = Level { number: 1, board: picture.try_into().unwrap() };
    let shapes = Vec::from_iter(pieces.iter().map(|picture| Shape::of(picture)));
    Game::new(levels::setup_of(&level, &shapes, 1).unwrap()).unwrap()
}

pub fn place(game: &mut Game, slot: u8, row: u8, column: u8) {
    play(game, Play::Place(Placement { slot, row, column, turns: 0 }));
}

pub fn play(game: &mut Game, play: Play) {
    let step = generator::complete(game.state(), game.setup().seed, play).unwrap();
    game.play(step).unwrap();
}

/// Places the hand if it can be placed, in a fraction of the time that the solver takes.
pub fn quick_plan(state: &State) -> impl Iterator<Item = Play> + use<> {
    let plan = search(state.board, state.shapes(), &Weights::TUNED, Beam::GLANCE).swap_remove(0);
    plan.steps.into_iter().map(|step| Play::Place(Placement::new(step.slot, 0, step.corner)))
}

/// Any legal play, tools included.
pub fn any_play(state: &State, random: &mut Random) -> Play {
    let placements = state.playable().flat_map(|(slot, turns)| {
        let room = state.board.room_for(state.piece(slot, turns).unwrap().shape);
        spots(room).map(move |corner| Play::Place(Placement::new(slot, turns, corner)))
    });
    let refresh = state.after(Play::Refresh).map(|_| Play::Refresh);
    *Vec::from_iter(placements.chain(refresh)).choose(random).unwrap()
}

/// Played to its end: well at first, so that tools are earned, and then ever more carelessly.
pub fn whole(mode: Mode, size: Size, seed: u64) -> Game {
    let (mut game, mut random) = (new(mode, size, seed), random::seeded(seed));
    while game.state().outlook() != Outlook::Over {
        let state = game.state();
        let chosen = if random.random_range(20..70) > state.pieces {
            quick_plan(state).next().unwrap_or_else(|| any_play(state, &mut random))
        } else {
            any_play(state, &mut random)
        };
        play(&mut game, chosen);
    }
    game
}

/// From the start to the last move that stands.
pub fn states(game: &Game) -> impl Iterator<Item = State> {
    (0..=game.moves().len()).map(|count| game.state_after(count).unwrap())
}

/// The first game that reaches such a state, with the moves after it undone.
pub fn reaching(mode: Mode, size: Size, is_wanted: impl Fn(&State) -> bool) -> Game {
    let found = (0..100).find_map(|seed| {
        let mut game = whole(mode, size, seed);
        let count = states(&game).position(|state| is_wanted(&state))?;
        game.seek(count);
        Some(game)
    });
    found.expect("no game got there")
}

/// A game that only this tool can save.
pub fn needing(tool: Tool) -> Game {
    reaching(Mode::Fair, Size::Ten, |state| state.outlook() == Outlook::OnlyWith(tool))
}

/// Saves a new game, and lets `edit` change its state in the file.
pub fn edited_save(home: &Home, edit: impl FnOnce(&mut Value)) -> PathBuf {
    home.play(&["blocks", "--seed", "1"]).keys("Right");
    let file = PathBuf::from(home.saves()[0]["path"].as_str().unwrap());
    let mut save: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
    edit(&mut save["state"]);
    std::fs::write(&file, save.to_string()).unwrap();
    file
}

pub fn on_screen(home: &Home, game: &Game) -> Driver {
    let file = edited_save(home, |state| *state = json!({ "history": game, "held": null }));
    home.play(&["open", file.to_str().unwrap()])
}

/// The only save, as it is once everything is written.
pub fn saved(home: &Home, driver: &mut Driver) -> Value {
    driver.flush();
    let file = home.saves()[0]["path"].as_str().unwrap().to_owned();
    serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap()
}

pub fn saved_game(home: &Home, driver: &mut Driver) -> Game {
    serde_json::from_value(saved(home, driver)["state"]["history"].take()).unwrap()
}

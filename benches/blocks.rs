//! The block puzzle: how quick hints, proofs and deals are, and how long different players last.

use madang::internals::blocks::rules::board::Size;
use madang::internals::blocks::rules::cells::spots;
use madang::internals::blocks::rules::level::LEVELS;
use madang::internals::blocks::rules::moves::{Mode, Placement, Play};
use madang::internals::blocks::rules::{Outlook, State};
use madang::internals::blocks::solver::evaluation::Weights;
use madang::internals::blocks::solver::{hindsight, novice, verdict};
use madang::internals::blocks::{generator, levels, solver};
use madang::internals::cancel::Cancel;
use madang::internals::history::History;
use madang::internals::random;
use rand::seq::IndexedRandom;

use crate::support::{figure, percentile, report, time};

type Game = History<State>;

const GAMES: u64 = 20;
/// Past the target, yet done in a minute or two. `madang blocks autoplay` goes further.
const MAX_PIECES: u64 = 12_000;

pub fn run() {
    adventure();
    endless();
}

fn adventure() {
    let new = |number| Game::new(levels::setup(number).unwrap()).unwrap();
    let way_on = |game: &Game| verdict::way_on(game.setup(), game.state(), &[], Cancel::NEVER);
    let all = time(|| Vec::from_iter((1..=LEVELS).map(|number| way_on(&new(number)))));
    report("prove all levels", &[all]);

    // A careless player soon leaves the stored line, so every hint is a search.
    let (mut hints, mut verdicts, mut warnings, mut named) = (vec![], vec![], vec![], 0);
    for number in 1..=LEVELS {
        let (mut game, mut random) = (new(number), random::seeded(number.into()));
        let (known, mut doom) = ([levels::line(number).unwrap()], None);
        while game.state().outlook() != Outlook::Over && doom.is_none() {
            hints.push(time(|| way_on(&game)));
            game.play(novice::choose(game.state(), &mut random).unwrap().into()).unwrap();
            verdicts.push(time(|| doom = verdict::doom(&game, &known, Cancel::NEVER)));
        }
        if let Some(doom) = doom {
            warnings.push(game.state().limit.unwrap() - game.state().pieces);
            named += usize::from(doom.losing_move().is_some());
        }
    }
    report("hint in a level", &hints);
    report("verdict after a move", &verdicts);
    report_pieces("left when a loss is proved", &warnings);
    figure("losses pinned on one move", &format!("{named} of {}", warnings.len()));

    for first in (1..=LEVELS).step_by(levels::CHAPTER_LENGTH) {
        let setups = Vec::from_iter((first..first + 10).filter_map(levels::setup));
        let passes = |setup| (100..200).filter(|&attempt| novice::passes(setup, attempt)).count();
        let passed = setups.iter().map(passes).sum::<usize>() / 10;
        let par = setups.iter().map(|setup| setup.course.as_ref().unwrap().par).sum::<u64>();
        let text = format!("novice passes {passed}%, mean par {:.1}", par as f64 / 10.0);
        figure(&format!("levels {first} to {}", first + 9), &text);
    }
    let sprints = (0..30).map(|seed| time(|| generator::sprint::setup(Size::Ten, seed)));
    report("deal a sprint", &Vec::from_iter(sprints));
}

fn endless() {
    let mut random = random::seeded(1);
    let at_random = games(Mode::Classic, |state| *placements(state).choose(&mut random).unwrap());
    let [classic, fair] = [Mode::Classic, Mode::Fair].map(|mode| games(mode, one_piece_ahead));
    let by_solver = play(Mode::Fair, 0, 5000, &mut |state| solver::advise(state).unwrap());

    let solver_games = [by_solver];
    for (name, games) in [("the solver's", &solver_games[..]), ("a weaker player's", &fair[..8])] {
        let dealt = games.iter().flat_map(states).filter(|state| !state.hand.contains(&None));
        let hints = Vec::from_iter(dealt.map(|state| time(|| solver::advise(&state))));
        report(&format!("hint for a full hand, {name} boards"), &hints);
    }
    let deals = fair.iter().flat_map(|game| {
        let dealing = states(game).zip(game.moves()).filter(|(_, step)| step.next.is_some());
        dealing
            .map(|(state, step)| time(|| generator::complete(&state, game.setup().seed, step.play)))
    });
    report("fair deal", &Vec::from_iter(deals));
    let reviews = fair.iter().map(|game| time(|| hindsight::lessons(game, Cancel::NEVER)));
    report("review of a weaker player's game", &Vec::from_iter(reviews));
    let saved = serde_json::to_string(&solver_games[0]).unwrap();
    let loads = (0..30).map(|_| time(|| serde_json::from_str::<Game>(&saved).unwrap()));
    report("load 5,000 moves", &Vec::from_iter(loads));

    for (name, games) in [
        ("random player, classic", at_random),
        ("one piece ahead, classic", classic),
        ("one piece ahead, fair", fair),
    ] {
        report_pieces(name, &Vec::from_iter(games.iter().map(|game| game.state().pieces)));
    }
    let setups = (0..GAMES).map(|seed| generator::setup(Mode::Classic, Size::Ten, seed));
    let lasted = setups
        .map(|setup| solver::autoplay(setup).skip(1).take(MAX_PIECES as usize).count() as u64);
    report_pieces(&format!("solver, classic, stopped at {MAX_PIECES}"), &Vec::from_iter(lasted));
}

fn report_pieces(name: &str, pieces: &[u64]) {
    let [least, median, most] = [0, 50, 100].map(|percent| percentile(pieces, percent));
    figure(name, &format!("median {median} pieces, {least} to {most} ({} games)", pieces.len()));
}

fn games(mode: Mode, mut choose: impl FnMut(&State) -> Play) -> Vec<Game> {
    (0..100).map(|seed| play(mode, seed, MAX_PIECES, &mut choose)).collect()
}

fn play(mode: Mode, seed: u64, max_pieces: u64, choose: &mut impl FnMut(&State) -> Play) -> Game {
    let mut game = Game::new(generator::setup(mode, Size::Ten, seed)).unwrap();
    while game.state().outlook() != Outlook::Over && game.state().pieces < max_pieces {
        game.play(generator::complete(game.state(), seed, choose(game.state())).unwrap()).unwrap();
    }
    game
}

fn states(game: &Game) -> impl Iterator<Item = State> {
    (0..game.moves().len()).filter_map(|count| game.state_after(count))
}

/// Turned pieces only if nothing else fits.
fn placements(state: &State) -> Vec<Play> {
    let may_turn = state.outlook() != Outlook::Open;
    let pieces = state.playable().filter(|&(_, turns)| may_turn || turns == 0);
    let all = pieces.flat_map(|(slot, turns)| {
        let room = state.board.room_for(state.piece(slot, turns).unwrap().shape);
        spots(room).map(move |corner| Play::Place(Placement::new(slot, turns, corner)))
    });
    all.collect()
}

/// Stands in for a person: it judges boards well, but never plans the hand.
fn one_piece_ahead(state: &State) -> Play {
    let cost = |play: &Play| Weights::TUNED.quick_cost(state.after(*play).unwrap().board);
    placements(state).into_iter().min_by_key(cost).unwrap_or(Play::Refresh)
}

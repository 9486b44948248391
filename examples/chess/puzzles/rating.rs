//! Gives mined puzzles their themes and ratings. The ratings come from a linear model, fitted to
//! puzzles that people have rated by solving them.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;
use madang::internals::cancel::Cancel;
use madang::internals::chess::rules::{Elo, Move, Position, Role, Tactic, Trail};
use madang::internals::chess::solver::motif::{self, Motif};
use madang::internals::chess::solver::{Engine, Limits};
use madang::internals::random;
use rand::seq::SliceRandom;

const FOLDS: usize = 5;
/// Keeps the weight of a rare feature small.
const RIDGE: f64 = 2.0;

#[derive(clap::Args)]
pub struct Order {
    /// A Lichess puzzle file, to fit the model to
    rated: PathBuf,
    /// Where the finished set goes
    set: PathBuf,
    /// What `mine` wrote
    mined: Vec<PathBuf>,
}

struct Example {
    features: Vec<f64>,
    rating: f64,
}

pub fn rate(order: &Order) -> Result<()> {
    let mut engine = Engine::new(1);
    let example = |tactic: &Tactic| Example {
        features: features(tactic, &mut engine),
        rating: tactic.rating.into(),
    };
    let examples: Vec<Example> = super::read(&order.rated)?.iter().map(example).collect();
    report_errors(&examples);
    let weights = fit(examples.iter());
    let (mut set, mut seen) = (Vec::new(), HashSet::new());
    for file in &order.mined {
        set.extend(super::read(file)?);
    }
    set.iter_mut().for_each(|tactic| tactic.themes = themes(tactic));
    set.retain(|tactic| !tactic.themes.is_empty() && seen.insert(tactic.position().key()));
    // Neighbours in the set are dealt by neighbouring seeds, and should not be from one game.
    set.shuffle(&mut random::seeded(0));
    let mut file = csv::Writer::from_path(&order.set)?;
    for mut tactic in set {
        let estimate = predict(&weights, &features(&tactic, &mut engine)).clamp(400.0, 3000.0);
        tactic.rating = (estimate / 10.0).round() as u16 * 10;
        file.serialize(tactic)?;
    }
    Ok(file.flush()?)
}

fn themes(tactic: &Tactic) -> String {
    let motifs = motif::find(&tactic.position(), tactic.solution());
    let mut tags: Vec<String> = motifs.iter().map(|motif| motif.tag().to_owned()).collect();
    if motifs.contains(&Motif::Mate) {
        tags.push(format!("mateIn{}", tactic.solution().len().div_ceil(2)));
    }
    tags.join(" ")
}

/// What makes a puzzle hard: its length, its motifs, and moves that people and shallow searches miss.
fn features(tactic: &Tactic, engine: &mut Engine) -> Vec<f64> {
    let (start, solution) = (tactic.position(), tactic.solution());
    let positions = solution.iter().scan(start, |position, step| {
        Some((std::mem::replace(position, position.after(*step)), *step))
    });
    let turns: Vec<Vec<f64>> =
        positions.step_by(2).map(|(position, step)| of_move(&position, step, engine)).collect();
    let of_later = |index: usize| turns[1..].iter().map(|turn| turn[index]).fold(0.0, f64::max);
    let motifs = motif::find(&start, solution);
    let (us, gain) = (start.turn(), motif::gain(&start, solution));
    let mut features = vec![
        1.0,
        f64::from(start.occupied().len()) / 32.0,
        f64::from(gain.clamp(0, 9)) / 9.0,
        f64::from((start.points(us) - start.points(!us)).clamp(-9, 9)) / 9.0,
    ];
    features.extend((1..5).map(|moves| f64::from(turns.len() > moves)));
    features.extend(Motif::ALL.map(|motif| f64::from(motifs.contains(&motif))));
    features.extend(&turns[0]);
    features.extend((0..turns[0].len()).map(of_later));
    features
}

fn of_move(position: &Position, step: Move, engine: &mut Engine) -> Vec<f64> {
    let (us, trail, next) = (position.turn(), Trail::new(*position), position.after(step));
    let is_forcing = |step: Move| position.is_capture(step) || position.after(step).is_check();
    let forcing = position.moves().into_iter().filter(|step| is_forcing(*step)).count();
    let is_wrong = |found: Option<Move>| f64::from(found != Some(step) && !next.is_checkmate());
    let mut features = vec![
        f64::from(next.is_check()),
        f64::from(!is_forcing(step)),
        f64::from(position.is_check()),
        f64::from(position.victim(step).map_or(0, Role::points)) / 9.0,
        f64::from(step.to.rank_for(us) < step.from.rank_for(us)),
        f64::from(step.from.distance(step.to)) / 7.0,
        f64::from(motif::gain(position, &[step]) < 0),
        (forcing as f64).ln_1p() / 2.0,
        f64::from(next.move_count()).ln_1p() / 3.0,
    ];
    let movers = [Role::Pawn, Role::Knight, Role::Bishop, Role::Queen, Role::King];
    features.extend(movers.map(|role| f64::from(position.role_at(step.from) == Some(role))));
    engine.forget();
    for depth in [1, 2, 4, 6] {
        let limits = Limits { depth, nodes: 4000, ..Limits::until(Cancel::NEVER) };
        features.push(is_wrong(engine.search(&trail, &limits).line.first().copied()));
    }
    for rating in [600, 1200] {
        let mut random = random::seeded(position.key());
        let mut play = || engine.choose(Elo::nearest(rating), &trail, &mut random, Cancel::NEVER);
        features.push((0..3).map(|_| is_wrong(play())).sum::<f64>() / 3.0);
    }
    features
}

fn predict(weights: &[f64], features: &[f64]) -> f64 {
    weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum()
}

/// Ridge regression, one weight at a time.
fn fit<'a>(examples: impl Iterator<Item = &'a Example>) -> Vec<f64> {
    let (rows, mut errors): (Vec<&[f64]>, Vec<f64>) =
        examples.map(|example| (&example.features[..], example.rating)).unzip();
    let mut weights = vec![0.0; rows.first().map_or(0, |row| row.len())];
    for index in (0..weights.len()).cycle().take(500 * weights.len()) {
        let column: Vec<f64> = rows.iter().map(|row| row[index]).collect();
        let change = (predict(&column, &errors) - RIDGE * weights[index])
            / (predict(&column, &column) + RIDGE);
        weights[index] += change;
        errors.iter_mut().zip(column).for_each(|(error, feature)| *error -= change * feature);
    }
    weights
}

/// Each puzzle is rated by a model that has not seen it.
fn report_errors(examples: &[Example]) {
    let count = examples.len() as f64;
    let mean = examples.iter().map(|example| example.rating).sum::<f64>() / count;
    let without = |fold| {
        let others = examples.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        fit(others.map(|(_, example)| example))
    };
    let models: Vec<Vec<f64>> = (0..FOLDS).map(without).collect();
    let error = |(example, model): (&Example, &Vec<f64>)| {
        predict(model, &example.features) - example.rating
    };
    let errors: Vec<f64> = examples.iter().zip(models.iter().cycle()).map(error).collect();
    let spread: Vec<f64> = examples.iter().map(|example| example.rating - mean).collect();
    let size = |errors: &[f64]| errors.iter().map(|error| error.abs()).sum::<f64>() / count;
    let explained = 1.0 - predict(&errors, &errors) / predict(&spread, &spread);
    println!("mean error {:.0}; by the average alone {:.0}", size(&errors), size(&spread));
    println!("variance explained {:.0}%", 100.0 * explained);
}

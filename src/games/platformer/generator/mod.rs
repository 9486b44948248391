//! Builds a level from a seed, as the built-in ones are built: it takes a world and two of its
//! ideas, shows each safely, develops it, twists it, and ends with one after the other.

mod builder;
mod ideas;

use builder::Builder;
use ideas::Step;
use rand::seq::SliceRandom;

use super::level::{Level, Scenery};
use super::rules::verbs::{Verb, Verbs};
use super::solver::{self, Effort};
use crate::kit::cancel::Cancel;
use crate::kit::random::{self, Random};

const ATTEMPTS: u64 = 20;

/// A level that carries the routes that prove it and its every gem and chick. `None` if cancelled,
/// or if no attempt was proven.
pub fn generate(seed: u64, cancel: Cancel) -> Option<Level> {
    (0..ATTEMPTS).find_map(|attempt| {
        // Consecutive days visit the worlds in turn.
        let text = build(Scenery::ALL[(seed % 4) as usize], random::stream(seed, attempt));
        let level = Level::parse(&text).ok()?;
        let route = solver::find(&level, Effort::Brief, cancel).ok()?.route;
        let tour = solver::tour(&level, &route, Effort::Brief, cancel).route?;
        Level::parse(&format!("route: {route}\ntour: {tour}\n{text}")).ok()
    })
}

fn build(world: Scenery, mut random: Random) -> String {
    let mut ideas = ideas::of(world);
    ideas.shuffle(&mut random);
    let (first, second) = (ideas[0], ideas[1]);
    let mut builder = Builder::new(world, random);
    builder.ground("   @ ");
    for (idea, sign) in [(first, "1    "), (second, "2    ")] {
        builder.ground(sign);
        for step in [Step::Show, Step::Develop, Step::Twist] {
            (idea.build)(&mut builder, step);
            builder.ground(" C ");
            if step == Step::Show {
                builder.hill();
            }
        }
        builder.nest();
    }
    (first.build)(&mut builder, Step::Develop);
    builder.ground("  ");
    (second.build)(&mut builder, Step::Twist);
    builder.ground("    G   ");

    let verbs: Verbs = Verb::ALL.into_iter().take(world as usize + 1).collect();
    let header = [
        format!("title: {} and {}", first.name[0], second.name[0]),
        format!("title.ko: {}, {}", first.name[1], second.name[1]),
        format!("world: {}", world.keyword()),
        format!("verbs: {}", verbs.keywords()),
        format!("sign1: {}", first.advice[0]),
        format!("sign1.ko: {}", first.advice[1]),
        format!("sign2: {}", second.advice[0]),
        format!("sign2.ko: {}", second.advice[1]),
    ];
    format!("{}\n\n{}", header.join("\n"), builder.map())
}

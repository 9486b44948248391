//! Deals the webs of a run, each solved from where the player stands.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::loom;
use crate::games::bloodweb::rules::entity::{Appetite, Boss};
use crate::games::bloodweb::rules::fault::Fault;
use crate::games::bloodweb::rules::items::Kind;
use crate::games::bloodweb::rules::play::Play;
use crate::games::bloodweb::rules::position::Position;
use crate::games::bloodweb::rules::relic::{Relic, Relics};
use crate::games::bloodweb::rules::round::Round;
use crate::games::bloodweb::rules::run::{Run, WEBS, WEBS_A_NIGHT};
use crate::games::bloodweb::rules::stage::Stage;
use crate::games::bloodweb::rules::web::{Plan, Twists, Web};
use crate::games::bloodweb::solver;
use crate::kit::cancel::Cancel;
use crate::kit::random::{self, Random};

/// Each night's webs are as large as this level of the campaign.
const SIZES: [u32; 3] = [12, 20, 28];
const RELIC_PRICE: u32 = 3_000;
/// The rings in which a web offers a relic.
const OFFERS: [u32; 3] = [2, 2, 3];
/// How many webs are tried for one whose par is proven and reaches the full quota.
const ATTEMPTS: u64 = 4;

/// The Entity of each web, with no relics. They follow from the seed, so they can be announced.
pub fn foes(run: Run) -> [Twists; WEBS] {
    let mut random = random::seeded(run.seed);
    let mut appetites = Appetite::ALL;
    appetites[1..].shuffle(&mut random);
    std::array::from_fn(|web| {
        let boss = Boss::ALL[web / WEBS_A_NIGHT * 2 + random.random_range(0..2_u32) as usize];
        let appetite = appetites[web % appetites.len()];
        Twists { appetite, boss: run.has_boss(web).then_some(boss), relics: Relics::default() }
    })
}

pub fn first(run: Run, cancel: Cancel) -> Result<Round, Fault> {
    deal(run, 0, 0, Relics::default(), cancel)
}

/// The web after the one that `play` has cleared.
pub fn next(run: Run, play: &Play, cancel: Cancel) -> Result<Round, Fault> {
    deal(run, play.web_index() + 1, play.savings(), play.relics(), cancel)
}

/// Web `index`, from 0, for a player with these savings and relics. Its quota is never above its par.
pub fn deal(
    run: Run,
    index: usize,
    savings: u64,
    relics: Relics,
    cancel: Cancel,
) -> Result<Round, Fault> {
    let attempt = |number| {
        let web = weave(run, index, savings, relics, number)?;
        Ok(solver::solve(&web, Position::opening(&web), cancel).into_round(Stage::Run(run), web))
    };
    let full = run.full_quota(index);
    let merit = |round: &Round| (round.par.proven, round.par.score.min(full));
    let mut best = attempt(0)?;
    for number in 1..ATTEMPTS {
        if merit(&best) < (true, full) {
            best = std::cmp::max_by_key(attempt(number)?, best, merit);
        }
    }
    Ok(Round { quota: Some(full.min(best.par.score)), ..best })
}

/// A web that has not been solved. Its shape depends on nothing that the player has done.
pub fn weave(
    run: Run,
    index: usize,
    savings: u64,
    relics: Relics,
    attempt: u64,
) -> Result<Web, Fault> {
    let random = &mut random::stream(run.seed, 1 + index as u64 * ATTEMPTS + attempt);
    let twists = Twists { relics, ..foes(run)[index] };
    let mut plan = loom::weave(SIZES[index / WEBS_A_NIGHT], run.income() + savings, twists, random);
    if index + 1 < WEBS {
        offer_relics(&mut plan, random);
    }
    Web::new(plan)
}

/// Puts relics that the player lacks in the place of plain items.
fn offer_relics(plan: &mut Plan, random: &mut Random) {
    let (mut relics, mut places) = (Relic::ALL, Vec::from_iter(0..plan.nodes.len()));
    relics.shuffle(random);
    places.shuffle(random);
    let lacking = relics.into_iter().filter(|&relic| !plan.twists.relics.contains(relic));
    for (relic, ring) in lacking.zip(OFFERS) {
        let is_free = |place: &usize| {
            let node = &plan.nodes[*place];
            node.ring == ring && !node.wish && matches!(node.kind(), Kind::Item(_))
        };
        if let Some(place) = places.iter().copied().find(is_free) {
            let node = &mut plan.nodes[place];
            (node.relic, node.name, node.price, node.value) = (Some(relic), None, RELIC_PRICE, 0);
        }
    }
}

//! The solver on full webs and under relics, each strategy's share of the optimum, and the
//! balance of runs.

use madang::internals::bloodweb::rules::play::{Phase, Play, Step};
use madang::internals::bloodweb::rules::position::Position;
use madang::internals::bloodweb::rules::relic::{Relic, Relics};
use madang::internals::bloodweb::rules::run::{self, MOST_SAVINGS, Run};
use madang::internals::bloodweb::rules::web::Web;
use madang::internals::bloodweb::solver::autoplay::Player;
use madang::internals::bloodweb::solver::strategy::{AutoBuy, Greedy, Line};
use madang::internals::bloodweb::{generator, solver};
use madang::internals::cancel::Cancel;
use madang::internals::history::Rules;

use crate::support::{figure, report, time};

const WEBS: u64 = 1000;
const RUNS: u64 = 200;
const WEBS_A_RELIC: u64 = 90;

pub fn run() {
    let dealt: Vec<_> = (0..WEBS).map(|seed| generator::deal(None, seed).unwrap()).collect();
    assert!(dealt.iter().all(|(_, best)| best.proven));
    let solve = |web| time(|| solver::solve(web, Position::opening(web), Cancel::NEVER));
    report("solve a full web", &dealt.iter().map(|(web, _)| solve(web)).collect::<Vec<_>>());

    let deal = |seed| time(|| generator::deal(Some(seed as u32 % 50 + 1), seed));
    report("deal a campaign level", &(0..WEBS).map(deal).collect::<Vec<_>>());

    let share = |name: &str, play: &dyn Fn(&Web, Position) -> Line| {
        let shares = dealt.iter().map(|(web, best)| {
            play(web, Position::opening(web)).end.score() as f64 / best.line.end.score() as f64
        });
        let mean = 100.0 * shares.sum::<f64>() / WEBS as f64;
        figure(&format!("share of the optimum, {name}"), &format!("{mean:.1}%"));
    };
    for order in AutoBuy::ALL {
        share(order.name(), &|web, from| order.play(web, from));
    }
    for greedy in Greedy::ALL {
        share(&format!("greedy {greedy:?}"), &|web, from| greedy.play(web, from));
    }
    [Player::Optimal, Player::Greedy].into_iter().for_each(play_runs);
    let bare = sum_of_pars(Relics::default());
    Relic::ALL.into_iter().for_each(|relic| weigh(relic, bare));
}

fn play_runs(player: Player) {
    let (mut wins, mut lowered, mut solves, mut deals) = (0, 0, Vec::new(), Vec::new());
    for run in (0..RUNS).map(|seed| Run { seed, rank: 1 }) {
        let mut play = Play::start(&generator::run::first(run, Cancel::NEVER).unwrap()).unwrap();
        loop {
            assert!(play.round().par.proven);
            lowered += usize::from(play.round().quota < Some(run.full_quota(play.web_index())));
            solves.push(time(|| solver::solve(play.web(), *play.position(), Cancel::NEVER)));
            play = player.clear(play).unwrap();
            if play.phase() == Phase::Over {
                break;
            }
            deals.push(time(|| {
                let round = generator::run::next(run, &play, Cancel::NEVER).unwrap();
                play = play.after(&Step::Enter(Box::new(round))).unwrap();
            }));
        }
        wins += usize::from(play.has_won());
    }
    let summary = format!("{wins} of {RUNS}; {lowered} of {} quotas lowered", solves.len());
    figure(&format!("runs won, {player:?}"), &summary);
    report(&format!("solve a run's web, {player:?}"), &solves);
    report(&format!("deal a run's next web, {player:?}"), &deals);
}

fn par(seed: u64, index: usize, savings: u64, relics: Relics) -> u64 {
    let web = generator::run::weave(Run { seed, rank: 1 }, index, savings, relics, 0).unwrap();
    solver::solve(&web, Position::opening(&web), Cancel::NEVER).line.end.score()
}

fn sum_of_pars(relics: Relics) -> u64 {
    (0..WEBS_A_RELIC).map(|seed| par(seed, seed as usize % run::WEBS, 0, relics)).sum()
}

/// What a relic adds to par, and how often it alone reaches the last quota, even on a full purse.
fn weigh(relic: Relic, bare: u64) {
    let (alone, last) = (Relics::of(&[relic]), run::WEBS - 1);
    let gain = 100.0 * sum_of_pars(alone) as f64 / bare as f64 - 100.0;
    let reaches = |&seed: &u64| {
        par(seed, last, MOST_SAVINGS, alone) >= Run { seed, rank: 1 }.full_quota(last)
    };
    let reached = (0..WEBS_A_RELIC).filter(reaches).count();
    figure(
        &format!("{relic:?}"),
        &format!("par {gain:+.0}%; last quota in {reached} of {WEBS_A_RELIC}"),
    );
}

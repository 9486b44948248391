//! The solver on 1,000 full webs, each strategy's share of the optimum, and dealing a level.

use madang::internals::bloodweb::position::Position;
use madang::internals::bloodweb::strategy::{AutoBuy, Greedy, Line};
use madang::internals::bloodweb::web::Web;
use madang::internals::bloodweb::{generator, solver};
use madang::internals::cancel::Cancel;

use crate::support::{figure, report, time};

const WEBS: u64 = 1000;

pub fn run() {
    let dealt: Vec<_> = (0..WEBS).map(|seed| generator::deal(None, seed).unwrap()).collect();
    assert!(dealt.iter().all(|(_, best)| best.proven));
    let solve = |web| time(|| solver::solve(web, Position::opening(web), Cancel::NEVER));
    report("solve a full web", &dealt.iter().map(|(web, _)| solve(web)).collect::<Vec<_>>());

    let deal = |seed| time(|| generator::deal(Some(seed as u32 % 50 + 1), seed));
    report("deal a campaign level", &(0..WEBS).map(deal).collect::<Vec<_>>());

    let share = |name: &str, play: &dyn Fn(&Web, Position) -> Line| {
        let shares = dealt.iter().map(|(web, best)| {
            play(web, Position::opening(web)).end.value() as f64 / best.line.end.value() as f64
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
}

//! Runs: their rules, their balance, and how they are played on the screen.

use madang::internals::bloodweb::generator::run as dealer;
use madang::internals::bloodweb::rules::play::{Illegal, Phase, Play, Step};
use madang::internals::bloodweb::rules::relic::{Relic, Relics};
use madang::internals::bloodweb::rules::round::Round;
use madang::internals::bloodweb::rules::run::{MOST_SAVINGS, Run, WEBS};
use madang::internals::bloodweb::solver::autoplay::Player;
use madang::internals::bloodweb::solver::review;
use madang::internals::cancel::Cancel;
use madang::internals::history::Rules;
use serde_json::{Value, json};

use super::{assert_fits, finish};
use crate::support::screens::snapshot;
use crate::support::{Home, assert_shows, open_menu_item, read_json, state_of};

const RUN: Run = Run { seed: 1, rank: 1 };
const ARGUMENTS: &[&str] = &["bloodweb", "--mode", "run", "--seed", "1"];

fn opening(run: Run) -> Play {
    Play::start(&dealer::first(run, Cancel::NEVER).unwrap()).unwrap()
}

fn next(play: &Play) -> Box<Round> {
    Box::new(dealer::next(RUN, play, Cancel::NEVER).unwrap())
}

fn example() -> String {
    format!("{}/saves/format-2/bloodweb-run.json", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn coins_and_relics_pass_to_the_next_web_and_nothing_else_may() {
    let start = opening(RUN);
    assert_eq!(start.after(&Step::Stop).err(), Some(Illegal::BelowQuota { by: RUN.full_quota(0) }));
    let rest = Player::Optimal.clear(start.clone()).unwrap();
    assert_eq!((rest.phase(), rest.cleared(), rest.relics().len()), (Phase::Resting, 1, 1));
    assert!(rest.savings() > 0 && rest.savings() == rest.position().coins().min(MOST_SAVINGS));
    let second = rest.after(&Step::Enter(next(&rest))).unwrap();
    assert_eq!(second.web().budget(), RUN.income() + rest.savings());
    assert_eq!((second.web().twists().relics, second.total()), (rest.relics(), rest.total()));

    let richer = dealer::deal(RUN, 1, rest.savings() + 1, rest.relics(), Cancel::NEVER).unwrap();
    assert_eq!(rest.after(&Step::Enter(Box::new(richer))).err(), Some(Illegal::WrongWeb));
    let unfair = Round { quota: Some(999), ..*next(&rest) };
    assert_eq!(rest.after(&Step::Enter(Box::new(unfair))).err(), Some(Illegal::WrongPar));
    assert_eq!(start.after(&Step::Enter(next(&rest))).err(), Some(Illegal::OutOfTurn));
}

#[test]
fn no_quota_is_above_par_and_every_third_web_has_the_boss_that_was_announced() {
    let mut lowered = 0;
    for (seed, index) in (0..4).flat_map(|seed| (0..WEBS).map(move |index| (seed, index))) {
        let run = Run { seed, rank: 1 };
        let round = dealer::deal(run, index, 0, Relics::default(), Cancel::NEVER).unwrap();
        assert!(round.par.proven && round.keeps_its_word());
        assert_eq!(round.quota, Some(run.full_quota(index).min(round.par.score)));
        assert_eq!(round.web.twists(), dealer::foes(run)[index]);
        assert_eq!(round.web.twists().boss.is_some(), index % 3 == 2);
        lowered += usize::from(round.par.score < run.full_quota(index));
    }
    assert!(lowered >= 12, "without relics, the last night is beyond its full quotas");
}

#[test]
fn stopping_on_the_way_to_par_is_no_slip() {
    let round = dealer::first(RUN, Cancel::NEVER).unwrap();
    let order = round.best_order();
    assert_eq!(review::find_slip(&round, &order[..order.len() - 2], Cancel::NEVER), None);
}

#[test]
fn hints_that_are_followed_win_one_relic_and_meet_the_quota() {
    for seed in 0..6 {
        let mut play = opening(Run { seed, rank: 1 });
        while let Some(advice) = review::hint(&play, Cancel::NEVER) {
            assert_eq!(advice.is_detour, play.relics().is_empty(), "seed {seed}");
            play = play.after(&Step::Buy(play.web().node(advice.node).id)).unwrap();
        }
        assert_eq!((play.phase(), play.relics().len()), (Phase::Resting, 1), "seed {seed}");
    }
}

#[test]
fn the_first_web_explains_each_rule_that_the_player_meets() {
    let (home, start) = (Home::new(), opening(RUN));
    let mut game = home.play(ARGUMENTS);
    let nodes = start.web().nodes();
    let twin = nodes.iter().position(|node| node.twin.is_some()).unwrap();
    assert_shows(game.click("node", twin), "Buying one destroys the other");
    let wish = nodes.iter().position(|node| node.wish).unwrap();
    assert_shows(game.click("node", wish), "Wish-list items score 8 more");
    assert_fits(game.keys("i"));
    assert_shows(&game, "It leads to a relic");
    assert_shows(game.keys("Enter"), "wake the Entity");
    let book = game.keys("r").screen();
    assert!(book.find("Rank 1") < book.find("? ? ?"), "what is known comes first:\n{book}");
}

#[test]
fn a_player_without_relics_is_told_when_the_quota_is_par() {
    let home = Home::new();
    let mut game = home.play(ARGUMENTS);
    let mut play = opening(RUN);
    while play.round().quota < Some(play.round().par.score) {
        assert!(!game.screen().contains("par itself"));
        for node in play.round().best_order() {
            play = play.after(&Step::Buy(play.web().node(node).id)).unwrap();
            game.click("node", node);
            if !game.screen().contains("Already yours") {
                game.click("node", node);
            }
        }
        assert_shows(game.stall(9000).wait(10), "Par! No order scores more");
        play = play.after(&Step::Enter(next(&play))).unwrap();
        game.keys("Enter");
    }
    assert_shows(game.stall(9000).wait(10), "This quota is par itself");
    assert_fits(&mut game);
}

#[test]
fn autoplay_prints_a_line_a_run_and_greed_loses() {
    let home = Home::new();
    let lines = |arguments: &str| {
        let output = home.stdout(&Vec::from_iter(arguments.split(' ')));
        Vec::from_iter(output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()))
    };
    let greedy = lines("bloodweb autoplay --strategy greedy --seed 5 --games 10 --json");
    assert!(greedy.len() == 10 && greedy.iter().all(|run| run["won"] == false));
    assert_eq!(greedy[1..2], lines("bloodweb autoplay --strategy greedy --seed 6 --json"));
    let optimal = &lines("bloodweb autoplay --seed 1 --json")[0];
    assert_eq!((&optimal["webs"], &optimal["won"]), (&json!(9), &json!(true)));
}

#[test]
fn a_web_is_left_early_and_the_next_one_entered_undone_and_resumed() {
    let home = Home::new();
    let mut game = home.play(ARGUMENTS);
    assert_shows(game.keys("e"), "more to meet the quota first");
    assert!((0..9).any(|_| game.keys("i Enter").screen().contains("leave and keep")));
    assert_shows(game.wait(300), "Quota met!");
    assert_shows(game.keys("e"), "You keep");
    assert_shows(&game, "A relic pays off later");
    snapshot(game.stall(9000).wait(10), "bloodweb_rest");
    assert_shows(game.keys("Enter"), "Web 2/9");
    assert_shows(game.keys("u"), "You keep");
    assert_shows(game.keys("Enter"), "Web 2/9");
    drop(game);
    assert_shows(&home.play(&["bloodweb"]), "Score 0 / quota 36");
}

#[test]
fn a_missed_quota_ends_the_run_and_says_where_it_slipped() {
    let home = Home::new();
    let mut game = home.play(ARGUMENTS);
    assert_shows(finish(&mut game, "Tab Enter"), "Caught in web 1");
    assert_shows(&game, "The quota slipped");
    assert_shows(&game, "best");
    drop(game);
    assert_eq!(home.records()["progress"]["bloodweb"]["finds"]["appetites"], json!(["glutton"]));
    let mut menu = open_menu_item(&home, "Bloodweb");
    assert_shows(menu.stall(1000), "Night 1");
}

#[test]
fn a_fifth_relic_pushes_one_out_and_a_win_opens_the_next_rank() {
    let home = Home::new();
    let mut game = home.play(&["open", &example()]);
    snapshot(&mut game, "bloodweb_drop");
    snapshot(game.keys("r"), "bloodweb_book");
    assert_shows(game.keys("Esc Down Enter"), "Relics 4/4");
    for _ in 6..=9 {
        if game.screen().contains("Enter Give up") {
            game.keys("Enter");
        }
        assert_fits(game.keys("Enter"));
        let has_ended = (0..20).any(|_| !game.keys("i Enter").screen().contains("Enter Buy"));
        assert!(has_ended, "{}", game.screen());
    }
    assert_shows(game.stall(1000).wait(10), "Dawn breaks");
    assert_shows(game.stall(9000).keys("Enter").stall(30_000).keys("Down").flush(), "quota 30");
    let progress = &home.records()["progress"]["bloodweb"];
    assert_eq!(progress["rank_won"], 1);
    assert!(progress["finds"]["relics"].as_array().unwrap().len() >= 5);

    drop(game);
    let won = home.saves().into_iter().find(|save| save["finished"] == true).unwrap();
    let onlooker = Home::new();
    onlooker.play(&["open", won["path"].as_str().unwrap()]).wait(1000).flush();
    assert!(home.records()["achievements"]["bloodweb.night"].is_string());
    let records = std::fs::read_to_string(onlooker.path().join("records.json")).unwrap_or_default();
    assert!(!records.contains("bloodweb.night"), "looking at a save earns nothing");
}

#[test]
fn every_relic_entity_and_boss_fits_the_panel() {
    let home = Home::new();
    let mut web = json!(dealer::weave(RUN, 0, 0, Relics::default(), 0).unwrap());
    let foes = (0..).flat_map(|seed| dealer::foes(Run { seed, rank: 5 }));
    for (relic, foe) in Relic::ALL.into_iter().zip(foes) {
        (web["relics"], web["nodes"][0]["relic"]) = (json!([relic]), json!(relic));
        (web["appetite"], web["boss"], web["budget"]) =
            (json!(foe.appetite), json!(foe.boss), json!(5000));
        let file = home.path().join("web.txt");
        std::fs::write(&file, web.to_string()).unwrap();
        assert_fits(&mut home.play(&["open", file.to_str().unwrap()]));
    }
}

#[test]
fn the_daily_is_the_first_rank_run_of_its_date() {
    let home = Home::new();
    drop(home.play(&["bloodweb", "--daily"]));
    let first = dealer::first(Run { seed: 20_270_301, rank: 1 }, Cancel::NEVER).unwrap();
    assert_eq!(state_of(&home.save_file())["history"]["setup"], json!(first));
    assert_eq!(read_json(&home.save_file())["about"]["origin"]["options"], json!({"rank": "1"}));
}

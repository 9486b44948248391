//! The computer at a chosen strength.

use std::collections::BTreeSet;

use madang::internals::cancel::Cancel;
use madang::internals::chess::rules::{Elo, Level, Opponent, Position, Trail};
use madang::internals::chess::solver::{Engine, Limits};
use madang::internals::random;

use super::{after, position, type_moves};
use crate::support::{Home, assert_shows, select};

/// The move of each of so many seeds.
fn choices(opponent: impl Into<Opponent> + Copy, trail: &Trail, seeds: u64) -> Vec<String> {
    let mut engine = Engine::new(1);
    let choose = |seed| engine.choose(opponent, trail, &mut random::seeded(seed), Cancel::NEVER);
    (0..seeds).map(choose).map(|step| trail.position().san(step.unwrap())).collect()
}

#[test]
fn a_higher_rating_beats_the_lowest() {
    for seed in 0..3 {
        let (mut trail, mut engine) = (Trail::new(Position::standard()), Engine::new(1));
        let mut random = random::seeded(seed);
        while trail.ending().is_none() {
            let rating = Elo::nearest(trail.position().turn().pick(1800, 600));
            trail.push(engine.choose(rating, &trail, &mut random, Cancel::NEVER).unwrap());
        }
        assert_eq!(trail.ending().unwrap().result(), "1-0");
    }
}

#[test]
fn a_beginner_opens_soundly_and_variously_in_the_book_and_out_of_it() {
    let beginner = Level::nearest(1);
    let firsts = BTreeSet::from_iter(choices(beginner, &Trail::new(Position::standard()), 40));
    assert_eq!(Vec::from_iter(firsts), ["Nf3", "c4", "d4", "e4"]);
    let replies = choices(beginner, &after(Position::standard(), "d3"), 60);
    let is_odd = |san: &&String| {
        san.starts_with(['a', 'h', 'g', 'b', 'f']) || san.ends_with("h6") || san.ends_with("a6")
    };
    assert!(replies.iter().filter(is_odd).count() <= 2, "{replies:?}");
    assert!(BTreeSet::from_iter(&replies).len() >= 3);
}

#[test]
fn the_weaker_the_opponent_the_more_often_it_misses_a_fork() {
    let trail = Trail::new(position("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w"));
    let found = [600, 1300, 2100].map(|rating| {
        choices(Elo::nearest(rating), &trail, 30).iter().filter(|san| *san == "Nc7+").count()
    });
    assert!(
        found[0] < found[1] && found[1] <= found[2] && found[0] < 20 && found[2] >= 28,
        "{found:?}"
    );
}

#[test]
fn even_a_beginner_mostly_takes_a_free_queen_and_promotes_to_one() {
    let played = |fen| choices(Elo::nearest(600), &Trail::new(position(fen)), 40);
    let captures = played("1K4R1/8/8/5N2/8/8/4k3/q5Q1 w");
    assert!(captures.iter().filter(|san| *san == "Qxa1").count() >= 25, "{captures:?}");
    let promotions = played("7R/1BP3k1/8/5K2/1br5/5P2/5P2/8 w");
    assert!(promotions.iter().any(|san| san == "c8=Q"), "{promotions:?}");
    assert!(promotions.iter().all(|san| !san.contains('=') || san == "c8=Q"), "{promotions:?}");
}

#[test]
fn weak_play_leaves_no_trace_in_the_engine_and_takes_none_from_it() {
    let (trail, rating) = (after(Position::standard(), "a3 h6 e4 e5"), Elo::nearest(1400));
    let limits = Limits { nodes: 3000, ..Limits::until(Cancel::NEVER) };
    let mut used = Engine::new(1);
    let fresh = used.search(&trail, &limits);
    let reply = used.choose(rating, &trail, &mut random::seeded(0), Cancel::NEVER).unwrap();
    assert_eq!(choices(rating, &trail, 1), [trail.position().san(reply)]);
    assert_eq!(used.search(&trail, &limits), fresh);
}

#[test]
fn a_rating_is_shown_saved_and_gives_way_to_a_level() {
    let home = Home::new();
    let mut driver = home.play(&["chess", "--elo", "1425"]);
    assert_shows(type_moves(&mut driver, "e4"), "Elo 1425");
    driver.flush();
    drop(driver);
    assert_shows(&home.play(&["chess"]), "Elo 1425");
    home.play(&["chess", "--adaptive"]).flush();
    assert_shows(&home.play(&["chess", "--level", "2"]), "Level 2");
    assert!(home.refusal(&["chess", "--elo", "100"]).contains("600"));
    assert!(home.refusal(&["chess", "--elo", "900", "--level", "2"]).contains("--level"));
}

#[test]
fn the_adaptive_opponent_weakens_after_a_loss_which_counts_once() {
    let home = Home::new();
    let mut driver = home.play(&["chess", "--adaptive"]);
    assert_shows(&driver, "Elo 800");
    type_moves(&mut driver, "Nf3 Ng1").keys("x Right Enter").keys("u x Right Enter").flush();
    drop(driver);
    assert_shows(home.play(&[]).keys("Down Down"), "Rating about 550");
    assert_shows(&home.play(&["chess", "--adaptive"]), "Elo 600");
}

#[test]
fn the_form_says_what_a_level_and_a_rating_mean() {
    let home = Home::new();
    let mut driver = home.play(&["chess"]);
    select(driver.keys("Esc"), "New game").keys("Enter");
    assert_shows(&driver, "3 Casual, about 1200");
    assert_shows(select(&mut driver, "Level").keys("Left Left Left"), "8 Master, full strength");
    assert_shows(driver.keys("Up Right"), "600 Beginner");
}

#[test]
fn the_result_gives_the_rating_once_and_points_an_outclassed_player_to_easier_games() {
    for (level, rating, is_outclassed) in [("2", "620 (-180)", false), ("5", "800 (+0)", true)] {
        let home = Home::new();
        let mut driver = home.play(&["chess", "--seed", "1", "--level", level]);
        type_moves(&mut driver, "Nf3 Ng1").keys("x Right Enter").wait(3000);
        assert_shows(&driver, rating);
        assert_shows(&driver, "Rematch");
        assert_eq!(driver.screen().contains("easier"), is_outclassed);
        assert_shows(driver.keys("u x Right Enter").wait(3000), rating);
    }
}

#[test]
fn the_kings_show_how_a_game_ended_in_its_last_position_only() {
    let home = Home::new();
    let mut driver = home.play(&["--ascii", "chess", "--mode", "two-player"]);
    type_moves(&mut driver, "e4").keys("x Right Enter").wait(3000);
    assert_shows(&driver, "x k x");
    assert_shows(&driver, "* K *");
    assert!(!driver.keys("Esc Left").screen().contains("* K *"));
    assert_shows(driver.keys("u o Right Enter"), "= K =");
}

//! Dailies: what the host counts, and how it ranks.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use flate2::read::GzDecoder;
use jiff::civil::Date;
use madang::driver::Driver;
use madang::internals::club::protocol::{Contest, Daily, Entry, Refusal, ToHost, ToMember};
use serde_json::{Value, json};

use super::{joined, lobby, until_shown};
use crate::support::club::{Host, Member};
use crate::support::pty::eventually;
use crate::support::screens::check;
use crate::support::{GAMES, Home, example, lose_at_blocks, press, read_json, state_of};

fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

fn daily(home: &Home, game: &str, date: Date) -> Driver {
    let mut driver = Driver::start_on(&date.to_string(), home.path(), &[game, "--daily"]).unwrap();
    driver.keys("Enter");
    driver
}

/// The state of a block puzzle's daily after these keys and a careless rest, and its score.
fn finished(date: Date, first_keys: &str) -> (Value, Value) {
    let home = Home::new();
    lose_at_blocks(daily(&home, "blocks", date).keys(first_keys));
    let file = home.path().join("history").read_dir().unwrap().next().unwrap().unwrap().path();
    (state_of(&file), home.records()["results"][0]["score"]["points"].take())
}

fn hand_in(member: &mut Member, game: &str, date: Date, state: &Value) -> Option<Refusal> {
    let contest = Contest::Daily(Daily { game: game.to_owned(), date });
    let entry = Entry { contest, state: state.to_string(), elapsed_ms: 1, is_marked: false };
    member.send(ToHost::Enter(entry));
    member.expect(|reply| if let ToMember::Settled(_, why) = reply { Some(why) } else { None })
}

fn ranking(home: &Home, game: &str, date: Date) -> Vec<Value> {
    let arguments = ["club", "ranking", game, "--json", "--date", &date.to_string()];
    serde_json::from_str(&home.stdout(&arguments)).unwrap()
}

#[test]
fn a_forged_result_does_not_count() {
    let (home, today) = (Home::new(), today());
    let host = Host::start(&home, &[]);
    let (state, score) = finished(today, "");
    let forge = |change: &dyn Fn(&mut Value)| {
        let mut forged = state.clone();
        change(&mut forged["history"]);
        forged
    };
    let unfinished = forge(&|history| history["played"] = json!(1));
    let illegal = forge(&|history| history["moves"][1] = history["moves"][0].clone());
    let of_another_day = finished(today.yesterday().unwrap(), "").0;
    let mut red = host.admit("Red");
    for forged in [unfinished, illegal, of_another_day, json!({"score": 99_999})] {
        assert_eq!(hand_in(&mut red, "blocks", today, &forged), Some(Refusal::BadResult));
    }
    for game in GAMES {
        let refusal = hand_in(&mut red, game, today, &state_of(&example(game)));
        assert_eq!(refusal, Some(Refusal::BadResult), "{game}");
    }
    assert_eq!(hand_in(&mut red, "blocks", Date::MAX, &state), Some(Refusal::OutOfDate));
    assert_eq!(ranking(&home, "blocks", today).len(), 0);

    let mut boastful = state.clone();
    boastful["score"] = json!(99_999);
    assert_eq!(hand_in(&mut red, "blocks", today, &boastful), None);
    assert_eq!(ranking(&home, "blocks", today)[0]["score"], score);
}

#[test]
fn a_chess_daily_counts_only_with_the_solution_that_was_dealt() {
    let (home, player, today) = (Home::new(), Home::new(), today());
    let host = Host::start(&home, &[]);
    daily(&player, "chess", today).flush();
    let mut state = state_of(&player.save_file());
    let history = &mut state["tactic"]["history"];
    let line = history["setup"]["moves"].as_str().unwrap().to_owned();
    let answers: Vec<&str> = line.split(' ').skip(1).step_by(2).collect();
    (history["moves"], history["played"]) = (json!(answers), json!(answers.len()));
    let mut altered = state.clone();
    altered["tactic"]["history"]["setup"]["rating"] = json!(3000);
    let mut red = host.admit("Red");
    assert_eq!(hand_in(&mut red, "chess", today, &altered), Some(Refusal::BadResult));
    assert_eq!(hand_in(&mut red, "chess", today, &state), None);
    assert_eq!(ranking(&home, "chess", today)[0]["name"], "Red");
}

#[test]
fn the_first_result_stands_and_equal_scores_share_a_rank() {
    let (home, today) = (Home::new(), today());
    let mut host = Host::start(&home, &[]);
    let (poor, good) = (finished(today, ""), finished(today, &"i Enter ".repeat(9)));
    let [mut red, mut blue, mut green] = ["Red", "Blue", "Green"].map(|name| host.admit(name));
    for (member, state) in [(&mut red, &poor.0), (&mut blue, &good.0), (&mut green, &poor.0)] {
        assert_eq!(hand_in(member, "blocks", today, state), None);
    }
    host.restart();
    red.reconnect(&host).unwrap();
    assert_eq!(hand_in(&mut red, "blocks", today, &good.0), None);
    assert_eq!(lobby(&mut red).leaders[0].name, blue.name);
    let rows = ranking(&home, "blocks", today);
    let rows: Value =
        rows.iter().map(|row| json!([row["rank"], row["name"], row["score"]])).collect();
    assert_eq!(rows, json!([[1, "Blue", good.1], [2, "Green", poor.1], [2, "Red", poor.1]]));
}

#[test]
fn results_made_offline_are_sent_later_and_a_marked_one_ranks_apart() {
    let (home, today) = (Home::new(), today());
    let mut host = Host::start(&home, &[]);
    let [red, blue] = ["Red", "Blue"].map(|name| joined(&host.invite, name));
    host.kill();
    for date in [today.yesterday().unwrap(), today] {
        lose_at_blocks(&mut daily(&red, "blocks", date));
    }
    let mut helped = daily(&blue, "blocks", today);
    lose_at_blocks(helped.keys(&"i Enter ".repeat(9)));
    host.restart();

    assert!(eventually(|| ranking(&red, "blocks", today).len() == 2));
    let rows = ranking(&red, "blocks", today);
    assert!(rows[0]["score"].as_u64() < rows[1]["score"].as_u64());
    let rows: Value =
        rows.iter().map(|row| json!([row["rank"], row["name"], row["marked"]])).collect();
    assert_eq!(rows, json!([[1, "Red", false], [1, "Blue", true]]));
    let members = home.stdout(&["club", "members"]);
    assert_eq!(
        Vec::from_iter(members.split_whitespace()),
        ["Blue", "1200", "1", "Red", "1200", "2"]
    );

    press(helped.wait(3000), "Club ranking");
    check(until_shown(&mut helped, "With help"));
}

#[test]
fn the_example_of_a_club_opens_with_its_members_and_rankings() {
    let example =
        |name| Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/club/format-1").join(name);
    let home = Home::new();
    let folder = home.path().join("club");
    fs::create_dir(&folder).unwrap();
    let mut packed = GzDecoder::new(File::open(example("host.redb.gz")).unwrap());
    io::copy(&mut packed, &mut File::create(folder.join("host.redb")).unwrap()).unwrap();
    let host = Host::start(&home, &[]);

    let mut membership = read_json(&example("membership.json"));
    (membership["address"], membership["host"]) =
        (json!(host.invite.address), json!(host.invite.host));
    let member = Home::new();
    fs::create_dir(member.path().join("club")).unwrap();
    fs::copy(example("key.json"), member.path().join("club/key.json")).unwrap();
    fs::write(member.path().join("club/membership.json"), membership.to_string()).unwrap();
    let ranked = ranking(&member, "blocks", Date::constant(2026, 12, 31));
    assert_eq!(Vec::from_iter(ranked.iter().map(|row| &row["name"])), ["Red"]);
}

//! The command line, web files and saves.

use std::fs;

use madang::internals::bloodweb::rules::file;
use madang::internals::bloodweb::rules::position::Position;
use madang::internals::bloodweb::{generator, solver};
use madang::internals::cancel::Cancel;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{make_twin_perks, sketch};
use crate::support::{Home, assert_shows, example, mutation, read_json, screens, seeded_cases};

fn small() -> Value {
    let nodes = [(1, 2, 1), (1, 3, 2), (2, 4, 9), (2, 4, 8)];
    let mut web = sketch(7, true, &nodes, &[[0, 1], [0, 2], [2, 3], [1, 4]]);
    make_twin_perks(&mut web, 3, 4);
    web
}

fn twisted() -> Value {
    let mut web = small();
    (web["appetite"], web["boss"]) = (json!(" Rat "), json!("toll"));
    (web["relics"], web["nodes"][1]["relic"]) = (json!(["Kite", "spool"]), json!("drum"));
    web
}

fn write(home: &Home, contents: impl AsRef<[u8]>) -> String {
    let path = home.path().join("given.txt");
    fs::write(&path, contents).unwrap();
    path.to_str().unwrap().to_owned()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn generated_webs_take_consecutive_seeds_and_can_be_solved() {
    let home = Home::new();
    let webs = home.stdout(&["bloodweb", "generate", "--seed", "8", "--count", "2"]);
    assert!(webs.ends_with(&home.stdout(&["bloodweb", "generate", "--seed", "9"])));
    let answers = json_lines(&home.stdout(&["bloodweb", "solve", &write(&home, webs), "--json"]));
    let names = ["nearest", "nearest-path", "dijkstra", "cheapest", "optimal"];
    assert_eq!(
        Vec::from_iter(answers.iter().map(|answer| answer["strategy"].clone())),
        names.repeat(2)
    );
    assert_eq!(answers[9]["value"], generator::deal(None, 9).unwrap().1.line.end.score());
}

#[test]
fn a_web_gives_the_same_answer_however_it_was_saved() {
    let home = Home::new();
    let pretty = serde_json::to_string_pretty(&small()).unwrap();
    let utf16 = "\u{feff}".encode_utf16().chain(pretty.encode_utf16()).flat_map(u16::to_le_bytes);
    let texts = [
        small().to_string(),
        format!("\u{feff}\r\n{}\r\n\r\n", pretty.replace('\n', "\r\n")),
        format!("[{pretty}]"),
        pretty.replace("\"price\": 4", "\"price\": 4.0, \"rarity\": \"odd\", \"note\": 1"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16.collect()]) {
        let path = write(&home, bytes);
        let answer = home.stdout(&["bloodweb", "solve", &path, "--strategy", "optimal", "--json"]);
        let best = json!({"strategy": "optimal", "order": [2, 3], "value": 11, "spent": 7, "proven": true});
        assert_eq!(json_lines(&answer), [best]);
        assert_shows(&home.play(&["open", &path]), "Score 0 / par 11");
    }
}

#[test]
fn a_web_file_plays_by_the_rules_that_it_names() {
    let home = Home::new();
    let path = write(&home, twisted().to_string());
    let answer = home.stdout(&["bloodweb", "solve", &path, "--strategy", "optimal", "--json"]);
    assert_eq!(json_lines(&answer)[0]["value"], 2 + 9 + 5 + 2);
    let game = home.play(&["open", &path]);
    for rule in ["The Rat", "Tollkeeper", "Kite", "Red spool"] {
        assert_shows(&game, rule);
    }
}

#[test]
fn a_faulty_web_is_refused_by_name() {
    let crowd = sketch(1, false, &[(1, 1, 1); 65], &[])["nodes"].clone();
    let faults = [
        ("/edges/3/1", json!(9), "edge [1, 9] names the unknown id 9"),
        ("/edges/3/1", json!(2), "node 4 is unreachable"),
        ("/edges/3/1", json!(1), "edge [1, 1] joins a node to itself"),
        ("/edges/3/1", json!(-4), "edge [1,-4]: \"id\" is negative (-4)"),
        ("/edges/3", json!([1]), "edge [1]: it must be a pair"),
        ("/nodes/3/twin", json!(null), "one-sided twin: node 3 names node 4"),
        ("/nodes/2/twin", json!(9), "node 3: its twin has the unknown id 9"),
        ("/nodes/2/twin", json!(3), "node 3 is its own twin"),
        ("/nodes/1/price", json!(-3), "node 2: \"price\" is negative (-3)"),
        ("/nodes/1/value", json!(1.5), "node 2: \"value\" must be a whole number"),
        ("/nodes/1/value", json!(1e10), "up to 4,294,967,295"),
        ("/nodes/1/ring", json!(0), "node 2: \"ring\" must be 1 or more"),
        ("/nodes/1/id", json!(1), "node 1 is listed twice"),
        ("/nodes/1/id", json!(0), "id 0 is the root"),
        ("/nodes/1", json!({}), "entry 2 of \"nodes\": \"id\" is missing"),
        ("/nodes", json!([]), "no nodes"),
        ("/nodes", crowd, "65 nodes, more than the limit of 64"),
        ("/budget", json!(-1), "\"budget\" is negative"),
        ("/relics", json!("kite"), "\"relics\" must be a list"),
        ("/relics", json!(["kite", "Kite"]), "\"relics\" lists \"Kite\" twice"),
        ("/relics", json!(["kit"]), "\"relics\" must be one of spool, clogs,"),
        ("/appetite", json!(3), "\"appetite\" must be one of glutton, tiger,"),
        ("/boss", json!("tol"), "jealous, ravenous, not \"tol\""),
        ("/nodes/1/relic", json!("x"), "node 2: \"relic\" must be one of"),
        ("/entity", json!(false), "\"appetite\" needs \"entity\": true"),
        ("/entity", json!("yes"), "\"entity\" must be true or false"),
        ("/entity", json!("x".repeat(1_000_000)), "a web may take up 1 MB"),
    ];
    for (place, wrong, cause) in faults {
        let mut web = twisted();
        *web.pointer_mut(place).unwrap() = wrong;
        let refusal = file::parse(&format!("{}\n{web}", small())).unwrap_err().to_string();
        assert!(refusal.starts_with("web 2: ") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn solve_and_open_name_the_file_and_the_cause() {
    let home = Home::new();
    let path = write(&home, small().to_string().replace("\"budget\":7", "\"budget\":1"));
    assert!(home.refusal(&["open", &path]).ends_with("the budget buys no node next to the root"));
    fs::File::options().append(true).open(&path).unwrap().set_len(64_000_001).unwrap();
    let output = home.run(&["bloodweb", "solve", &path]);
    assert!(!output.status.success() && output.stdout.is_empty());
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("given.txt: the file is larger than the limit of 64 MB"), "{message}");
}

#[test]
fn the_largest_numbers_and_the_oddest_names_fit_the_screen() {
    let home = Home::new();
    let edges = Vec::from_iter((1..=64).map(|id| [id / 8, id]));
    let mut web = sketch(u32::MAX, true, &[(u32::MAX, u32::MAX / 2, u32::MAX); 64], &edges);
    web["nodes"][0]["name"] = format!("\x1b[2J{}", "긴".repeat(50)).into();
    let mut game = home.play(&["open", &write(&home, web.to_string())]);
    assert_shows(&game, "^[[2J긴");
    screens::check(&mut game);
    screens::check(game.keys("i Enter i Enter").wait(1000).keys("Esc"));
    screens::check(game.keys("c"));
}

#[test]
fn a_file_of_several_webs_offers_them_all() {
    let home = Home::new();
    let full = serde_json::to_string(&generator::deal(None, 3).unwrap().0).unwrap();
    let mut picker = home.play(&["open", &write(&home, format!("{}\n{full}\n", small()))]);
    screens::snapshot(picker.keys("Down"), "bloodweb_picker");
    assert_shows(picker.keys("Enter Enter"), "Score 0 / par 74");
}

#[test]
fn an_edited_save_is_refused_with_the_cause() {
    let home = Home::new();
    let edits = [
        ("/state/history/moves/0", json!(30), "move 1 is illegal"),
        ("/state/history/setup/par/value", json!(1), "does not give the par"),
        ("/state/history/setup/stage/level/number", json!(51), "no such level"),
        ("/state/cursor", json!(99), "the cursor is on no node"),
    ];
    for (place, wrong, cause) in edits {
        let mut save = read_json(&example("bloodweb"));
        *save.pointer_mut(place).unwrap() = wrong;
        let refusal = home.refusal(&["open", &write(&home, save.to_string())]);
        assert!(refusal.contains(cause), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn a_mutated_web_is_refused_or_solved(
        edited in mutation::json(twisted()),
        retyped in mutation::text(&small().to_string(), "0 9 - , [ }"),
    ) {
        for text in [edited.to_string(), retyped] {
            for web in file::parse(&text).unwrap_or_default() {
                let best = solver::solve(&web, Position::opening(&web), Cancel::NEVER);
                prop_assert!(best.proven && best.line.end.is_over(&web));
                prop_assert_eq!(file::parse(&serde_json::to_string(&web).unwrap()), Ok(vec![web]));
            }
        }
    }
}

//! The level format, the proofs, the generator and `madang platformer check`.

use madang::internals::platformer::generator::generate;
use serde_json::json;

use super::*;
use crate::support::{mutation, seeded_cases};

const SMALL: &str = "title: Small\n\n        *\n@  /#\\    ^   G\n######  #######\n";
const WALLED: &str = "title: Walled\n    #\n    #\n    #\n    #\n@   #  G\n########\n";

fn refusal(text: &str) -> String {
    madang::internals::platformer::wording::mistake(Level::parse(text).unwrap_err()).to_string()
}

#[test]
fn every_built_in_level_and_all_that_is_in_it_is_proven_by_the_command() {
    let output = Home::new().stdout(&["platformer", "check", "--json"]);
    let reports: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let classics = Classic::all().map(|classic| format!("classic-{classic}"));
    let names: Vec<_> = Stage::all().map(|stage| stage.to_string()).chain(classics).collect();
    assert_eq!(
        reports.iter().map(|report| report["level"].as_str().unwrap()).collect::<Vec<_>>(),
        names
    );
    for report in &reports {
        assert_eq!(
            (&report["beatable"], &report["reached"]),
            (&json!(true), &report["collectables"])
        );
    }
    let main_path: u64 = reports[..20].iter().map(|report| report["ticks"].as_u64().unwrap()).sum();
    assert!(main_path >= 10 * 60 * 60, "{main_path} ticks");
}

#[test]
fn the_command_names_a_gem_that_is_out_of_reach() {
    let home = Home::new();
    let file = level_file(&home, "title: High\n    *\n\n\n\n@ *  G\n######");
    let said = home.stdout(&["platformer", "check", file.to_str().unwrap()]);
    assert!(
        said.contains("1 of 2 gems and chicks not reached, the first at line 2, column 5"),
        "{said}"
    );
}

#[test]
fn the_search_knows_what_can_and_cannot_be_done() {
    let gap = |cells| format!("@   {}  G\n####{0}###", " ".repeat(cells));
    assert!(is_proven(&gap(7)) && !is_proven(&gap(14)));
    assert!(is_proven("#######\n#@   G#\n#######"), "a corridor one cell high");
    assert!(is_proven("########\n@ % % %G\n########"), "the third wall takes waiting for MP");
    assert!(is_proven(" @\n#=#\n# #\n#G#\n###"));
    assert!(!is_proven(WALLED));
    assert!(!is_proven("    ###\n@   #G#\n#######"));
    assert!(is_proven(&format!("@{}G\n{}", " ".repeat(1998), "#".repeat(2000))));
}

#[test]
fn a_level_s_own_route_is_tried_first_but_never_trusted() {
    let prove = |route: &str, map: &str| {
        let level = Level::parse(&format!("route: {route}\n{map}")).unwrap();
        solver::prove(&level, Effort::Brief, Cancel::NEVER)
    };
    let own = prove("20 R 5", "@  G\n####").unwrap();
    assert_eq!((own.route.to_string().as_str(), own.ticks), ("20 r 5", 143));
    assert!(prove("l 3", "@  G\n####").unwrap().ticks < 60);
    assert!(prove("r 50", WALLED).is_err());
}

#[test]
fn an_unproven_level_says_how_far_the_search_got() {
    let home = Home::new();
    let file = level_file(&home, WALLED);
    let file = file.to_str().unwrap();
    let output = home.run(&["platformer", "check", file]);
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).contains("no way past line 6, column 4"));

    let output = home.run(&["platformer", "check", "--json", file, "missing.level"]);
    let reports = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let unproven = |name| json!({"level": name, "beatable": false, "ticks": null});
    assert_eq!(
        reports.map(Result::unwrap).collect::<Vec<_>>(),
        [file, "missing.level"].map(unproven)
    );
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("missing.level: there is no such file")
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    let check = |bytes: Vec<u8>| {
        home.stdout(&["platformer", "check", "--route", level_file(&home, bytes).to_str().unwrap()])
    };
    let clean = check(SMALL.into());
    let utf16 = format!("\u{feff}{SMALL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(check(utf16), clean);
    for text in [
        format!("\u{feff}{}\r\n\r\n", SMALL.replace('\n', "\r\n")),
        SMALL.replace('\n', "\r"),
        SMALL.replace('\n', " \t \n"),
        SMALL.replace(' ', "\u{a0}").replace('\\', "₩"),
        format!("\nAuthor : me\n{}", SMALL.trim_end()),
    ] {
        assert_eq!(check(text.into()), clean);
    }
}

#[test]
fn mistakes_are_named_with_line_and_column() {
    for (text, expected) in [
        ("title: x\n\n@ ?G\n####", "line 3, column 3: \"?\" means nothing"),
        ("@\tG\n###", "line 1, column 2: a tab"),
        ("@ G\n #@", "line 2, column 3: there may be only one @"),
        ("a: b\n  G\n###", "line 2, column 1: the map has no start"),
        ("@\n###", "line 1, column 1: the map has no goal"),
        ("@ G\n###\ntitle: late", "line 3, column 6: \"key: value\" lines go above"),
        ("@ W H G", "line 1, column 5: there may be only one H"),
        ("@ ~~ G", "line 1, column 3: a moving platform needs a track"),
        ("world: moon\n@G", "line 1, column 8: the world must be"),
        ("route: r 2 q\n@G", "line 1, column 12: a route has only"),
        ("route: 99999999999999999999999\n@G", "line 1, column 12: a route has only"),
        ("", "line 1, column 1: there is no map"),
    ] {
        assert!(refusal(text).starts_with(expected), "{}", refusal(text));
    }
}

#[test]
fn limits_are_exact_and_named() {
    let map = |columns: usize, rows: usize| {
        format!("@G{}", format!("\n{}", "#".repeat(columns)).repeat(rows - 1))
    };
    assert!(Level::parse(&map(2000, 200)).is_ok());
    assert!(refusal(&map(2001, 2)).starts_with("line 2, column 2001: the map is wider"));
    assert!(refusal(&map(5, 201)).starts_with("line 201, column 1: the map is taller"));
    assert!(Level::parse(&format!("@G{}", "*".repeat(1023))).is_ok());
    assert!(refusal(&format!("@G{}", "*".repeat(1024))).contains("limit of 1024"));
    assert!(refusal(&format!("@G{}", "~- ".repeat(101))).contains("limit of 100"));
    let home = Home::new();
    let file = level_file(&home, " ".repeat(2_000_001));
    assert!(home.refusal(&["open", file.to_str().unwrap()]).contains("limit of 2 MB"));
}

fn check_generated(seeds: impl Iterator<Item = u64>) {
    for seed in seeds {
        let level = generate(seed, Cancel::NEVER).unwrap();
        let toured = level.header.tour.as_ref().unwrap().replay(&level).unwrap();
        assert!(level.collectables().all(|(id, _)| toured.cleared.contains(id)), "seed {seed}");
        assert!(Proof::stored(&level).unwrap().ticks > 20 * 60, "seed {seed}");
        assert_eq!(level.header.scenery as u64, seed % 4);
        super::adventure::assert_nothing_floats(&level);
        super::adventure::assert_flags_are_safe(&level);
        assert_eq!(level.source.matches("\nsign").count(), 4, "a sign an idea, in two languages");
    }
}

#[test]
fn generated_levels_carry_their_proofs() {
    check_generated(5..7);
}

#[test]
#[ignore = "takes a minute"]
fn four_hundred_generated_levels_carry_their_proofs() {
    check_generated(0..400);
}

#[test]
fn a_seed_always_makes_the_same_level() {
    let level = generate(7, Cancel::NEVER).unwrap();
    insta::with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("platformer_seed_7", level.source);
    });
}

const PIECES: &str = ": @ G B C t o v b ! ~- | % / \\ ^ 9 { } w I x i ( ) \" < f s g n c W M H";

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn an_edited_level_plays_or_names_its_mistake(text in mutation::text(SMALL, PIECES)) {
        match Level::parse(&text) {
            Err(_) => prop_assert!(refusal(&text).starts_with("line ")),
            Ok(level) => {
                prop_assert_eq!(&Level::parse(&level.source).unwrap().things, &level.things);
                let mut yard = Yard { world: World::new(&level), level };
                for input in [RIGHT, JUMP, Input { dash: true, ..RIGHT }, LEFT] {
                    yard.hold(input, 100);
                    prop_assert_eq!(yard.world.validate(&yard.level), Ok(()));
                }
            }
        }
    }
}

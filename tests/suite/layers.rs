//! The shape of the source: which way imports point, and the rooms of each game.

use std::path::{Path, PathBuf};

/// Each imports only those before it.
const LAYERS: [&str; 13] = [
    "text", "kit", "ui", "store", "screen", "contract", "games", "club", "shell", "terminal",
    "sound", "cli", "driver",
];

/// Every game has these, and may add its own.
const ROOMS: [&str; 13] = [
    "mod.rs",
    "achievements.rs",
    "options.rs",
    "progress.rs",
    "commands.rs",
    "club.rs",
    "rules",
    "generator",
    "solver",
    "screen",
    "screen/actions.rs",
    "view",
    "view/result.rs",
];
const PURE_ROOMS: [&str; 6] = ["rules", "generator", "solver", "level", "levels", "words"];
const OUTSIDE_WORLD: [&str; 6] =
    ["ratatui", "crossterm", "std::fs", "Instant", "SystemTime", "jiff::Timestamp"];

struct Source {
    /// Such as `["games", "chess", "rules"]`.
    module: Vec<String>,
    code: String,
}

impl Source {
    fn new(module: &str, code: &str) -> Self {
        let code = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code = code.collect::<Vec<_>>().join("\n");
        Self { module: module.split('/').map(str::to_owned).collect(), code }
    }

    /// Every path of ours that the code names, from the crate's root. `{` stands for a group.
    fn paths(&self) -> Vec<Vec<String>> {
        let code = self.code.split("#[cfg(test)]").next().unwrap().replace("::{", "::{ ");
        let words = code.split(|c: char| !c.is_alphanumeric() && !"_:{".contains(c));
        let resolve = |word: &str| {
            let parts: Vec<_> = word.trim_start_matches('{').split("::").collect();
            let ups = parts.iter().take_while(|part| **part == "super").count();
            let (base, rest) = match parts[..] {
                ["crate", _, ..] => (&[][..], &parts[1..]),
                ["super", _, ..] => (&self.module[..self.module.len() - ups], &parts[ups..]),
                _ => return None,
            };
            Some(base.iter().cloned().chain(rest.iter().map(|part| part.to_string())).collect())
        };
        words.filter_map(resolve).collect()
    }

    fn faults(&self) -> Vec<String> {
        let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
        let own = rank(&self.module[0]).unwrap_or_else(|| panic!("{:?} is no layer", self.module));
        let is_wrong = |path: &Vec<String>| {
            let in_games = path[0] == "games" && self.module[0] == "games";
            let is_impure = !["games", "kit"].contains(&&*path[0])
                || path
                    .get(2)
                    .is_some_and(|room| in_games && ["screen", "view"].contains(&&**room));
            (self.is_pure() && is_impure)
                || rank(&path[0]).is_none_or(|other| other > own)
                || (in_games && path.get(1) != self.module.get(1))
        };
        let describe =
            |path: Vec<String>| format!("{} -> {}", self.module.join("/"), path.join("::"));
        let outside =
            OUTSIDE_WORLD.iter().filter(|name| self.is_pure() && self.code.contains(*name));
        let outside = outside.map(|name| vec![name.to_string()]);
        self.paths().into_iter().filter(is_wrong).chain(outside).map(describe).collect()
    }

    /// Whether it may know nothing of screens, files or the clock.
    fn is_pure(&self) -> bool {
        matches!(&self.module[..], [top, _, room, ..] if top == "games" && PURE_ROOMS.contains(&&**room))
    }
}

fn source_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn sources(folder: &Path) -> Vec<Source> {
    let mut found = Vec::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.strip_prefix(source_root()).unwrap().to_string_lossy().replace('\\', "/");
        if path.is_dir() {
            found.extend(sources(&path));
        } else if let Some(module) = name.strip_suffix(".rs")
            && !["lib", "main"].contains(&module)
        {
            let code = std::fs::read_to_string(&path).unwrap();
            found.push(Source::new(module.trim_end_matches("/mod"), &code));
        }
    }
    found
}

#[test]
fn imports_point_one_way() {
    let faults: Vec<_> = sources(&source_root()).iter().flat_map(Source::faults).collect();
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_wrong_import_is_found_however_it_is_spelt() {
    for (module, code) in [
        ("ui/canvas", "use crate::store::Store;"),
        ("ui/canvas", "fn f() { super::super::shell::run() }"),
        ("ui/canvas", "use crate::{shell, text};"),
        ("games/chess/rules/state", "use crate::ui::Look;"),
        ("games/chess/solver", "use super::view::wording;"),
        ("games/chess/generator", "let start = std::time::Instant::now();"),
        ("games/chess", "use super::blocks::Blocks;"),
        ("games/chess/view", "use crate::games::{blocks, chess};"),
    ] {
        assert_eq!(Source::new(module, code).faults().len(), 1, "{code}");
    }
}

#[test]
fn every_game_has_the_same_rooms() {
    for game in crate::support::GAMES {
        let folder = source_root().join("games").join(game);
        for room in ROOMS {
            assert!(folder.join(room).exists(), "{game} has no {room}");
        }
        let own = std::fs::read_to_string(folder.join("mod.rs")).unwrap();
        assert!(own.contains("impl Game for"), "{game} fulfils the contract elsewhere");
    }
}

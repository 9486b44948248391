//! The built-in engine, driven through UCI.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

use madang::internals::chess::uci::Budget;

use crate::support::Home;

struct Client {
    engine: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Client {
    fn start() -> Self {
        let mut command = Home::new().command(&["chess", "uci"]);
        let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { lines: BufReader::new(engine.stdout.take().unwrap()).lines(), engine }
    }

    /// What the engine says after these commands, up to the first line that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        writeln!(self.engine.stdin.as_mut().unwrap(), "{commands}").unwrap();
        let mut heard: Vec<String> = Vec::new();
        while heard.last().is_none_or(|line| !line.starts_with(last)) {
            heard.push(self.lines.next().expect(last).unwrap());
        }
        heard
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.engine.kill().unwrap();
        self.engine.wait().unwrap();
    }
}

/// All that the engine says to a script that is piped in.
fn piped(script: &str) -> Vec<String> {
    let mut client = Client::start();
    writeln!(client.engine.stdin.take().unwrap(), "{script}").unwrap();
    let heard = client.lines.by_ref().map(Result::unwrap).collect();
    assert!(client.engine.wait().unwrap().success());
    heard
}

fn after<'a>(lines: &'a [String], name: &str) -> Vec<&'a str> {
    let value = |line: &'a String| line.split(' ').skip_while(|word| *word != name).nth(1);
    lines.iter().filter_map(value).collect()
}

#[test]
fn piped_searches_finish_in_order_among_nonsense() {
    let heard = piped(
        "\u{feff}uci\r\nnonsense\njoho position startpos moves f2f3 e7e5 g2g4\ngo depth 3\n\
        position startpos moves e2e5\ngo depth 1\nposition fen 7k/5Q2/6K1/8/8/8/8/8 b\ngo depth 2\n\
        position fen 5k2/8/8/8/8/8/8/4K2R w K - 0 1\ngo infinite searchmoves e1g1\nisready",
    );
    assert_eq!(after(&heard, "bestmove"), ["d8h4", "0000", "0000", "e1g1"]);
    for expected in ["uciok", "readyok", "score mate 1", "The pawn on e2 cannot reach e5"] {
        assert!(heard.iter().any(|line| line.contains(expected)), "no {expected} in {heard:?}");
    }
}

#[test]
fn a_command_inside_a_value_is_not_obeyed() {
    let heard = piped(
        "setoption name UCI_Opponent value none human go fish quit\nsetoption name Hash value lots\nisready",
    );
    assert_eq!(
        heard,
        [
            "info string there is no option UCI_Opponent",
            "info string cannot set Hash to lots",
            "readyok"
        ]
    );
}

#[test]
fn isready_stop_and_quit_are_heard_behind_commands_that_wait_for_a_search() {
    for waiting in ["ucinewgame", "setoption name Hash value 2", "go depth 80"] {
        let mut client = Client::start();
        let heard = client.ask(&format!("go depth 80\n{waiting}\nisready"), "readyok");
        assert!(after(&heard, "bestmove").is_empty());
        client.ask("stop", "bestmove");
        let heard = piped(&format!("go depth 80\n{waiting}\nquit"));
        assert!(heard.last().unwrap().starts_with("bestmove"));
    }
}

#[test]
fn pondering_holds_its_move_and_goes_on_searching_after_a_hit() {
    let mut client = Client::start();
    let mut heard = client.ask("go ponder depth 2", "info depth 2");
    heard.extend(client.ask("isready", "readyok"));
    assert!(after(&heard, "bestmove").is_empty());
    assert_eq!(after(&client.ask("ponderhit", "bestmove"), "ponder").len(), 1);

    let heard = client.ask("go ponder depth 7\nponderhit", "bestmove");
    assert_eq!(after(&heard, "depth").last(), Some(&"7"));
    // The clock is not the engine's until the hit.
    client.ask("go ponder wtime 1 btime 1", "info depth 8");
    client.ask("ponderhit", "bestmove");
}

#[test]
fn every_strength_reports_its_lines_and_keeps_to_searchmoves() {
    let strengths =
        ["Level value 1", "Level value 3", "UCI_LimitStrength value true", "Threads value 2"];
    for strength in strengths {
        let mut client = Client::start();
        let heard = client
            .ask(&format!("setoption name {strength}\ngo depth 3 searchmoves h2h3"), "bestmove");
        assert_eq!(
            (after(&heard, "bestmove"), after(&heard, "pv").pop()),
            (vec!["h2h3"], Some("h2h3"))
        );
        assert_eq!(after(&heard, "ponder").len(), 1);

        let heard = client.ask("setoption name multipv value 3\ngo nodes 3000", "bestmove");
        let last = &heard[heard.len() - 4..];
        assert_eq!(after(last, "multipv"), ["1", "2", "3"], "{strength}");
        assert_eq!(BTreeSet::from_iter(after(last, "pv")).len(), 3);
        assert_eq!(after(last, "pv")[0], after(last, "bestmove")[0]);
    }
}

#[test]
fn a_budget_never_reaches_the_flag() {
    let time = Duration::from_millis;
    for left in [0, 20, 100, 5000, 600_000, u64::MAX] {
        for (increment, moves_to_go, overhead) in
            [(0, None, 30), (10_000, None, 0), (0, Some(1), 500)]
        {
            let budget = Budget::by_clock(time(left), time(increment), moves_to_go, time(overhead));
            assert!(budget.usual.unwrap() <= budget.most);
            assert!(budget.most <= time(left.saturating_sub(overhead)));
            assert_eq!(budget.usual.unwrap().is_zero(), left <= overhead);
        }
    }
}

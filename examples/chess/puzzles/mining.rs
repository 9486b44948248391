//! Finds puzzles in games between the computer's human-like levels: positions where the last move
//! was a mistake, and only one reply will do.

use std::path::PathBuf;

use anyhow::Result;
use madang::internals::cancel::Cancel;
use madang::internals::chess::rules::{Elo, Move, Position, Row, Trail};
use madang::internals::chess::solver::motif::{self, Motif};
use madang::internals::chess::solver::{Analysis, Engine, Limits, Score, mate_in};
use madang::internals::random::{self, Random};
use rand::RngExt;

use crate::game::Opening;

/// Each search costs more than the last, and sees only what the last let through.
const GLANCE_NODES: u64 = 1000;
const LOOK_NODES: u64 = 8000;
const PROOF_NODES: u64 = 100_000;
const LONGEST_GAME: usize = 150;
const MOST_MOVES: usize = 5;
/// Beyond this lead a game has no more puzzles to give.
const DECIDED: Score = 800;
/// How often a capture of a free piece, or a mate in one, is worth the proof.
const PLAIN_SHARE: f64 = 0.12;

#[derive(clap::Args)]
pub struct Order {
    /// Where the puzzles go, without ratings or themes
    file: PathBuf,
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Win,
    Survive,
}

impl Goal {
    /// What the best move alone achieves, by a margin that a stronger engine should not close.
    fn of(lines: &[Analysis]) -> Option<Self> {
        let [best, second] = lines else { return None };
        match (best.score, second.score) {
            (best, second) if best - second < 300 => None,
            (280.., ..=130) => Some(Self::Win),
            (-60..=150, ..=-300) => Some(Self::Survive),
            _ => None,
        }
    }
}

pub fn mine(order: &Order) -> Result<()> {
    let mut file = csv::Writer::from_path(&order.file)?;
    let mut miner = Miner { player: Engine::new(1), judge: Engine::new(8) };
    for game in 0..order.games {
        for (before, moves) in miner.play(&mut random::stream(order.seed, game)) {
            let moves = before.uci_line(&moves).join(" ");
            file.serialize(Row { fen: before.fen(), moves, rating: 0, themes: String::new() })?;
            file.flush()?;
        }
    }
    Ok(())
}

struct Miner {
    player: Engine,
    judge: Engine,
}

impl Miner {
    /// Each puzzle comes as the position before the mistake, and the moves from the mistake on.
    fn play(&mut self, random: &mut Random) -> Vec<(Position, Vec<Move>)> {
        let book_plies = random.random_range(4..14);
        let opening =
            Opening { start: Position::standard(), book_plies, random_plies: 1, lead: 120 };
        let mut trail = opening.play(&mut self.judge, random);
        let players = Elo::nearest(random.random_range(1300..2000_i64));
        let (mut puzzles, mut movers_score, mut resting) = (Vec::new(), 0, 0);
        for _ in 0..LONGEST_GAME {
            let before = *trail.position();
            let Some(step) = self.player.choose(players, &trail, random, Cancel::NEVER) else {
                break;
            };
            trail.push(step);
            if trail.ending().is_some() {
                break;
            }
            let lines = self.two_lines(trail.position(), GLANCE_NODES);
            let (was, is) = (-movers_score, lines[0].score);
            movers_score = is;
            if resting > 0 {
                resting -= 1;
            } else if is_promising(&lines, was)
                && let Some(solution) = self.solve(&before, step, random)
            {
                // The moves that follow would be the same puzzle again.
                resting = solution.len() + 1;
                puzzles.push((before, [vec![step], solution].concat()));
            }
            if was.min(is) > DECIDED || was.max(is) < -DECIDED {
                break;
            }
        }
        puzzles
    }

    fn two_lines(&mut self, position: &Position, nodes: u64) -> Vec<Analysis> {
        let limits = Limits { nodes, lines: 2, ..Limits::until(Cancel::NEVER) };
        self.judge.lines(&Trail::new(*position), &limits)
    }

    fn solve(
        &mut self,
        before: &Position,
        mistake: Move,
        random: &mut Random,
    ) -> Option<Vec<Move>> {
        let position = before.after(mistake);
        let takes_back = |step: &Move| before.is_capture(mistake) && step.to == mistake.to;
        let first = self.two_lines(&position, LOOK_NODES).swap_remove(0).line[0];
        if position.move_count() < 4 || takes_back(&first) {
            return None;
        }
        let draft = self.follow(position, LOOK_NODES)?;
        let is_plain = draft.len() == 1 || motif::gain(&position, &draft[..1]) >= 2;
        if is_plain && !random.random_bool(PLAIN_SHARE) {
            return None;
        }
        self.follow(position, PROOF_NODES).filter(|solution| solution[0] == first)
    }

    /// The line for as long as the solver has only one good move, cut where it has made its point.
    fn follow(&mut self, start: Position, nodes: u64) -> Option<Vec<Move>> {
        let (mut position, mut line, mut goal) = (start, Vec::new(), None);
        let mut is_mating = false;
        while line.len() < 2 * MOST_MOVES {
            let lines = self.two_lines(&position, if line.is_empty() { nodes } else { nodes / 2 });
            let Some(&best) = lines[0].line.first() else { break };
            if position.after(best).is_checkmate() && (goal.is_some() || Goal::of(&lines).is_some())
            {
                return Some([line, vec![best]].concat());
            }
            if Goal::of(&lines).is_none_or(|found| *goal.get_or_insert(found) != found) {
                break;
            }
            is_mating = mate_in(lines[0].score).is_some();
            let played = &lines[0].line[..lines[0].line.len().min(2)];
            line.extend(played);
            let [_, reply] = played else { break };
            position = position.after(best).after(*reply);
        }
        let mut ends = (1..=line.len()).step_by(2).map(|plies| &line[..plies]);
        let solution = match goal? {
            _ if is_mating => None,
            Goal::Win => {
                let most = ends.clone().map(|line| motif::gain(&start, line)).max()?;
                ends.find(|line| motif::gain(&start, line) >= most.max(2))
            }
            Goal::Survive => ends.take(2).last().filter(|line| {
                motif::find(&start, line).contains(&Motif::Defence) && !start.is_capture(line[0])
            }),
        };
        solution.map(<[Move]>::to_vec)
    }
}

/// `was` is the score of the side to move before the other's last move.
fn is_promising(lines: &[Analysis], was: Score) -> bool {
    let [best, second] = lines else { return false };
    let has_only_move = best.score - second.score >= 200 && second.score < 250 && best.score > -120;
    // A glance may see that the last move lost, and not yet that one reply alone shows it.
    has_only_move || (best.score - was >= 200 && was < 150 && best.score >= 200)
}

//! Finds puzzles in the engine's games against itself. At every turn it tries the moves that look
//! best at first sight. One that loses may set a puzzle.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use anyhow::Result;
use madang::internals::cancel::Cancel;
use madang::internals::chess::rules::{Bitboard, Move, Position, Role, Row, Trail};
use madang::internals::chess::solver::motif::{self, Motif};
use madang::internals::chess::solver::{Analysis, Engine, Limits, Score, exchange, mate};
use madang::internals::random::{self, Random};
use rand::RngExt;

use super::proof;
use crate::game::Opening;

/// Each search costs more than the last, and sees only what the last let through.
const PLAY_NODES: u64 = 250;
const LOOK_NODES: u64 = 1200;
const PROOF_NODES: u64 = 36_000;
const LONGEST_GAME: usize = 130;
const TEMPTING_MOVES: usize = 8;
/// What a move must lose to set a puzzle.
const BLUNDER: Score = 220;
/// With more of a lead before the mistake, the second-best move would win too.
const LEVEL: Score = 100;
const DECIDED: Score = 500;
/// No motif may lead more than one puzzle in so many.
const VARIETY: usize = 5;

#[derive(clap::Args)]
pub struct Order {
    /// Where the puzzles go, without ratings or themes
    file: PathBuf,
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How deep each tempting move is searched; deeper finds fewer puzzles, and harder ones
    #[arg(long, default_value_t = 2)]
    glance: u8,
}

pub fn mine(order: &Order) -> Result<()> {
    let mut file = csv::Writer::from_path(&order.file)?;
    let (motifs, ideas, found) = Default::default();
    let mut miner = Miner { judge: Engine::new(1), glance: order.glance, motifs, ideas, found };
    for game in 0..order.games {
        miner.play(&mut random::stream(order.seed, game));
        miner.found.drain(..).try_for_each(|row| file.serialize(row))?;
        file.flush()?;
    }
    Ok(())
}

struct Miner {
    judge: Engine,
    glance: u8,
    /// How many puzzles each motif leads.
    motifs: BTreeMap<Motif, usize>,
    /// The first moves looked at in this game: a threat that stays would give one puzzle many times.
    ideas: HashSet<String>,
    found: Vec<Row>,
}

impl Miner {
    fn play(&mut self, random: &mut Random) {
        let (start, book_plies) = (Position::standard(), random.random_range(6..16));
        let opening = Opening { start, book_plies, random_plies: 2, lead: 120 };
        let mut trail = opening.play(&mut self.judge, random);
        self.ideas.clear();
        for _ in 0..LONGEST_GAME {
            let before = *trail.position();
            let limits = Limits { nodes: PLAY_NODES, ..Limits::until(Cancel::NEVER) };
            let view = self.judge.search(&trail, &limits);
            if trail.ending().is_some() || view.score.abs() > DECIDED || before.quiet_plies() > 12 {
                break;
            }
            let mut step = view.line[0];
            for tempting in self.tempting_moves(&before, view.score, random) {
                let limits = Limits { depth: self.glance, ..Limits::until(Cancel::NEVER) };
                let answer = self.judge.search(&Trail::new(before.after(tempting)), &limits);
                let is_blunder = answer.score >= BLUNDER.max(BLUNDER - view.score);
                let is_level = answer.score.abs() <= LEVEL;
                if is_blunder || (is_level && needs_defence(&before.after(tempting), &answer)) {
                    self.examine(&before, tempting, &answer);
                } else if is_level && view.score > LEVEL {
                    // The side that is ahead lets its lead slip, and so the game stays open.
                    step = tempting;
                }
            }
            trail.push(step);
        }
    }

    /// Moves that look good on the board as it stands, and leave the other side something to try.
    fn tempting_moves(
        &mut self,
        before: &Position,
        score: Score,
        random: &mut Random,
    ) -> Vec<Move> {
        let mut moves = before.moves();
        let may_hang = random.random_ratio(1, 25);
        moves.retain(|step| {
            let after = before.after(*step);
            let replies = after.moves();
            let is_sharp = replies.iter().filter(|reply| is_forcing(&after, **reply)).count() >= 3
                || replies.iter().any(|reply| nears_promotion(&after, *reply));
            score >= -LEVEL
                && is_sharp
                && (may_hang
                    || !replies
                        .iter()
                        .any(|reply| wins_piece(&after, *reply, before.victim(*step))))
        });
        moves.sort_by_cached_key(|step| {
            self.judge.evaluate(&before.after(*step)) + random.random_range(0..60)
        });
        moves.truncate(TEMPTING_MOVES);
        moves
    }

    fn examine(&mut self, before: &Position, mistake: Move, view: &Analysis) {
        let (position, Some(first)) = (before.after(mistake), view.line.first()) else { return };
        let takes_back = before.is_capture(mistake) && first.to == mistake.to;
        if position.move_count() < 4 || !self.ideas.insert(first.to_string()) {
            return;
        }
        let Some(draft) =
            proof::solution(&mut self.judge, position, LOOK_NODES.max(3 * view.nodes))
        else {
            return;
        };
        let Some(motif) = leading_motif(&position, &draft) else { return };
        let total: usize = self.motifs.values().sum();
        let count = self.motifs.entry(motif).or_default();
        let share = if motif == Motif::HangingPiece { 3 * VARIETY } else { VARIETY };
        if (takes_back && draft.len() == 1) || *count * share > total + 10 {
            return;
        }
        let proven = proof::solution(&mut self.judge, position, PROOF_NODES);
        if let Some(solution) = proven.filter(|solution| solution[0] == draft[0]) {
            *count += 1;
            let moves = before.uci_line(&[vec![mistake], solution].concat()).join(" ");
            self.found.push(Row { fen: before.fen(), moves, rating: 0, themes: String::new() });
        }
    }
}

/// Whether a reply takes plainly more than was just taken.
fn wins_piece(position: &Position, reply: Move, taken: Option<Role>) -> bool {
    position.is_capture(reply)
        && exchange::wins(position, reply, 100 * taken.map_or(0, Role::points) + 150)
}

/// Whether the side to move takes nothing, and faces a mate or the loss of either of two pieces.
fn needs_defence(position: &Position, view: &Analysis) -> bool {
    if position.is_check() || view.line.first().is_none_or(|step| position.is_capture(*step)) {
        return false;
    }
    let passed = position.after(Move::NULL);
    let threats = passed.moves().into_iter().filter(|step| wins_piece(&passed, *step, None));
    threats.map(|step| step.to).collect::<Bitboard>().has_several() || mate::can_mate(&passed, 1)
}

/// A capture, a check, or a pawn's step to one of the last two ranks.
fn is_forcing(position: &Position, step: Move) -> bool {
    position.is_capture(step) || nears_promotion(position, step) || position.after(step).is_check()
}

fn nears_promotion(position: &Position, step: Move) -> bool {
    position.role_at(step.from) == Some(Role::Pawn) && step.to.rank_for(position.turn()) >= 6
}

/// Every kind of mate counts as one.
fn leading_motif(position: &Position, line: &[Move]) -> Option<Motif> {
    motif::find(position, line).first().map(|motif| Motif::Mate.max(*motif))
}

//! A tactics puzzle and its one solution. Checking an answer takes no search.

use serde::{Deserialize, Serialize};

use super::board::{FenError, Move, Position};
use crate::kit::history::Rules;

const MOST_PLIES: usize = 60;

/// A puzzle as the columns of Lichess's puzzle file give it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub fen: String,
    /// In UCI. The first is the opponent's, and the last the solver's.
    pub moves: String,
    pub rating: u16,
    pub themes: String,
}

/// A row whose moves are known to be legal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Row", into = "Row")]
pub struct Tactic {
    before: Position,
    moves: Vec<Move>,
    pub rating: u16,
    /// As Lichess spells them, with spaces between.
    pub themes: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TacticError {
    Fen(FenError),
    Illegal(String),
    NoSolution,
    Wrong(Move),
    Solved,
}

impl TryFrom<Row> for Tactic {
    type Error = TacticError;

    fn try_from(Row { fen, moves, rating, themes }: Row) -> Result<Self, TacticError> {
        let before = Position::from_fen(&fen, false).map_err(TacticError::Fen)?;
        let mut reached = before;
        let play = |written: &str| {
            let illegal = |_| TacticError::Illegal(written.chars().take(12).collect());
            let step = reached.read_move(written).map_err(illegal)?;
            reached = reached.after(step);
            Ok(step)
        };
        let written = moves.split_whitespace().take(MOST_PLIES + 1);
        let moves: Vec<Move> = written.map(play).collect::<Result<_, _>>()?;
        if moves.is_empty() || moves.len() % 2 == 1 {
            return Err(TacticError::NoSolution);
        }
        Ok(Self { before, moves, rating, themes })
    }
}

impl From<Tactic> for Row {
    fn from(Tactic { before, moves, rating, themes }: Tactic) -> Self {
        Self { fen: before.fen(), moves: before.uci_line(&moves).join(" "), rating, themes }
    }
}

impl Tactic {
    /// Before the opponent's move that sets the puzzle.
    pub fn before(&self) -> Position {
        self.before
    }

    /// With the solver to move.
    pub fn position(&self) -> Position {
        self.before.after(self.moves[0])
    }

    /// The same for the same position, in whatever file.
    pub fn id(&self) -> u64 {
        self.position().key()
    }

    /// The solver's moves and the replies.
    pub fn solution(&self) -> &[Move] {
        &self.moves[1..]
    }
}

/// How far a puzzle is solved. Its moves are the solver's alone: each brings the reply with it.
#[derive(Clone)]
pub struct Solving {
    pub position: Position,
    /// From the opponent's first move on.
    pub line: Vec<Move>,
    /// The right move, until the puzzle is solved.
    pub wanted: Option<Move>,
}

impl Rules for Solving {
    type Setup = Tactic;
    type Move = Move;
    type Error = TacticError;

    fn start(tactic: &Tactic) -> Result<Self, TacticError> {
        let line = vec![tactic.moves[0]];
        Ok(Self { position: tactic.position(), line, wanted: Some(tactic.moves[1]) })
    }

    /// Any mate is right.
    fn apply(&self, tactic: &Tactic, step: &Move) -> Result<Self, TacticError> {
        let wanted = self.wanted.ok_or(TacticError::Solved)?;
        let mates = self.position.is_legal(*step) && self.position.after(*step).is_checkmate();
        if *step != wanted && !mates {
            return Err(TacticError::Wrong(*step));
        }
        let mut rest = if mates { &[] } else { &tactic.moves[self.line.len() + 1..] }.iter();
        let played: Vec<Move> = [step].into_iter().chain(rest.next()).copied().collect();
        Ok(Self {
            position: played.iter().fold(self.position, |position, step| position.after(*step)),
            line: [&self.line[..], &played].concat(),
            wanted: rest.next().copied(),
        })
    }
}

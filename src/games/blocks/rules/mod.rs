//! The rules: a state, and the state that each legal move leads to.

pub mod board;
pub mod cells;
pub mod fit;
pub mod moves;
pub mod piece;
pub mod rewards;
pub mod shape;

use board::Board;
use cells::{Cells, Spot};
use fit::Shapes;
use moves::{Illegal, Mode, Move, Placement, Play, Setup};
use piece::{Color, Dealt, HAND_SIZE, Hand, Piece};
use rewards::{Gain, Tool};

use crate::kit::history::Rules;

/// The cheapest way in which the game can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Open,
    OnlyWith(Tool),
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub mode: Mode,
    pub board: Board,
    pub hand: Hand,
    pub score: u64,
    pub pieces: u64,
    pub lines: u32,
    /// How many hands have been dealt, this one included.
    pub hands: u64,
    /// What the last move earned; `None` at the start and after a refresh.
    pub gain: Option<Gain>,
    tools: [u32; Tool::ALL.len()],
    painted: [Cells; Color::ALL.len()],
}

impl State {
    /// Before the first hand is dealt.
    pub fn blank(mode: Mode, size: board::Size) -> Self {
        Self {
            mode,
            board: Board::empty(size),
            hand: [None; HAND_SIZE],
            score: 0,
            pieces: 0,
            lines: 0,
            hands: 0,
            gain: None,
            tools: [0; Tool::ALL.len()],
            painted: [0; Color::ALL.len()],
        }
    }

    pub fn stock(&self, tool: Tool) -> u32 {
        self.tools[tool as usize]
    }

    pub fn color_at(&self, spot: Spot) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.painted[color as usize] & spot.cell() != 0)
    }

    pub fn shapes(&self) -> Shapes {
        self.hand.map(|piece| Some(piece?.shape))
    }

    pub fn needs_hand(&self) -> bool {
        self.hand == [None; HAND_SIZE]
    }

    /// The piece in a slot after so many turns, if the player has the means to turn it.
    pub fn piece(&self, slot: u8, turns: u8) -> Result<Piece, Illegal> {
        let piece = self.hand.get(usize::from(slot)).copied().flatten().ok_or(Illegal::NoPiece)?;
        match turns {
            0 => Ok(piece),
            _ if turns >= piece.shape.rotations() => Err(Illegal::NoSuchTurn),
            _ if self.stock(Tool::Rotate) == 0 => Err(Illegal::NoTool),
            _ => Ok(piece.turned(turns)),
        }
    }

    /// The slots and turns of the pieces that fit somewhere, those that need no tool first.
    pub fn playable(&self) -> impl Iterator<Item = (u8, u8)> {
        let all = (0..shape::QUARTER_TURNS)
            .flat_map(|turns| (0..HAND_SIZE as u8).map(move |slot| (slot, turns)));
        all.filter(|&(slot, turns)| {
            self.piece(slot, turns).is_ok_and(|piece| self.board.room_for(piece.shape) != 0)
        })
    }

    pub fn outlook(&self) -> Outlook {
        match self.playable().next() {
            Some((_, 0)) => Outlook::Open,
            Some(_) => Outlook::OnlyWith(Tool::Rotate),
            None if self.stock(Tool::Refresh) > 0 => Outlook::OnlyWith(Tool::Refresh),
            None => Outlook::Over,
        }
    }

    /// The state after a play, before any new hand is dealt.
    pub fn after(&self, play: Play) -> Result<Self, Illegal> {
        let mut next = self.clone();
        match play {
            Play::Place(placement) => next.place(placement)?,
            Play::Refresh => {
                next.spend(Tool::Refresh)?;
                (next.hand, next.gain) = ([None; HAND_SIZE], None);
            }
        }
        Ok(next)
    }

    fn place(&mut self, placement: Placement) -> Result<(), Illegal> {
        let piece = self.piece(placement.slot, placement.turns)?;
        let footprint = self.board.footprint(piece.shape, placement.corner());
        let placed =
            footprint.filter(|cells| cells & self.board.filled() == 0).ok_or(Illegal::NoRoom)?;
        if placement.turns != 0 {
            self.spend(Tool::Rotate)?;
        }
        let (board, lines) = self.board.fill(placed);
        self.board = board;
        self.hand[usize::from(placement.slot)] = None;
        self.painted[piece.color as usize] |= placed;
        self.painted = self.painted.map(|cells| cells & board.filled());

        let mut gain = Gain { placed, lines, ..Gain::default() };
        if self.mode == Mode::Fair && lines.count() > 0 {
            gain.streak = self.gain.map_or(0, |last| last.streak) + 1;
            gain.emptied = board.filled() == 0;
            self.earn_tools(lines.count());
        }
        self.score += gain.points();
        self.pieces += 1;
        self.lines = self.lines.saturating_add(lines.count());
        self.gain = Some(gain);
        Ok(())
    }

    fn earn_tools(&mut self, new_lines: u32) {
        for tool in Tool::ALL {
            let earned = (self.lines % tool.price() + new_lines) / tool.price();
            self.tools[tool as usize] = (self.stock(tool) + earned).min(tool.cap());
        }
    }

    fn spend(&mut self, tool: Tool) -> Result<(), Illegal> {
        self.tools[tool as usize] = self.stock(tool).checked_sub(1).ok_or(Illegal::NoTool)?;
        Ok(())
    }

    fn take(mut self, hand: Dealt) -> Result<Self, Illegal> {
        self.hand = hand.map(Some);
        self.hands += 1;
        match self.mode == Mode::Classic || fit::is_placeable(self.board, self.shapes()) {
            true => Ok(self),
            false => Err(Illegal::UnfairHand),
        }
    }
}

impl Rules for State {
    type Setup = Setup;
    type Move = Move;
    type Error = Illegal;

    fn start(setup: &Setup) -> Result<Self, Illegal> {
        Self::blank(setup.mode, setup.size).take(setup.hand)
    }

    fn apply(&self, _: &Setup, step: &Move) -> Result<Self, Illegal> {
        let state = self.after(step.play)?;
        match (state.needs_hand(), step.next) {
            (true, Some(hand)) => state.take(hand),
            (false, None) => Ok(state),
            _ => Err(Illegal::MisplacedHand),
        }
    }
}

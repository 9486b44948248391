//! The rules: a state, and the state that each legal move leads to.

pub mod board;
pub mod cells;
pub mod course;
pub mod fit;
pub mod level;
pub mod moves;
pub mod piece;
pub mod rewards;
pub mod shape;
pub mod terrain;

use board::Board;
use cells::{Cells, Spot};
use fit::Shapes;
use level::{Goal, Layout};
use moves::{Illegal, Mode, Move, Placement, Play, Setup};
use piece::{Color, Dealt, HAND_SIZE, Hand, Painted, Piece};
use rewards::{Combo, Gain, Scoring, Tool};
use terrain::Terrain;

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
    pub terrain: Terrain,
    pub goal: Option<Goal>,
    /// How many pieces may be placed in all, unless the game is endless.
    pub limit: Option<u64>,
    pub hand: Hand,
    /// The hand as it was when it came.
    pub dealt: Hand,
    pub score: u64,
    /// The score as Fair counts it. It sets the level, so a seed deals Fair and Combo alike.
    pub experience: u64,
    pub combo: Combo,
    pub pieces: u64,
    pub lines: u32,
    /// How many hands have been dealt, this one included.
    pub hands: u64,
    /// What the last move earned; `None` at the start and after a refresh.
    pub gain: Option<Gain>,
    tools: [u32; Tool::ALL.len()],
    painted: Painted,
}

impl State {
    /// Before the first hand is dealt.
    pub fn blank(mode: Mode, size: board::Size) -> Self {
        Self {
            mode,
            board: Board::empty(size),
            terrain: Terrain::default(),
            goal: None,
            limit: None,
            hand: [None; HAND_SIZE],
            dealt: [None; HAND_SIZE],
            score: 0,
            experience: 0,
            combo: Combo::default(),
            pieces: 0,
            lines: 0,
            hands: 0,
            gain: None,
            tools: [0; Tool::ALL.len()],
            painted: [0; Color::ALL.len()],
        }
    }

    /// A level before its first hand is dealt.
    pub fn laid_out(layout: &Layout) -> Self {
        let Layout { board, terrain, painted, .. } = *layout;
        let blank = Self::blank(Mode::Adventure, board.size());
        Self { board, terrain, painted, goal: Some(layout.goal()), ..blank }
    }

    /// The cells that still have to go for the level to be won.
    pub fn targets(&self) -> Cells {
        self.goal.map_or(0, |goal| goal.targets(self.board, &self.terrain))
    }

    pub fn is_won(&self) -> bool {
        self.goal.is_some() && self.targets() == 0
    }

    pub fn is_out_of_pieces(&self) -> bool {
        self.limit == Some(self.pieces)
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
            _ if self.is_won() || self.is_out_of_pieces() => Outlook::Over,
            Some((_, 0)) => Outlook::Open,
            Some(_) => Outlook::OnlyWith(Tool::Rotate),
            None if self.stock(Tool::Refresh) > 0 => Outlook::OnlyWith(Tool::Refresh),
            None => Outlook::Over,
        }
    }

    /// The state after a play, before any new hand is dealt.
    pub fn after(&self, play: Play) -> Result<Self, Illegal> {
        if self.is_won() || self.is_out_of_pieces() {
            return Err(Illegal::Ended);
        }
        let mut next = self.clone();
        match play {
            Play::Place(placement) => next.place(placement)?,
            Play::Refresh => {
                next.spend(Tool::Refresh)?;
                (next.hand, next.gain) = ([None; HAND_SIZE], None);
                if self.mode.scoring() == Scoring::Streak {
                    next.combo = Combo::default();
                }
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
        let (board, terrain, clear) = self.terrain.fill(self.board, placed);
        (self.board, self.terrain) = (board, terrain);
        self.hand[usize::from(placement.slot)] = None;
        self.painted[piece.color as usize] |= placed;
        self.painted = self.painted.map(|cells| cells & board.filled());

        let (lines, scoring) = (clear.lines.count(), self.mode.scoring());
        let streak = if lines > 0 { self.gain.map_or(0, |last| last.streak) + 1 } else { 0 };
        self.combo = self.combo.after(lines > 0, scoring);
        let emptied = board.filled() == terrain.stones;
        let gain = Gain { placed, clear, streak, combo: self.combo, emptied };
        if self.mode.is_fair() {
            self.earn_tools(lines);
        }
        self.score += gain.points(scoring);
        self.experience += gain.points(Scoring::Streak);
        self.pieces += 1;
        self.lines = self.lines.saturating_add(lines);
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

    pub fn take(mut self, hand: Dealt) -> Self {
        (self.hand, self.dealt) = (hand.map(Some), hand.map(Some));
        self.hands += 1;
        self
    }

    fn checked(self) -> Result<Self, Illegal> {
        if self.mode.is_fair() && !fit::is_placeable(self.board, self.shapes()) {
            return Err(Illegal::UnfairHand);
        }
        Ok(self)
    }
}

impl Rules for State {
    type Setup = Setup;
    type Move = Move;
    type Error = Illegal;

    fn start(setup: &Setup) -> Result<Self, Illegal> {
        let course = setup.course.as_ref();
        if !course.map_or(setup.mode.is_endless(), |course| course.suits(setup)) {
            return Err(Illegal::BadCourse);
        }
        let blank = || Self::blank(setup.mode, setup.size);
        let state = setup.level().map_or_else(blank, |level| Self::laid_out(&level.board));
        Self { limit: course.map(|course| course.limit), ..state }.take(setup.hand).checked()
    }

    fn apply(&self, setup: &Setup, step: &Move) -> Result<Self, Illegal> {
        let state = self.after(step.play)?;
        let fixed = setup.hands_after(state.hands).first();
        match (state.needs_hand() && state.mode.is_endless(), step.next, fixed) {
            (true, Some(hand), _) => state.take(hand).checked(),
            (false, None, Some(&hand)) if state.needs_hand() && !state.is_won() => {
                Ok(state.take(hand))
            }
            (false, None, _) => Ok(state),
            _ => Err(Illegal::MisplacedHand),
        }
    }
}

//! What just happened, for the ear. Screens name the event, and `sound` decides how it sounds.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    /// Something is taken in hand.
    Pick,
    Place,
    /// So many lines or words at once, or a combo so long. More sounds bigger, up to 8.
    Clear(u8),
    Capture,
    /// A check, a boss's tell, an opponent's arrival.
    Alert,
    Jump,
    Dash,
    Collect,
    Hurt,
    Buy,
    /// Something in the dark moves.
    Dread,
    Refuse,
    /// The first, second or third star of a result, from 0.
    Star(u8),
    Win,
    Lose,
}

impl Cue {
    /// Whether the terminal's bell, which has one sound for everything, should ring for it.
    pub fn rings_bell(self) -> bool {
        matches!(self, Self::Clear(_) | Self::Refuse | Self::Win)
    }
}

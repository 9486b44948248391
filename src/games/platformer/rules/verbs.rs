//! What the hen has learnt, beyond running, jumping and pecking.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Glide,
    Dash,
    Shot,
    Kick,
}

impl Verb {
    /// In the order in which the worlds teach them.
    pub const ALL: [Self; 4] = [Self::Glide, Self::Dash, Self::Shot, Self::Kick];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Glide => "glide",
            Self::Dash => "dash",
            Self::Shot => "shot",
            Self::Kick => "kick",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verbs(u8);

impl Verbs {
    pub fn has(self, verb: Verb) -> bool {
        self.0 >> verb as u8 & 1 == 1
    }

    pub fn toggled(self, verb: Verb) -> Self {
        Self(self.0 ^ 1 << verb as u8)
    }

    /// As the `verbs` line of a level has them.
    pub fn keywords(self) -> String {
        let known = Verb::ALL.into_iter().filter(|verb| self.has(*verb));
        let keywords: Vec<_> = known.map(Verb::keyword).collect();
        if keywords.is_empty() { "none".to_owned() } else { keywords.join(" ") }
    }
}

/// What a level gets that does not say: a glide would spoil one that was made without it.
impl Default for Verbs {
    fn default() -> Self {
        [Verb::Dash, Verb::Shot].into_iter().collect()
    }
}

impl FromIterator<Verb> for Verbs {
    fn from_iter<I: IntoIterator<Item = Verb>>(verbs: I) -> Self {
        Self(verbs.into_iter().fold(0, |bits, verb| bits | 1 << verb as u8))
    }
}

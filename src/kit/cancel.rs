//! How long work learns that nobody waits for it any more.

/// Solvers ask it often, and give up once it is set. The caller decides what sets it: a dropped
/// job, a `stop` command or a clock.
#[derive(Clone, Copy)]
pub struct Cancel<'a>(&'a (dyn Fn() -> bool + Sync));

impl<'a> Cancel<'a> {
    pub const NEVER: Self = Self(&|| false);

    pub fn when(condition: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self(condition)
    }

    pub fn is_set(self) -> bool {
        self.0()
    }
}

//! What a move's comments say, with the commands that programs put into them taken apart.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evaluation {
    /// For White.
    Pawns(f32),
    /// In so many moves; negative if Black mates.
    Mate(i32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remark {
    /// What a person wrote.
    pub words: String,
    /// Such as `[%clk 0:05:00]`, as they were written.
    commands: Vec<String>,
}

impl Remark {
    pub fn of(comments: &[String]) -> Self {
        let (mut words, mut commands) = (Vec::new(), Vec::new());
        for mut rest in comments.iter().map(String::as_str) {
            while let Some(start) = rest.find("[%")
                && let Some(length) = rest[start..].find(']')
            {
                words.push(rest[..start].trim());
                commands.push(rest[start..=start + length].to_owned());
                rest = &rest[start + length + 1..];
            }
            words.push(rest.trim());
        }
        words.retain(|part| !part.is_empty());
        Self { words: words.join(" "), commands }
    }

    /// The comments that say other words, and keep the commands.
    pub fn reworded(&self, words: &str) -> Vec<String> {
        let parts = [words.trim().to_owned(), self.commands.join(" ")];
        parts.into_iter().filter(|part| !part.is_empty()).collect()
    }

    /// The mover's time after the move.
    pub fn clock(&self) -> Option<Duration> {
        let mut parts = self.argument("clk")?.split(':');
        let seconds = parts.try_fold(0.0, |sum, part| Some(60.0 * sum + part.parse::<f64>().ok()?));
        Duration::try_from_secs_f64(seconds?).ok()
    }

    /// A depth may follow it, after a comma.
    pub fn evaluation(&self) -> Option<Evaluation> {
        let value = self.argument("eval")?.split(',').next()?;
        match value.strip_prefix('#') {
            Some(moves) => moves.parse().ok().map(Evaluation::Mate),
            None => {
                value.parse().ok().filter(|pawns: &f32| pawns.is_finite()).map(Evaluation::Pawns)
            }
        }
    }

    fn argument(&self, name: &str) -> Option<&str> {
        let mut insides = self.commands.iter().map(|command| &command[2..command.len() - 1]);
        insides.find_map(|inside| Some(inside.strip_prefix(name)?.strip_prefix(' ')?.trim()))
    }
}

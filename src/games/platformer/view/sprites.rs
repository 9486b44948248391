//! The art of everything that moves. Where there are two pictures, they take turns.

use super::pen::Sprite;
use crate::games::platformer::rules::scene::Pose;
use crate::games::platformer::rules::thing::Enemy;
use crate::ui::glyph::Glyph;

pub const GEM: Glyph = Glyph::new("◆", "$");
pub const BALL: Glyph = Glyph::new("●", "@");

pub const SIGN: Sprite = &["[?]", " | "];
pub const SPRING: Sprite = &["=====", " }{} "];
pub const FLAG_DOWN: Sprite = &["  .  ", "  |  ", "  |> "];
pub const FLAG_UP: [Sprite; 2] = [&["   |==>", "   |", "   |"], &["   |~~>", "   |", "   |"]];
pub const GOAL: [Sprite; 2] = [
    &["     |# # #", "     | # # ", "     |# # #", "     |", "     |"],
    &["     | # # ", "     |# # #", "     | # # ", "     |", "     |"],
];
pub const GOAL_SHUT: Sprite = &["|-|-|", "|-|-|", "|-|-|", "|-|-|"];
pub const SHOT: [Sprite; 2] = [&["-==@)"], &["=-=@)"]];
pub const WAVE: [Sprite; 2] = [&[".:)"], &[":.)"]];

pub fn hen(pose: Pose) -> [Sprite; 2] {
    match pose {
        Pose::Stand | Pose::Dazed => [&["(o>", "/ \\"]; 2],
        Pose::Run => [&["(o>", "/ >"], &["(o>", " |\\"]],
        Pose::Rise => [&["\\(o> ", " // "]; 2],
        Pose::Fall => [&["\\(o> ", " | | "], &["-(o> ", " | | "]],
        Pose::Dash => [&["= ==(o>    ", " -= --'"]; 2],
        Pose::Attack => [&["     (o>---)", "     / \\  /  "], &["     (o> --))", "     / \\  /"]],
        Pose::Charge => [&["  (o< .", "  /_\\"], &["  (o< o", "  /_\\"]],
        Pose::Charged => [&["    (O<(@) ", "    /_\\"], &["    (O<{@} ", "    /_\\"]],
        Pose::Fire => [&[" (-<=", "//"]; 2],
        Pose::Hurt => [&["\\(x>/", " / \\"]; 2],
    }
}

/// The comb, above the head; it is not part of the body.
pub const COMB: Sprite = &[",, ", "", ""];
pub const GHOST: Sprite = &["(.>", "' '"];

pub fn enemy(enemy: Enemy) -> [Sprite; 2] {
    match enemy {
        Enemy::Beetle => [&["(##)<"], &["(##)="]],
        Enemy::Bat => [&["\\(\")/"], &["/(\")\\"]],
        Enemy::Burr => [&["\\|/", ">*<"], &["'|`", "-*-"]],
        Enemy::Cannon(_) => [&["[#==]", "(_)"]; 2],
    }
}

pub fn dokkaebi(pose: Pose) -> [Sprite; 2] {
    match pose {
        Pose::Run => [
            &["   /\\  {#", " (o,,o) # ", "/[\\/\\/]/", "  /  \\"],
            &["   /\\  {#", " (o,,o) # ", "/[\\/\\/]/", "  |  |"],
        ],
        Pose::Charge => [&["    !", "   /\\", " (>,,<) #", "<[\\/\\/]>#"]; 2],
        Pose::Rise => [&["\\  /\\  /#", " (O,,O) #", " [\\/\\/]", "  <  >"]; 2],
        Pose::Dazed => {
            [&[" * /\\ .", " (@,,@)", "_[\\/\\/]_#"], &[" . /\\ *", " (@,,@)", "_[\\/\\/]_#"]]
        }
        Pose::Hurt => [&["\\  /\\  /", " (x,,x) ", " [\\/\\/]  ", "  /  \\"]; 2],
        _ => [&["   /\\", " (-,,-) #", "/[\\/\\/]\\#", "  |  |"]; 2],
    }
}

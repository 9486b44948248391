//! A review's verdicts in words.

use crate::games::chess::review::{Cause, Fault, Reason, Swing, line_label, score_label};
use crate::games::chess::rules::{Color, Position, Role};
use crate::games::chess::solver::Score;
use crate::games::chess::solver::motif::Motif;
use crate::text::{Lang, Text, texts};

/// The leads from which a side stands better, and is winning.
const EDGES: [Score; 2] = [90, 250];

texts! {
    INACCURACY = "Inaccuracy", "부정확";
    MISTAKE = "Mistake", "실수";
    BLUNDER = "Blunder", "블런더";

    ALLOWS_MATE = "Allows mate in {0}", "{0}수 메이트를 허용합니다";
    MISSES_MATE = "Misses mate in {0}", "{0}수 메이트를 놓쳤습니다";
    STALEMATES = "Allows a draw by stalemate", "스테일메이트 무승부를 허용합니다";
    HANGS = "Hangs the {0} on {1}", "{1}의 {0} 그냥 내줍니다";
    LOSES = "Loses {0}", "{0} 잃습니다";
    LOSES_FOR = "Loses {0} for {1}", "{1} 얻고 {0} 잃습니다";
    LETS_PROMOTE = "Lets a pawn promote", "폰의 승격을 허용합니다";
    MISSES = "Misses a chance to win {0}", "{0} 딸 기회를 놓쳤습니다";
    MISSES_FOR = "Misses a chance to win {0} for {1}", "{1} 주고 {0} 딸 기회를 놓쳤습니다";
    MISSES_PROMOTION = "Misses a chance to promote", "승격할 기회를 놓쳤습니다";
    LOST_TO = "{0} to {1}", "{1}에 걸려 {0}";
    MISSED_WITH = "{0} with {1}", "{1} 전술로 {0}";
    TURNS = "Turns {0} into {1} ({2} to {3})", "{0} 형세가 {1} 형세로 바뀝니다 ({2}에서 {3})";
    SINKS = "Makes a bad position worse ({0} to {1})", "형세가 더 나빠집니다 ({0}에서 {1})";
    SLIPS = "Gives ground ({0} to {1})", "형세가 나빠집니다 ({0}에서 {1})";
    SHRINKS = "Gives up part of the advantage ({0} to {1})", "우세가 줄어듭니다 ({0}에서 {1})";
    AND = "{0} and {1}", "{0}, {1}";
    SEVERAL = "{0} {1}s", "{1} {0}개";
    ONE = "a {0}", "{0}";
    THE_QUEEN = "the queen", "퀸";
}

/// From lost to won: what a position was, and what it becomes.
const STANDINGS: [[Text; 2]; 5] = [
    [Text::new("a lost position", "지는"), Text::new("a lost one", "지는")],
    [Text::new("a worse position", "불리한"), Text::new("a worse one", "불리한")],
    [Text::new("a level position", "팽팽한"), Text::new("a level one", "팽팽한")],
    [Text::new("a better position", "유리한"), Text::new("a better one", "조금 유리한")],
    [Text::new("a won position", "이기는"), Text::new("a won one", "이기는")],
];

pub fn fault(fault: Fault) -> Text {
    [INACCURACY, MISTAKE, BLUNDER][fault as usize].clone()
}

/// The cause and its proof. `position` is the one before the move.
pub fn reason(reason: &Reason, position: &Position) -> Text {
    let proof = Text::plain(line_label(*position, &reason.proof));
    Text::join(&[cause(&reason.cause, position.turn()), proof], ": ")
}

pub fn cause(cause: &Cause, mover: Color) -> Text {
    match cause {
        Cause::AllowsMate(moves) => ALLOWS_MATE.with(&[moves]),
        Cause::MissesMate(moves) => MISSES_MATE.with(&[moves]),
        Cause::Stalemates => STALEMATES,
        Cause::Hangs(role, square) => HANGS.with(&[&object(role.name()), square]),
        Cause::Loses(Swing { promoter, .. }, _) if *promoter == Some(!mover) => LETS_PROMOTE,
        Cause::Misses(Swing { promoter, .. }, _) if *promoter == Some(mover) => MISSES_PROMOTION,
        Cause::Loses(swing, motif) => {
            by(trade([LOSES, LOSES_FOR], &swing.lost, &swing.won), LOST_TO, *motif)
        }
        Cause::Misses(swing, motif) => {
            by(trade([MISSES, MISSES_FOR], &swing.won, &swing.lost), MISSED_WITH, *motif)
        }
        Cause::Worsens(before, after) => worsening(*before, *after, mover),
    }
}

/// The scores are given for White, as everywhere else.
fn worsening(before: Score, after: Score, mover: Color) -> Text {
    let standing = |score: Score| {
        let steps = EDGES.iter().filter(|edge| score.abs() >= **edge).count();
        if score > 0 { 2 + steps } else { 2 - steps }
    };
    let [from, to] = [before, after].map(|score| score_label(mover.pick(score, -score)));
    if standing(before) == standing(after) {
        return [SINKS, SINKS, SLIPS, SHRINKS, SHRINKS][standing(before)].with(&[&from, &to]);
    }
    TURNS.with(&[&STANDINGS[standing(before)][0], &STANDINGS[standing(after)][1], &from, &to])
}

fn trade([outright, in_exchange]: [Text; 2], main: &[Role], other: &[Role]) -> Text {
    if other.is_empty() {
        outright.with(&[&pieces(main)])
    } else {
        in_exchange.with(&[&pieces(main), &pieces(other)])
    }
}

fn by(deed: Text, joint: Text, motif: Option<Motif>) -> Text {
    let means = match motif {
        Some(Motif::Fork) => const { Text::new("a fork", "포크") },
        Some(Motif::Skewer) => const { Text::new("a skewer", "스큐어") },
        Some(Motif::Discovery) => const { Text::new("a discovered attack", "디스커버드 어택") },
        Some(Motif::Pin) => const { Text::new("a pin", "핀") },
        Some(Motif::TrappedPiece) => const { Text::new("a trap", "기물 가두기") },
        Some(Motif::RemovedGuard) => const { Text::new("the capture of a guard", "수비수 제거") },
        Some(Motif::Deflection) => const { Text::new("a deflection", "수비수 유인") },
        _ => return deed,
    };
    joint.with(&[&deed, &means])
}

fn pieces(roles: &[Role]) -> Text {
    let group = |same: &[Role]| match same {
        [Role::Queen] => THE_QUEEN,
        [role] => ONE.with(&[&role.name()]),
        _ => SEVERAL.with(&[&same.len(), &same[0].name()]),
    };
    let groups = roles.chunk_by(Role::eq).map(group);
    object(groups.reduce(|list, next| AND.with(&[&list, &next])).unwrap_or_default())
}

/// A Korean object ends in 를 after a vowel, and else in 을.
fn object(noun: Text) -> Text {
    Text::build(|lang| {
        let noun = noun.get(lang);
        match lang {
            Lang::English => noun.to_string(),
            Lang::Korean if noun.ends_with(['트', '개']) => format!("{noun}를"),
            Lang::Korean => format!("{noun}을"),
        }
    })
}

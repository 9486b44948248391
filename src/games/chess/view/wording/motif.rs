//! What the tactical motifs are called.

use crate::games::chess::solver::motif::Motif;
use crate::text::Text;

impl Motif {
    pub const fn name(self) -> Text {
        match self {
            Self::SmotheredMate => Text::new("Smothered mate", "질식 메이트"),
            Self::BackRankMate => Text::new("Back-rank mate", "백랭크 메이트"),
            Self::Mate => Text::new("Mate", "메이트"),
            Self::HangingPiece => Text::new("Hanging piece", "공짜 기물"),
            Self::Fork => Text::new("Fork", "포크"),
            Self::Skewer => Text::new("Skewer", "스큐어"),
            Self::Discovery => Text::new("Discovered attack", "디스커버드 어택"),
            Self::Pin => Text::new("Pin", "핀"),
            Self::TrappedPiece => Text::new("Trapped piece", "갇힌 기물"),
            Self::RemovedGuard => Text::new("Removing the guard", "수비수 제거"),
            Self::Deflection => Text::new("Deflection", "수비수 이탈"),
            Self::Attraction => Text::new("Attraction", "유인"),
            Self::Promotion => Text::new("Promotion", "승격"),
            Self::Sacrifice => Text::new("Sacrifice", "희생"),
            Self::Defence => Text::new("Defence", "방어"),
        }
    }

    /// How it works, in a sentence.
    pub const fn idea(self) -> Text {
        match self {
            Self::SmotheredMate => Text::new(
                "The king's own men leave it no square.",
                "킹이 자기 기물에 둘러싸여 갈 곳이 없습니다.",
            ),
            Self::BackRankMate => {
                Text::new("The king is shut in on its back rank.", "킹이 맨 끝 줄에 갇혀 있습니다.")
            }
            Self::Mate => Text::new("The king has nowhere to go.", "킹이 피할 곳이 없습니다."),
            Self::HangingPiece => {
                Text::new("A piece was left unguarded.", "지키는 것이 없는 기물이 있습니다.")
            }
            Self::Fork => {
                Text::new("One piece attacks two at once.", "한 기물이 둘을 동시에 공격합니다.")
            }
            Self::Skewer => Text::new(
                "A piece must step aside, and the one behind it falls.",
                "앞의 기물이 비키면 뒤의 기물이 잡힙니다.",
            ),
            Self::Discovery => Text::new(
                "One piece moves, and opens the line of another.",
                "한 기물이 비켜서며 다른 기물의 길을 엽니다.",
            ),
            Self::Pin => Text::new(
                "A pinned piece can neither run nor defend.",
                "핀에 걸린 기물은 피하지도 지키지도 못합니다.",
            ),
            Self::TrappedPiece => Text::new(
                "An attacked piece has no safe square.",
                "공격받은 기물이 피할 곳이 없습니다.",
            ),
            Self::RemovedGuard => Text::new(
                "Take the guard, then what it guarded.",
                "수비수를 잡은 뒤 그것이 지키던 것을 노립니다.",
            ),
            Self::Deflection => {
                Text::new("A guard is drawn away from its post.", "수비수를 제자리에서 끌어냅니다.")
            }
            Self::Attraction => Text::new(
                "A bait lures a piece onto a fatal square.",
                "미끼로 기물을 위험한 칸에 끌어들입니다.",
            ),
            Self::Promotion => Text::new("A pawn gets through.", "폰이 끝까지 나아갑니다."),
            Self::Sacrifice => {
                Text::new("Giving something up brings more.", "먼저 내주고 더 크게 얻습니다.")
            }
            Self::Defence => {
                Text::new("The threat has to be met.", "상대의 위협부터 막아야 합니다.")
            }
        }
    }
}

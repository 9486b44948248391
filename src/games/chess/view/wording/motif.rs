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
}

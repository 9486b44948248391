//! Why a recorded game cannot be read.

use crate::games::chess::pgn::{Broken, Flaw};
use crate::text::{Text, texts};

texts! {
    OPEN_COMMENT = "this comment is never closed", "주석이 닫히지 않았습니다";
    OPEN_TAG = "this tag is not of the form [Name \"value\"]", "태그가 [이름 \"값\"] 꼴이 아닙니다";
    OTHER_VARIANT = "the variant \"{0}\" is not chess or Chess960", "\"{0}\": 체스나 체스960이 아닌 변형입니다";
    BAD_FEN = "the FEN tag is wrong: {0}", "FEN 태그가 잘못되었습니다: {0}";
    BAD_MOVE = "{0} {1} cannot be played: {2}", "{0} {1}: 둘 수 없습니다. {2}";
    TOO_DEEP = "variations are nested more than {0} deep", "변화수가 {0}단계보다 깊습니다";
    EARLY_VARIATION = "a variation comes before any move", "수보다 변화수가 먼저 나옵니다";
    STRAY_CLOSE = "\")\" closes no variation", "\")\"에 맞는 \"(\"가 없습니다";
    CUT_SHORT = "the game breaks off after a move number", "수 번호 뒤에서 대국이 끊겼습니다";
    LATE_START = "the moves start at number {0}, with no FEN tag", "FEN 태그 없이 {0}수부터 시작합니다";
    OPEN_VARIATION = "this variation is never closed", "변화수가 닫히지 않았습니다";
    LOST_VARIATION = "a variation is left out: {0}", "변화수 하나를 뺐습니다. {0}";
    TAG_AGAINST_MATE = "the Result tag says {0}, but the mate makes it {1}", "Result 태그는 {0}이지만 메이트에 따른 결과는 {1}입니다";
    END_AGAINST_MATE = "the moves end in {0}, but the mate makes it {1}", "기보 끝은 {0}이지만 메이트에 따른 결과는 {1}입니다";
    END_AGAINST_TAG = "the moves end in {0}, but the Result tag's {1} is kept", "기보 끝은 {0}이지만 Result 태그({1})를 따릅니다";
    WHERE = "game {0}, line {1}: {2}", "{0}번째 대국, {1}행: {2}";
    TOO_LARGE = "the game is past the limit of 1 MB, 100,000 tokens or 1,000 tags",
        "대국이 한도(1MB, 토큰 100,000개, 태그 1,000개)를 넘습니다";
}

impl From<Broken> for Text {
    fn from(broken: Broken) -> Self {
        WHERE.with(&[&broken.game, &broken.line, &Self::from(broken.cause)])
    }
}

impl From<Flaw> for Text {
    fn from(error: Flaw) -> Self {
        match error {
            Flaw::OpenComment => OPEN_COMMENT,
            Flaw::OpenTag => OPEN_TAG,
            Flaw::OtherVariant(name) => OTHER_VARIANT.with(&[&name]),
            Flaw::BadFen(why) => BAD_FEN.with(&[&Self::from(why)]),
            Flaw::BadMove { number, written, why } => {
                BAD_MOVE.with(&[&number, &written, &Self::from(*why)])
            }
            Flaw::TooDeep { most } => TOO_DEEP.with(&[&most]),
            Flaw::EarlyVariation => EARLY_VARIATION,
            Flaw::StrayClose => STRAY_CLOSE,
            Flaw::OpenVariation => OPEN_VARIATION,
            Flaw::CutShort => CUT_SHORT,
            Flaw::LateStart(number) => LATE_START.with(&[&number]),
            Flaw::TooLarge => TOO_LARGE,
            Flaw::LostVariation(why) => LOST_VARIATION.with(&[&Self::from(*why)]),
            Flaw::TagAgainstMate(tag, kept) => TAG_AGAINST_MATE.with(&[&tag, &kept]),
            Flaw::EndAgainstMate(end, kept) => END_AGAINST_MATE.with(&[&end, &kept]),
            Flaw::EndAgainstTag(end, kept) => END_AGAINST_TAG.with(&[&end, &kept]),
        }
    }
}

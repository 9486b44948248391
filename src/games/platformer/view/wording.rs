//! Puts errors and facts into words.

use crate::games::platformer::level::{Caption, Cause, Mistake};
use crate::games::platformer::rules::run::{Course, Damage, Run};
use crate::games::platformer::rules::world::Impossible;
use crate::text::{Lang, Text, texts};

texts! {
    AT = "line {0}, column {1}: {2}", "{0}행 {1}열: {2}";
    TOO_WIDE = "the map is wider than the limit of {0} cells", "지도의 너비가 한도인 {0}칸을 넘습니다";
    TOO_TALL = "the map is taller than the limit of {0} cells", "지도의 높이가 한도인 {0}칸을 넘습니다";
    TOO_LARGE = "the level is larger than the limit of 2 MB", "레벨이 한도인 2MB보다 큽니다";
    NO_MAP = "there is no map", "지도가 없습니다";
    NO_SUCH_WORLD = "the world must be meadow, cavern or rooftops", "world는 meadow, cavern, rooftops 중 하나여야 합니다";
    BAD_ROUTE = "a route has only the letters l r d j v z x c and numbers, and lasts at most an hour",
        "route에는 l r d j v z x c와 숫자만 쓸 수 있고, 길이는 한 시간까지입니다";
    TOO_LONG = "the text is longer than the limit of {0} characters", "글이 한도인 {0}자보다 깁니다";
    UNKNOWN = "\"{0}\" means nothing in a map", "지도에 쓸 수 없는 글자입니다: \"{0}\"";
    TAB = "a tab has no fixed width; use spaces", "탭은 너비가 일정하지 않습니다. 공백을 쓰세요";
    LATE_KEY = "\"key: value\" lines go above the map", "\"키: 값\" 줄은 지도보다 위에 써야 합니다";
    SECOND = "there may be only one {0}", "{0} 표시는 하나만 둘 수 있습니다";
    NO_START = "the map has no start (@)", "지도에 출발점(@)이 없습니다";
    NO_GOAL = "the map has no goal (G)", "지도에 도착점(G)이 없습니다";
    NO_TRACK = "a moving platform needs a track: - at one end, or | above or below it",
        "움직이는 발판에는 길이 필요합니다. 한쪽 끝에 -를, 또는 위나 아래에 |를 놓으세요";
    CROWDED = "the map has more than the limit of {0} gems, enemies and other things",
        "보석과 적 등이 한도인 {0}개를 넘습니다";
    TOO_MANY_LIFTS = "the map has more than the limit of {0} moving platforms",
        "움직이는 발판이 한도인 {0}개를 넘습니다";
    IN_LEVEL = "in its level, {0}", "레벨의 {0}";
    OFF_THE_MAP = "something is far off the map", "지도에서 멀리 벗어난 것이 있습니다";
    INSIDE_WALL = "the hero is inside a wall", "주인공이 벽 속에 있습니다";
    OUT_OF_RANGE = "HP, MP or a speed is out of range", "HP, MP 또는 속도가 범위를 벗어났습니다";
    UNKNOWN_THING = "the world does not match its level", "진행 상태가 레벨과 맞지 않습니다";
    pub GENERATED = "Generated level", "무작위 레벨";
    pub OWN_LEVEL = "Custom level", "사용자 레벨";
}

pub fn mistake(Mistake { line, column, cause: why }: Mistake) -> Text {
    AT.with(&[&(line + 1), &(column + 1), &cause(why)])
}

pub fn cause(cause: Cause) -> Text {
    match cause {
        Cause::TooLarge => TOO_LARGE,
        Cause::TooWide(limit) => TOO_WIDE.with(&[&limit]),
        Cause::TooTall(limit) => TOO_TALL.with(&[&limit]),
        Cause::NoMap => NO_MAP,
        Cause::NoSuchWorld => NO_SUCH_WORLD,
        Cause::BadRoute => BAD_ROUTE,
        Cause::TextTooLong(limit) => TOO_LONG.with(&[&limit]),
        Cause::UnknownSymbol(symbol) => UNKNOWN.with(&[&symbol]),
        Cause::Tab => TAB,
        Cause::LateKey => LATE_KEY,
        Cause::Second(symbol) => SECOND.with(&[&symbol]),
        Cause::NoStart => NO_START,
        Cause::NoGoal => NO_GOAL,
        Cause::NoTrack => NO_TRACK,
        Cause::TooManyThings(limit) => CROWDED.with(&[&limit]),
        Cause::TooManyLifts(limit) => TOO_MANY_LIFTS.with(&[&limit]),
    }
}

pub fn damage(damage: Damage) -> Text {
    match damage {
        Damage::Level(wrong) => IN_LEVEL.with(&[&mistake(wrong)]),
        Damage::World(Impossible::OffTheMap) => OFF_THE_MAP,
        Damage::World(Impossible::InsideWall) => INSIDE_WALL,
        Damage::World(Impossible::OutOfRange) => OUT_OF_RANGE,
        Damage::World(Impossible::UnknownThing) => UNKNOWN_THING,
    }
}

pub fn caption(Caption { english, korean }: Caption) -> Text {
    Text::build(|lang| if lang == Lang::Korean { korean } else { english }.to_owned())
}

/// The level's title, after its place if it is built in.
pub fn title(run: &Run) -> Text {
    match (run.course, run.level.header.title().map(caption)) {
        (Course::Stage(stage), title) => {
            Text::join(&[Text::plain(stage), title.unwrap_or_default()], " ")
        }
        (_, Some(title)) => title,
        (Course::Generated, None) => GENERATED,
        (Course::File, None) => OWN_LEVEL,
    }
}

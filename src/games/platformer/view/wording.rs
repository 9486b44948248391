//! Puts errors and facts into words.

use crate::games::platformer::level::campaign::Stage;
use crate::games::platformer::level::{Caption, Cause, Level, Mistake, Scenery};
use crate::games::platformer::progress::Progress;
use crate::games::platformer::rules::boss::Foe;
use crate::games::platformer::rules::medal::Medal;
use crate::games::platformer::rules::run::{self, Course, Damage, Run};
use crate::games::platformer::rules::thing::Kind;
use crate::games::platformer::rules::verbs::Verb;
use crate::games::platformer::rules::world::Impossible;
use crate::text::{Lang, Text, format, texts};

texts! {
    AT = "line {0}, column {1}: {2}", "{0}행 {1}열: {2}";
    TOO_WIDE = "the map is wider than the limit of {0} cells", "지도의 너비가 한도인 {0}칸을 넘습니다";
    TOO_TALL = "the map is taller than the limit of {0} cells", "지도의 높이가 한도인 {0}칸을 넘습니다";
    TOO_LARGE = "the level is larger than the limit of 2 MB", "레벨이 한도인 2MB보다 큽니다";
    NO_MAP = "there is no map", "지도가 없습니다";
    NO_SUCH_WORLD = "the world must be meadow, cavern, rooftops or peak", "world는 meadow, cavern, rooftops, peak 중 하나여야 합니다";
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
    pub CLASSIC = "Classic {0}", "클래식 {0}";
    pub MAP = "Level map", "레벨 지도";
    pub EDITOR = "Level editor", "레벨 편집기";
    pub OTHER_LOOK = "Pixels or ASCII", "픽셀 또는 ASCII";
    pub ASSIST = "Assist: change speed", "도움: 속도 바꾸기";
    pub SHOW_WAY = "Show the way", "길 보기";
    CLEARED = "Level cleared!", "레벨 클리어!";
    STAGE_CLEARED = "Level {0} cleared!", "레벨 {0} 클리어!";
    BEATEN = "{0} is beaten!", "{0} 격파!";
    GEMS = "{0} of {1} gems", "보석 {0}/{1}";
    CHICKS = "{0} of {1} chicks", "병아리 {0}/{1}";
    DEATHS = "{0} {0|fall|falls}", "실패 {0}번";
    NEXT_MEDAL = "{0} at {1}", "{0} 기준 {1}";
    SOLVER_TIME = "the solver takes {0}", "기준 기록 {0}";
    NO_MEDAL = "No medal while slowed down", "느리게 하면 메달은 없습니다";
    STANDING = "{0} of {1} levels, {2} {2|gem|gems}, {3} {3|chick|chicks}", "클리어 {0}/{1}, 보석 {2}, 병아리 {3}";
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
pub fn title(course: Course, level: &Level) -> Text {
    let placed = |place, title: Option<Text>| Text::join(&[place, title.unwrap_or_default()], " ");
    match (course, level.header.title().map(caption)) {
        (Course::Stage(stage), title) => placed(Text::plain(stage), title),
        (Course::Classic(classic), title) => placed(CLASSIC.with(&[&classic.to_string()]), title),
        (_, Some(title)) => title,
        (Course::Generated, None) => GENERATED,
        (Course::File, None) => OWN_LEVEL,
    }
}

pub fn world(scenery: Scenery) -> Text {
    match scenery {
        Scenery::Meadow => Text::new("Meadow", "들판"),
        Scenery::Cavern => Text::new("Cavern", "동굴"),
        Scenery::Rooftops => Text::new("Rooftops", "지붕 위"),
        Scenery::Peak => Text::new("Peak", "설산"),
    }
}

pub fn foe(foe: Foe) -> Text {
    match foe {
        Foe::Weasel => Text::new("The weasel", "족제비"),
        Foe::Centipede => Text::new("The centipede", "왕지네"),
        Foe::Dokkaebi => Text::new("The dokkaebi", "도깨비"),
        Foe::Hawk => Text::new("The hawk", "매"),
    }
}

pub fn verb(verb: Verb) -> Text {
    match verb {
        Verb::Glide => Text::new("Glide", "활공"),
        Verb::Dash => Text::new("Dash", "대시"),
        Verb::Shot => Text::new("Charged cry", "모아 쏘기"),
        Verb::Kick => Text::new("Wall kick", "벽 차기"),
    }
}

pub fn medal(medal: Medal) -> Text {
    match medal {
        Medal::Bronze => Text::new("Bronze", "동메달"),
        Medal::Silver => Text::new("Silver", "은메달"),
        Medal::Gold => Text::new("Gold", "금메달"),
    }
}

pub fn time(ticks: u32) -> String {
    format::stopwatch(run::duration(ticks))
}

pub fn headline(run: &Run) -> Text {
    match (run.level.lair(), run.course) {
        (Some(lair), _) => BEATEN.with(&[&foe(lair.foe)]),
        (None, Course::Stage(stage)) => STAGE_CLEARED.with(&[&stage.to_string()]),
        (None, _) => CLEARED,
    }
}

/// What a run brought home.
pub fn haul(run: &Run) -> Text {
    let count = |kind, words: Text| {
        let (taken, all) = run::tally(kind, &run.level, &run.world.cleared);
        (all > 0).then(|| words.with(&[&taken, &all]))
    };
    let parts = [
        count(Kind::Gem, GEMS),
        count(Kind::Chick, CHICKS),
        Some(DEATHS.with(&[&run.world.deaths])),
    ];
    Text::join(&parts.into_iter().flatten().collect::<Vec<_>>(), ", ")
}

/// The time that the next better medal takes, or with gold the solver's.
pub fn next_medal(won: Option<Medal>, par: u32) -> Text {
    match Medal::ALL.into_iter().find(|better| Some(*better) > won) {
        Some(better) => NEXT_MEDAL.with(&[&medal(better), &time(better.limit(par))]),
        None => SOLVER_TIME.with(&[&time(par)]),
    }
}

pub fn medal_line(won: Option<Medal>, par: u32, run: &Run) -> Text {
    match won {
        _ if run.is_assisted => NO_MEDAL,
        Some(best) => Text::join(&[medal(best), next_medal(won, par)], "; "),
        None => next_medal(won, par),
    }
}

pub fn share(run: &Run, won: Option<Medal>) -> Text {
    let mut parts = vec![title(run.course, &run.level), Text::plain(time(run.world.tick))];
    parts.extend(won.map(medal).into_iter().chain([haul(run)]));
    Text::join(&parts, ", ")
}

pub fn standing(progress: &Progress) -> Text {
    STANDING.with(&[&progress.passed(), &Stage::COUNT, &progress.gems(), &progress.chicks()])
}

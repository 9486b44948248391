//! Puts refusals into words: of files, of saves and of purchases.

use std::fmt::{self, Display};

use super::lore::Lore;
use crate::games::bloodweb::rules::fault::{Expected, Fault, Place};
use crate::games::bloodweb::rules::file::MAX_NAME_CHARS;
use crate::games::bloodweb::rules::play::Illegal;
use crate::games::bloodweb::rules::turn::Refusal;
use crate::games::bloodweb::rules::web::MAX_NODES;
use crate::text::format::thousands;
use crate::text::{Text, texts};

texts! {
    NO_WEB = "the file holds no web", "파일에 거미줄이 없습니다";
    BAD_JSON = "it is not valid JSON: {0}", "올바른 JSON이 아닙니다: {0}";
    TOO_LARGE = "a web may take up 1 MB and have {0} nodes at most", "거미줄 하나는 1MB, 노드 {0}개까지입니다";
    IN_WEB = "web {0}: {1}", "{0}번째 거미줄: {1}";
    IN_NODE = "node {0}: {1}", "{0}번 노드: {1}";
    IN_ENTRY = "entry {0} of \"nodes\": {1}", "\"nodes\"의 {0}번째 항목: {1}";
    IN_EDGE = "edge {0}: {1}", "간선 {0}: {1}";
    MISSING = "\"{0}\" is missing", "\"{0}\" 항목이 없습니다";
    NEGATIVE = "\"{0}\" is negative ({1})", "\"{0}\" 값이 음수입니다({1})";
    EXPECTED = "\"{0}\" must be {1}, not {2}", "\"{0}\" 값이 잘못되었습니다: {2} (올바른 값: {1})";
    WHOLE = "a whole number up to 4,294,967,295", "4,294,967,295 이하의 정수";
    DEGREES = "a number of degrees", "각도를 나타내는 수";
    FLAG = "true or false", "true 또는 false";
    LIST = "a list", "목록";
    NOT_A_PAIR = "it must be a pair of ids, such as [0, 1]", "[0, 1]처럼 id 두 개여야 합니다";
    LONG_NAME = "\"name\" is longer than {0} characters", "\"name\"이 {0}자를 넘습니다";
    ONE_OF = "one of {0}", "{0} 중 하나";
    NEEDS_ENTITY = "\"{0}\" needs \"entity\": true", "\"{0}\" 항목에는 \"entity\": true가 필요합니다";
    RELIC_TWICE = "\"relics\" lists {0} twice", "\"relics\"에 {0} 항목이 두 번 나옵니다";

    NO_NODES = "the web has no nodes", "거미줄에 노드가 없습니다";
    TOO_MANY = "the web has {0} nodes, more than the limit of {1}", "노드가 {0}개로, 한도인 {1}개를 넘습니다";
    ROOT_LISTED = "id 0 is the root, which is not listed among the nodes", "id 0은 중심이므로 노드 목록에 넣지 않습니다";
    TWICE = "node {0} is listed twice", "{0}번 노드가 두 번 나옵니다";
    RING_ZERO = "node {0}: \"ring\" must be 1 or more", "{0}번 노드: \"ring\"은 1 이상이어야 합니다";
    UNKNOWN_END = "edge [{0}, {1}] names the unknown id {2}", "간선 [{0}, {1}]에 알 수 없는 id가 있습니다: {2}";
    LOOP = "edge [{0}, {0}] joins a node to itself", "간선 [{0}, {0}]의 양 끝이 같습니다";
    UNKNOWN_TWIN = "node {0}: its twin has the unknown id {1}", "{0}번 노드: 쌍둥이의 id를 알 수 없습니다: {1}";
    OWN_TWIN = "node {0} is its own twin", "{0}번 노드의 쌍둥이가 자기 자신입니다";
    ONE_SIDED = "one-sided twin: node {0} names node {1}, which does not name it back",
        "한쪽뿐인 쌍둥이: {0}번 노드는 {1}번을 가리키지만 그 반대는 아닙니다";
    UNREACHABLE = "node {0} is unreachable: no path joins it to the root", "{0}번 노드는 중심에서 닿을 수 없습니다";

    UNKNOWN = "the web has no node {0}", "거미줄에 {0}번 노드가 없습니다";
    NO_SUCH_STAGE = "there is no such level or rank", "없는 레벨이나 등급입니다";
    WRONG_PAR = "the best order does not give the par, or misses the quota", "최적 순서가 만점이나 목표와 맞지 않습니다";
    WRONG_WEB = "the web does not fit the game's coins, relics or quota", "거미줄이 게임의 엽전, 유물, 목표와 맞지 않습니다";
    BELOW_QUOTA = "Score {0} more to meet the quota first", "목표까지 {0}점을 더 모아야 합니다";
    OUT_OF_TURN = "That cannot be done now", "지금은 할 수 없습니다";
    OWNED = "Already yours", "이미 가진 노드입니다";
    LOST = "Lost", "사라진 노드입니다";
    OUT_OF_REACH = "Buy a path to it first", "먼저 길을 이어야 합니다";
    FORBIDDEN = "Barred: {0}", "막힘: {0}";
    SHORT = "{0} {0|coin|coins} short", "{0}냥 부족";
}

impl From<Fault> for Text {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::NoWeb => NO_WEB,
            Fault::BadJson(why) => BAD_JSON.with(&[&why]),
            Fault::TooLarge => TOO_LARGE.with(&[&MAX_NODES]),
            Fault::Within(place, why) => within(place, &Self::from(*why)),
            Fault::Missing(key) => MISSING.with(&[&key]),
            Fault::Negative(key, given) => NEGATIVE.with(&[&key, &given]),
            Fault::Unexpected(key, kind, given) => EXPECTED.with(&[&key, &expected(kind), &given]),
            Fault::NeedsEntity(key) => NEEDS_ENTITY.with(&[&key]),
            Fault::RelicTwice(relic) => RELIC_TWICE.with(&[&relic]),
            Fault::NotAPair => NOT_A_PAIR,
            Fault::LongName => LONG_NAME.with(&[&MAX_NAME_CHARS]),
            Fault::NoNodes => NO_NODES,
            Fault::TooMany(nodes) => TOO_MANY.with(&[&nodes, &MAX_NODES]),
            Fault::RootListed => ROOT_LISTED,
            Fault::Twice(id) => TWICE.with(&[&id]),
            Fault::RingZero(id) => RING_ZERO.with(&[&id]),
            Fault::UnknownEnd([from, to], id) => UNKNOWN_END.with(&[&from, &to, &id]),
            Fault::Loop(id) => LOOP.with(&[&id]),
            Fault::UnknownTwin(id, twin) => UNKNOWN_TWIN.with(&[&id, &twin]),
            Fault::OwnTwin(id) => OWN_TWIN.with(&[&id]),
            Fault::OneSidedTwin(id, twin) => ONE_SIDED.with(&[&id, &twin]),
            Fault::Unreachable(id) => UNREACHABLE.with(&[&id]),
        }
    }
}

fn within(place: Place, why: &Text) -> Text {
    match place {
        Place::Web(number) => IN_WEB.with(&[&number, why]),
        Place::Entry(number) => IN_ENTRY.with(&[&number, why]),
        Place::Node(id) => IN_NODE.with(&[&id, why]),
        Place::Edge(pair) => IN_EDGE.with(&[&pair, why]),
    }
}

fn expected(kind: Expected) -> Text {
    match kind {
        Expected::Whole => WHOLE,
        Expected::Degrees => DEGREES,
        Expected::Flag => FLAG,
        Expected::List => LIST,
        Expected::OneOf(names) => ONE_OF.with(&[&names]),
    }
}

impl From<Illegal> for Text {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::Purchase(Refusal::Owned) => OWNED,
            Illegal::Purchase(Refusal::Lost) => LOST,
            Illegal::Purchase(Refusal::OutOfReach) => OUT_OF_REACH,
            Illegal::Purchase(Refusal::Forbidden(boss)) => {
                FORBIDDEN.with(&[&Lore::Boss(boss).name()])
            }
            Illegal::Purchase(Refusal::Short { by }) => SHORT.with(&[&thousands(by)]),
            Illegal::UnknownNode(id) => UNKNOWN.with(&[&id]),
            Illegal::NoSuchStage => NO_SUCH_STAGE,
            Illegal::WrongPar => WRONG_PAR,
            Illegal::WrongWeb => WRONG_WEB,
            Illegal::BelowQuota { by } => BELOW_QUOTA.with(&[&by]),
            Illegal::OutOfTurn => OUT_OF_TURN,
        }
    }
}

// Serde reports a damaged save through these two.
impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::from(self.clone()).fmt(formatter)
    }
}

impl Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::from(*self).fmt(formatter)
    }
}

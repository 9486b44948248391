//! What the shell says about the platformer: its card and its options.

use super::level::campaign::{Classic, Stage};
use super::screen::metronome::TICK;
use super::view::wording;
use crate::contract::Info;
use crate::text::Text;
use crate::ui::form::{Field, FieldKind};

pub const LEVEL: Field = Field::new(
    "level",
    Text::new("Level", "레벨"),
    Text::new(
        "1 to 20, then the bonus levels; without one, the first not cleared",
        "1~20과 보너스 레벨. 정하지 않으면 아직 못 깬 첫 레벨입니다",
    ),
    FieldKind::Number(1, Stage::COUNT as u32),
)
.once()
.only_if(|options| !options.is_on(&GENERATED) && options.text(&CLASSIC).is_none());

pub const CLASSIC: Field = Field::new(
    "classic",
    Text::new("Classic level", "클래식 레벨"),
    Text::new(
        "One of the twelve classic levels, in place of the adventure",
        "모험 대신 클래식 레벨 열두 개 중 하나를 합니다",
    ),
    FieldKind::Number(1, Classic::COUNT as u32),
)
.once()
.only_if(|options| !options.is_on(&GENERATED));

pub const GENERATED: Field = Field::new(
    "generated",
    wording::GENERATED,
    Text::new("A new level, proven beatable", "깰 수 있는지 확인을 마친 새 레벨을 만듭니다"),
    FieldKind::Switch,
)
.once();

pub const SPEED: Field = Field::new(
    "platformer.speed",
    Text::new("Platformer speed", "플랫포머 속도"),
    Text::new(
        "Slower is an assist: it marks the result, and earns no medal.",
        "느리게 하면 결과에 표시가 남고 메달은 받지 못합니다.",
    ),
    FieldKind::Choice(
        const {
            &[
                ("100", Text::new("Full", "보통")),
                ("75", Text::new("75%", "75%")),
                ("50", Text::new("50%", "50%")),
            ]
        },
    ),
)
.default_to("100");

pub const RUN_ON: Field = Field::new(
    "platformer.run-on",
    Text::new("Run on after a jump", "점프 뒤에도 달리기"),
    Text::new(
        "Without key releases, a held run otherwise ends where a jump lands.",
        "끄면, 키 뗌을 모르는 터미널에서는 착지한 자리에 멈춥니다.",
    ),
    FieldKind::Switch,
);

pub const INFO: Info = Info {
    id: "platformer",
    title: Text::new("Platformer", "플랫포머"),
    tagline: Text::new(
        "A hen, four worlds, and her scattered chicks",
        "병아리를 찾아 마당을 나선 암탉의 모험",
    ),
    how_to_play: &[
        Text::new(
            "Reach the red gate. Arrows run, Space jumps and x pecks.",
            "붉은 문까지 가세요. 방향키로 달리고 Space로 뛰고 x로 쫍니다.",
        ),
        Text::new(
            "Under a >> the hen runs by herself: Down stops her.",
            "머리 위에 >> 표시가 있으면 혼자 달리는 중입니다. 아래 키로 멈춥니다.",
        ),
        Text::new(
            "A fall costs only time. Stuck? i shows the way past.",
            "떨어져도 깃발에서 바로 다시 시작합니다. 막히면 i를 누르세요.",
        ),
    ],
    options: &[LEVEL, CLASSIC, GENERATED],
    settings: &[SPEED, RUN_ON],
    examples: "madang platformer --level 5\nmadang platformer --seed 42\n\
               madang platformer edit my.level\nmadang platformer check my.level\nmadang open my.level",
    real_time: true,
    shows_clock: false,
    replay_step: TICK,
};

//! The ideas of each world, in three steps each.

use super::builder::Builder;
use crate::games::platformer::level::Scenery;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Show,
    Develop,
    Twist,
}

impl Step {
    /// How often the obstacle comes.
    fn times(self) -> usize {
        if self == Self::Show { 1 } else { 2 }
    }
}

#[derive(Clone, Copy)]
pub struct Idea {
    /// In English and in Korean, for the title line of the level.
    pub name: [&'static str; 2],
    /// The sign before its first step, in both languages.
    pub advice: [&'static str; 2],
    pub build: fn(&mut Builder, Step),
}

pub fn of(world: Scenery) -> [Idea; 3] {
    let idea = |name, advice, build: fn(&mut Builder, Step)| Idea { name, advice, build };
    match world {
        Scenery::Meadow => [
            idea(
                ["Rafts", "뗏목"],
                ["Wait for the raft, and ride it over", "뗏목을 기다렸다가 타고 건너세요"],
                rafts,
            ),
            idea(["Wings", "날개"], ["In the air, {glide}", "공중에서 {glide}"], wings),
            idea(
                ["Updrafts", "상승 기류"],
                [
                    "Rising air lifts her: in a jump, {glide}",
                    "올라가는 바람을 타세요. 공중에서 {glide}",
                ],
                updrafts,
            ),
        ],
        Scenery::Cavern => [
            idea(
                ["Tunnels", "낮은 굴"],
                [
                    "No room to jump: run, and dash with {dash}",
                    "뛸 자리가 없습니다. 달리다가 {dash} 키로 대시하세요",
                ],
                tunnels,
            ),
            idea(
                ["Ledges", "무너지는 길"],
                ["These ledges give way. Keep moving", "이 발판은 무너집니다. 멈추지 마세요"],
                ledges,
            ),
            idea(
                ["Stones", "낙석"],
                ["Loose stones shake, then fall", "흔들리는 돌은 곧 떨어집니다"],
                stones,
            ),
        ],
        Scenery::Rooftops => [
            idea(
                ["Cannons", "대포"],
                [
                    "Jump the balls. A charged cry breaks cannons and cracks: {shoot}",
                    "포탄은 뛰어넘고, 대포와 금 간 벽은 기로 부수세요: {shoot}",
                ],
                cannons,
            ),
            idea(
                ["Lanterns", "등불"],
                [
                    "A lantern holds her only while it is lit",
                    "등불은 켜져 있을 때만 밟을 수 있습니다",
                ],
                lanterns,
            ),
            idea(
                ["Wisps", "도깨비불"],
                [
                    "Slip past the goblin fire, or put it out: {shoot}",
                    "도깨비불은 피하거나 기를 모아 쏘세요: {shoot}",
                ],
                wisps,
            ),
        ],
        Scenery::Peak => [
            idea(
                ["Cliffs", "절벽"],
                [
                    "Jump at a wall to grip it, and {jump} to kick off",
                    "공중에서 벽에 붙은 뒤 {jump} 키로 차고 오르세요",
                ],
                cliffs,
            ),
            idea(
                ["Ice", "빙판"],
                [
                    "On ice she cannot stop or turn, until she jumps",
                    "얼음 위에서는 멈추거나 돌 수 없습니다. 뛰어야 해요",
                ],
                ice,
            ),
            idea(
                ["Gales", "칼바람"],
                ["Ride the wind: in the air, {glide}", "바람을 타세요. 공중에서 {glide}"],
                gales,
            ),
        ],
    }
}

fn rafts(builder: &mut Builder, step: Step) {
    let track = builder.pick(5..=7) + 2 * step as usize;
    builder.pit(&format!("~~~~{}", "-".repeat(track)));
    builder.hang(track / 2 + 2, 2, '*');
    match step {
        Step::Show => {}
        Step::Develop => builder.ground("    f    "),
        Step::Twist => (4..=6).for_each(|back| builder.hang(back + 2, 0, '#')),
    }
}

fn wings(builder: &mut Builder, step: Step) {
    if step == Step::Twist {
        builder.ground("  !");
        builder.gap(9..=11);
        return builder.ground("   f   ");
    }
    for _ in 0..step.times() {
        builder.gap(6..=7);
        builder.ground("    ");
    }
}

fn updrafts(builder: &mut Builder, step: Step) {
    for _ in 0..step.times() {
        let lead = builder.pick(3..=5);
        builder.pit(&" ".repeat(lead + 3));
        builder.hang(2, 3, '*');
        builder.cover(3, 0..=4, '"');
        builder.pit("  ");
    }
    builder.ground(" ");
    if step == Step::Twist {
        builder.cover(1, 0..=3, '#');
    }
    builder.ground("  ");
}

fn tunnels(builder: &mut Builder, step: Step) {
    for _ in 0..step.times() {
        builder.ground("  ");
        builder.pit(if step == Step::Show { "  " } else { "   " });
        builder.hang(2, 0, '*');
        builder.ground("  ");
        builder.cover(6, 1..=9, '#');
        let rest = builder.pick(1..=2);
        builder.ground(&format!(
            "{}{}   ",
            " ".repeat(rest),
            if step == Step::Twist { 'o' } else { ' ' }
        ));
    }
}

fn ledges(builder: &mut Builder, step: Step) {
    for _ in 0..2 + step as usize {
        let (gap, width) = (builder.pick(1..=2) + step as usize, 4 - step as usize);
        builder.pit(&format!("{}{}", " ".repeat(gap), "x".repeat(width)));
    }
    builder.hang(2, 1, '*');
    builder.pit("  ");
    builder.cover(12 + 6 * step as usize, 4..=9, '#');
}

fn stones(builder: &mut Builder, step: Step) {
    for _ in 0..=step as usize {
        let lead = builder.pick(3..=4);
        builder.ground(&" ".repeat(lead));
        if step == Step::Twist {
            builder.pit("   ")
        } else {
            builder.ground("*  ")
        }
        let hanger = if step == Step::Develop && builder.pick(0..=1) == 0 { 's' } else { 'i' };
        builder.hang(2, 3, hanger);
        builder.cover(lead + 3, 4..=9, '#');
    }
    builder.ground("  ");
}

fn cannons(builder: &mut Builder, step: Step) {
    // A parapet, to watch the balls from.
    builder.ground("  #   ");
    for _ in 0..step as usize {
        builder.gap(2..=3);
        builder.ground("   ");
    }
    builder.ground("  *   t  ");
    if step == Step::Twist {
        builder.ground("  ");
        builder.cover(2, 0..=1, '%');
        builder.cover(2, 2..=5, '#');
    }
}

fn lanterns(builder: &mut Builder, step: Step) {
    for lantern in ["((((", ")))", "((("].into_iter().take(1 + step as usize) {
        let gap = builder.pick(3..=4) + step as usize;
        builder.pit(&format!("{}{lantern}", " ".repeat(gap)));
        builder.hang(2, 1, '*');
    }
    builder.pit("    ");
}

fn wisps(builder: &mut Builder, step: Step) {
    for _ in 0..step.times() {
        if step == Step::Twist {
            builder.gap(4..=5);
        }
        let width = builder.pick(7..=8);
        builder.ground(&" ".repeat(width));
        builder.hang(4, 1, 'g');
        builder.hang(4, 0, '*');
    }
}

fn cliffs(builder: &mut Builder, step: Step) {
    let height = builder.pick(4..=5) + usize::from(step > Step::Show);
    builder.ground("  ");
    builder.cover(1, 2..=height, '#');
    if step == Step::Twist {
        builder.pit("   ")
    } else {
        builder.ground("   ")
    }
    builder.ground("   ");
    builder.cover(3, 0..=height - 1, '#');
    builder.hang(2, height, '*');
    if step > Step::Show {
        builder.gap(7..=9);
    }
    builder.ground("   ");
}

fn ice(builder: &mut Builder, step: Step) {
    for _ in 0..step.times() {
        let run = builder.pick(7..=9);
        builder.pit(&"I".repeat(run));
        if step == Step::Twist {
            builder.gap(5..=6);
        } else {
            builder.hang(2, 0, '^');
            builder.hang(2, 2, '*');
        }
    }
    builder.ground(if step == Step::Develop { "           n " } else { "    " });
}

fn gales(builder: &mut Builder, step: Step) {
    for _ in 0..step.times() {
        let (widths, wind) = if step == Step::Twist { (3..=4, '<') } else { (9..=11, '>') };
        builder.ground(" ");
        let width = builder.gap(widths);
        builder.cover(width + 1, 0..=3, wind);
        builder.ground("    ");
    }
}

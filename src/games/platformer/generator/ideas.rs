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
    pub build: fn(&mut Builder, Step),
}

pub fn of(world: Scenery) -> [Idea; 3] {
    let idea =
        |english, korean, build: fn(&mut Builder, Step)| Idea { name: [english, korean], build };
    match world {
        Scenery::Meadow => [
            idea("Rafts", "뗏목", rafts),
            idea("Wings", "날개", wings),
            idea("Updrafts", "상승 기류", updrafts),
        ],
        Scenery::Cavern => [
            idea("Tunnels", "낮은 굴", tunnels),
            idea("Ledges", "무너지는 길", ledges),
            idea("Stones", "낙석", stones),
        ],
        Scenery::Rooftops => [
            idea("Cannons", "대포", cannons),
            idea("Lanterns", "등불", lanterns),
            idea("Wisps", "도깨비불", wisps),
        ],
        Scenery::Peak => [
            idea("Cliffs", "절벽", cliffs),
            idea("Ice", "빙판", ice),
            idea("Gales", "칼바람", gales),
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
    builder.ground("    ");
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

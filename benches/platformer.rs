//! Scrolling, and proving and generating levels.

use std::time::Duration;

use madang::driver::{Depth, Driver, Theme, ThemeName};
use madang::internals::Painter;
use madang::internals::cancel::Cancel;
use madang::internals::platformer::generator::generate;
use madang::internals::platformer::level::Level;
use madang::internals::platformer::level::campaign::Stage;
use madang::internals::platformer::rules::route::{BEAT_TICKS, LETTERS};
use madang::internals::platformer::rules::world::World;
use madang::internals::platformer::solver::{self, Effort};
use tempfile::TempDir;

use crate::support::{figure, report, time};

/// The level of each world that sends the most.
const LEVELS: [usize; 4] = [4, 7, 12, 18];
const SIZES: [(u16, u16); 2] = [(80, 24), (200, 55)];
/// For each letter of a route, the name of its key and what a terminal sends.
const KEYS: [(char, &str, &str); 8] = [
    ('r', "Right", "\x1b[C"),
    ('l', "Left", "\x1b[D"),
    ('d', "Down", "\x1b[B"),
    ('j', "Space", " "),
    ('v', "v", "v"),
    ('z', "z", "z"),
    ('x', "x", "x"),
    ('c', "c", "c"),
];

pub fn run() {
    for size @ (columns, rows) in SIZES {
        let played = LEVELS.map(|number| frames(number, size));
        let rates = played.each_ref().map(|(_, rate)| format!("{rate:.0}")).join(", ");
        report(
            &format!("tick, draw and encode at {columns}x{rows}"),
            &played.map(|run| run.0).concat(),
        );
        figure("  sent, in each world", &format!("{rates} kB/s"));
    }
    #[cfg(target_os = "linux")]
    LEVELS.into_iter().for_each(in_a_terminal);

    let generated: Vec<_> =
        (0..100).map(|seed| time(|| generate(seed, Cancel::NEVER).unwrap())).collect();
    report("generate a proven level", &generated);
    let levels: Vec<Level> = Stage::all().map(|stage| stage.level().unwrap()).collect();
    let search = |level: &Level| time(|| solver::find(level, Effort::Full, Cancel::NEVER));
    report("search a built-in level", &levels.iter().map(search).collect::<Vec<_>>());
    let hint = |level: &Level| time(|| solver::advise(level, World::new(level), Cancel::NEVER));
    report("the first hint of a built-in level", &levels.iter().map(hint).collect::<Vec<_>>());
    let (air, floor) = (" ".repeat(1980), "#".repeat(1980));
    let hopeless = Level::parse(&format!("@{air}{}G\n{floor}", " ".repeat(18))).unwrap();
    report("give up on a level 2,000 cells wide", &[search(&hopeless)]);
}

/// The key of each beat of the level's route, which scrolls nearly all the time.
fn keys_of(number: usize) -> Vec<Option<(char, &'static str, &'static str)>> {
    let route = Stage::numbered(number).unwrap().level().unwrap().header.route.unwrap();
    let key = |button| {
        let letter = LETTERS.iter().find(|known| Some(known.1) == button)?.0;
        KEYS.into_iter().find(|key| key.0 == letter)
    };
    route.0.into_iter().map(key).collect()
}

/// The time of each frame in true colour, and the kilobytes a second.
fn frames(number: usize, (columns, rows): (u16, u16)) -> (Vec<Duration>, f64) {
    let folder = TempDir::new().unwrap();
    let mut driver =
        Driver::start(folder.path(), &["platformer", "--level", &number.to_string()]).unwrap();
    driver
        .resize(columns, rows)
        .restyle(|look| look.theme = Theme::new(ThemeName::Dark, Depth::TrueColor));
    let (mut painter, mut samples, mut bytes) = (Painter::default(), Vec::new(), Vec::new());
    // One closes the how-to, and the next starts the clock.
    driver.keys("Enter Enter");
    for key in keys_of(number) {
        let mut shown = driver.buffer().clone();
        driver.keys(key.map_or("", |key| key.1));
        for tick in 0..u64::from(BEAT_TICKS) {
            // Six frames make a tenth of a second.
            let step = if tick < 4 { 17 } else { 16 };
            samples.push(time(|| {
                painter.paint(Some(&shown), driver.stall(step).buffer(), &mut bytes)
            }));
            shown.clone_from(driver.buffer());
        }
    }
    assert!(driver.wait(2000).screen().contains("cleared"), "the route went astray");
    let rate = bytes.len() as f64 / 1000.0 / (samples.len() as f64 / 60.0);
    (samples, rate)
}

/// The binary at 80x24, with the route typed by the clock.
#[cfg(target_os = "linux")]
fn in_a_terminal(number: usize) {
    use crate::terminal::{BINARY, Running};
    const BEATS: usize = 120;

    let (home, arguments) =
        (TempDir::new().unwrap(), ["platformer", "--level", &number.to_string()]);
    let mut running = Running::start(BINARY, &arguments, home.path(), (80, 24)).unwrap();
    running.drain(Duration::from_millis(500));
    let (before, start, mut bytes) = (running.cpu_time(), std::time::Instant::now(), 0);
    running.send("\r\r");
    for (beat, key) in (0..).zip(keys_of(number)).take(BEATS) {
        // Half a tick late is the furthest from both neighbours.
        bytes +=
            running.drain(Duration::from_millis(100 * beat + 8).saturating_sub(start.elapsed()));
        running.send(key.map_or("", |key| key.2));
    }
    let share = 100.0 * (running.cpu_time() - before).div_duration_f64(start.elapsed());
    let rate = bytes as f64 / 1000.0 / start.elapsed().as_secs_f64();
    figure(
        &format!("level {number} in a terminal at 80x24"),
        &format!("{rate:.0} kB/s, {share:.1}% of a core"),
    );
}

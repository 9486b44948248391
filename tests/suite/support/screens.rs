//! What must hold for every screen.

use madang::driver::{Depth, Driver, Lang, Rgb, Theme, ThemeName};

const LOOKS: [(Lang, bool); 4] =
    [(Lang::English, false), (Lang::Korean, false), (Lang::English, true), (Lang::Korean, true)];
const SIZES: [(u16, u16); 6] = [(80, 24), (81, 25), (100, 30), (160, 48), (80, 60), (250, 24)];

/// Checks the screen, and compares it in English, Korean and ASCII with `snapshots/NAME.snap`.
pub fn snapshot(driver: &mut Driver, name: &str) {
    check(driver);
    let before = driver.restyle(|_| {});
    let frames: Vec<String> = LOOKS[..3]
        .iter()
        .map(|&(lang, ascii)| {
            driver.restyle(|look| (look.lang, look.ascii) = (lang, ascii));
            driver.screen()
        })
        .collect();
    driver.restyle(|look| *look = before);
    let text = frames.join(&format!("{}\n", "=".repeat(80)));
    insta::with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

/// Nothing is cut off in either language, ASCII means ASCII, every action has a key of its own,
/// and all text is readable.
pub fn check(driver: &mut Driver) {
    let before = driver.restyle(|_| {});
    for (lang, ascii) in LOOKS {
        driver.restyle(|look| (look.lang, look.ascii) = (lang, ascii));
        for (columns, rows) in SIZES {
            let (frame, cut_off) = driver.frame_at(columns, rows);
            assert!(
                cut_off.is_empty(),
                "cut off at {columns}x{rows}: {cut_off:?}\n{}",
                driver.screen()
            );
            let mut symbols = frame.content.iter().flat_map(|cell| cell.symbol().chars());
            let stray =
                symbols.find(|c| ascii && !c.is_ascii() && !matches!(c, '가'..='힣' | 'ㄱ'..='ㅣ'));
            assert_eq!(stray, None, "not ASCII at {columns}x{rows}:\n{}", driver.screen());
        }
    }
    driver.restyle(|look| *look = before);
    for (label, keys) in driver.actions() {
        assert!(!keys.is_empty(), "no key leads to {label:?}");
    }
    check_colours(driver);
    driver.restyle(|look| *look = before);
}

fn check_colours(driver: &mut Driver) {
    use ratatui::style::Color;
    for name in [ThemeName::Dark, ThemeName::Light, ThemeName::HighContrast, ThemeName::ColorBlind]
    {
        for depth in [Depth::TrueColor, Depth::Indexed, Depth::Sixteen] {
            driver.restyle(|look| look.theme = Theme::new(name, depth));
            for cell in &driver.buffer().content {
                let fits = |color| match color {
                    Color::Rgb(..) => depth == Depth::TrueColor,
                    Color::Indexed(_) => depth != Depth::Sixteen,
                    other => other != Color::Reset,
                };
                assert!(fits(cell.fg) && fits(cell.bg), "{name:?} {depth:?}: {cell:?}");
                if cell.symbol().contains(char::is_alphanumeric) {
                    let ratio = Rgb::of(cell.fg).unwrap().contrast(Rgb::of(cell.bg).unwrap());
                    assert!(
                        ratio >= 4.5,
                        "{name:?} {depth:?}: contrast {ratio} in {cell:?}\n{}",
                        driver.screen()
                    );
                }
            }
        }
    }
    driver.restyle(|look| look.theme = Theme::new(ThemeName::NoColor, Depth::TrueColor));
    let coloured = driver
        .buffer()
        .content
        .iter()
        .find(|cell| (cell.fg, cell.bg) != (Color::Reset, Color::Reset));
    assert_eq!(coloured, None, "colour in the theme without any");
}

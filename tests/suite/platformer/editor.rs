//! The editor: painting, the file that it writes, and what the prover says.

use madang::driver::{Gesture, Lang};

use super::*;
use crate::support::screens::{check, snapshot};
use crate::support::{assert_shows, select};

const STRIP: &str = "title: Strip\n\n\n\n\n@      G\n########\n";

struct Bench {
    home: Home,
    file: PathBuf,
}

impl Bench {
    fn with(text: impl AsRef<[u8]>) -> (Self, Driver) {
        let home = Home::new();
        let file = level_file(&home, text);
        let driver = home.play(&["platformer", "edit", file.to_str().unwrap()]);
        (Self { home, file }, driver)
    }

    fn text(&self, driver: &mut Driver) -> String {
        driver.flush();
        std::fs::read_to_string(&self.file).unwrap()
    }

    /// The last rows of the file, with bars between them.
    fn rows(&self, driver: &mut Driver, count: usize) -> String {
        let text = self.text(driver);
        text.lines().skip(text.lines().count() - count).collect::<Vec<_>>().join("|")
    }
}

fn cell(column: usize, row: usize) -> usize {
    row * 2000 + column
}

#[test]
fn painting_is_written_at_once_and_can_be_undone_and_redone() {
    let (bench, mut driver) = Bench::with(STRIP);
    assert_eq!(bench.rows(driver.keys("Enter Right * Right Tab Enter"), 2), "@#*c   G|########");
    assert_eq!(bench.rows(driver.keys("Left Backspace"), 2), "@# c   G|########");
    assert_eq!(bench.text(driver.keys("u u u u")), STRIP);
    assert_shows(driver.keys("u"), "Nothing to undo");
    assert_eq!(bench.rows(driver.keys("y y"), 2), "@#*    G|########");
    assert_eq!(bench.rows(driver.keys("Right @ Right").type_text("C"), 2), " #*@C  G|########");
}

#[test]
fn a_stroke_of_the_pen_or_the_mouse_is_one_step() {
    let (bench, mut driver) = Bench::with(STRIP);
    assert_eq!(bench.rows(driver.keys("p Right Right Up p Up"), 3), "   #|@###   G|########");
    assert_eq!(bench.text(driver.keys("u")), STRIP);
    driver.click("brush", 3).point(Gesture::Press, "cell", cell(1, 2)).point(
        Gesture::Drag,
        "cell",
        cell(5, 2),
    );
    driver.point(Gesture::Release, "cell", cell(5, 2)).point(
        Gesture::RightPress,
        "cell",
        cell(3, 4),
    );
    assert_eq!(bench.rows(&mut driver, 3), " =====|@      G|### ####");
    assert_eq!(bench.text(driver.keys("u u")), STRIP);
}

#[test]
fn fill_copy_cut_paste_and_resize() {
    let (bench, mut driver) = Bench::with(STRIP);
    assert_eq!(bench.rows(driver.keys("Down I f"), 1), "#I######");
    assert_eq!(bench.rows(driver.keys("Right f"), 1), "#IIIIIII");
    assert_eq!(bench.rows(driver.keys("Up m Right Up *"), 3), "  **|@ **   G|#IIIIIII");
    assert_eq!(bench.rows(driver.keys("m Left x End v"), 3), "       **|@ **   G|#IIIIIII");
    assert_eq!(
        bench.rows(driver.keys("Home Down Down m Right c Up Up v"), 3),
        " #I    **|@ **   G|#IIIIIII"
    );
    driver.keys("r Backspace Backspace Backspace").type_text("8x2").keys("Enter");
    assert_eq!(bench.text(&mut driver), "title: Strip\n\n@ **   G\n#IIIIIII\n");
    assert_shows(driver.keys("r").type_text("000").keys("Enter"), "from 1x1 to 2000x200");
}

#[test]
fn lines_that_the_game_does_not_know_are_kept_whatever_the_encoding() {
    let (bench, mut driver) = Bench::with(
        b"author :  \xb1\xe8\xb8\xb6\xb4\xe7\r\nWorld: cavern\r\nnote: a: b\r\n@ G\r\n###\r\n",
    );
    select(driver.keys("d"), "World: Cavern").keys("Enter");
    select(&mut driver, "Glide: no").keys("Enter Esc");
    driver.keys("1").type_text("Hello").keys("Enter");
    let expected = "author :  김마당\nworld: rooftops\nnote: a: b\nverbs: glide dash shot\nsign1: Hello\n@1G\n###\n";
    assert_eq!(bench.text(&mut driver), expected);
    assert!(
        bench.home.run(&["platformer", "check", bench.file.to_str().unwrap()]).status.success()
    );
}

#[test]
fn a_file_with_a_mistake_opens_with_the_cursor_on_it() {
    let (bench, mut driver) = Bench::with("title: x\n\n@    q G\n########");
    assert_shows(&driver, "line 3, column 6: \"q\" means nothing");
    assert_eq!(bench.rows(driver.keys("Backspace"), 2), "@      G|########");
    assert_shows(driver.wait(300), "Beatable in 0:01");

    let (bench, mut driver) = Bench::with("route: r 2 q\n@ G\n###");
    assert_shows(&driver, "line 1, column 12");
    assert!(bench.text(driver.keys("Right Backspace Enter")).starts_with("route: r 2\n"));
}

#[test]
fn the_prover_follows_each_change_and_shows_where_it_got_stuck() {
    let (_bench, mut driver) = Bench::with(STRIP);
    assert_shows(&driver, "Beatable in 0:01");
    assert_shows(driver.keys("Right Right m Up Up Up Enter"), "Proving");
    assert_shows(driver.wait(300), "No way found past column 3");
    snapshot(driver.keys("End i"), "platformer_editor");
    assert_shows(&driver, "3, 4");
    driver.keys("u r Backspace").type_text("9").keys("Enter Up Up Up Up Up Up *").wait(300);
    assert_shows(&driver, "1 out of reach");
    assert_eq!(driver.idle_for(), None);
}

#[test]
fn trying_starts_at_the_cursor_and_counts_for_nothing() {
    let (bench, mut driver) = Bench::with(STRIP);
    check(driver.keys("End Left Left Down t"));
    assert_shows(driver.keys("Right").wait(400), "You reached the goal in 0:00.2");
    assert_eq!((bench.text(&mut driver).as_str(), bench.home.saves().len()), (STRIP, 0));
}

#[test]
fn a_new_level_goes_on_the_shelf_and_is_played_from_there() {
    let home = Home::new();
    home.play(&["platformer", "edit"]).keys("*").flush();
    let mut driver = home.play(&["platformer"]);
    select(driver.keys("m Shift-Tab"), "my-1.level");
    assert_shows(driver.keys("e"), "Beatable in");
    assert_shows(driver.keys("Esc Enter"), "0/1");
}

#[test]
fn what_cannot_be_edited_is_refused_and_left_alone() {
    let home = Home::new();
    let file = level_file(&home, "#".repeat(2001));
    assert!(
        home.refusal(&["platformer", "edit", file.to_str().unwrap()]).contains("limit of 2000")
    );
    assert!(
        home.refusal(&["platformer", "edit", home.path().to_str().unwrap()]).contains("folder")
    );
}

#[cfg(unix)]
#[test]
fn a_kill_loses_no_work() {
    use crate::support::pty::{Pty, eventually};

    let home = Home::new();
    let file = level_file(&home, STRIP);
    let mut pty = Pty::play(&home, &["platformer", "edit", file.to_str().unwrap()]);
    pty.wait_for("Beatable").send("*\x1b[C*");
    assert!(eventually(|| std::fs::read_to_string(&file).unwrap().contains("@**")));
    pty.signal(nix::sys::signal::Signal::SIGKILL).exit();
    assert_eq!(std::fs::read_to_string(&file).unwrap(), STRIP.replace("@  ", "@**"));
}

#[test]
fn brushes_are_pictured_while_one_is_chosen_and_always_in_a_tall_window() {
    let (bench, mut driver) = Bench::with(STRIP);
    let is_pictured = |driver: &mut Driver| driver.screen().contains("Plank");
    assert!(!is_pictured(&mut driver));
    assert!(is_pictured(driver.keys("Tab")));
    assert!(!is_pictured(driver.keys("Esc")));
    assert!(is_pictured(driver.resize(120, 40)));
    driver.resize(80, 24).click("brush", 25);
    snapshot(&mut driver, "platformer_brushes");
    assert_eq!(bench.rows(driver.keys("Enter"), 2), "@b     G|########");
    for page in (0..38).step_by(5) {
        for lang in [Lang::English, Lang::Korean] {
            driver.click("brush", page).restyle(|look| look.lang = lang);
            assert!(!driver.screen().contains('…'), "{}", driver.screen());
        }
    }
}

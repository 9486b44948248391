//! The club's pages.

use std::fs;

use madang::driver::{Driver, Input};
use madang::internals::club::protocol::ToHost;
use madang::internals::club::room::Stage;
use madang::internals::club::wire::Identity;
use madang::internals::club::{Glimpse, Offer, Wish};
use serde_json::{Value, json};

use super::{joined, lobby, refusal, until_shown};
use crate::support::club::{Host, Member, name};
use crate::support::pty::eventually;
use crate::support::screens::{check, snapshot};
use crate::support::{Home, assert_shows, open_menu_item, press, select, state_of};

fn pick<'a>(driver: &'a mut Driver, label: &str) -> &'a mut Driver {
    select(until_shown(driver, label), label).keys("Enter")
}

#[test]
fn a_club_is_hosted_from_the_menu_and_joined_by_pasting_its_invite() {
    let (home, guest) = (Home::new(), Home::new());
    let mut keeper = open_menu_item(&home, "Club");
    snapshot(&mut keeper, "club_door");
    assert!(!home.path().join("club").exists(), "nothing is set up before the player asks");
    keeper.keys("Right Enter").type_text("Red").keys("Enter");
    check(pick(&mut keeper, "Invite people"));
    let invite = keeper.take_clipboard().unwrap();
    assert!(invite.starts_with("127.0.0.1:"));

    let mut member = guest.play(&[]);
    member.input(Input::Paste(format!("{invite}\n"))).type_text("파랑").keys("Enter");
    until_shown(&mut member, "2 of 2 here");
    until_shown(keeper.keys("Esc"), "파랑");
    drop(keeper);
    check(until_shown(&mut member, "cannot be reached"));
    assert_shows(select(member.keys("Esc"), "Chess"), "Daily");

    let mut keeper = home.play(&["club"]);
    check(until_shown(&mut keeper, "Your club is closed"));
    until_shown(pick(&mut keeper, "Open your club"), "Start a race");
}

#[test]
fn the_lobby_leads_to_challenges_races_and_games_to_watch() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let (own, mut green) = (joined(&host.invite, "Yellow"), host.admit("Green"));
    let mut pair = host.duel(1, None);
    pair[0].play(1, "e2e4").unwrap();
    let open =
        |room, game: &str, guest| ToHost::Open { room, game: game.into(), pace: None, guest };
    green.ask(open(2, "blocks", None)).unwrap();
    green.ask(open(3, "chess", Some(name("Yellow")))).unwrap();
    let mut driver = own.play(&["club"]);
    check(pick(&mut driver, "Watch"));
    assert_shows(until_shown(&mut driver, "Watching").keys("/"), "You are watching");
    pair[1].play(1, "c7c5").unwrap();
    check(until_shown(&mut driver, "▸c5"));
    pair[0].wish(1, Wish::Resign).unwrap();
    check(until_shown(&mut driver, "resign").wait(5000));
    press(&mut driver, "Lobby");
    assert!(eventually(|| !driver.input(Input::Wake).screen().contains("Watch")));

    pick(&mut driver, "Green challenges you");
    snapshot(until_shown(&mut driver, "Accept"), "club_challenge");
    until_shown(driver.keys("Enter"), "Green (1200)");
    select(driver.keys("Esc"), "Offer a draw").keys("Enter");
    green.duel_once(3, |duel| duel.offer.is_some());
    until_shown(&mut driver, "Waiting for an answer");
    green.wish(3, Wish::Decline).unwrap();
    until_shown(&mut driver, "was declined");
    green.wish(3, Wish::Offer(Offer::Draw)).unwrap();
    check(until_shown(&mut driver, "[Decline]"));
    until_shown(driver.keys("Right Enter"), "agree").wait(5000);
    pick(press(&mut driver, "Lobby"), "Join Green");
    snapshot(until_shown(&mut driver, "Green starts the race").wait(9000), "club_room");
    green.ask(ToHost::Start(2)).unwrap();
    green.watch(2, |room| matches!(room.stage, Stage::Race(_)).then_some(()));
    green.ask(ToHost::Glimpse(2, Glimpse { percent: 255, ghost: Some([i32::MIN; 4]) })).unwrap();
    check(until_shown(until_shown(&mut driver, "How to play").keys("Esc"), "Green 100%"));
}

#[test]
fn the_lobby_lists_who_is_here_and_what_is_open() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let (own, _away) = (joined(&host.invite, "Red"), joined(&host.invite, "파랑"));
    let mut green = Member::join(&host.invite, "Green", Identity::generate().unwrap()).unwrap();
    green.ask(ToHost::Open { room: 1, game: "crossword".into(), pace: None, guest: None }).unwrap();
    let mut driver = own.play(&["club"]);
    snapshot(until_shown(until_shown(&mut driver, "Join Green"), "2 of 3 here"), "club_lobby");
    check(pick(&mut driver, "Challenge a member").keys("Enter"));
    assert_shows(&driver, "Challenge Green");
    pick(driver.keys("Esc Tab"), "Daily rankings");
    snapshot(until_shown(&mut driver, "Nobody has finished"), "club_rankings");
    assert_eq!(lobby(&mut green).rooms.len(), 1);
}

#[test]
fn the_hosts_word_list_reaches_the_members_and_follows_its_changes() {
    let home = Home::new();
    let list = home.path().join("week.csv");
    let arguments = ["--words", list.to_str().unwrap()];
    assert!(refusal(&home, &[&["club", "host"], &arguments[..]].concat()).contains("week.csv"));
    fs::write(&list, "학교,first list\n학생,pupil\n선생님,teacher\n교실,classroom\n").unwrap();
    let host = Host::start(&home, &arguments);
    let own = joined(&host.invite, "Red");
    let (mut driver, copy) = (own.play(&["club"]), own.path().join("club/words.tsv"));
    until_shown(&mut driver, "word list");
    assert!(fs::read_to_string(&copy).unwrap().contains("학교\tfirst list"));

    fs::write(&list, "도서관,second \x1b[2J\n").unwrap();
    assert!(eventually(|| fs::read_to_string(&copy).unwrap().contains("도서관\tsecond")));
    assert!(!fs::read_to_string(&copy).unwrap().contains(['\x1b', '학']));
    drop(host);
    pick(until_shown(&mut driver, "cannot be reached"), "Play the club's word list").flush();
    let words = state_of(&own.save_file())["history"]["setup"]["words"].take();
    assert_eq!((&words[0]["word"], &words[1]), (&json!("도서관"), &Value::Null));
}

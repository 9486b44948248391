//! A member who goes past a limit, or talks nonsense, is refused and harms nobody else.

use std::io::Read;
use std::net::TcpStream;

use madang::internals::club::invite::Invite;
use madang::internals::club::limits::*;
use madang::internals::club::member::Trouble;
use madang::internals::club::protocol::{Contest, Daily, Entry, Refusal, Sight, ToHost, ToMember};
use madang::internals::club::{Glimpse, Offer, Pace, Wish};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::lobby;
use crate::support::club::{Host, Member, name};
use crate::support::pty::eventually;
use crate::support::{Home, mutation, seeded_cases};

const PIECES: &str = r#"{ } [ ] " , : null -1 1e999 18446744073709551616 \u0000 \ud800"#;

fn last_words(member: &mut Member) -> Trouble {
    member.connection.expect(|_| None::<()>).unwrap_err()
}

fn open(room: u64, game: &str) -> ToHost {
    ToHost::Open { room, game: game.to_owned(), pace: None, guest: None }
}

fn is_here(observer: &mut Member, other: &Member) -> bool {
    lobby(observer).members.iter().any(|one| one.name == other.name && one.is_here)
}

#[test]
fn messages_that_are_too_long_too_many_or_garbled_end_the_connection() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let [mut observer, mut long, mut fast, mut garbled] =
        ["Red", "Long", "Fast", "Garbled"].map(|name| host.admit(name));
    garbled.connection.sender.send_bytes(b"{\"Sit\":").unwrap();
    assert!(matches!(last_words(&mut garbled), Trouble::Refused(Refusal::Garbled)));
    // The host may hang up before all is sent, and its refusal is then lost with the connection.
    let _ = long.connection.sender.send(&open(1, &"x".repeat(MESSAGE_BYTES)));
    let _ = (0..100_000).try_for_each(|_| fast.connection.sender.send(&ToHost::Leave(1)));
    for member in [&mut long, &mut fast] {
        last_words(member);
        assert!(!is_here(&mut observer, member));
    }
    assert_eq!(lobby(&mut observer).rooms, []);
}

#[test]
fn rooms_racers_and_connections_are_bounded() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let mut red = host.admit("Red");
    (0..ROOMS_A_MEMBER as u64).for_each(|room| red.ask(open(room, "blocks")).unwrap());
    assert_eq!(red.ask(open(100, "blocks")), Err(Refusal::TooManyRooms));
    assert_eq!(red.ask(ToHost::Start(0)), Err(Refusal::NotNow), "a race of one");
    let seats = (0..RACERS).map(|racer| host.admit(&racer.to_string()).ask(ToHost::Sit(0)));
    assert_eq!(Vec::from_iter(seats.filter_map(Result::err)), [Refusal::Full]);

    let again = |_| Member::join(&host.invite, "Red", red.identity.clone()).unwrap();
    let _later: Vec<Member> = (0..CONNECTIONS_A_MEMBER).map(again).collect();
    assert!(matches!(last_words(&mut red), Trouble::Refused(Refusal::Elsewhere)));
}

#[test]
fn silent_callers_are_hung_up_on() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let mut red = host.admit("Red");
    let call = |_| TcpStream::connect(host.invite.address.as_str()).unwrap();
    let callers: Vec<TcpStream> = (0..2 * HANDSHAKES).map(call).collect();
    red.ask(open(1, "chess")).unwrap();
    let heard = |mut caller: TcpStream| caller.read_to_end(&mut Vec::new()).unwrap();
    assert!(callers.into_iter().map(heard).any(|bytes| bytes == 0), "none was turned away");
    host.admit("Blue");
}

#[test]
fn a_member_who_stops_reading_is_dropped_while_a_game_goes_on() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let [mut white, mut black] = host.duel(1, None);
    // A long lobby, so that few requests for it fill the queue.
    for owner in 0..15 {
        let mut owner_of_rooms = host.admit(&format!("Sixteen chars {owner}"));
        (1..=20).for_each(|room| owner_of_rooms.send(open(u64::MAX - owner * 20 - room, "blocks")));
        owner_of_rooms.connection.catch_up().unwrap();
    }
    let mut deaf = host.admit("Deaf");
    (0..UNITS_AT_ONCE as usize - 10).for_each(|_| deaf.send(ToHost::Look(Sight::Lobby)));
    white.play(1, "e2e4").unwrap();
    black.play(1, "e7e5").unwrap();
    assert!(eventually(|| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        let _ = deaf.connection.sender.send(&ToHost::Look(Sight::Lobby));
        !is_here(&mut white, &deaf)
    }));
}

fn requests() -> Vec<ToHost> {
    let daily = Daily { game: "blocks".into(), date: jiff::ZonedDateTime::now().date() };
    let wish = |wish| ToHost::Wish { room: 1, version: 0, wish };
    let pace = Some(Pace { seconds: 60, increment: 1 });
    let contest = Contest::Daily(daily.clone());
    vec![
        ToHost::Look(Sight::Room(1)),
        ToHost::Open { room: 2, game: "chess".into(), pace, guest: Some(name("Blue 1")) },
        ToHost::Sit(2),
        ToHost::Start(2),
        wish(Wish::Move("e2e4".into())),
        wish(Wish::Offer(Offer::Takeback)),
        ToHost::Glimpse(1, Glimpse { percent: 50, ghost: Some([1, 2, 3, 4]) }),
        ToHost::Enter(Entry { contest, state: "{}".into(), elapsed_ms: 1, is_marked: false }),
        ToHost::Ranking(daily),
    ]
}

#[test]
fn the_host_outlives_requests_with_odd_values() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let (mut pair, runner) = (host.duel(1, None), &mut TestRunner::new(seeded_cases(1)));
    for (index, request) in requests().iter().cycle().take(270).enumerate() {
        let odd = mutation::json(serde_json::to_value(request).unwrap());
        let member = &mut pair[index % 2];
        member.connection.sender.send(&odd.new_tree(runner).unwrap().current()).unwrap();
        if member.connection.catch_up().is_err() {
            member.reconnect(&host).unwrap();
        }
    }
    assert_eq!(lobby(&mut host.admit("Green")).members.len(), 3);
}

fn any_request() -> impl Strategy<Value = Vec<u8>> {
    prop::sample::select(requests())
        .prop_flat_map(|request| mutation::bytes(&serde_json::to_vec(&request).unwrap(), PIECES))
}

proptest! {
    #![proptest_config(seeded_cases(5000))]

    #[test]
    fn a_damaged_message_is_refused_or_read_as_what_it_says(bytes in any_request()) {
        prop_assert!(serde_json::from_slice::<ToMember>(&bytes).is_err());
        if let Ok(request) = serde_json::from_slice::<ToHost>(&bytes) {
            let written = serde_json::to_value(&request).unwrap();
            let again: ToHost = serde_json::from_value(written.clone()).unwrap();
            prop_assert_eq!(serde_json::to_value(again).unwrap(), written);
        }
    }

    #[test]
    fn a_damaged_invite_is_refused_or_is_one_plain_word(
        text in mutation::text(&format!("[::1]:7642/{}", "A".repeat(59)), ": / . - _ ="),
    ) {
        if let Ok(invite) = text.parse::<Invite>() {
            prop_assert!(invite.to_string().chars().all(|c| c.is_ascii_graphic()));
            prop_assert_eq!(invite.to_string().parse::<Invite>().ok(), Some(invite));
        }
    }
}

//! Who gets in, and under which name.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use madang::internals::club::invite::Invite;
use madang::internals::club::member::Trouble;
use madang::internals::club::protocol::{Refusal, ToHost};
use madang::internals::club::wire::{Identity, VERSION};

use super::relay::Relay;
use super::{joined, refusal};
use crate::support::Home;
use crate::support::club::{Host, name};

fn refusal_to_join(invite: &Invite, name: &str) -> String {
    refusal(&Home::new(), &["club", "join", &invite.to_string(), "--name", name])
}

#[test]
fn the_invite_and_the_members_outlast_a_restart() {
    let home = Home::new();
    let mut host = Host::start(&home, &[]);
    let (invite, red) = (host.invite.clone(), joined(&host.invite, "빨강"));
    assert!(refusal(&home, &["club", "host"]).contains("being hosted already"));
    host.restart();
    assert_eq!(host.invite, invite);
    assert!(red.stdout(&["club", "members"]).starts_with("빨강 "));
    for file in [red.path().join("club/key.json"), home.path().join("club/host.redb")] {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    host.kill();
    assert!(refusal(&red, &["club", "ranking", "blocks"]).contains("cannot be reached"));
    red.stdout(&["club", "leave"]);
    assert!(refusal(&red, &["club", "members"]).contains("in no club"));
}

#[test]
fn a_wrong_invite_lets_nobody_in() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let wrong_secret = Invite { secret: [0; 12], ..host.invite.clone() };
    assert!(refusal_to_join(&wrong_secret, "Red").contains("The invite is wrong"));
    let wrong_host = Invite { host: Identity::generate().unwrap().public, ..host.invite.clone() };
    assert!(refusal_to_join(&wrong_host, "Red").contains("not the club of this invite"));
    let half = &host.invite.to_string()[..40];
    assert!(refusal(&home, &["club", "join", half, "--name", "Red"]).contains("whole invite"));
    assert_eq!(home.stdout(&["club", "members"]), "");

    let mut stranger = host.admit("Red");
    stranger.identity = Identity::generate().unwrap();
    assert!(matches!(stranger.reconnect(&host), Err(Trouble::Refused(Refusal::NotAMember))));
}

#[test]
fn a_name_is_plain_text_and_belongs_to_one_key() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let red = joined(&host.invite, "Red");
    for twin in ["Red", "r.e.d", "Ｒｅｄ"] {
        assert!(refusal_to_join(&host.invite, twin).contains("has that name"), "{twin}");
    }
    for odd in ["", "\x1b[2J", "a\u{202e}b", "\u{3164}", "../Red", "seventeen letters"] {
        assert!(refusal_to_join(&host.invite, odd).contains("a name is"), "{odd:?}");
    }
    red.stdout(&["club", "join", &host.invite.to_string(), "--name", "Other"]);
    assert_eq!(Vec::from_iter(home.stdout(&["club", "members"]).split(' ').take(1)), ["Red"]);
}

#[test]
fn only_the_keeper_removes_members_and_renews_the_invite() {
    let home = Home::new();
    let mut host = Host::start(&home, &[]);
    let (old, red, mut blue) =
        (host.invite.clone(), joined(&host.invite, "Red"), host.admit("Blue"));
    assert_eq!(blue.ask(ToHost::Remove(name("Red"))), Err(Refusal::NotTheKeeper));
    assert_eq!(blue.ask(ToHost::Renew), Err(Refusal::NotTheKeeper));

    home.stdout(&["club", "remove", "red"]);
    let renewed: Invite = home.stdout(&["club", "renew"]).parse().unwrap();
    host.restart();
    assert_eq!(host.invite, renewed);
    assert!(refusal(&red, &["club", "members"]).contains("removed you"));
    assert!(refusal_to_join(&old, "Green").contains("has been renewed"));
    joined(&renewed, "Green");
    blue.reconnect(&host).unwrap();
}

#[test]
fn another_version_is_told_who_must_update() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let greeting = |version: u16| [&b"MADANG"[..], &version.to_be_bytes()].concat();
    let mut newer = TcpStream::connect(host.invite.address.as_str()).unwrap();
    let mut answer = Vec::new();
    newer.write_all(&greeting(VERSION + 1)).unwrap();
    newer.read_to_end(&mut answer).unwrap();
    assert_eq!(answer, greeting(VERSION));

    for (version, advice) in [(VERSION + 1, "you must update"), (0, "the host must update")] {
        let other = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = other.local_addr().unwrap().to_string().try_into().unwrap();
        let answering = std::thread::spawn(move || {
            let mut stream = other.accept().unwrap().0;
            stream.read_exact(&mut [0; 8]).unwrap();
            stream.write_all(&greeting(version)).unwrap();
        });
        let invite = Invite { address, ..host.invite.clone() };
        assert!(refusal_to_join(&invite, "Red").contains(advice));
        answering.join().unwrap();
    }
}

#[test]
fn nothing_but_the_greeting_travels_in_the_clear() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let relay = Relay::to(&host.invite, Duration::ZERO);
    assert!(joined(&relay.invite, "Persimmon").stdout(&["club", "members"]).contains("Persimmon"));
    let carried = String::from_utf8_lossy(&relay.carried()).into_owned();
    assert!(carried.contains("MADANG"));
    assert!(!carried.contains("Persimmon") && !carried.contains("joining"));
}

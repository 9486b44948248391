//! The club, with real hosts. Everything here listens and connects on loopback only.

mod admission;
mod duels;
mod durability;
mod limits;
mod play;
mod relay;
mod results;
mod screens;

use madang::driver::{Driver, Input};
use madang::internals::club::invite::Invite;
use madang::internals::club::protocol::{Lobby, Sight, ToHost, ToMember};

use crate::support::Home;
use crate::support::club::Member;
use crate::support::pty::{ENTER, Pty, eventually};

/// A save directory whose player has joined by the command.
fn joined(invite: &Invite, name: &str) -> Home {
    let home = Home::new();
    home.stdout(&["club", "join", &invite.to_string(), "--name", name]);
    home
}

/// The message of a command that must fail.
fn refusal(home: &Home, arguments: &[&str]) -> String {
    let output = home.run(arguments);
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

fn lobby(member: &mut Member) -> Lobby {
    member.connection.catch_up().unwrap();
    member.send(ToHost::Look(Sight::Lobby));
    member.expect(|reply| if let ToMember::Lobby(lobby) = reply { Some(lobby) } else { None })
}

/// The host's answers come in real time, whatever the driver's clock says.
#[track_caller]
fn until_shown<'a>(driver: &'a mut Driver, text: &str) -> &'a mut Driver {
    let is_shown = eventually(|| driver.input(Input::Wake).screen().contains(text));
    assert!(is_shown, "waited in vain for {text:?}:\n{}", driver.screen());
    driver
}

fn type_move<'a>(pty: &'a mut Pty, step: &str) -> &'a mut Pty {
    pty.send(&format!("/{step}{ENTER}"))
}

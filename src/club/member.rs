//! A member's connection to the host, for whoever can wait for its answers.

use std::io;
use std::net::{TcpStream, ToSocketAddrs};

use super::invite::{Address, Invite};
use super::limits::{HANDSHAKE_TIME, IDLE_TIME, MESSAGE_BYTES};
use super::name::Name;
use super::papers::{Membership, Papers};
use super::protocol::{Hello, Refusal, ToHost, ToMember};
use super::wire::{self, Fault, Identity, Key, Receiver, Sender};
use crate::text::Text;

#[derive(Debug)]
pub enum Trouble {
    Fault(Fault),
    Refused(Refusal),
}

impl From<Fault> for Trouble {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

pub struct Connection {
    pub receiver: Receiver,
    pub sender: Sender,
    pub name: Option<Name>,
}

impl Connection {
    pub fn open(
        address: &Address,
        host: &Key,
        own: &Identity,
        hello: &Hello,
    ) -> Result<Self, Trouble> {
        let (mut receiver, mut sender) = wire::call(reach(address).map_err(Fault::Io)?, own, host)?;
        sender.send(hello)?;
        match receiver.receive(MESSAGE_BYTES, HANDSHAKE_TIME)?.0 {
            ToMember::Welcome(name) => Ok(Self { receiver, sender, name }),
            ToMember::Refused(refusal) => Err(Trouble::Refused(refusal)),
            _ => Err(Fault::Garbled.into()),
        }
    }

    /// Waits for the first message that `pick` wants, or a refusal.
    pub fn expect<T>(&mut self, mut pick: impl FnMut(ToMember) -> Option<T>) -> Result<T, Trouble> {
        let asked = std::time::Instant::now();
        loop {
            match self.receiver.receive(MESSAGE_BYTES, IDLE_TIME.saturating_sub(asked.elapsed()))?.0
            {
                ToMember::Refused(refusal) => return Err(Trouble::Refused(refusal)),
                other => {
                    if let Some(wanted) = pick(other) {
                        return Ok(wanted);
                    }
                }
            }
        }
    }

    pub fn ask<T>(
        &mut self,
        request: &ToHost,
        pick: impl FnMut(ToMember) -> Option<T>,
    ) -> Result<T, Trouble> {
        self.sender.send(request)?;
        self.expect(pick)
    }

    /// Waits until the host has dealt with what was sent, and stored it.
    pub fn catch_up(&mut self) -> Result<(), Trouble> {
        self.ask(&ToHost::Ping, |reply| matches!(reply, ToMember::Pong).then_some(()))
    }
}

/// Joins, and remembers the club. A member who joins again keeps their name.
pub fn join(papers: &Papers, invite: &Invite, name: Name) -> Result<Membership, Text> {
    let Invite { address, host, secret } = invite.clone();
    let hello = Hello { joining: Some((secret, name.clone())) };
    let opened = Connection::open(&address, &host, &papers.identity()?, &hello);
    let known_as = opened.map_err(|trouble| trouble.describe(address.as_str()))?.name;
    let membership = Membership { address, host, name: known_as.unwrap_or(name) };
    papers.enrol(&membership).map(|()| membership)
}

fn reach(address: &Address) -> io::Result<TcpStream> {
    let mut failure = io::ErrorKind::NotFound.into();
    for place in address.as_str().to_socket_addrs()? {
        match TcpStream::connect_timeout(&place, HANDSHAKE_TIME) {
            Ok(stream) => return Ok(stream),
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

//! An encrypted, authenticated connection that carries whole messages.
//!
//! Both ends first say `MADANG` and their version in the clear. A Noise IK handshake follows, and
//! then frames: a length of two bytes and a Noise message, whose first byte says whether more
//! frames of the same message follow.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use snow::{Builder, HandshakeState, StatelessTransportState};

use super::limits::{HANDSHAKE_TIME, IDLE_TIME};

pub const VERSION: u16 = 1;
const GREETING: &[u8; 6] = b"MADANG";
const PATTERN: &str = "Noise_IK_25519_ChaChaPoly_BLAKE2s";
const TAG_BYTES: usize = 16;
const FRAME_BYTES: usize = 16 << 10;
const HANDSHAKE_BYTES: usize = 96;

pub type Key = [u8; 32];

#[derive(Clone, Serialize, Deserialize)]
pub struct Identity {
    pub public: Key,
    private: Key,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the other end speaks version {0}")]
    Version(u16),
    #[error("the other end is no Madang, or has another key")]
    Stranger,
    #[error("a message is too long")]
    TooLong,
    #[error("a message makes no sense")]
    Garbled,
}

impl From<snow::Error> for Fault {
    fn from(_: snow::Error) -> Self {
        Self::Stranger
    }
}

impl Identity {
    pub fn generate() -> Result<Self, Fault> {
        let pair = Builder::new(PATTERN.parse()?).generate_keypair()?;
        Ok(Self { public: key(&pair.public)?, private: key(&pair.private)? })
    }

    fn builder(&self) -> Result<Builder<'_>, snow::Error> {
        Builder::new(PATTERN.parse()?).prologue(GREETING)?.local_private_key(&self.private)
    }
}

fn key(bytes: &[u8]) -> Result<Key, Fault> {
    bytes.try_into().or(Err(Fault::Stranger))
}

struct Line {
    stream: TcpStream,
    cipher: StatelessTransportState,
}

pub struct Receiver {
    line: Arc<Line>,
    frames: u64,
}

pub struct Sender {
    line: Arc<Line>,
    frames: u64,
}

/// Ends a connection from any thread.
pub struct Plug(Arc<Line>);

/// The member's side of the handshake.
pub fn call(stream: TcpStream, own: &Identity, host: &Key) -> Result<(Receiver, Sender), Fault> {
    let mut timed = Timed::new(&stream, HANDSHAKE_TIME);
    greet(&mut timed)?;
    let mut noise = own.builder()?.remote_public_key(host)?.build_initiator()?;
    say(&mut timed, &mut noise)?;
    // A host with another key cannot read what was said, and hangs up.
    hear(&mut timed, &mut noise).or(Err(Fault::Stranger))?;
    open(stream, noise)
}

/// The host's side, which learns the member's key.
pub fn answer(stream: TcpStream, own: &Identity) -> Result<(Receiver, Sender, Key), Fault> {
    let mut timed = Timed::new(&stream, HANDSHAKE_TIME);
    greet(&mut timed)?;
    let mut noise = own.builder()?.build_responder()?;
    hear(&mut timed, &mut noise)?;
    say(&mut timed, &mut noise)?;
    let member = key(noise.get_remote_static().unwrap_or_default())?;
    open(stream, noise).map(|(receiver, sender)| (receiver, sender, member))
}

fn greet(timed: &mut Timed) -> Result<(), Fault> {
    timed.stream.set_nodelay(true)?;
    timed.write_all(&[&GREETING[..], &VERSION.to_be_bytes()].concat())?;
    let mut heard = [0; 8];
    timed.read_exact(&mut heard)?;
    let [greeting @ .., high, low] = heard;
    match u16::from_be_bytes([high, low]) {
        _ if greeting != *GREETING => Err(Fault::Stranger),
        VERSION => Ok(()),
        other => Err(Fault::Version(other)),
    }
}

fn say(timed: &mut Timed, noise: &mut HandshakeState) -> Result<(), Fault> {
    let mut frame = [0; HANDSHAKE_BYTES];
    let length = noise.write_message(&[], &mut frame)?;
    Ok(timed.write_frame(&frame[..length])?)
}

fn hear(timed: &mut Timed, noise: &mut HandshakeState) -> Result<(), Fault> {
    noise.read_message(&timed.read_frame(HANDSHAKE_BYTES)?, &mut [])?;
    Ok(())
}

fn open(stream: TcpStream, noise: HandshakeState) -> Result<(Receiver, Sender), Fault> {
    let line = Arc::new(Line { stream, cipher: noise.into_stateless_transport_mode()? });
    Ok((Receiver { line: line.clone(), frames: 0 }, Sender { line, frames: 0 }))
}

impl Receiver {
    /// The next message and its length. All of it must come within `patience`.
    pub fn receive<T: DeserializeOwned>(
        &mut self,
        limit: usize,
        patience: Duration,
    ) -> Result<(T, usize), Fault> {
        let (mut timed, mut message) = (Timed::new(&self.line.stream, patience), Vec::new());
        loop {
            let room = FRAME_BYTES.min(limit - message.len());
            let frame = timed.read_frame(1 + room + TAG_BYTES)?;
            let mut plain = vec![0; frame.len()];
            let length = self.line.cipher.read_message(self.frames, &frame, &mut plain)?;
            self.frames += 1;
            let (&more, part) = plain[..length].split_first().ok_or(Fault::Garbled)?;
            message.extend(part);
            match more {
                0 => {
                    return Ok((
                        serde_json::from_slice(&message).or(Err(Fault::Garbled))?,
                        message.len(),
                    ));
                }
                _ if part.len() < FRAME_BYTES => return Err(Fault::Garbled),
                _ => {}
            }
        }
    }
}

impl Sender {
    pub fn send(&mut self, message: &impl Serialize) -> Result<(), Fault> {
        self.send_bytes(&serde_json::to_vec(message).or(Err(Fault::Garbled))?)
    }

    pub fn send_bytes(&mut self, message: &[u8]) -> Result<(), Fault> {
        let mut timed = Timed::new(&self.line.stream, IDLE_TIME);
        let mut parts = message.chunks(FRAME_BYTES).peekable();
        while let Some(part) = parts.next() {
            let plain = [&[u8::from(parts.peek().is_some())], part].concat();
            let mut frame = vec![0; plain.len() + TAG_BYTES];
            self.line.cipher.write_message(self.frames, &plain, &mut frame)?;
            self.frames += 1;
            timed.write_frame(&frame)?;
        }
        Ok(())
    }

    pub fn plug(&self) -> Plug {
        Plug(self.line.clone())
    }
}

impl Plug {
    pub fn pull(&self) {
        // It may have ended already.
        let _ = self.0.stream.shutdown(Shutdown::Both);
    }
}

/// A stream with one deadline for all that is done with it, so that a trickle cannot hold it open.
struct Timed<'a> {
    stream: &'a TcpStream,
    until: Instant,
}

impl<'a> Timed<'a> {
    fn new(stream: &'a TcpStream, patience: Duration) -> Self {
        Self { stream, until: Instant::now() + patience }
    }

    fn time_left(&self) -> io::Result<Option<Duration>> {
        let left = self.until.saturating_duration_since(Instant::now());
        if left.is_zero() { Err(io::ErrorKind::TimedOut.into()) } else { Ok(Some(left)) }
    }

    fn read_frame(&mut self, limit: usize) -> Result<Vec<u8>, Fault> {
        let mut length = [0; 2];
        self.read_exact(&mut length)?;
        let length = usize::from(u16::from_be_bytes(length));
        if length > limit {
            return Err(Fault::TooLong);
        }
        let mut frame = vec![0; length];
        self.read_exact(&mut frame)?;
        Ok(frame)
    }

    fn write_frame(&mut self, frame: &[u8]) -> io::Result<()> {
        self.write_all(&[&(frame.len() as u16).to_be_bytes(), frame].concat())
    }
}

impl Read for Timed<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.stream.set_read_timeout(self.time_left()?)?;
        self.stream.read(bytes)
    }
}

impl Write for Timed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.set_write_timeout(self.time_left()?)?;
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

//! A stretch of network between a member and the host, which can be slow or be cut.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use madang::internals::club::invite::Invite;

pub struct Relay {
    /// Leads through the relay.
    pub invite: Invite,
    streams: Arc<Mutex<Vec<TcpStream>>>,
    carried: Arc<Mutex<Vec<u8>>>,
}

impl Relay {
    /// `delay` is for each way.
    pub fn to(invite: &Invite, delay: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string().try_into().unwrap();
        let (streams, carried) = Default::default();
        let relay = Self { invite: Invite { address, ..invite.clone() }, streams, carried };
        let (target, streams, carried) =
            (invite.address.clone(), relay.streams.clone(), relay.carried.clone());
        thread::spawn(move || {
            for member in listener.incoming().flatten() {
                let Ok(host) = TcpStream::connect(target.as_str()) else { continue };
                let copy = |stream: &TcpStream| stream.try_clone().unwrap();
                carry(copy(&member), copy(&host), delay, carried.clone());
                carry(copy(&host), copy(&member), delay, carried.clone());
                streams.lock().unwrap().extend([member, host]);
            }
        });
        relay
    }

    /// What is on its way is lost.
    pub fn cut(&self) {
        for stream in self.streams.lock().unwrap().drain(..) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    /// Every byte that has passed.
    pub fn carried(&self) -> Vec<u8> {
        self.carried.lock().unwrap().clone()
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration, log: Arc<Mutex<Vec<u8>>>) {
    let (post, on_the_way) = mpsc::channel();
    thread::spawn(move || {
        let mut chunk = [0; 16384];
        while let Ok(length @ 1..) = from.read(&mut chunk) {
            log.lock().unwrap().extend(&chunk[..length]);
            let _ = post.send((Instant::now() + delay, chunk[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        let _ = to.set_nodelay(true);
        for (due, bytes) in on_the_way {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}

//! The one word that lets somebody in: where the host is, its key, and a secret.

use std::fmt::{self, Display};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};

use super::wire::Key;
use crate::text::{Text, texts};

/// 96 bits.
pub type Secret = [u8; 12];
const LONGEST_ADDRESS: usize = 260;

texts! {
    BAD_INVITE = "that is not a whole invite; it is one word, like 192.168.0.7:7642/ and 59 letters",
        "온전한 초대장이 아닙니다. 192.168.0.7:7642/ 뒤에 59자가 붙은 한 단어여야 합니다";
    BAD_ADDRESS = "an address is a host and a port, like club.example:7642", "주소는 club.example:7642처럼 호스트와 포트로 씁니다";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    /// In plain sight, so that it can be changed for a tunnel.
    pub address: Address,
    pub host: Key,
    pub secret: Secret,
}

/// `HOST:PORT`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

impl TryFrom<String> for Address {
    type Error = Text;

    fn try_from(text: String) -> Result<Self, Text> {
        let is_host = |host: &str| {
            !host.is_empty()
                && host.chars().all(|c| c.is_ascii_alphanumeric() || ".-_:[]".contains(c))
        };
        let parts = text.rsplit_once(':');
        let is_sound = text.len() <= LONGEST_ADDRESS
            && parts.is_some_and(|(host, port)| is_host(host) && port.parse::<u16>().is_ok());
        if is_sound { Ok(Self(text)) } else { Err(BAD_ADDRESS) }
    }
}

impl Address {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// How this machine reaches a listener of its own.
    pub fn from_within(mut listener: SocketAddr) -> Self {
        match listener.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => listener.set_ip(Ipv4Addr::LOCALHOST.into()),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => listener.set_ip(Ipv6Addr::LOCALHOST.into()),
            _ => {}
        }
        Self(listener.to_string())
    }

    /// How the local network most likely reaches it.
    pub fn from_without(listener: SocketAddr) -> Self {
        if !listener.ip().is_unspecified() {
            return Self(listener.to_string());
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let usable = interfaces.iter().filter(|interface| interface.is_oper_up());
        match likeliest(usable.map(|interface| interface.ip())) {
            Some(ip) => Self(SocketAddr::from((ip, listener.port())).to_string()),
            None => Self::from_within(listener),
        }
    }
}

/// Homes and classes use 192.168; 172 is mostly a container's bridge.
fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Option<Ipv4Addr> {
    let usable = addresses.filter_map(|address| match address {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    usable.min_by_key(|ip| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_private() => 3,
        _ => 2,
    })
}

impl Display for Invite {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = BASE64.encode([&self.host[..], &self.secret].concat());
        write!(formatter, "{}/{code}", self.address.0)
    }
}

impl FromStr for Invite {
    type Err = Text;

    /// A messenger may have broken it into lines or quoted it, and a mouse may have caught a frame.
    fn from_str(text: &str) -> Result<Self, Text> {
        let read = || {
            let word = text.replace(|c: char| c.is_whitespace() || "│|".contains(c), "");
            let (address, code) =
                word.trim_matches(['"', '\'', '`', '<', '>', '.']).split_once('/')?;
            let bytes = BASE64.decode(code).ok()?;
            let (host, secret) = bytes.split_first_chunk()?;
            let address = address.to_owned().try_into().ok()?;
            Some(Self { address, host: *host, secret: secret.try_into().ok()? })
        };
        read().ok_or(BAD_INVITE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_preferred_to_a_container_bridge() {
        let pick = |list: &[&str]| likeliest(list.iter().map(|ip| ip.parse().unwrap()));
        assert_eq!(pick(&["127.0.0.1", "172.17.0.1", "192.168.0.7"]), "192.168.0.7".parse().ok());
        assert_eq!(pick(&["127.0.0.1", "::1", "169.254.3.4"]), None);
    }

    #[test]
    fn an_invite_survives_a_messenger_but_not_a_cut() {
        let address = "[::1]:7642".to_owned().try_into().unwrap();
        let invite = Invite { address, host: [7; 32], secret: [9; 12] };
        let word = invite.to_string();
        assert_eq!(format!(" \"{} │\r\n│ {}\"\n", &word[..30], &word[30..]).parse(), Ok(invite));
        assert_eq!(word[..word.len() - 4].parse::<Invite>(), Err(BAD_INVITE));
    }
}

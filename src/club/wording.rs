//! The club's refusals and faults, in words.

use super::protocol::Refusal;
use super::wire::{Fault, VERSION};
use super::{limits, member::Trouble};
use crate::text::{Text, texts};

texts! {
    WRONG_INVITE = "The invite is wrong or has been renewed; ask the host for another", "초대장이 틀렸거나 바뀌었습니다. 방장에게 다시 받으세요";
    NOT_A_MEMBER = "The host does not know you; join again with an invite", "동호회에 없는 회원입니다. 초대장으로 다시 가입하세요";
    REMOVED = "The host has removed you from the club", "방장이 동호회에서 내보냈습니다";
    ELSEWHERE = "Too many copies of Madang are connected under your name", "내 이름으로 접속한 마당이 너무 많습니다";
    NAME_TAKEN = "Somebody in the club has that name", "이미 쓰고 있는 이름입니다";
    FULL = "There is no room left", "자리가 없습니다";
    TOO_FAST = "Too many messages at once", "메시지를 너무 빨리 보냈습니다";
    TOO_LONG = "A message was too long", "메시지가 너무 깁니다";
    GARBLED = "A message made no sense", "알 수 없는 메시지를 받았습니다";
    BUSY = "The host is busy; try again in a moment", "동호회가 바쁩니다. 잠시 뒤에 다시 해 보세요";
    NOT_THE_KEEPER = "Only the host can do that", "방장만 할 수 있습니다";
    NO_SUCH_MEMBER = "No other member has that name", "그런 이름의 다른 회원이 없습니다";
    NO_SUCH_GAME = "The host does not have that game", "동호회에 없는 게임입니다";
    NO_SUCH_ROOM = "That game is no longer open", "이미 닫힌 판입니다";
    TOO_MANY_ROOMS = "You can be in {0} games at a time", "한 번에 {0}판까지 참가할 수 있습니다";
    NOT_NOW = "That cannot be done just now", "지금은 할 수 없습니다";
    ILLEGAL_MOVE = "The host refused the move as illegal", "규칙에 어긋나 받아들여지지 않은 수입니다";
    BAD_RESULT = "The club did not count a result: its moves do not finish the deal", "수순이 판과 맞지 않아 동호회 기록에 오르지 않았습니다";
    OUT_OF_DATE = "The club did not count a result: its date is too far off", "날짜가 맞지 않아 동호회 기록에 오르지 않았습니다";
    AWAY = "The host at {0} cannot be reached", "{0}의 동호회에 연결할 수 없습니다";
    STRANGER = "What answers at {0} is not the club of this invite", "{0}에서 응답한 곳은 이 초대장의 동호회가 아닙니다";
    YOU_UPDATE = "The host has a newer Madang: you must update", "동호회의 마당이 더 새 버전입니다. 내 마당을 업데이트하세요";
    HOST_UPDATES = "The host has an older Madang: the host must update", "동호회의 마당이 옛 버전입니다. 방장이 업데이트해야 합니다";
}

impl From<Refusal> for Text {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::WrongInvite => WRONG_INVITE,
            Refusal::NotAMember => NOT_A_MEMBER,
            Refusal::Removed => REMOVED,
            Refusal::Elsewhere => ELSEWHERE,
            Refusal::NameTaken => NAME_TAKEN,
            Refusal::Full => FULL,
            Refusal::TooFast => TOO_FAST,
            Refusal::TooLong => TOO_LONG,
            Refusal::Garbled => GARBLED,
            Refusal::Busy => BUSY,
            Refusal::NotTheKeeper => NOT_THE_KEEPER,
            Refusal::NoSuchMember => NO_SUCH_MEMBER,
            Refusal::NoSuchGame => NO_SUCH_GAME,
            Refusal::NoSuchRoom => NO_SUCH_ROOM,
            Refusal::TooManyRooms => TOO_MANY_ROOMS.with(&[&limits::ROOMS_A_MEMBER]),
            Refusal::NotNow => NOT_NOW,
            Refusal::IllegalMove => ILLEGAL_MOVE,
            Refusal::BadResult => BAD_RESULT,
            Refusal::OutOfDate => OUT_OF_DATE,
        }
    }
}

impl Trouble {
    pub fn describe(&self, address: &str) -> Text {
        match self {
            Self::Refused(refusal) => (*refusal).into(),
            Self::Fault(Fault::Io(_)) => AWAY.with(&[&address]),
            Self::Fault(Fault::Version(theirs)) if *theirs > VERSION => YOU_UPDATE,
            Self::Fault(Fault::Version(_)) => HOST_UPDATES,
            Self::Fault(Fault::Stranger) => STRANGER.with(&[&address]),
            Self::Fault(Fault::TooLong) => TOO_LONG,
            Self::Fault(Fault::Garbled) => GARBLED,
        }
    }
}

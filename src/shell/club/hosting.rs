//! Starting a host from its settings.

use std::path::PathBuf;

use super::referee::AllGames;
use super::{Club, reopen};
use crate::club::host::{Host, Options};
use crate::club::invite::Invite;
use crate::club::member;
use crate::club::name::Name;
use crate::club::papers::Papers;
use crate::screen::context::Context;
use crate::screen::{Flow, loading};
use crate::text::{Text, texts};
use crate::ui::form::{Field, FieldKind, Values};

pub const LISTEN: Field = Field::new(
    "club.listen",
    Text::new("Listen on", "받는 주소"),
    Text::new(
        "Where a club that you host listens. Unset, it is 0.0.0.0:7642: every network.",
        "내 동호회가 연결을 받는 주소입니다. 비워 두면 0.0.0.0:7642입니다.",
    ),
    FieldKind::Line("ADDRESS"),
);

pub const ADDRESS: Field = Field::new(
    "club.address",
    Text::new("Invite address", "초대장 주소"),
    Text::new(
        "The HOST:PORT in your invite, if members reach you by another than your own.",
        "회원들이 다른 주소로 들어올 때, 초대장에 적을 호스트:포트입니다.",
    ),
    FieldKind::Line("HOST:PORT"),
);

pub const WORDS: Field = Field::new(
    "club.words",
    Text::new("Word list", "단어 목록"),
    Text::new(
        "A word list for the members of your club. They get every change to it.",
        "회원들에게 나눠 줄 단어 목록입니다. 고치면 회원들에게도 바로 반영됩니다.",
    ),
    FieldKind::File,
);

pub const SETTINGS: &[Field] = &[LISTEN, ADDRESS, WORDS];

texts! {
    BAD_LISTEN = "cannot listen on \"{0}\": give an IP address and a port, like 0.0.0.0:7642",
        "\"{0}\"에서 받을 수 없습니다. 0.0.0.0:7642처럼 IP 주소와 포트를 쓰세요";
}

/// `usual` is where to listen if the settings do not say.
pub fn start_host(
    papers: &Papers,
    settings: &Values,
    usual: &str,
    report: impl Fn(Text) + Send + 'static,
) -> Result<Host, Text> {
    let listen = settings.text(&LISTEN).unwrap_or(usual);
    let options = Options {
        listen: listen.parse().map_err(|_| BAD_LISTEN.with(&[&listen]))?,
        address: settings
            .text(&ADDRESS)
            .map(|address| address.to_owned().try_into())
            .transpose()?,
        handout: settings.text(&WORDS).map(PathBuf::from),
        report: Box::new(report),
    };
    Host::start(papers, options, &AllGames)
}

/// Hosts for as long as Madang runs, with the player as a member.
pub fn host_here(name: Name, cx: &mut Context) -> Flow {
    let (papers, settings, usual) =
        (Papers::new(&cx.store.folder), cx.setting_values(), cx.environment.listen.clone());
    let running = cx.shared::<Club>().host.take();
    loading::wait_for(
        cx,
        move |_| {
            drop(running);
            let host = start_host(&papers, &settings, &usual, drop)?;
            member::join(
                &papers,
                &Invite { address: host.within.clone(), ..host.invite.clone() },
                name,
            )?;
            Ok(host)
        },
        |host, cx| {
            cx.shared::<Club>().host.replace(Some(host));
            reopen(cx)
        },
    )
}

//! The club on screen, and the link and the host that outlast its pages.

mod door;
mod duel;
mod hosting;
mod lanterns;
mod lobby;
mod rankings;
mod referee;
mod room;
pub mod wording;

use std::cell::RefCell;
use std::rc::Rc;

use door::Door;
pub use hosting::{ADDRESS, LISTEN, SETTINGS, WORDS, start_host};
use lobby::LobbyPage;
use rankings::Rankings;
pub use referee::ClubGame;

use crate::club::host::Host;
use crate::club::link::{Link, News};
use crate::club::papers::Papers;
use crate::club::protocol::{Contest, Sight};
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::{AnyScreen, Flow};
use crate::text::Text;
use crate::ui::cue::Cue;

#[derive(Default)]
struct Club {
    link: RefCell<Option<Rc<Link>>>,
    host: RefCell<Option<Host>>,
}

/// The link to the player's club, if they have one. The first call connects.
pub fn link(cx: &mut Context) -> Result<Option<Rc<Link>>, Text> {
    let (club, papers) = (cx.shared::<Club>(), Papers::new(&cx.store.folder));
    let mut link = club.link.borrow_mut();
    if link.is_none()
        && let Some(membership) = papers.membership()?
    {
        *link = Some(Rc::new(Link::start(papers, membership, cx.jobs.waker())?));
    }
    Ok(link.clone())
}

/// The lobby, or for somebody without a club the way into one.
pub fn page(cx: &mut Context) -> Result<Box<dyn AnyScreen>, Text> {
    Ok(match link(cx)? {
        Some(link) => Box::new(LobbyPage::new(link, None)),
        None => Box::new(Door::default()),
    })
}

pub fn open(cx: &mut Context) -> Flow {
    page(cx).map_or_else(|cause| Flow::push(Dialog::failure(cause)), Flow::Push)
}

/// Follows an invite, if that is what was pasted.
pub fn follow_invite(pasted: &str) -> Flow {
    pasted.parse().map_or(Flow::Stay, |invite| Flow::push(Door::with(invite)))
}

/// Where a finished game stands among the others.
pub fn open_at(contest: Contest, cx: &mut Context) -> Flow {
    match (link(cx), contest) {
        (Ok(Some(link)), Contest::Daily(daily)) => Flow::push(Rankings::new(link, daily)),
        (Ok(Some(link)), Contest::Race(room)) => {
            Flow::Switch(Box::new(LobbyPage::new(link, Some(room))))
        }
        _ => open(cx),
    }
}

/// Opens the lobby afresh, after the membership has changed.
fn reopen(cx: &mut Context) -> Flow {
    cx.shared::<Club>().link.take();
    page(cx).map_or_else(|cause| Flow::push(Dialog::failure(cause)), Flow::Switch)
}

/// Tells the player what the club wants of them, unless they are looking at it.
pub fn announce(cx: &mut Context) {
    let Some(link) = cx.shared::<Club>().link.borrow().clone() else { return };
    let mut view = link.view();
    while let Some(news) = view.news.pop_back() {
        let (id, is_offer) = match news {
            News::Refused(refusal) => {
                cx.refuse(refusal.into());
                continue;
            }
            News::Awaited(id) if [Sight::Room(id), Sight::Lobby].contains(&view.sight) => continue,
            News::Awaited(id) => (id, false),
            News::Offered(id) => (id, true),
        };
        if let Some(room) = view.room(id) {
            let offer = if is_offer { wording::offer(room, &view.name) } else { None };
            cx.notify(
                offer.unwrap_or_else(|| {
                    wording::IN_CLUB.with(&[&wording::own_room(room, &view.name)])
                }),
            );
            cx.play(Cue::Alert);
        }
    }
}

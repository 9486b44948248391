//! Explains a damaged file, and offers its last good copy.

use super::dialog::{CANCEL, Dialog, OK, Role};
use super::loading;
use crate::app::context::Context;
use crate::app::preferences;
use crate::app::screen::Flow;
use crate::play::launch::{self, Request};
use crate::store::Damage;
use crate::store::settings::Settings;
use crate::ui::text::{Text, texts};

texts! {
    TITLE = "This file cannot be used", "쓸 수 없는 파일";
    LEFT_ALONE = "It has been left as it is.", "파일은 건드리지 않고 그대로 두었습니다.";
    USE_COPY = "Use the last good copy", "마지막 정상본 쓰기";
    START_AFRESH = "Set it aside and start afresh", "따로 두고 새로 시작";
    RESTORED = "The damaged file is kept as", "손상된 파일을 보관한 곳";
}

/// The reply of [`offer`], to be handed to [`accept`].
pub struct Repair(Damage);

pub fn offer(damage: &Damage, cx: &Context) -> Flow {
    let dialog = Dialog::new(TITLE)
        .framed(Role::Bad)
        .styled(Text::plain(damage.file.display()), Role::Dim)
        .line(damage.cause.clone())
        .line(LEFT_ALONE);
    let repair = Repair(damage.clone());
    Flow::push(match damage.has_copy {
        true => dialog.choice(USE_COPY, repair).choice(CANCEL, ()),
        false if damage.is_newer || is_save(damage, cx) => dialog.choice(OK, ()),
        false => dialog.choice(CANCEL, ()).choice(START_AFRESH, repair),
    })
}

/// A save's copy is played under a new name. Records and settings have only one name, so the
/// damaged file moves aside.
pub fn accept(Repair(damage): &Repair, cx: &mut Context) -> Flow {
    if is_save(damage, cx) {
        return launch::start(Request::Resume(cx.store.folder.backup(&damage.file)), cx);
    }
    let (store, damage) = (cx.store.clone(), damage.clone());
    loading::wait_for(
        cx,
        move |_| {
            let kept = store.restore(&damage)?;
            store.reload_records();
            Ok((kept, Settings::load(&store.folder, preferences::schema)))
        },
        |(kept, settings), cx| {
            cx.settings = settings;
            cx.refresh_look();
            Flow::Replace(Box::new(
                Dialog::new(RESTORED).line(Text::plain(kept.display())).choice(OK, ()),
            ))
        },
    )
}

pub fn is_save(damage: &Damage, cx: &Context) -> bool {
    ![cx.store.folder.records(), cx.store.folder.settings()].contains(&damage.file)
}

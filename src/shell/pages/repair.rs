//! Explains a damaged file, and offers its last good copy.

use crate::screen::context::Context;
use crate::screen::dialog::{CANCEL, Dialog, OK, Role};
use crate::screen::{Flow, Reply, loading};
use crate::shell::play::launch;
use crate::shell::play::launch::Request;
use crate::shell::schema::schema;
use crate::store::Damage;
use crate::store::settings::Settings;
use crate::text::{Text, texts};

texts! {
    TITLE = "This file cannot be used", "쓸 수 없는 파일";
    LEFT_ALONE = "It has been left as it is.", "파일은 건드리지 않고 그대로 두었습니다.";
    USE_COPY = "Use the last good copy", "마지막 정상본 쓰기";
    START_AFRESH = "Set it aside and start afresh", "따로 두고 새로 시작";
    RESTORED = "The damaged file is kept as", "손상된 파일을 보관한 곳";
}

/// `accepted` is the answer that leads to [`accept`].
pub fn offer(damage: &Damage, accepted: Reply, cx: &Context) -> Flow {
    let dialog = Dialog::new(TITLE)
        .framed(Role::Bad)
        .styled(Text::plain(damage.file.display()), Role::Dim)
        .line(damage.cause.clone())
        .line(LEFT_ALONE);
    Flow::push(if damage.has_copy {
        dialog.choice(USE_COPY, accepted).close(CANCEL)
    } else if damage.is_newer || is_save(damage, cx) {
        dialog.close(OK)
    } else {
        dialog.close(CANCEL).choice(START_AFRESH, accepted)
    })
}

/// A save's copy is played under a new name. Records and settings have only one name, so the
/// damaged file moves aside.
pub fn accept(damage: &Damage, cx: &mut Context) -> Flow {
    if is_save(damage, cx) {
        return launch::start(Request::Resume(cx.store.folder.backup(&damage.file)), cx);
    }
    let (store, damage) = (cx.store.clone(), damage.clone());
    loading::wait_for(
        cx,
        move |_| {
            let kept = store.restore(&damage)?;
            store.reload_records();
            Ok((kept, Settings::load(&store.folder, schema)))
        },
        |(kept, settings), cx| {
            cx.settings = settings;
            cx.refresh_look();
            Flow::Replace(Box::new(
                Dialog::new(RESTORED).line(Text::plain(kept.display())).close(OK),
            ))
        },
    )
}

pub fn is_save(damage: &Damage, cx: &Context) -> bool {
    ![cx.store.folder.records(), cx.store.folder.settings()].contains(&damage.file)
}

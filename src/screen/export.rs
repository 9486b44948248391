//! Writes a file for the player to take elsewhere, and says where it went.

use super::dialog::{Dialog, OK};
use super::loading;
use crate::screen::Flow;
use crate::screen::context::Context;
use crate::text::{Text, texts};

texts! { EXPORTED = "Exported to", "내보낸 파일"; }

/// The file is `exports/STEM-N.EXTENSION` in the save directory.
pub fn export(
    stem: &'static str,
    extension: &'static str,
    contents: Vec<u8>,
    cx: &mut Context,
) -> Flow {
    export_made(stem, extension, cx, || Ok(contents))
}

/// The same for contents that take a while to make, or may be refused.
pub fn export_made(
    stem: &'static str,
    extension: &'static str,
    cx: &mut Context,
    make: impl FnOnce() -> Result<Vec<u8>, Text> + Send + 'static,
) -> Flow {
    let store = cx.store.clone();
    loading::wait_for(
        cx,
        move |_| store.export(stem, extension, &make()?),
        |file, _| {
            Flow::Replace(Box::new(
                Dialog::new(EXPORTED).line(Text::plain(file.display())).close(OK),
            ))
        },
    )
}

//! Files that are links, and who may write them.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use crate::support::pty::{CTRL_C, ENTER, Pty};
use crate::support::{Home, lose_at_blocks, open_menu_item, read_json, select};

fn mode(file: &Path) -> u32 {
    file.metadata().unwrap().permissions().mode() & 0o777
}

fn set_mode(file: &Path, mode: u32) {
    fs::set_permissions(file, fs::Permissions::from_mode(mode)).unwrap();
}

/// A save, the records and the settings.
fn furnish(home: &Home) -> [PathBuf; 3] {
    home.play(&["blocks", "--mode", "classic"]).keys("Enter");
    fs::write(home.path().join("settings.toml"), "mouse = true\n").unwrap();
    [home.save_file(), home.path().join("records.json"), home.path().join("settings.toml")]
}

#[test]
fn links_are_written_through_and_modes_are_kept() {
    let home = Home::new();
    let files = furnish(&home);
    fs::create_dir(home.path().join("synced")).unwrap();
    let targets = files.clone().map(|file| {
        let target = Path::new("synced").join(file.file_name().unwrap());
        set_mode(&file, 0o600);
        fs::rename(&file, home.path().join(&target)).unwrap();
        symlink(&target, &file).unwrap();
        home.path().join(target)
    });
    let mut pty = Pty::play(&home, &["open", files[0].to_str().unwrap()]);
    assert!(pty.send(ENTER).send(CTRL_C).exit().success());
    assert_eq!(home.moves(), [2]);
    lose_at_blocks(&mut home.play(&["blocks"]));
    select(&mut open_menu_item(&home, "Settings"), "Mouse").keys("Right");

    assert!(home.save_file().starts_with(home.path().join("history")));
    assert!([&home.save_file(), &files[1], &files[2]].iter().all(|file| file.is_symlink()));
    assert!(read_json(&targets[0])["about"]["finish"].is_object());
    assert_eq!(read_json(&targets[1])["results"].as_array().unwrap().len(), 1);
    assert_eq!(fs::read_to_string(&targets[2]).unwrap(), "mouse = false\n");
    for target in targets {
        let backup = home.path().join("backup").join(target.file_name().unwrap());
        assert_eq!([mode(&target), mode(&backup)], [0o600; 2]);
    }
}

#[test]
fn files_that_anybody_could_write_are_tightened() {
    let home = Home::new();
    let files = furnish(&home);
    files.iter().for_each(|file| set_mode(file, 0o777));
    assert!(Pty::play(&home, &[]).send(CTRL_C).exit().success());
    assert_eq!(files.map(|file| mode(&file)), [0o644; 3]);
}

#[test]
fn a_lock_that_cannot_be_made_is_not_taken_for_one() {
    let home = Home::new();
    fs::write(home.path().join("locks"), "in the way").unwrap();
    assert!(!Pty::play(&home, &["blocks"]).wait_for("Not saved").send(CTRL_C).exit().success());
    assert_eq!(home.moves(), [0; 0]);
}

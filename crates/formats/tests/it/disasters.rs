//! Each test here runs again as a second process, which plays the copy of the game that suffers.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    ops::Range,
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use headstring_formats::{Deed, Entry, ErrorKind, SavedMatch, Store};

use crate::fixtures::*;

const SECOND_COPY: &str = "HEADSTRING_TEST_SECOND_COPY";
const NOBODY: u32 = 65534;

/// In the second process, its store.
fn second_copys_store() -> Option<Store> {
    env::var_os(SECOND_COPY).map(|_| Store::new())
}

/// Makes a command that ends in this program run the current test, with its files under `home`.
fn this_test<'a>(command: &'a mut Command, home: &Path) -> &'a mut Command {
    let test = thread::current().name().unwrap().to_string();
    command
        .args(["--exact", &test, "--nocapture"])
        .env(SECOND_COPY, "1");
    command.env("HEADSTRING_HOME", home).stdout(Stdio::piped())
}

fn assert_passes(command: &mut Command) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(
        said.contains("1 passed"),
        "{said}{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

/// Saves two matches by turns, as fast as it can, until it is killed or its parent has gone.
fn keep_saving(store: &Store) {
    let (autosaver, matches) = (store.autosaver(), [after_shots(5), after_shots(6)]);
    for saved in matches.iter().cycle() {
        autosaver.save(saved).unwrap();
        store.save_match("shared", saved).unwrap();
        println!("saved");
    }
}

fn wins(times: Range<u64>) -> Vec<Entry> {
    Vec::from_iter(times.map(|at| Entry::new(at, "8-ball", Deed::Beat("club".into()))))
}

/// A second process, killed when this is dropped.
struct Saving(Child);

impl Saving {
    /// Returns once it has saved.
    fn start(home: &Path) -> Self {
        let mut command = Command::new(env::current_exe().unwrap());
        let mut saving = Self(this_test(&mut command, home).spawn().unwrap());
        let mut lines = BufReader::new(saving.0.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("saved")));
        saving
    }
}

impl Drop for Saving {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn a_kill_in_mid_save_leaves_the_last_whole_match() {
    if let Some(store) = second_copys_store() {
        return keep_saving(&store);
    }
    let whole = [after_shots(5), after_shots(6)];
    for round in 0..12 {
        let home = tempfile::tempdir().unwrap();
        let saving = Saving::start(home.path());
        thread::sleep(Duration::from_micros(700 * round));
        drop(saving);
        let store = Store::at(&home);
        let files = [store.autosaves(), store.matches()].concat();
        assert_eq!(files.len(), 2);
        for file in files {
            assert!(whole.contains(&SavedMatch::read(&file.path).unwrap()));
        }
    }
}

#[test]
fn a_kill_half_way_through_the_bytes_leaves_the_last_whole_match() {
    if let Some(store) = second_copys_store() {
        store.save_match("Friday", &after_shots(3)).unwrap();
        return;
    }
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(&home);
    store.save_match("Friday", &racked()).unwrap();
    // The system kills a process at the byte that takes a file over this limit.
    let status = this_test(&mut in_shell("ulimit -c 0; ulimit -f 8"), home.path())
        .output()
        .unwrap()
        .status;
    assert_eq!(status.code(), None);
    let [file] = &store.matches()[..] else {
        panic!("half a file is listed")
    };
    assert_eq!(SavedMatch::read(&file.path), Ok(racked()));
}

#[test]
fn a_kill_leaves_every_entry_that_a_profile_had_taken() {
    if let Some(store) = second_copys_store() {
        for at in (3_000..).step_by(100) {
            store.add_to_profile("Ann", &wins(at..at + 100)).unwrap();
            println!("saved");
        }
    }
    for round in 0..12 {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(&home);
        store.add_to_profile("Ann", &wins(0..3_000)).unwrap();
        let saving = Saving::start(home.path());
        thread::sleep(Duration::from_millis(3 * round));
        drop(saving);
        let (profile, errors) = store.profile("Ann");
        let count = profile.entries.len() as u64;
        assert!(errors.is_empty() && count >= 3_100 && count.is_multiple_of(100));
        assert_eq!(profile.entries, wins(0..count));
    }
}

#[test]
fn two_copies_at_once_do_not_damage_each_others_files() {
    if let Some(store) = second_copys_store() {
        return keep_saving(&store);
    }
    let home = tempfile::tempdir().unwrap();
    let (store, other) = (Store::at(&home), Saving::start(home.path()));
    let (autosaver, whole) = (
        store.autosaver(),
        [racked(), after_shots(5), after_shots(6)],
    );
    for _ in 0..30 {
        autosaver.save(&whole[0]).unwrap();
        let path = store.save_match("shared", &whole[0]).unwrap();
        assert!(whole.contains(&SavedMatch::read(&path).unwrap()));
        assert_eq!(store.autosaves(), []);
    }
    drop(other);
    let [theirs] = &store.autosaves()[..] else {
        panic!("only the other copy has ended")
    };
    assert!(whole[1..].contains(&SavedMatch::read(&theirs.path).unwrap()));
}

fn in_shell(first: &str) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("{first}; exec \"$@\""), "sh"])
        .arg(env::current_exe().unwrap());
    command
}

#[test]
fn a_full_disk_is_reported_and_loses_nothing() {
    if let Some(store) = second_copys_store() {
        let (autosaver, large) = (store.autosaver(), after_shots(10));
        autosaver.save(&racked()).unwrap();
        assert_eq!(autosaver.save(&large).unwrap_err().kind(), ErrorKind::Io);
        assert_refused(
            store.add_to_profile("Ann", &wins(500..501)),
            &["could not be saved"],
        );
        return assert_refused(
            store.save_match("Friday", &large),
            &["Friday.match.json: could not be saved"],
        );
    }
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(&home);
    store.save_match("Friday", &racked()).unwrap();
    store.add_to_profile("Ann", &wins(0..500)).unwrap();
    // With the signal ignored, a write fails part of the way through, as on a full disk.
    assert_passes(this_test(
        &mut in_shell("trap '' XFSZ; ulimit -f 16"),
        home.path(),
    ));
    assert_eq!(store.profile("Ann").0.entries, wins(0..500));
    for (files, folder) in [
        (store.matches(), "matches"),
        (store.autosaves(), "autosaves"),
    ] {
        assert_eq!(SavedMatch::read(&files[0].path), Ok(racked()));
        assert_eq!(fs::read_dir(home.path().join(folder)).unwrap().count(), 1);
    }
}

#[test]
fn a_read_only_folder_is_reported_and_can_still_be_read() {
    if let Some(store) = second_copys_store() {
        let denied = ["Permission denied"];
        assert_refused(store.save_match("Friday", &after_shots(1)), &denied);
        assert_refused(store.autosaver().save(&racked()), &denied);
        assert_refused(store.save_diagram("bank", ""), &denied);
        assert_refused(
            store.load::<serde_json::Value>("torn", 1),
            &["line 1", "could not be set aside"],
        );
        return assert_eq!(SavedMatch::read(&store.matches()[0].path), Ok(racked()));
    }
    let home = tempfile::tempdir().unwrap();
    let files = [
        Store::at(&home).save_match("Friday", &racked()).unwrap(),
        write(home.path(), "torn.toml", "["),
    ];
    let set_modes = |mode| {
        for path in files.iter().flat_map(|file| [file, file.parent().unwrap()]) {
            fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
        }
    };
    let mut command = Command::new(env::current_exe().unwrap());
    // Root may write anywhere, so the copy runs as a user who may not even see our build folder.
    if home.path().metadata().unwrap().uid() == 0 {
        command = Command::new("/proc/self/exe");
        command.uid(NOBODY).gid(NOBODY);
    }
    set_modes(0o555);
    assert_passes(this_test(&mut command, home.path()));
    set_modes(0o755);
}

//! The scripts and manifests that build and pack the programs.

use std::{collections::BTreeSet, fs, process::Command};

use crate::programs::{cargo, repository, succeed};

fn ask_cargo(subcommand: &str, args: &str) -> String {
    succeed(
        cargo(subcommand)
            .arg("--locked")
            .args(args.split(' '))
            .current_dir(repository()),
    )
}

#[test]
fn play_and_the_tests_turn_on_the_same_features_of_every_crate() {
    let crates = |selection| -> BTreeSet<String> {
        ask_cargo(
            "tree",
            &format!("--prefix=none --format={{p}}:{{f}} {selection}"),
        )
        .lines()
        .map(|line| line.trim_end_matches(" (*)").into())
        .collect()
    };
    let (play, tests) = (crates("--edges=no-dev"), crates("--workspace"));
    assert!(play.iter().any(|line| line.starts_with("bevy_render ")));
    assert_eq!(Vec::from_iter(play.difference(&tests)), [""; 0]);
}

#[test]
fn play_changes_no_setting_that_reaches_the_dependencies() {
    let profile = |file| {
        let text = fs::read_to_string(repository().join(file)).unwrap();
        text.parse::<toml::Table>().unwrap()["profile"]["dev"].clone()
    };
    let (play, usual) = (profile(".cargo/play.toml"), profile("Cargo.toml"));
    // Cargo never compiles a dependency incrementally.
    let harmless = ["incremental", "package"];
    for setting in play.as_table().unwrap().keys() {
        let is_overridden = usual["package"]["*"].get(setting).is_some();
        assert!(is_overridden || harmless.contains(&&**setting), "{setting}");
    }
    for package in play["package"].as_table().unwrap().keys() {
        assert!(package.starts_with("headstring"), "{package}");
    }
}

#[test]
fn every_packaged_crate_holds_both_licences() {
    let crates = fs::read_dir(repository().join("crates")).unwrap();
    let folders = crates.map(|entry| format!("crates/{}", entry.unwrap().file_name().display()));
    for folder in folders.chain(["assets".into()]) {
        let args = format!("--list --allow-dirty --manifest-path {folder}/Cargo.toml");
        let files = ask_cargo("package", &args);
        for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
            assert!(files.lines().any(|file| file == licence), "{folder}");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_release_holds_the_server_the_page_and_the_licences_of_its_crates_and_fonts() {
    let folder = tempfile::tempdir().unwrap();
    for program in ["headstring", "headstring-sim", "headstring-server"] {
        fs::write(folder.path().join(program), "").unwrap();
    }
    let release = folder.path().join("release");
    let page = repository().join("web/page");
    let arguments = [folder.path(), &release, &page];
    succeed(Command::new(repository().join("scripts/archive")).args(arguments));
    assert!(release.join("headstring-server").exists() && release.join("page/index.html").exists());
    for words in [
        "Bitstream Vera",
        "SIL OPEN FONT",
        "UBUNTU FONT",
        "bevy_render v",
        "axum v",
    ] {
        succeed(
            Command::new("grep")
                .args(["-rq", words])
                .arg(release.join("licences")),
        );
    }
}

/// What `scripts/system-packages` asks apt for, if every package is there for these architectures.
#[cfg(target_os = "linux")]
fn installs_beside(architectures: &[&str]) -> String {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let script = repository().join("scripts/system-packages");
    let text = fs::read_to_string(&script).unwrap();
    let listed = text.split(['(', ')']).nth(1).unwrap().split_whitespace();
    let status = listed.flat_map(|name| {
        architectures.iter().map(move |architecture| {
            format!(
                "Package: {name}\nStatus: install ok installed\nVersion: 1\nMaintainer: A\n\
                Description: B\nArchitecture: {architecture}\nMulti-Arch: same\n\n"
            )
        })
    });
    fs::write(folder.path().join("status"), String::from_iter(status)).unwrap();
    for (tool, does) in [
        ("apt-get", "echo \"$@\""),
        ("sudo", "\"$@\""),
        ("dpkg", "echo amd64"),
    ] {
        fs::write(folder.path().join(tool), format!("#!/bin/sh\n{does}\n")).unwrap();
        fs::set_permissions(folder.path().join(tool), fs::Permissions::from_mode(0o755)).unwrap();
    }
    succeed(
        Command::new(script)
            .env("DPKG_ADMINDIR", folder.path())
            .env("PATH", format!("{}:/usr/bin:/bin", folder.path().display())),
    )
}

#[test]
#[cfg(target_os = "linux")]
fn packages_for_another_architecture_neither_hide_ours_nor_stand_in_for_them() {
    // Off Debian the script does nothing.
    if Command::new("dpkg-query").arg("--version").output().is_ok() {
        assert_eq!(installs_beside(&["amd64", "i386"]), "");
        assert!(installs_beside(&["i386"]).contains("libvulkan1"));
    }
}

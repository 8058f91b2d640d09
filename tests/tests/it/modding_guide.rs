//! The template and the modding guide's code, as a crate of its own outside the repository.

// Windows cannot start a script by itself.
#![cfg(unix)]

use std::{fs, process::Command};

use crate::programs::{cargo, repository, succeed, whole_machine};

/// The guide's code blocks in this language.
fn blocks<'a>(guide: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = guide.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

#[test]
fn its_crate_builds_passes_its_test_and_runs() {
    let _turn = whole_machine();
    let guide = fs::read_to_string(repository().join("docs/modding.md"))
        .unwrap()
        .replace("\r\n", "\n");
    let folder = tempfile::tempdir().unwrap();
    let mut new_mod = Command::new(repository().join("scripts/new-mod"));
    succeed(new_mod.arg("countdown").current_dir(folder.path()));
    let folder = folder.path().join("countdown");

    let run = |subcommand, args: &[&str]| {
        succeed(
            cargo(subcommand)
                .arg("--offline")
                .args(args)
                .current_dir(&folder)
                .env("HEADSTRING_HOME", &folder),
        )
    };
    assert!(run("test", &["--lib"]).contains("1 passed"));

    fs::write(folder.join("src/lib.rs"), blocks(&guide, "rust").join("\n")).unwrap();
    assert!(run("test", &["--lib"]).contains("2 passed"));
    assert!(run("run", &["--", "--help"]).contains("countdown"));
    assert!(run("run", &["--", "serve", "--help"]).contains("--listen"));
    run("run", &["--", "--screenshot", "mod.png"]);
    assert!(folder.join("mod.png").exists());
}

//! The modding guide's code, as a crate of its own outside the repository.

use std::fs;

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
    let game = repository()
        .join("crates/game")
        .display()
        .to_string()
        .replace('\\', "/");
    fs::create_dir(folder.path().join("src")).unwrap();
    fs::write(
        folder.path().join("Cargo.toml"),
        blocks(&guide, "toml")[0].replace("../headstring/crates/game", &game),
    )
    .unwrap();
    let rust = blocks(&guide, "rust");
    fs::write(folder.path().join("src/main.rs"), rust[0]).unwrap();
    fs::write(folder.path().join("src/lib.rs"), rust[1..].join("\n")).unwrap();
    fs::copy(
        repository().join("Cargo.lock"),
        folder.path().join("Cargo.lock"),
    )
    .unwrap();

    let run = |subcommand, args: &[&str]| {
        succeed(
            cargo(subcommand)
                .arg("--offline")
                .args(args)
                .current_dir(folder.path())
                .env("HEADSTRING_HOME", folder.path()),
        )
    };
    assert!(run("test", &["--lib"]).contains("1 passed"));
    assert!(run("run", &["--", "--help"]).contains("countdown"));
    run("run", &["--", "--screenshot", "mod.png"]);
    assert!(folder.path().join("mod.png").exists());
}

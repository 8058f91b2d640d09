//! Serving the browser game, and nothing else.

use std::{fs, path::Path};

use crate::support::*;

const INDEX: &str = include_str!("../../../../web/page/index.html");

fn site(folder: &Path) -> Host {
    let page = folder.join("page");
    fs::create_dir_all(page.join("art")).unwrap();
    for (name, text) in [
        ("page/index.html", INDEX),
        ("page/game.wasm", "the game"),
        ("page/art/icon.svg", "<svg/>"),
        ("page/.env", "secret"),
        ("secret.txt", "secret"),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    Host::with(standard(), |options| options.page = Some(page))
}

#[test]
fn without_a_page_it_is_healthy_and_says_how_to_join() {
    let host = Host::usual();
    assert_eq!(get(host.address(), "/health").0, 200);
    assert_says(get(host.address(), "/").1, "--page");
}

#[test]
fn the_page_is_served_and_told_that_it_has_a_server() {
    let folder = tempfile::tempdir().unwrap();
    let host = site(folder.path());
    for path in ["/", "/index.html", "/?join=1"] {
        let page = get(host.address(), path).1;
        assert_says(page, r#"<meta name="headstring-server" content="./""#);
    }
    assert_says(get(host.address(), "/game.wasm").1, "application/wasm");
    assert_says(get(host.address(), "/art/icon.svg").1, "<svg/>");
    assert_eq!(get(host.address(), "/health").0, 200);
}

#[test]
fn nothing_hidden_or_outside_the_folder_is_served() {
    let folder = tempfile::tempdir().unwrap();
    let (host, secret) = (site(folder.path()), folder.path().join("secret.txt"));
    #[cfg(unix)]
    for (name, target) in [("page/link.txt", &*secret), ("page/up", folder.path())] {
        std::os::unix::fs::symlink(target, folder.path().join(name)).unwrap();
    }
    for path in [
        "/../secret.txt",
        "/art/../../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/..%5csecret.txt",
        "/game.wasm%00",
        &format!("/{}", secret.display()),
        "/.env",
        "/art",
        "/link.txt",
        "/up/secret.txt",
    ] {
        let (status, response) = get(host.address(), path);
        assert!(
            status == 404 && !response.contains("secret"),
            "{path}: {response}"
        );
    }
}

#[test]
fn a_page_that_is_no_page_or_holds_the_database_stops_the_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = site(folder.path());
    host.options.data = folder.path().join("page/data");
    assert_says(host.failure(), "page");
    host.options = headstring_server::Options::new(folder.path().join("data"));
    host.options.page = Some(folder.path().join("page/art"));
    assert_says(host.failure(), "index.html");
}

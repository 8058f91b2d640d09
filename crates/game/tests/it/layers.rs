//! The source keeps to its layers.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// From the ground up. A layer imports only from itself and from those before it.
const LAYERS: [&str; 10] = [
    "platform", "base", "table", "session", "players", "view", "features", "plugins", "testing",
    "launch",
];

type Module = Vec<String>;

/// Each module's code, without its comments.
fn read_sources(folder: &Path, module: Module, sources: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [&module[..], &[name.into()]].concat();
        if path.is_dir() {
            read_sources(&path, child, sources);
        } else if path.extension().unwrap() == "rs" && !["lib", "main"].contains(&name) {
            let text = fs::read_to_string(&path).unwrap();
            let code: Vec<_> = text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect();
            sources.insert(
                if name == "mod" { module.clone() } else { child },
                code.join("\n"),
            );
        }
    }
}

/// Unfolds the path or the `use` tree that `code` begins with, and returns the code after it.
fn unfold<'a>(mut code: &'a str, mut path: Module, paths: &mut Vec<Module>) -> &'a str {
    code = code.trim_start();
    if let Some(mut list) = code.strip_prefix('{') {
        loop {
            list = list.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            match list.strip_prefix('}') {
                Some(rest) => return rest,
                None => list = unfold(list, path.clone(), paths),
            }
        }
    }
    let (name, rest) = code.split_at(
        code.find(|c: char| !c.is_alphanumeric() && !"_*".contains(c))
            .unwrap(),
    );
    match name {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        _ => path.push(name.into()),
    }
    match rest.strip_prefix("::") {
        Some(rest) => unfold(rest, path, paths),
        None => {
            paths.push(path);
            rest
        }
    }
}

/// Every path into this crate that a module's code names, in an import or anywhere else.
fn paths_in(module: &Module, code: &str) -> Vec<Module> {
    let mut paths = vec![];
    for (at, _) in code
        .match_indices("crate::")
        .chain(code.match_indices("super::"))
    {
        if !code[..at].ends_with("::") {
            unfold(&code[at..], module.clone(), &mut paths);
        }
    }
    paths
}

fn faults(sources: &BTreeMap<Module, String>) -> Vec<String> {
    let layer = |module: &Module| LAYERS.iter().position(|layer| *layer == module[0]);
    let (mut faults, mut edges) = (vec![], BTreeSet::new());
    for (module, code) in sources {
        for path in paths_in(module, code) {
            let mut fault = |why: &str| {
                faults.push(format!(
                    "{} imports {}, {why}",
                    module.join("::"),
                    path.join("::")
                ))
            };
            let shared = module.iter().zip(&path).take_while(|(a, b)| a == b).count();
            match (layer(module), layer(&path)) {
                (None, _) => fault("but is in no layer"),
                (_, None) => fault("not by its own path"),
                (own, other) if own < other => fault("from a later layer"),
                _ if module[0] == "features" && shared == 1 => fault("from another feature"),
                _ if shared < module.len().min(path.len()) => {
                    edges.insert((module[..=shared].to_vec(), path[..=shared].to_vec()));
                }
                _ => {}
            }
        }
    }
    // Peel off the modules that import nothing, and those that nothing imports. Only circles remain.
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.0 == *to) && before.iter().any(|edge| edge.1 == *from)
        });
        if edges == before {
            break;
        }
    }
    faults.extend(
        edges.iter().map(|(from, to)| {
            format!("{} imports {}, in a circle", from.join("::"), to.join("::"))
        }),
    );
    faults
}

#[test]
fn no_import_goes_against_the_layers_or_round_in_a_circle() {
    let mut sources = BTreeMap::new();
    read_sources(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        vec![],
        &mut sources,
    );
    assert!(sources.len() > 80);
    assert_eq!(faults(&sources), [""; 0]);
}

#[test]
fn each_kind_of_bad_import_is_found() {
    for (files, why) in [
        (
            &[(
                "table/rail",
                "use crate::{base::a::B, session::{state::Session}};",
            )][..],
            "later layer",
        ),
        (
            &[("base/a", "fn f() { super::super::view::g() }")],
            "later layer",
        ),
        (&[("view/hud", "use crate::Session;")], "own path"),
        (
            &[("features/coach/a", "use crate::features::replay::b::C;")],
            "another feature",
        ),
        (
            &[
                ("view/hud/a", "use crate::view::camera::B;"),
                ("view/camera", "use super::hud::a::C;"),
            ],
            "circle",
        ),
    ] {
        let source = |(path, code): &(&str, &str)| {
            (
                path.split('/').map(String::from).collect(),
                code.to_string(),
            )
        };
        let found = faults(&files.iter().map(source).collect());
        assert!(
            !found.is_empty() && found.iter().all(|fault| fault.contains(why)),
            "{found:?}"
        );
    }
}

//! The part of `scripts/web` that comes after the compiler.

mod compress;
mod fonts;
#[path = "../unpacker/src/join.rs"]
mod join;
mod order;
mod program;
mod site;
mod split;

use std::{env, path::Path};

use anyhow::{Result, bail};

use compress::Effort;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["bind", program, folder] => site::bind(Path::new(program), Path::new(folder)),
        ["pack", profile, bound, modules, page, assets, site] => {
            let effort = match profile {
                "web-quick" => Effort::Quick,
                _ => Effort::Smallest,
            };
            let [bound, modules, page, assets, site] =
                [bound, modules, page, assets, site].map(Path::new);
            site::pack(effort, bound, modules, page, assets, site)
        }
        _ => bail!("run scripts/web, which runs this"),
    }
}

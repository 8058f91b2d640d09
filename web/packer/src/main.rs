//! The part of `scripts/web` that comes after the compiler.

mod fonts;
mod site;

use std::{env, path::Path};

use anyhow::{Result, anyhow, bail};
use libdeflater::CompressionLvl;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["bind", program, folder] => site::bind(Path::new(program), Path::new(folder)),
        ["pack", level, bound, page, assets, site] => {
            let level = CompressionLvl::new(level.parse()?)
                .map_err(|_| anyhow!("the level must be 0 to 12"))?;
            let [bound, page, assets, site] = [bound, page, assets, site].map(Path::new);
            site::pack(level, bound, page, assets, site)
        }
        _ => bail!("run scripts/web, which runs this"),
    }
}

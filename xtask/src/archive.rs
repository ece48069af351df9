//! `cargo xtask package`: the program, with its data inside, and what a desktop needs to show it.

use crate::licences;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use xshell::{Shell, cmd};

pub fn write(sh: &Shell) -> anyhow::Result<()> {
    let target = crate::enter_checkout(sh)?;
    cmd!(sh, "cargo build --locked --release --package executor --bin quarrel").run()?;
    let name = format!("quarrel-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let staging = sh.create_temp_dir()?;
    let folder = sh.create_dir(staging.path().join(&name))?;
    sh.copy_file(target.join(format!("release/quarrel{EXE_SUFFIX}")), &folder)?;
    sh.copy_file("data/textures/ui/icon.png", folder.join("quarrel.png"))?;
    for file in ["LICENSE", "xtask/archive/quarrel.desktop", "xtask/archive/README.txt"] {
        sh.copy_file(file, &folder)?;
    }
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    sh.write_file(folder.join("LICENCES.txt"), licences::of(sh, "executor", &host)?)?;

    let (archive, staging) =
        (sh.create_dir("dist")?.join(format!("{name}.tar.gz")), staging.path());
    cmd!(sh, "tar -czf {archive} -C {staging} {name}").run()?;
    println!("{}", archive.display());
    Ok(())
}

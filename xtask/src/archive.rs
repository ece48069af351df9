//! `cargo xtask package`: the program, with its data inside, and what a desktop needs to show it.

use crate::licences;
use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    path::Path,
};
use xshell::{Shell, cmd};

/// A new Windows lacks Microsoft's C library, so the program takes it along.
const WHOLE: &str =
    r#"target.'cfg(target_env = "msvc")'.rustflags=["-Ctarget-feature=+crt-static"]"#;

pub fn write(sh: &Shell) -> anyhow::Result<()> {
    let target = crate::enter_checkout(sh)?;
    cmd!(sh, "cargo build --locked --release --config {WHOLE} --package executor --bin quarrel")
        .run()?;
    let name = format!("quarrel-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let staging = sh.create_temp_dir()?;
    let folder = sh.create_dir(staging.path().join(&name))?;
    sh.copy_file(target.join(format!("release/quarrel{EXE_SUFFIX}")), &folder)?;
    sh.copy_file("data/textures/ui/icon.png", folder.join("quarrel.png"))?;
    let entry = cfg!(target_os = "linux").then_some("xtask/archive/quarrel.desktop");
    for file in ["LICENSE", "xtask/archive/README.txt"].into_iter().chain(entry) {
        sh.copy_file(file, &folder)?;
    }
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    sh.write_file(folder.join("LICENCES.txt"), licences::of(sh, "executor", &host)?)?;

    // Git's tar may come first on the path. It makes no zip, and takes "C:" for another machine.
    let (tar, kind) = match cfg!(windows) {
        true => (Path::new(&sh.var("SystemRoot")?).join(r"System32\tar.exe"), "zip"),
        false => ("tar".into(), "tar.gz"),
    };
    let (archive, staging) =
        (sh.create_dir("dist")?.join(format!("{name}.{kind}")), staging.path());
    cmd!(sh, "{tar} -a -cf {archive} -C {staging} {name}").run()?;
    println!("{}", archive.display());
    Ok(())
}

//! Names the folder that `./package` has the program carry, and makes a release build notice files
//! that were added to it or to `web/`. Debug builds read both from disk.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var("OUT_DIR").expect("Cargo sets it");
    println!("cargo::rerun-if-env-changed=NINEFOLD_PACKAGE");
    let package = env::var("NINEFOLD_PACKAGE").ok();
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        for folder in package.as_deref().into_iter().chain(["../../web"]) {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
    let folder = package.unwrap_or_else(|| format!("{out}/no-package"));
    let item =
        format!("#[derive(Embed)] #[folder = {folder:?}] #[allow_missing = true] struct Package;");
    fs::write(Path::new(&out).join("package.rs"), item)
}

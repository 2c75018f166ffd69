//! Makes a release build notice files that were added to `locales/`. Debug builds read them from disk.

fn main() {
    let embeds = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if embeds { "../../locales" } else { "build.rs" });
}

//! Laws of the parsers, which must hold for any bytes. `fuzz/run` searches for input that breaks one.

#![cfg_attr(fuzzing, no_main)]

mod foreign;
mod text;
mod ugi;

/// Panics if these bytes break it.
type Law = fn(&[u8]);

const TARGETS: [(&str, Law); 5] = [
    ("record", text::record),
    ("position", text::position),
    ("rules", text::rules),
    ("foreign", foreign::games),
    ("ugi", ugi::commands),
];

fn chosen() -> Law {
    let name = std::env::var("FUZZ_TARGET").unwrap_or_default();
    TARGETS.into_iter().find(|it| it.0 == name).expect("FUZZ_TARGET names a target").1
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| chosen()(bytes));

/// Tries the files that are named, without the fuzzer.
#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    std::env::args().skip(1).try_for_each(|path| std::fs::read(path).map(|it| chosen()(&it)))
}

/// A seed is a line, in which `\n` stands for a line break.
#[test]
fn the_seeds_keep_the_laws() {
    for (name, law) in TARGETS {
        let path = format!("{}/seeds/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let seeds = std::fs::read_to_string(path).unwrap();
        assert!(!seeds.is_empty());
        seeds.lines().for_each(|seed| law(seed.replace("\\n", "\n").as_bytes()));
    }
}

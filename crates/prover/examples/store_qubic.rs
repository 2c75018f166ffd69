//! Checks a certificate of Qubic, and writes the file of quiet moves that the engine embeds.
//!
//! `cargo run --release -p ninefold-prover --example store_qubic -- CERTIFICATE FILE`

use std::error::Error;
use std::fs::{self, File};
use std::io::BufReader;

use ninefold_engine::proving::qubic::strategy_file;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, certificate, file] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give the certificate and the file to write".into());
    };
    let moves = ninefold_prover::quiet_moves(&mut BufReader::new(File::open(certificate)?))?;
    Ok(fs::write(file, strategy_file(&moves))?)
}

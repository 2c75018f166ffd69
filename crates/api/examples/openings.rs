//! Writes the opening book:
//!
//!     cargo run --release -p ninefold-api --example openings -- NODES FILE

use ninefold_api::openings::write_book;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, nodes, file] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give the nodes for each position, and the file to write".into());
    };
    let text = write_book(nodes.parse()?, &|rules, first| eprintln!("{rules} {first}"))?;
    Ok(std::fs::write(file, text)?)
}

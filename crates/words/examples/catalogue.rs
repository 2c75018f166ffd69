//! Writes a language's catalogue to `FOLDER/TAG.json`, as a server sends it.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use ninefold_words::Language;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = env::args().skip(1).collect();
    let [tag, folder] = args.as_slice() else { return Err("usage: catalogue TAG FOLDER".into()) };
    let language = Language::from_tag(tag).ok_or(format!("`{tag}` is no known language"))?;
    fs::create_dir_all(folder)?;
    Ok(fs::write(Path::new(folder).join(format!("{tag}.json")), language.for_page())?)
}

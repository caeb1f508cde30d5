//! Embeds every folder of `locales/`, and turns the English messages into Rust items.

mod items;
mod signature;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let locales = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../../locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed={}", locales.display());

    fs::write(out.join("languages.rs"), languages(&locales)?)?;

    let mut messages = Vec::new();
    for (file, path) in catalogues(&locales.join("en"))? {
        let signatures = signature::of_catalogue(&fs::read_to_string(&path)?);
        messages.push((file, signatures.map_err(|error| format!("{}: {error}", path.display()))?));
    }
    fs::write(out.join("messages.rs"), items::modules(&messages))?;
    fs::write(out.join("signatures.rs"), items::signatures(&messages))?;
    Ok(())
}

/// An array of `Language`s, in the order of their tags.
fn languages(locales: &Path) -> Result<String> {
    let mut code = String::new();
    for (tag, folder) in entries(locales, Path::is_dir)? {
        let files = catalogues(&folder)?.into_iter().map(|(file, path)| format!("({file:?}, include_str!({path:?})),"));
        code += &format!("Language {{ tag: {tag:?}, files: &[{}] }},\n", files.collect::<String>());
    }
    Ok(format!("[{code}]"))
}

fn catalogues(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    entries(folder, |path| path.extension().is_some_and(|extension| extension == "ftl"))
}

/// Each with its name, which has no extension. Sorted, so that every build is the same.
fn entries(folder: &Path, is_wanted: fn(&Path) -> bool) -> io::Result<Vec<(String, PathBuf)>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| is_wanted(path));
    paths.sort();
    Ok(paths.into_iter().map(|path| (path.file_stem().unwrap_or_default().to_string_lossy().into(), path)).collect())
}

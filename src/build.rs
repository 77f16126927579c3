//! Joins each language's messages into one file, and tells the linker what Windows and macOS need.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    join_messages()?;
    match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => add_windows_resources(),
        // cpal names two recording functions that came with macOS 14.2. The game never calls them,
        // and linked weakly they do not keep it from starting on an older system.
        Ok("macos") => println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio"),
        _ => {}
    }
    Ok(())
}

fn join_messages() -> io::Result<()> {
    const LOCALES: &str = "assets/locales";
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for folder in sorted_entries(Path::new(LOCALES))? {
        let Some(code) = folder.file_name().filter(|_| folder.is_dir()) else { continue };
        let mut messages = String::new();
        for file in sorted_entries(&folder)? {
            if file.extension().is_some_and(|extension| extension == "ftl") {
                messages += fs::read_to_string(file)?.trim_start_matches('\u{feff}');
                messages += "\n";
            }
        }
        fs::write(out.join(code).with_extension("ftl"), messages)?;
    }
    Ok(())
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn add_windows_resources() {
    const ICON: &str = "assets/icon/seabattle.ico";
    println!("cargo::rerun-if-changed={ICON}");
    let compiled = winresource::WindowsResource::new().set_icon(ICON).set("FileDescription", "Sea Battle").compile();
    // A type check from another system has no resource compiler, and needs none.
    if let Err(error) = compiled {
        println!("cargo::warning=the program gets no icon: {error}");
    }
}

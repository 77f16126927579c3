//! What the Windows and macOS programs need from the linker.

const ICON: &str = "assets/icon/seabattle.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => add_icon_and_name(),
        // cpal names two recording functions that came with macOS 14.2. The game never calls them,
        // and linked weakly they do not keep it from starting on an older system.
        Ok("macos") => println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio"),
        _ => {}
    }
}

fn add_icon_and_name() {
    let compiled = winresource::WindowsResource::new().set_icon(ICON).set("FileDescription", "Sea Battle").compile();
    // A type check from another system has no resource compiler, and needs none.
    if let Err(error) = compiled {
        println!("cargo::warning=the program gets no icon: {error}");
    }
}

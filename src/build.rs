//! Gives the Windows program its icon and its name in the file's properties.

fn main() {
    const ICON: &str = "assets/icon/seabattle.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("windows") {
        let compiled =
            winresource::WindowsResource::new().set_icon(ICON).set("FileDescription", "Sea Battle").compile();
        // A type check from another system has no resource compiler, and needs none.
        if let Err(error) = compiled {
            println!("cargo::warning=the program gets no icon: {error}");
        }
    }
}

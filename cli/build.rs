//! Links [`sqlite.c`](sqlite.c) into the `parlour` binary, and into nothing that uses this crate as a library.

fn main() {
    println!("cargo::rerun-if-changed=cli/sqlite.c");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        for object in cc::Build::new().file("cli/sqlite.c").compile_intermediates() {
            println!("cargo::rustc-link-arg-bins={}", object.display());
        }
        println!("cargo::rustc-link-arg-bins=-Wl,--wrap=fsync");
    }
}

//! Builds the programs that tests run besides the server.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use super::Value;

/// The root of the repository.
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Runs a compiler that must succeed, however long it takes, and gives its standard output.
pub fn build(command: &mut Command) -> String {
    let output = command.current_dir(ROOT).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(output.status.success(), "{command:?} failed:\n{out}{errors}");
    out
}

/// With `--workspace`, as the tests were built, so that Cargo has only the example left to compile.
pub fn rust_example(name: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    // Build scripts watch what Cargo tells a test about its package, and would run again.
    let is_about_the_package =
        |name: &str| ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"].iter().any(|it| name.starts_with(it));
    for (variable, _) in std::env::vars().filter(|(name, _)| is_about_the_package(name)) {
        cargo.env_remove(variable);
    }
    let messages = build(cargo.args(["build", "--workspace", "--message-format", "json", "--example", name]));
    let mut messages = messages.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    messages.find_map(|message| message["executable"].as_str().map(PathBuf::from)).unwrap()
}

/// Compiles a C file under `tests/server/` into `dir`, as a library to preload into a server.
pub fn shared_library(source: &str, dir: &Path) -> PathBuf {
    let (source, library) = (format!("tests/server/{source}"), dir.join("preloaded.so"));
    build(
        Command::new("cc")
            .args(["-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", &source, "-ldl", "-o"])
            .arg(&library),
    );
    library
}

//! Parlour's web app, built by `build.rs` and embedded, so that the binary needs no other file.

/// The app's files by relative path, such as `index.html`. Text files have `.br` and `.gz` siblings.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

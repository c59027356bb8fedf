//! What tests need from outside the repository. Without it a test says that it skips, but in CI it fails.

use std::path::{Path, PathBuf};

/// Passes `found` through, having dealt with its absence.
pub fn required<T>(what: &str, found: Option<T>) -> Option<T> {
    if found.is_none() {
        assert!(std::env::var_os("CI").is_none(), "CI must have {what}");
        eprintln!("skipped: this test needs {what}");
    }
    found
}

/// The path of a file of real-world data, which is kept beside the repository.
pub fn shared_data(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    required(&format!("../shared/data/{name}"), path.exists().then_some(path))
}

//! Builds the web app and lists its files for `lib.rs` to embed. All work happens in `OUT_DIR`, so the sources stay
//! untouched and may be read-only.

use std::{
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// What `npm run build` reads. Keep it in step with `include` in Cargo.toml.
const SOURCES: &[&str] = &[
    ".npmrc",
    "clicker",
    "compress.js",
    "connection/src",
    "index.html",
    "package-lock.json",
    "package.json",
    "public",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];

const NEEDS_NODE: &str =
    "Building Parlour's web app needs Node.js 20.19, 22.12 or newer, with npm (https://nodejs.org)";

fn main() {
    if let Err(error) = build() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn build() -> Outcome {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let app = out.join("app");
    check_node()?;
    for source in SOURCES.iter().map(Path::new).filter(|source| source.exists()) {
        println!("cargo::rerun-if-changed={}", source.display());
        copy_afresh(source, &app)?;
    }
    install_packages(&app)?;
    npm(&app, &["run", "build"])?;
    Ok(fs::write(out.join("files.rs"), listing(&app.join("dist"))?)?)
}

fn check_node() -> Outcome {
    let output = Command::new("node").arg("--version").output();
    let output = output.map_err(|_| format!("{NEEDS_NODE}, but there is no `node` on the PATH."))?;
    let version = String::from_utf8_lossy(&output.stdout);
    let mut numbers = version.trim_start_matches('v').split('.').map(|number| number.parse::<u32>().ok());
    match (numbers.next().flatten(), numbers.next().flatten()) {
        (Some(20), Some(19..)) | (Some(22), Some(12..)) | (Some(23..), _) => Ok(()),
        _ => Err(format!("{NEEDS_NODE}, but the one on the PATH is {}.", version.trim()).into()),
    }
}

/// Removes the old copy first, so that a deleted source is not built.
fn copy_afresh(source: &Path, app: &Path) -> Outcome {
    if app.join(source).is_dir() {
        fs::remove_dir_all(app.join(source))?;
    }
    for file in files_under(source)? {
        let copy = app.join(&file);
        fs::create_dir_all(copy.parent().unwrap_or(app))?;
        // `fs::copy` would carry a read-only mode over, and fail the next time.
        fs::write(copy, fs::read(file)?)?;
    }
    Ok(())
}

/// Installs only when the lock file differs from the one of the last complete install.
fn install_packages(app: &Path) -> Outcome {
    let wanted = fs::read(app.join("package-lock.json"))?;
    let installed = app.join("node_modules/.installed-lock");
    if !fs::read(&installed).is_ok_and(|lock| lock == wanted) {
        npm(app, &["ci", "--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"])?;
        fs::write(installed, wanted)?;
    }
    Ok(())
}

fn npm(app: &Path, arguments: &[&str]) -> Outcome {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let output = Command::new(program).args(arguments).current_dir(app).env("NODE_ENV", "production").output();
    let output = output.map_err(|_| format!("{NEEDS_NODE}, but there is no `npm` on the PATH."))?;
    if output.status.success() {
        return Ok(());
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    Err(format!("`npm {}` failed in {}:\n{complaint}", arguments.join(" "), app.display()).into())
}

/// The Rust expression of `FILES`.
fn listing(dist: &Path) -> Outcome<String> {
    let mut entries = String::new();
    for file in files_under(dist)? {
        let name = file.strip_prefix(dist)?.to_string_lossy().replace('\\', "/");
        writeln!(entries, "({name:?}, include_bytes!({:?})),", file.to_string_lossy())?;
    }
    Ok(format!("&[\n{entries}]"))
}

/// Sorted, so that a build is reproducible.
fn files_under(path: &Path) -> Outcome<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        files.extend(files_under(&entry?.path())?);
    }
    files.sort();
    Ok(files)
}

//! `parlour game new`: writes the template, named after its folder.

use std::{fs, path::Path};

use anyhow::{Context, ensure};
use parlour_script::TEMPLATE;

use crate::{Program, local::say};

const KIND_CHARS: usize = 32;

pub fn run(dir: &Path, program: &Program) -> anyhow::Result<()> {
    let shown = dir.display();
    let files = TEMPLATE.iter().map(|(path, contents)| (dir.join(path), contents));
    ensure!(!dir.join("rules.js").exists(), "{shown} has a game already, so nothing was written. Give a new folder.");
    if let Some((taken, _)) = files.clone().find(|(path, _)| path.exists()) {
        anyhow::bail!("{} is there already, so nothing was written. Give a new folder.", taken.display());
    }
    ensure!(!dir.is_file(), "{shown} is a file. Give a new folder.");
    let (kind, title) = names(&std::path::absolute(dir)?.file_name().unwrap_or_default().to_string_lossy());
    let kind = if program.games.comes_with(&kind) { format!("my-{kind}") } else { kind };
    for (path, contents) in files {
        let text = str::from_utf8(contents)?.replace(r#"kind: "nim""#, &format!("kind: {kind:?}"));
        let text = text.replace(r#"title: "Nim""#, &format!("title: {title:?}"));
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        written.with_context(|| format!("Cannot write {}", path.display()))?;
    }
    say(format_args!(
        "Wrote a game of the kind {kind:?} in {shown}. Its rules are in rules.js, and its page in page/index.html."
    ))?;
    say(format_args!("Play it while you change it:  {} game dev {}", program.name, quoted(dir)))
}

/// The path, quoted for a shell if it needs to be.
pub fn quoted(dir: &Path) -> String {
    let path = dir.to_string_lossy();
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    if is_plain { path.into() } else { format!("'{}'", path.replace('\'', r"'\''")) }
}

/// A `kind` and a `title` from a folder's name.
fn names(folder: &str) -> (String, String) {
    let words = folder.to_lowercase();
    let words: Vec<_> = words.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let kind = words.join("-");
    let kind: String = kind.trim_start_matches(|c: char| !c.is_ascii_lowercase()).chars().take(KIND_CHARS).collect();
    let kind = if kind.is_empty() { "my-game".to_owned() } else { kind };
    let title = kind[..1].to_uppercase() + &kind[1..].replace('-', " ");
    (kind, title)
}

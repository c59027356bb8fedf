//! A game's files.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use parlour_games::table::engine::Failure;
use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

const MOST_BYTES: u64 = 32 << 20;
const MOST_FILES: usize = 2_000;
pub(crate) const RULES: &str = "rules.js";
pub(crate) const PACKAGES: &str = "node_modules";

/// Each file's path, length and time.
pub type Stamp = Vec<(PathBuf, u64, Option<SystemTime>)>;

/// By path, with `/` between its parts.
#[derive(Clone, Default)]
pub struct Folder(pub BTreeMap<String, Arc<[u8]>>);

fn entries(root: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    let is_the_games = |entry: &DirEntry| {
        entry.depth() == 0 || entry.file_name() != PACKAGES && !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    WalkDir::new(root)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_the_games)
        .filter(|it| !it.as_ref().is_ok_and(|it| it.depth() == 0 || it.file_type().is_dir()))
}

fn check_size(files: usize, bytes: u64) -> Result<(), Failure> {
    if files > MOST_FILES || bytes > MOST_BYTES {
        return Err(Failure::new("A game's folder may hold at most 32 MiB, in 2,000 files."));
    }
    Ok(())
}

impl Folder {
    /// Fails unless `root` is a game's folder.
    pub fn find(root: &Path) -> Result<(), Failure> {
        Err(Failure::new(match root {
            _ if root.join(RULES).is_file() => return Ok(()),
            _ if root.is_file() => format!("{root:?} is a file. Give the game's folder, which has {RULES} in it."),
            _ if !root.exists() => format!("There is no folder {root:?}. From inside a game's folder, give \".\"."),
            _ => format!("There is no {RULES} in {root:?}. A game is a folder that has one."),
        }))
    }

    /// All but hidden files and `node_modules`.
    pub(crate) fn read(root: &Path) -> Result<Self, Failure> {
        let cannot =
            |path: &Path, why: &dyn std::fmt::Display| Failure::new(format!("Cannot read {}: {why}.", path.display()));
        Self::find(root)?;
        let (mut folder, mut bytes) = (Self::default(), 0);
        for entry in entries(root) {
            let entry = entry.map_err(|why| cannot(root, &why))?;
            let name = entry.path().strip_prefix(root).ok().and_then(Path::to_str);
            let name = name.ok_or_else(|| cannot(entry.path(), &"its name is not UTF-8"))?;
            // A link would publish whatever it points to.
            if !entry.file_type().is_file() {
                return Err(cannot(entry.path(), &"it is a link or a device. Put a copy in its place"));
            }
            bytes += entry.metadata().map_err(|why| cannot(entry.path(), &why))?.len();
            check_size(folder.0.len() + 1, bytes)?;
            folder.0.insert(name.to_owned(), fs::read(entry.path()).map_err(|why| cannot(entry.path(), &why))?.into());
        }
        Ok(folder)
    }

    /// One for each folder at the top of `files`, by its name.
    pub fn each_in(files: crate::Files) -> Vec<(&'static str, Self)> {
        let mut folders = BTreeMap::<_, Self>::new();
        for ((game, path), contents) in
            files.iter().filter_map(|(path, contents)| Some((path.split_once('/')?, contents)))
        {
            folders.entry(game).or_default().0.insert(path.to_owned(), (*contents).into());
        }
        folders.into_iter().filter(|(_, folder)| folder.0.contains_key(RULES)).collect()
    }

    /// Differs after any file in the folder at `root` is saved, and costs no reading of them.
    pub fn stamp(root: &Path) -> Stamp {
        let stamp =
            |entry: DirEntry| entry.metadata().ok().map(|file| (entry.into_path(), file.len(), file.modified().ok()));
        entries(root).take(MOST_FILES + 1).filter_map(|entry| stamp(entry.ok()?)).collect()
    }

    pub(crate) fn check_size(&self) -> Result<(), Failure> {
        check_size(self.0.len(), self.0.values().map(|contents| contents.len() as u64).sum())
    }

    /// The SHA-256 of each file, by path.
    pub fn hashes(&self) -> BTreeMap<String, String> {
        self.0.iter().map(|(path, contents)| (path.clone(), hex::encode(Sha256::digest(contents)))).collect()
    }

    /// The same for the same files.
    pub fn version(&self) -> String {
        hex::encode(&Sha256::digest(serde_json::to_vec(&self.hashes()).unwrap_or_default())[..6])
    }
}

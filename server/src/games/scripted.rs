//! A game in JavaScript, as one node has it in memory: its newest version, and the older ones that rounds still use.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use parlour_games::table::engine::{Rulebook, Source};
use parlour_protocol::table::{AnyKind, Kind};
use parlour_script::Script;

use super::{
    Journal,
    pace::Pace,
    version::{Errors, Version},
};

pub(crate) struct Scripted {
    pub name: &'static str,
    pub pace: Pace,
    pub errors: Arc<Errors>,
    journal: Option<Arc<Journal>>,
    versions: Mutex<Versions>,
}

#[derive(Default)]
struct Versions {
    newest: String,
    is_offered: bool,
    /// Each with whether it has been used since the last sweep.
    loaded: HashMap<String, (Arc<Version>, bool)>,
}

impl Scripted {
    pub(super) fn new(name: &'static str, journal: Option<Arc<Journal>>) -> Self {
        // A call that was cut short and made again would be in the journal twice.
        let pace = Pace::new(journal.is_none());
        Self { name, pace, errors: Arc::default(), journal, versions: Mutex::default() }
    }

    /// The newest unless one is named, if it is loaded.
    pub fn rulebook(&self, version: Option<&str>) -> Option<Arc<dyn Rulebook>> {
        let Versions { newest, loaded, .. } = &mut *self.versions.lock();
        let (version, is_used) = loaded.get_mut(version.unwrap_or(newest))?;
        *is_used = true;
        Some(Arc::clone(version) as _)
    }

    /// Whether a version is loaded. Asking keeps it so past the next sweep.
    pub fn has(&self, version: &str) -> bool {
        self.rulebook(Some(version)).is_some()
    }

    pub fn keep(&self, script: Script) -> Arc<dyn Rulebook> {
        let name = script.about().listed.version.clone();
        let version = Version { script, errors: Arc::clone(&self.errors), journal: self.journal.clone() };
        Arc::clone(&self.versions.lock().loaded.entry(name).or_insert((Arc::new(version), true)).0) as _
    }

    /// The version must be loaded.
    pub fn set_newest(&self, version: String, is_offered: bool) {
        let mut versions = self.versions.lock();
        (versions.newest, versions.is_offered) = (version, is_offered);
    }

    pub(super) fn is_offered(&self) -> bool {
        self.versions.lock().is_offered
    }

    /// Drops the older versions that have not been used since the last time.
    pub fn sweep(&self) {
        let Versions { newest, loaded, .. } = &mut *self.versions.lock();
        loaded.retain(|name, (_, is_used)| std::mem::take(is_used) || name == newest);
    }
}

/// Where a table of a game in JavaScript finds its rules.
#[derive(Default)]
pub(super) struct FromScript(Option<Arc<Scripted>>);

impl From<&Arc<Scripted>> for FromScript {
    fn from(scripted: &Arc<Scripted>) -> Self {
        Self(Some(Arc::clone(scripted)))
    }
}

impl Kind for FromScript {
    const KIND: &'static str = AnyKind::KIND;
}

impl Source for FromScript {
    fn rulebook(&self, version: Option<&str>) -> Option<Arc<dyn Rulebook>> {
        self.0.as_ref()?.rulebook(version)
    }
}

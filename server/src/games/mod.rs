//! The games that this server hosts. Here their types are erased, so that nothing else in the server names a game.

mod fault;
mod journal;
mod kind;
mod pace;
mod rules;
mod scripted;
mod version;

use std::{
    collections::BTreeMap,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::Arc,
};

pub(crate) use fault::Fault;
pub(crate) use journal::Journal;
pub(crate) use kind::Kind;
use parking_lot::RwLock;
use parlour_games::{Board, Game, Shelf};
use parlour_protocol::{Refusal, Wire, code, library::TableGame, schema, table::Table};
pub(crate) use rules::{Chronicler, Effects, Reach, Rules};
pub(crate) use scripted::Scripted;
use serde_json::Value;

/// A set of games. Fill it with [`Shelf::add`]; a game added twice replaces the first.
#[derive(Clone, Default)]
pub struct Games {
    built_in: Vec<Arc<Kind>>,
    /// Those in JavaScript, which the [library](crate::library) loads from the database.
    scripted: Arc<RwLock<BTreeMap<&'static str, Arc<Kind>>>>,
    pub(crate) has_shipped: bool,
    pub(crate) journal: Option<Arc<Journal>>,
}

// As it was released. What it shares is only ever changed by one insertion, so no panic can leave that half done.
impl UnwindSafe for Games {}
impl RefUnwindSafe for Games {}

impl Shelf for Games {
    fn add<G: Game>(&mut self) {
        if G::shelve_successor(self) {
            return;
        }
        self.built_in.retain(|kind| kind.name != G::Wire::KIND);
        self.built_in.push(Arc::new(Kind::built_in::<G>()));
    }
}

impl Games {
    /// Adds the games in JavaScript that come with Parlour. A server stores them in its database when it starts.
    pub fn add_shipped(&mut self) {
        self.has_shipped = true;
    }

    /// Whether the program has a game of this name, which a new one had better not take.
    #[doc(hidden)]
    pub fn comes_with(&self, name: &str) -> bool {
        let is_shipped = || parlour_script::SHIPPED.iter().any(|(path, _)| path.split('/').next() == Some(name));
        self.check_name(name).is_err() || self.has_shipped && is_shipped()
    }

    /// The same program's games, with nothing of any database's.
    pub(crate) fn afresh(&self) -> Self {
        Self { scripted: Arc::default(), ..self.clone() }
    }

    pub(crate) fn built_in(&self) -> impl Iterator<Item = &Arc<Kind>> {
        self.built_in.iter()
    }

    pub(crate) fn all(&self) -> Vec<Arc<Kind>> {
        self.built_in().chain(self.scripted.read().values()).cloned().collect()
    }

    /// Even one that has been removed, since its rooms play on.
    pub(crate) fn named(&self, name: &str) -> Result<Arc<Kind>, Refusal> {
        let built_in = self.built_in().find(|kind| kind.name == name).cloned();
        built_in.or_else(|| self.scripted.read().get(name).cloned()).ok_or_else(|| self.no_such_game())
    }

    /// One that takes new rooms.
    pub(crate) fn offered(&self, name: &str) -> Result<Arc<Kind>, Refusal> {
        Some(self.named(name)?).filter(|kind| kind.is_offered()).ok_or_else(|| self.no_such_game())
    }

    fn no_such_game(&self) -> Refusal {
        let names: Vec<_> = self.all().iter().filter(|kind| kind.is_offered()).map(|kind| kind.name).collect();
        Refusal::new(code::NO_SUCH_GAME, format!("There is no such game. This server has {}.", names.join(", ")))
    }

    /// Refuses a name that a game in JavaScript cannot have.
    pub(crate) fn check_name(&self, name: &str) -> Result<(), Refusal> {
        if name == <Table>::KIND || self.built_in().any(|kind| kind.name == name) {
            return Err(Refusal::bad_request(format!(
                "The `kind` {name:?} belongs to a built-in game. Choose another."
            )));
        }
        Ok(())
    }

    /// The game in JavaScript of this name. It is made, with no rules yet, if there is none.
    pub(crate) fn scripted(&self, name: &str) -> (Arc<Kind>, Arc<Scripted>) {
        let mut all = self.scripted.write();
        if let Some(kind) = all.get(name)
            && let Some(scripted) = kind.scripted()
        {
            return (Arc::clone(kind), Arc::clone(scripted));
        }
        // Every commit carries its game's name, and only an administrator can add one.
        let scripted = Arc::new(Scripted::new(name.to_owned().leak(), self.journal.clone()));
        let kind = Arc::new(Kind::of_script(&scripted));
        all.insert(kind.name, Arc::clone(&kind));
        (kind, scripted)
    }

    /// A game that has ratings.
    pub(crate) fn rated(&self, name: &str) -> Result<Arc<Kind>, Refusal> {
        let not_rated = || Refusal::new(code::NO_SUCH_GAME, "This game has no ratings.");
        Some(self.named(name)?).filter(|kind| kind.is_rated).ok_or_else(not_rated)
    }

    /// The games at which a new table can be opened.
    pub(crate) fn at_tables(&self) -> Vec<TableGame> {
        let newest = self.all().into_iter().filter(|kind| kind.is_offered()).filter_map(|kind| kind.rulebook());
        newest.map(|book| book.about().listed.clone()).collect()
    }

    /// The games with a board for the whole site.
    pub(crate) fn ranked(&self) -> impl Iterator<Item = &Arc<Kind>> {
        self.built_in().filter(|kind| matches!(kind.board, Board::Site { .. }))
    }

    pub(crate) fn schema(&self) -> Value {
        let any_table = (<Table>::KIND, schema::of_game::<Table>());
        schema::document([any_table].into_iter().chain(self.built_in().map(|kind| (kind.name, (kind.schema)()))))
    }
}

//! Generates the TypeScript types, one file per module of this crate, and fails when the stored ones have drifted.
//! A game's file goes in `games/`, and the rest in `wire/`. The `latest` of a module is `MODULE-latest`, which also
//! exports whatever of the module it does not replace.
//! `UPDATE=1 cargo test -p parlour-protocol --test typescript` writes them again.

use std::{any::type_name, collections::BTreeMap, collections::BTreeSet, fs, path::Path};

use parlour_games::Game;
use parlour_protocol::*;
use ts_rs::{Config, TS, TypeVisitor};

fn catalogue() -> Catalogue {
    let mut all = Catalogue::default();
    all.visit::<(request::ClientMessage, push::ServerMessage, fair::Fair, fair::Proof)>();
    all.visit::<(reply::Welcome, reply::Opened, reply::Acted<()>, reply::RoomList, reply::Pong, Refusal)>();
    all.visit::<(http::Room<()>, http::History<()>, http::BoardPage, http::Profile, http::Setting, http::NamedSetting)>();
    all.visit::<(http::Account, http::PasswordChange, http::AccountDeletion, http::AccountChange)>();
    all.visit::<(http::AccountChanged, http::RoomSummary, http::FoundRoom, http::FaultyRoom, http::Status, http::AdminAct)>();
    all.visit::<(request::HelloOptions, push::Update, push::YouPatch)>();
    all.visit::<membership::Page<()>>();
    all.visit::<(request::LaterMessage, talk::Talk, talk::WatchOptions, reach::RoomsOptions, reach::PromptedRooms)>();
    all.visit::<(reach::SentAlert, reach::SiteReach, reach::RoomReach, reach::RoomOptions, reach::PushSubscription)>();
    all.visit::<(reach::NewWebhook, reach::AddedWebhook, reach::Webhooks, reach::PushEndpoint, reach::OneAddress)>();
    all.visit::<(reach::Addresses, reach::AddressChanges, reach::Invitations, reach::InvitationsQueued)>();
    all.visit::<(reach::AccountAddress, reach::LinkCode, reach::PasswordReset)>();
    all.visit::<(reach::ResetAccount, reach::Confirmed, reach::HandedOver)>();

    all.visit::<(again::Again, feed::NewFeed, feed::Feed, feed::Competitions)>();

    all.visit::<(library::TableGames, library::OpenTables, library::FoundTable, library::StoredGame, library::Workbench)>();
    all.visit::<(arena::MatchOptions, arena::RatedProfile, arena::Arena, arena::RatedRounds)>();
    all.visit::<(arena::Bots, arena::NewBot, arena::BotToken)>();
    all.game::<table::Table>();
    all.visit::<table::Presence>();

    parlour_games::each_stock_game!(all.stock_game);
    // Released shapes that a `latest` has replaced.
    all.game::<predictor::Predictor>();
    all.game::<sweepstake::Sweepstake>();
    all.game::<tictactoe::TicTacToe>();

    all.visit::<(import::Options, import::Runners, import::Matches, import::Failure)>();
    all.visit::<(import::latest::Options, import::latest::Runners, import::latest::Matches)>();

    all
}

#[derive(Default)]
struct Catalogue {
    files: BTreeMap<String, File>,
    /// The types met while reading the current declaration, as (file, name).
    met: BTreeSet<(String, String)>,
}

#[derive(Default)]
struct File {
    imports: BTreeSet<(String, String)>,
    declarations: BTreeMap<String, String>,
    /// For a game, the interface that names its types.
    game: Option<String>,
}

impl Catalogue {
    fn stock_game<G: Game<Wire: Wire<Config: TS, Action: TS, Outcome: TS, View: TS, You: TS, Entry: TS>>>(&mut self) {
        self.game::<G::Wire>();
    }

    fn game<W: Wire<Config: TS, Action: TS, Outcome: TS, View: TS, You: TS, Entry: TS>>(&mut self) {
        self.met.clear();
        self.visit::<(W::Config, W::Action, W::Outcome, W::View, W::You, W::Entry)>();
        self.import_into(&file_of::<W>(), self.met.clone());
        let named = |name: fn(&Config) -> String| name(&config());
        let may_be_empty = serde_json::from_str::<W::Config>("{}").is_ok();
        let fields = [
            ("kind", format!("{:?}", W::KIND)),
            (
                "config",
                if may_be_empty { format!("Partial<{}>", named(W::Config::name)) } else { named(W::Config::name) },
            ),
            ("action", named(W::Action::name)),
            ("outcome", named(W::Outcome::name)),
            ("view", named(W::View::name)),
            ("you", named(W::You::name)),
            ("entry", named(W::Entry::name)),
        ];
        let fields = fields.map(|(field, shape)| format!("  {field}: {shape};\n")).concat();
        let name = type_name::<W>().split('<').next().unwrap().rsplit("::").next().unwrap();
        self.files.get_mut(&file_of::<W>()).unwrap().game = Some(format!("export interface {name} {{\n{fields}}}\n"));
    }

    fn import_into(&mut self, file: &str, types: BTreeSet<(String, String)>) {
        self.files.get_mut(file).unwrap().imports.extend(types.into_iter().filter(|(from, _)| from != file));
    }

    fn path(&self, file: &str) -> String {
        format!("{}/{file}", if self.files[file].game.is_some() { "games" } else { "wire" })
    }

    fn render(&self, name: &str) -> String {
        let file = &self.files[name];
        let shared = name.strip_suffix("-latest").map(|module| format!("export type * from \"./{module}.js\";\n"));
        let import =
            |(from, name): &(String, String)| format!("import type {{ {name} }} from \"../{}.js\";\n", self.path(from));
        let declarations: String =
            file.game.iter().chain(file.declarations.values()).map(|declaration| format!("\n{declaration}")).collect();
        // A generic type is reported to depend on whatever its first argument does.
        let words: BTreeSet<_> = declarations.split(|c: char| !c.is_alphanumeric()).collect();
        // An inlined released type may name one that this file replaces.
        let is_needed = |name: &String| words.contains(name.as_str()) && !file.declarations.contains_key(name);
        let imports = file.imports.iter().filter(|(_, name)| is_needed(name)).map(import);
        let text: String = imports.chain(shared).chain([declarations.clone()]).collect();
        let lines: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
        format!("// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.\n{lines}")
    }
}

fn config() -> Config {
    Config::new().with_large_int("number")
}

impl TypeVisitor for Catalogue {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let config = config();
        let (file, name) = (file_of::<T>(), T::ident(&config));
        self.met.insert((file.clone(), name.clone()));
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        if self.files.entry(file.clone()).or_default().declarations.insert(name, declaration).is_none() {
            let outer = std::mem::take(&mut self.met);
            T::visit_dependencies(self);
            let used = std::mem::replace(&mut self.met, outer);
            self.import_into(&file, used);
        }
    }
}

fn file_of<T: ?Sized>() -> String {
    let mut path = type_name::<T>().split("::").skip(1);
    match (path.next().unwrap(), path.next()) {
        ("ids" | "player" | "refusal" | "time" | "value", _) => "basics".to_owned(),
        (module, Some("latest")) => format!("{module}-latest"),
        (module, _) => module.to_owned(),
    }
}

#[test]
fn the_typescript_types_match_the_rust_types() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../client-web/connection/src");
    let (all, folders) = (catalogue(), ["games", "wire"].map(|folder| root.join(folder)));
    let fresh: BTreeMap<_, _> =
        all.files.keys().map(|name| (root.join(format!("{}.ts", all.path(name))), all.render(name))).collect();
    let list = || folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap()).map(|file| file.unwrap().path());
    if std::env::var_os("UPDATE").is_some() {
        list().for_each(|path| fs::remove_file(path).unwrap());
        fresh.iter().for_each(|(path, text)| fs::write(path, text).unwrap());
    }
    let stored: BTreeMap<_, _> = list().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect();
    let drifted: BTreeSet<_> =
        fresh.keys().chain(stored.keys()).filter(|path| fresh.get(*path) != stored.get(*path)).collect();
    assert!(drifted.is_empty(), "{drifted:?} drifted; run this test with UPDATE=1");
}

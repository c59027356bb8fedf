//! Generates the TypeScript types, one file per module of this crate, and fails when the stored ones have drifted.
//! `UPDATE=1 cargo test -p parlour-protocol --test typescript` writes them again.

use std::{any::type_name, collections::BTreeMap, collections::BTreeSet, fs, path::Path};

use parlour_protocol::*;
use ts_rs::{Config, TS, TypeVisitor};

fn catalogue() -> Catalogue {
    let mut all = Catalogue::default();
    all.visit::<(request::ClientMessage, push::ServerMessage, fair::Fair, fair::Proof)>();
    all.visit::<(reply::Welcome, reply::Opened, reply::Acted<()>, reply::RoomList, reply::Pong, Refusal)>();
    all.visit::<(http::Room<()>, http::History<()>, http::BoardPage, http::Profile, http::Setting, http::NamedSetting)>();
    all.visit::<(http::Account, http::PasswordChange, http::AccountDeletion, http::AccountChange)>();
    all.visit::<(http::AccountChanged, http::RoomSummary, http::Status, http::AdminAct)>();
    all.visit::<membership::Page<()>>();

    all.game::<clicker::Clicker>();

    all.game::<flipbet::FlipBet>();

    all.game::<predictor::Predictor>();

    all.game::<sweepstake::Sweepstake>();

    all.game::<tictactoe::TicTacToe>();

    all.visit::<(import::Options, import::Runners, import::Matches, import::Failure)>();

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
}

impl Catalogue {
    fn game<W: Wire<Config: TS, Action: TS, Outcome: TS, View: TS, You: TS, Entry: TS>>(&mut self) {
        self.visit::<(W::Config, W::Action, W::Outcome, W::View, W::You, W::Entry)>();
    }
}

impl TypeVisitor for Catalogue {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let config = Config::new().with_large_int("number");
        let (file, name) = (file_of::<T>(), T::ident(&config));
        self.met.insert((file.clone(), name.clone()));
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        if self.files.entry(file.clone()).or_default().declarations.insert(name, declaration).is_none() {
            let outer = std::mem::take(&mut self.met);
            T::visit_dependencies(self);
            let used = std::mem::replace(&mut self.met, outer);
            self.files.get_mut(&file).unwrap().imports.extend(used.into_iter().filter(|(from, _)| *from != file));
        }
    }
}

fn file_of<T: ?Sized>() -> String {
    match type_name::<T>().split("::").nth(1).unwrap() {
        "ids" | "player" | "refusal" | "time" | "value" => "basics".to_owned(),
        module => module.to_owned(),
    }
}

fn render(file: &File) -> String {
    let imports = file.imports.iter().map(|(from, name)| format!("import type {{ {name} }} from \"./{from}.js\";\n"));
    let declarations = file.declarations.values().map(|declaration| format!("\n{declaration}"));
    let text: String = imports.chain(declarations).collect();
    let lines: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    format!("// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.\n{lines}")
}

#[test]
fn the_typescript_types_match_the_rust_types() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../client-web/connection/src/wire");
    let fresh: BTreeMap<_, _> =
        catalogue().files.iter().map(|(name, file)| (format!("{name}.ts"), render(file))).collect();
    if std::env::var_os("UPDATE").is_some() {
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        fresh.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    }
    let stored: BTreeMap<_, _> = fs::read_dir(&folder)
        .unwrap()
        .map(Result::unwrap)
        .map(|file| (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap()))
        .collect();
    let drifted: BTreeSet<_> =
        fresh.keys().chain(stored.keys()).filter(|name| fresh.get(*name) != stored.get(*name)).collect();
    assert!(drifted.is_empty(), "{drifted:?} drifted; run this test with UPDATE=1");
}

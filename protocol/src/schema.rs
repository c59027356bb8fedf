//! The JSON Schema of every message, and of each game's shapes.

use schemars::{SchemaGenerator, generate::SchemaSettings};
use serde_json::{Value, json};

use crate::{
    Wire,
    arena::MatchOptions,
    push::{ServerMessage, Update, YouPatch},
    reach::{PromptedRooms, RoomsOptions, SentAlert},
    reply,
    request::{ClientMessage, HelloOptions, LaterMessage},
    talk::{Talk, WatchOptions},
};

/// One game's shapes, to stand at `#/$defs/{kind}` in the [`document`].
pub fn of_game<W: Wire>() -> Value {
    let path = format!("/$defs/{}/$defs", W::KIND);
    let mut generator = SchemaSettings::draft2020_12().with(|s| s.definitions_path = path.into()).into_generator();
    let properties = json!({
        "config": generator.subschema_for::<W::Config>(),
        "action": generator.subschema_for::<W::Action>(),
        "result": generator.subschema_for::<W::Outcome>(),
        "view": generator.subschema_for::<W::View>(),
        "you": generator.subschema_for::<W::You>(),
        "entry": generator.subschema_for::<W::Entry>(),
    });
    json!({ "type": "object", "properties": properties, "$defs": generator.take_definitions(true) })
}

/// The whole schema, given each game's kind and the result of [`of_game`]. Its root accepts any frame.
pub fn document<'a>(games: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let mut generator = SchemaGenerator::default();
    let frames = [
        generator.subschema_for::<ClientMessage>(),
        generator.subschema_for::<ServerMessage>(),
        generator.subschema_for::<Update>(),
        generator.subschema_for::<LaterMessage>(),
        generator.subschema_for::<Talk>(),
    ];
    generator.subschema_for::<(reply::Welcome, reply::Opened, reply::Acted<Value>, reply::RoomList, reply::Pong)>();
    generator
        .subschema_for::<(HelloOptions, WatchOptions, YouPatch, RoomsOptions, PromptedRooms, SentAlert, MatchOptions)>(
        );
    let mut definitions = generator.take_definitions(true);
    definitions.extend(games.into_iter().map(|(kind, schema)| (kind.to_owned(), schema)));
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Parlour protocol 1",
        "anyOf": frames,
        "$defs": definitions,
    })
}

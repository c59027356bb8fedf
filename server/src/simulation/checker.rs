//! Replays the stored log by itself, and compares with it everything that a client is told, at the moment it is told.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use parlour_games::Game;
use parlour_protocol::{PlayerId, RoomId, push::Standing, reach::SentAlert};

use super::{
    game::{Dice, Event, View},
    seams::SimulatedDatabase,
};

pub(super) struct Checker {
    pub database: Arc<SimulatedDatabase>,
    /// The row of `events` up to which the log has been read.
    read: i64,
    /// By `seq`: the room's state, and the event that led to it.
    rooms: BTreeMap<RoomId, Vec<(Dice, Option<Event>)>>,
    tokens: BTreeSet<u64>,
    pub scores: BTreeMap<PlayerId, i64>,
    /// The stored events' alerts by room and topic, each with the id under which it has been sent.
    alerts: BTreeMap<(RoomId, String), Option<String>>,
    /// Those that a room's webhook has yet to accept.
    pub owed: BTreeSet<(RoomId, String)>,
}

impl Checker {
    pub fn new(database: &Arc<SimulatedDatabase>, rooms: &[RoomId]) -> Self {
        let rooms = rooms.iter().map(|room| (*room, vec![(Dice::default(), None)])).collect();
        let (tokens, scores, alerts, owed) = Default::default();
        Self { database: Arc::clone(database), read: 0, rooms, tokens, scores, alerts, owed }
    }

    pub fn rows<T>(&self, sql: &str, after: i64, read: impl Fn(&rusqlite::Row) -> rusqlite::Result<T>) -> Vec<T> {
        let sqlite = self.database.sqlite.lock();
        let mut statement = sqlite.prepare_cached(sql).unwrap();
        statement.query_map([after], read).unwrap().map(Result::unwrap).collect()
    }

    /// Reads the events that have been stored since it last did.
    pub fn read_log(&mut self) {
        let sql = "SELECT events.id, rooms.id, seq, event FROM events CROSS JOIN rooms ON num = room
                   WHERE events.id > ?1 AND game = 'dice' ORDER BY events.id";
        for row in self.rows(sql, self.read, |row| row.try_into()) {
            let (id, room, seq, event): (i64, String, i64, String) = row;
            let (room, event): (RoomId, Event) = (room.parse().unwrap(), serde_json::from_str(&event).unwrap());
            let history = self.rooms.get_mut(&room).unwrap();
            promise!(seq as usize == history.len(), "two histories: {room} stored {seq} after {}", history.len() - 1);
            let mut state = history[history.len() - 1].0.clone();
            match event {
                Event::Rolled { token, .. } => {
                    promise!(self.tokens.insert(token), "applied twice: {event:?} in {room}")
                }
                Event::Rang { at } => {
                    promise!(state.view.alarm.is_some_and(|due| due <= at), "{room} woke at {seq} with nothing due");
                }
            }
            state.apply(&event);
            history.push((state, Some(event)));
            event.scorer().into_iter().for_each(|player| *self.scores.entry(player).or_default() += 1);
            if let Some(topic) = event.topic() {
                self.alerts.insert((room, topic.clone()), None);
                self.owed.insert((room, topic));
            }
            self.read = id;
        }
    }

    /// The newest `seq` that has been read from the log. Every move that has been confirmed or shown is within it.
    pub fn head(&self, room: RoomId) -> usize {
        self.rooms[&room].len() - 1
    }

    fn stored(&mut self, room: RoomId, seq: usize) -> Option<&(Dice, Option<Event>)> {
        if seq > self.head(room) {
            self.read_log();
        }
        self.rooms[&room].get(seq)
    }

    pub fn confirmed(&mut self, room: RoomId, seq: usize, confirmed: (PlayerId, u64, u32)) {
        let stored = self.stored(room, seq).and_then(|(_, event)| *event);
        let is_same =
            matches!(stored, Some(Event::Rolled { player, token, roll, .. }) if (player, token, roll) == confirmed);
        promise!(is_same, "not stored: {confirmed:?} was confirmed at {seq} of {room}, where the log has {stored:?}");
    }

    /// The refusal must have been right at some time since the action was sent, when the room was at `sent_at`.
    pub fn refused_as_odd(&mut self, room: RoomId, sent_at: usize) {
        self.read_log();
        let was_odd = self.rooms[&room][sent_at..].iter().any(|(state, _)| state.view.is_odd());
        promise!(was_odd, "an old state: {room} refused an action that has been allowed since {sent_at}");
    }

    pub fn shown(&mut self, room: RoomId, seq: usize, player: PlayerId, shown: (View, u32)) {
        let stored = self.stored(room, seq).map(|(state, _)| (state.view(), state.you(player)));
        promise!(stored.as_ref() == Some(&shown), "not stored: {room} showed {shown:?} at {seq}, for {stored:?}");
    }

    pub fn shown_board(&mut self, top: &[Standing]) {
        self.read_log();
        for Standing { rank, player, score, .. } in top {
            let earned = player.and_then(|player| self.scores.get(&player));
            promise!(earned >= Some(score), "a board showed {score} for {player:?}, who has earned {earned:?}");
            let above = top.iter().filter(|other| other.score > *score).count() as u64;
            promise!(*rank == above + 1, "a board is out of order: {top:?}");
        }
    }

    pub fn alerted(&mut self, url: &str, alert: SentAlert, accepted: bool) {
        self.read_log();
        let key = (alert.room, alert.text.trim_start_matches("Dice: ").to_owned());
        promise!(url.ends_with(&alert.room.to_string()), "{alert:?} went to another room's webhook, {url}");
        let id = self.alerts.get_mut(&key).map(|id| id.get_or_insert_with(|| alert.id.clone()));
        promise!(id.is_some(), "not stored: {alert:?} was sent for an event that is not in the log");
        promise!(id.as_deref() == Some(&alert.id), "{alert:?} was sent before under the id {id:?}");
        if accepted {
            self.owed.remove(&key);
        }
    }

    pub fn count_alerts(&self) -> u64 {
        self.alerts.len() as u64
    }

    /// Compares the tables that are derived from the log with the log.
    pub fn check_tables(&mut self) {
        self.read_log();
        self.check_ratings();
        let scores: Vec<(String, i64)> =
            self.rows("SELECT entrant, score FROM scores WHERE board = 'dice' AND version > ?1", 0, |row| {
                row.try_into()
            });
        let scores: BTreeMap<_, _> =
            scores.into_iter().map(|(player, score)| (player.parse().unwrap(), score)).collect();
        promise!(scores == self.scores, "the board has {scores:?}, and the log adds up to {:?}", self.scores);
        let sql = "SELECT id, seq, prompts FROM heads JOIN rooms ON num = room WHERE game = 'dice' AND num > ?1";
        for row in self.rows(sql, 0, |row| row.try_into()) {
            let (room, seq, prompts): (String, i64, String) = row;
            let room = room.parse().unwrap();
            promise!(seq as usize == self.head(room), "the head of {room} is not the end of its log");
            for (player, text, ()) in serde_json::from_str::<Vec<(PlayerId, String, ())>>(&prompts).unwrap() {
                let right = self.rooms[&room][seq as usize].0.you(player).to_string();
                promise!(text == right, "{room} prompts {player} with {text}, not {right}");
            }
        }
    }

    pub fn room_with_a_deadline(&self) -> Option<RoomId> {
        self.rooms.iter().find(|(_, history)| history[history.len() - 1].0.due().is_some()).map(|(room, _)| *room)
    }

    pub fn count_moves(&self) -> u64 {
        self.tokens.len() as u64
    }
}

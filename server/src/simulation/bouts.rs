//! Rated rounds for the simulation. They end by themselves while the faults strike, several at once and between the same
//! few bots, and each must then be rated exactly once.

use std::{collections::BTreeMap, time::Duration};

use parlour_games::{Context, Decision, Game, Placing};
use parlour_protocol::{Player, PlayerId, Refusal, RoomId, Timestamp, Wire, arena::RatedSeat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{checker::Checker, seams::World};
use crate::{
    rating::{self, Contender, Rating, Seat},
    rooms::open::Extras,
    session::Services,
};

const BURSTS: u8 = 8;
const IN_A_BURST: u8 = 3;
const LAST_ENDS_WITHIN_MILLIS: usize = 120_000;

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Bout {
    /// The winner is first.
    players: [PlayerId; 2],
    ends_at: Option<Timestamp>,
}

impl Wire for Bout {
    const KIND: &'static str = "bout";
    type Config = Self;
    type Action = ();
    type Outcome = ();
    type View = ();
    type You = ();
    type Entry = ();
}

impl Game for Bout {
    type Wire = Self;
    type Event = ();

    const RATED: bool = true;

    fn open(config: Self, _: &Player, _: &mut Context) -> Result<Self, Refusal> {
        Ok(config)
    }

    fn decide(&self, _: &Player, (): (), _: &mut Context) -> Result<Decision<Self>, Refusal> {
        Ok(Decision::nothing())
    }

    fn apply(&mut self, (): &()) {
        self.ends_at = None;
    }

    fn view(&self) {}

    fn you(&self, _: PlayerId) {}

    fn title(&self) -> String {
        "Bout".to_owned()
    }

    fn chronicle((): &()) -> Option<()> {
        None
    }

    fn due(&self) -> Option<Timestamp> {
        self.ends_at
    }

    fn wake(&self, _: &mut Context) -> Vec<()> {
        vec![()]
    }

    fn placings(&self, (): &()) -> Option<Vec<Placing>> {
        Some(self.players.into_iter().zip(1..).map(|(player, place)| Placing::new(player, place)).collect())
    }
}

pub(super) async fn open(services: &Services, world: &World) {
    let kind = services.games.named(Bout::KIND).unwrap();
    for burst in 0..BURSTS {
        let ends_at = services.clock.now() + Duration::from_millis(world.below(LAST_ENDS_WITHIN_MILLIS) as u64);
        for bout in 0..IN_A_BURST {
            let bot =
                |number| Contender { player: PlayerId([number; 15]).for_bot(), owner: Some(PlayerId([number; 15])) };
            let mut contenders = [bot(0), bot(1 + bout)];
            contenders.rotate_left(world.below(2));
            let config = json!(Bout { players: contenders.map(|it| it.player), ends_at: Some(ends_at) }).to_string();
            let (room, by) = (RoomId([100 + burst * IN_A_BURST + bout; 15]), Player::guest(contenders[0].player));
            services
                .rooms
                .open(room, &kind, &config, &by, Extras { contenders: &contenders, ..Extras::default() })
                .await
                .unwrap();
        }
    }
}

impl Checker {
    /// The checker shares the nodes' one connection, so it would see half of a round that is being rated.
    fn is_in_a_transaction(&self) -> bool {
        !self.database.sqlite.lock().is_autocommit()
    }

    pub fn unrated(&self) -> Option<String> {
        if self.is_in_a_transaction() {
            return Some("a transaction is still open".to_owned());
        }
        let sql =
            "SELECT id FROM rooms WHERE game = 'bout' AND num > ?1 AND id NOT IN (SELECT room_id FROM rated_rounds)";
        self.rows(sql, 0, |row| row.get::<_, String>(0)).first().map(|room| format!("{room} has not been rated"))
    }

    /// Works the ratings out again in the stored order, from the rooms' own states.
    pub fn check_ratings(&self) {
        if self.is_in_a_transaction() {
            return;
        }
        let sql = "SELECT number, room_id, at, seats, opening, seq FROM rated_rounds JOIN rooms ON id = room_id
                   JOIN heads ON room = num WHERE number > ?1 ORDER BY number";
        let rounds: Vec<(i64, String, i64, String, String, i64)> = self.rows(sql, 0, |row| row.try_into());
        let (mut ratings, mut rooms) = (BTreeMap::<PlayerId, Rating>::new(), BTreeMap::new());
        for (expected, (number, room, at, seats, opening, seq)) in (1..).zip(rounds) {
            promise!(number == expected && seq == 1, "round {number} was rated as number {expected}, at {seq}");
            promise!(rooms.insert(room, number).is_none(), "rated twice: round {number}");
            let opening: serde_json::Value = serde_json::from_str(&opening).unwrap();
            let players = Bout::deserialize(&opening["game"]).unwrap().players;
            let stored: Vec<RatedSeat> = serde_json::from_str(&seats).unwrap();
            let seat = |at: usize| Seat {
                contender: Contender { player: players[at], owner: stored[at].owner },
                place: at as u32,
                rating: ratings.get(&players[at]).cloned().unwrap_or_default(),
            };
            let after = rating::rate(&[seat(0), seat(1)], Timestamp(at));
            ratings.extend(players.into_iter().zip(after.into_iter().flatten()));
        }
        let stored: Vec<(String, String)> =
            self.rows("SELECT player, rating FROM ratings WHERE rowid > ?1", 0, |row| row.try_into());
        let read =
            |(player, rating): (String, String)| (player.parse().unwrap(), serde_json::from_str(&rating).unwrap());
        let stored: BTreeMap<PlayerId, Rating> = stored.into_iter().map(read).collect();
        promise!(stored == ratings, "the ratings are {stored:?}, and the rounds give {ratings:?}");
    }
}

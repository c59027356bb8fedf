//! Queries on ratings, and on rounds before and after they are rated.

use std::collections::HashMap;

use parlour_games::Placing;
use parlour_protocol::{
    PlayerId, RoomId, Timestamp,
    arena::{Contestant, LiveRound, RatedRound},
};
use serde::de::DeserializeOwned;

use super::{Cell, Conn, NEUTRAL_NAME, RoomNum, StoreError, Stored, args, parse};
use crate::{
    json,
    rating::{self, Contender, Rating},
};

/// A round that has ended, and is yet to be rated.
pub(crate) struct Contest {
    pub room: RoomId,
    pub game: String,
    pub contenders: Vec<Contender>,
    pub placings: Vec<Placing>,
}

fn read<T: DeserializeOwned>(stored: &str) -> Stored<T> {
    json::stored(stored).ok_or(StoreError::Unreadable("rating"))
}

impl Conn {
    pub async fn add_contest(
        &mut self,
        room: RoomNum,
        game: &str,
        contenders: &[Contender],
        at: Timestamp,
    ) -> Stored<()> {
        let sql = "INSERT INTO contests VALUES ($1, $2, $3, NULL, $4)";
        self.run(sql, args![room, game, json::text(&contenders), at]).await.map(drop)
    }

    /// The first 100 rounds that wait to be rated, in the order in which they ended.
    pub async fn ended_contests(&mut self) -> Stored<Vec<RoomNum>> {
        let sql = "SELECT room FROM contests WHERE placings IS NOT NULL ORDER BY changed_at, room LIMIT 100";
        Ok(self.all(sql, args![]).await?.into_iter().map(|(room,)| RoomNum(room)).collect())
    }

    /// Of the transactions that try to take one contest and then commit, only one gets it.
    pub async fn take_contest(&mut self, room: RoomNum) -> Stored<Option<Contest>> {
        let sql = "DELETE FROM contests WHERE room = $1 AND placings IS NOT NULL
                   RETURNING (SELECT id FROM rooms WHERE num = $1), game, players, placings";
        let contest = |(id, game, players, placings): (String, String, String, String)| {
            Ok(Contest { room: parse(&id, "room id")?, game, contenders: read(&players)?, placings: read(&placings)? })
        };
        self.first(sql, args![room]).await?.map(contest).transpose()
    }

    /// Gives the game's next round its number. Its other rounds wait until the transaction ends.
    pub async fn number_round(&mut self, game: &str) -> Stored<u64> {
        let sql = "INSERT INTO ladders VALUES ($1, 1) ON CONFLICT (game) DO UPDATE SET rounds = ladders.rounds + 1
                   RETURNING rounds";
        Ok(self.only::<(i64,)>(sql, args![game]).await?.0.unsigned_abs())
    }

    pub async fn rating(&mut self, player: PlayerId, game: &str) -> Stored<Rating> {
        let stored =
            self.first("SELECT rating FROM ratings WHERE player = $1 AND game = $2", args![player, game]).await?;
        stored.map_or_else(|| Ok(Rating::default()), |(stored,): (String,)| read(&stored))
    }

    /// The player's rating in each game.
    pub async fn ratings(&mut self, player: PlayerId) -> Stored<Vec<(String, Rating)>> {
        let rows = self.all("SELECT game, rating FROM ratings WHERE player = $1 ORDER BY game", args![player]).await?;
        rows.into_iter().map(|(game, stored): (String, String)| Ok((game, read(&stored)?))).collect()
    }

    /// Stores the rating that the round of this `number` has given the player.
    pub async fn put_rating(&mut self, player: PlayerId, game: &str, number: u64, rating: &Rating) -> Stored<()> {
        let sql =
            "INSERT INTO ratings VALUES ($1, $2, $3) ON CONFLICT (player, game) DO UPDATE SET rating = excluded.rating";
        self.run(sql, args![player, game, json::text(rating)]).await?;
        self.run("INSERT INTO rated_players VALUES ($1, $2, $3)", args![player, game, number as i64]).await.map(drop)
    }

    /// Makes the boards read the player's ratings again, since their name or standing has changed.
    pub async fn touch_ratings(&mut self, player: PlayerId) -> Stored<()> {
        for (game, _) in self.ratings(player).await? {
            self.touch_score(&rating::board_of(player, &game), player).await?;
        }
        Ok(())
    }

    /// The players' names are not stored, but looked up when the round is read.
    pub async fn add_rated_round(&mut self, game: &str, round: &RatedRound) -> Stored<()> {
        let row = args![game, round.number as i64, round.room, round.at, json::text(&round.seats)];
        self.run("INSERT INTO rated_rounds VALUES ($1, $2, $3, $4, $5)", row).await.map(drop)
    }

    pub async fn rated_rounds_after(&mut self, game: &str, after: i64) -> Stored<Vec<RatedRound>> {
        let sql = "SELECT number, room_id, at, seats FROM rated_rounds WHERE game = $1 AND number > $2 ORDER BY number LIMIT 100";
        self.read_rounds(sql, args![game, after]).await
    }

    /// Newest first.
    pub async fn rated_rounds_of(&mut self, player: PlayerId, game: &str, before: i64) -> Stored<Vec<RatedRound>> {
        let sql = "SELECT number, room_id, at, seats FROM rated_players JOIN rated_rounds USING (game, number)
                   WHERE player = $1 AND game = $2 AND number < $3 ORDER BY number DESC LIMIT 100";
        self.read_rounds(sql, args![player, game, before]).await
    }

    async fn read_rounds(&mut self, sql: &'static str, args: Vec<Cell>) -> Stored<Vec<RatedRound>> {
        let round = |(number, room, at, seats): (i64, String, i64, String)| {
            Ok(RatedRound::new(number.unsigned_abs(), parse(&room, "room id")?, Timestamp(at), read(&seats)?))
        };
        let mut rounds = self.all(sql, args).await?.into_iter().map(round).collect::<Stored<Vec<_>>>()?;
        let seats = rounds.iter_mut().flat_map(|round| &mut round.seats);
        self.fill_in_names(seats.map(|seat| (seat.player, &mut seat.name)).collect()).await?;
        Ok(rounds)
    }

    /// The latest rounds that have begun since `since`, and not ended.
    pub async fn live_rounds(&mut self, game: &str, since: Timestamp) -> Stored<Vec<LiveRound>> {
        let sql = "SELECT id, changed_at, players FROM contests JOIN heads USING (room) JOIN rooms ON num = room
                   WHERE contests.game = $1 AND placings IS NULL AND changed_at >= $2 AND seq > 0
                   ORDER BY changed_at DESC LIMIT 20";
        let round = |(room, at, players): (String, i64, String)| {
            let players =
                read::<Vec<Contender>>(&players)?.into_iter().map(|it| Contestant::new(it.player, String::new()));
            Ok(LiveRound::new(parse(&room, "room id")?, Timestamp(at), players.collect()))
        };
        let mut rounds = self.all(sql, args![game, since]).await?.into_iter().map(round).collect::<Stored<Vec<_>>>()?;
        let players = rounds.iter_mut().flat_map(|round| &mut round.players);
        self.fill_in_names(players.map(|it| (it.player, &mut it.name)).collect()).await?;
        Ok(rounds)
    }

    async fn fill_in_names(&mut self, blanks: Vec<(PlayerId, &mut String)>) -> Stored<()> {
        const POSTGRES: &str = "SELECT id, name FROM accounts WHERE id IN (SELECT json_array_elements_text($1::json))";
        const SQLITE: &str = "SELECT id, name FROM accounts WHERE id IN (SELECT value FROM json_each($1))";
        let (sql, ids) =
            (if self.is_postgres() { POSTGRES } else { SQLITE }, Vec::from_iter(blanks.iter().map(|it| it.0)));
        let names: HashMap<String, String> = self.all(sql, args![json::text(&ids)]).await?.into_iter().collect();
        for (player, name) in blanks {
            names.get(&player.to_string()).map_or(NEUTRAL_NAME, String::as_str).clone_into(name);
        }
        Ok(())
    }
}

//! Two players in one room of tic-tac-toe, who know what each of their moves should lead to.

use anyhow::{Context, Result, ensure};
use parlour_client::{Api, Client, Room};
use parlour_protocol::{
    Seq,
    tictactoe::{Action, Cell, Config, Mark, PerMark, TicTacToe, View},
};
use rand::seq::IteratorRandom;
use tokio::time::Instant;

use crate::{
    crowd::{Site, in_batches, within},
    meter::Meter,
};

pub const CONFIRMED: &str = "move confirmed";
pub const SEEN: &str = "move seen by the opponent";

pub struct Player {
    pub client: Client,
    pub room: Room<TicTacToe>,
}

pub struct Table {
    pub players: PerMark<Player>,
    pub seq: Seq,
    view: View,
}

impl Table {
    /// With several nodes, the two players are on different ones.
    pub async fn open(site: Site, number: usize) -> Result<Self> {
        let (x, o) = (site.guest(number).await?, site.guest(number + 1).await?);
        let id = x.create::<TicTacToe>(&Config::default()).await?.room;
        let seq = o.act::<TicTacToe>(id, &Action::Join {}).await?.seq;
        let mut players = PerMark {
            x: Player { room: x.watch(id).await?, client: x },
            o: Player { room: o.watch(id).await?, client: o },
        };
        let view = within("the first view", players.x.room.until(|now| now.seq >= seq)).await?.view;
        Ok(Self { players, seq, view })
    }

    pub async fn open_many(site: &Site, count: usize) -> Result<Vec<Self>> {
        site.gather("Opening rooms", count, Self::open).await
    }

    pub fn clients(&self) -> [&Client; 2] {
        [&self.players.x.client, &self.players.o.client]
    }

    /// Makes a random legal move, or starts the next round, and checks what the opponent then sees.
    pub async fn step(&mut self, due: Instant, meter: &Meter) -> Result<()> {
        let View { mut round, mut board, turn, .. } = self.view;
        let action = match turn {
            Some(mark) => {
                let free = Cell::ALL.into_iter().filter(|cell| board[cell.index()].is_none());
                let cell = free.choose(&mut rand::rng()).context("a full board was still in play")?;
                board[cell.index()] = Some(mark);
                Action::Move { cell, round: Some(round) }
            }
            None => {
                (round, board) = (round + 1, [None; 9]);
                Action::NewGame { round: Some(round - 1) }
            }
        };
        let PerMark { x, o } = &mut self.players;
        let (mover, opponent) = if turn == Some(Mark::O) { (o, x) } else { (x, o) };
        let expected = self.seq.next();
        let (acted, seen) = tokio::try_join!(
            async { Ok(mover.room.act(&action).await.inspect(|_| meter.record(CONFIRMED, due))?) },
            async {
                let seen = within("the opponent's view", opponent.room.until(|now| now.seq >= expected)).await;
                seen.inspect(|_| meter.record(SEEN, due))
            },
        )?;
        ensure!(acted.seq == expected && seen.seq == expected, "a move did not advance its room by exactly one");
        ensure!((seen.view.round, seen.view.board) == (round, board), "the opponent saw a wrong board");
        (self.seq, self.view) = (seen.seq, seen.view);
        Ok(())
    }

    /// Lengthens the room's history by `rounds` events, as quickly as it can be done.
    pub async fn age(mut self, rounds: usize) -> Result<Self> {
        let room = &mut self.players.x.room;
        for _ in 0..rounds {
            self.seq = room.act(&Action::NewGame { round: None }).await?.seq;
        }
        self.view = within("the newest view", room.until(|now| now.seq >= self.seq)).await?.view;
        Ok(self)
    }

    /// Checks over HTTP that each room stands where its players left it.
    pub async fn audit(tables: &[Self], meter: &Meter) -> Result<()> {
        let Some(first) = tables.first() else { return Ok(()) };
        let api: Api = first.players.x.client.api()?;
        let checks = tables.iter().map(|table| {
            let (api, id, expected) = (api.clone(), table.players.x.room.id(), (table.seq, table.view.clone()));
            async move {
                let room = api.room::<TicTacToe>(id).await?;
                ensure!((room.seq, room.view) == expected, "a room is not as its players left it");
                Ok(())
            }
        });
        meter.check(in_batches("Checking rooms", checks).await);
        Ok(())
    }
}

//! Rates the rounds that have ended. Every node does, and each round is one transaction, so it is rated exactly once.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use parlour_games::Placing;
use parlour_protocol::arena::{RatedRound, RatedSeat};
use tokio::sync::Notify;

use crate::{
    board_signals::BoardSignals,
    rating::{self, Seat},
    store::{Conn, Contest, ScoreChange, Store, Stored},
    world::Clock,
};

/// How often to look for rounds that ended on a node which died before it rated them.
pub(crate) const POLL_EVERY: Duration = Duration::from_secs(1);

pub(crate) struct Rater {
    pub store: Store,
    pub boards: Arc<BoardSignals>,
    pub clock: Clock,
    pub round_ended: Arc<Notify>,
}

impl Rater {
    pub async fn rate_ended(&self) -> Stored<()> {
        loop {
            let rooms = self.store.read().await?.ended_contests().await?;
            if rooms.is_empty() {
                return Ok(());
            }
            for room in rooms {
                let mut tx = self.store.write().await?;
                let Some(contest) = tx.take_contest(room).await? else { continue };
                let boards = self.rate(&mut tx, contest).await?;
                tx.commit().await?;
                boards.iter().for_each(|board| self.boards.changed_everywhere(board));
            }
        }
    }

    /// Gives the boards that it changed.
    async fn rate(
        &self,
        tx: &mut Conn,
        Contest { room, game, contenders, placings }: Contest,
    ) -> Stored<BTreeSet<String>> {
        let placed = |it: &Placing| Some((*contenders.iter().find(|paired| paired.player == it.player)?, it.place));
        let (contenders, places): (Vec<_>, Vec<_>) = placings.iter().filter_map(placed).unzip();
        let (mut seats, mut boards) = (Vec::new(), BTreeSet::new());
        if !rating::counts(&contenders) {
            return Ok(boards);
        }
        // First, so that no other round of the game changes a rating after it has been read.
        let mut round = RatedRound::new(tx.number_round(&game).await?, room, self.clock.now(), Vec::new());
        for (contender, place) in contenders.into_iter().zip(places) {
            seats.push(Seat { contender, place, rating: tx.rating(contender.player, &game).await? });
        }
        for (Seat { contender, place, rating: before }, after) in seats.iter().zip(rating::rate(&seats, round.at)) {
            let (player, change) = (contender.player, after.as_ref().map(|after| after.rating - before.rating));
            round.seats.push(RatedSeat::new(
                player,
                contender.owner,
                *place,
                after.as_ref().unwrap_or(before).rating,
                change,
            ));
            let Some(after) = after else { continue };
            tx.put_rating(player, &game, round.number, &after).await?;
            if after.is_listed() {
                let (board, score) = (rating::board_of(player, &game), Some(after.score()));
                tx.change_score(&board, &ScoreChange { entrant: player.to_string(), name: None, score, adds: false })
                    .await?;
                boards.insert(board);
            }
        }
        tx.add_rated_round(&game, &round).await.map(|()| boards)
    }
}

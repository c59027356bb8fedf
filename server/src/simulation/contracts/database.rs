//! Connections, and the fenced log.

use std::sync::Arc;

use futures_util::future::join_all;
use parlour_games::Prompt;
use parlour_protocol::{PlayerId, RoomId, Seq, Timestamp};

use super::Side;
use crate::{
    stats::Stats,
    store::{Commit, NotStored, Raised, Record, RoomNum, RoomRow, ScoreChange, Subject, Writer, args},
};

on_every_side!(
    arguments_are_bound_by_number_and_come_back_as_they_were,
    a_transaction_is_stored_only_by_its_commit,
    a_commit_is_stored_whole_and_seen_by_every_later_query,
    a_commit_passes_only_at_its_epoch_and_seq_and_fails_alone,
    of_two_writers_at_one_head_only_one_wins,
    alerts_commit_with_their_events_once_a_room_has_receivers_and_go_with_the_room,
);

const ADA: PlayerId = PlayerId([1; 15]);

impl Side {
    fn writer(&self) -> Writer {
        Writer::start(&self.store, Arc::new(Stats::new(self.clock.clone())), self.clock.clone(), &self.tasks).unwrap()
    }

    async fn open_room(&self) -> RoomNum {
        let (id, game, title) = (RoomId(self.chance.bytes()), "game".to_owned(), "title".to_owned());
        let row = RoomRow { num: RoomNum(0), id, game, title, created_by: ADA, created_at: Timestamp(0), seq: Seq(0) };
        let mut tx = self.store.write().await.unwrap();
        let room = tx.add_room(&row, "{}").await.unwrap().unwrap();
        tx.set_head(room, Seq(0), None).await.unwrap();
        tx.commit().await.unwrap();
        room
    }

    /// The room's events, and Ada's score.
    async fn stored(&self, room: RoomNum) -> (Vec<String>, Option<i64>) {
        let mut db = self.store.read().await.unwrap();
        let events = db.events(room, Seq(0), Seq(100)).await.unwrap().into_iter().map(|record| record.event).collect();
        (events, db.scores_after("board", 0, 10).await.unwrap().first().and_then(|row| row.score))
    }
}

/// One event, by which Ada scores a point.
fn commit(room: RoomNum, epoch: i64, from: u64, event: &str) -> Arc<Commit> {
    let (from, to, at) = (Seq(from), Seq(from + 1), Timestamp(1));
    Arc::new(Commit {
        room,
        game: "game",
        epoch,
        from,
        to,
        at,
        due: Some(Timestamp(5)),
        records: vec![Record { seq: to, at, event: event.to_owned(), receipt: Some("receipt".to_owned()) }],
        snapshot: Some(format!("after {event}")),
        title: Some(event.to_owned()),
        listing: None,
        placings: None,
        seats: vec![(ADA, Some(Prompt::new(event.to_owned(), None)))],
        prompts: Some("[]".to_owned()),
        alerts: vec![Raised::at(at, Subject::Plan, event.to_owned(), 1)],
        board: "board".to_owned(),
        scores: vec![ScoreChange { entrant: ADA.to_string(), name: None, score: Some(1), adds: true }],
        tallies: vec![(ADA, "moves")],
    })
}

async fn arguments_are_bound_by_number_and_come_back_as_they_were(side: Side) {
    let (mut db, values) = (side.store.read().await.unwrap(), args![i64::MIN, "Łukasz", None::<i64>]);
    let row: (String, Option<i64>, i64, i64) = db.only("SELECT $2, $3, $1, $1", values).await.unwrap();
    assert_eq!(row, ("Łukasz".to_owned(), None, i64::MIN, i64::MIN));
    assert!(db.run("SELECT * FROM nowhere", args![]).await.is_err());
    assert!(!db.run("DELETE FROM boards", args![]).await.unwrap());
}

async fn a_transaction_is_stored_only_by_its_commit(side: Side) {
    for (commits, version) in [(false, 0), (true, 7)] {
        let mut tx = side.store.write().await.unwrap();
        assert!(tx.run("INSERT INTO boards VALUES ('board', 7)", args![]).await.unwrap());
        assert_eq!(tx.board_version("board").await.unwrap(), 7);
        if commits {
            tx.commit().await.unwrap()
        } else {
            drop(tx)
        }
        assert_eq!(side.store.read().await.unwrap().board_version("board").await.unwrap(), version);
    }
}

async fn a_commit_is_stored_whole_and_seen_by_every_later_query(side: Side) {
    let (room, writer) = (side.open_room().await, side.writer());
    writer.commit(commit(room, 0, 0, "first")).await.unwrap();
    assert_eq!(side.stored(room).await, (vec!["first".to_owned()], Some(1)));

    let (mut db, start) = (side.store.read().await.unwrap(), (Timestamp(0), RoomNum(0)));
    assert!(db.rooms_due(start, Timestamp(4)).await.unwrap().is_empty());
    assert_eq!(db.count_due(Timestamp(4)).await.unwrap(), (0, None));
    assert_eq!(db.count_due(Timestamp(9)).await.unwrap(), (1, Some(Timestamp(5))));
    let id = db.rooms_due(start, Timestamp(5)).await.unwrap()[0].1;
    let stored = db.stored_room(id).await.unwrap().unwrap();
    assert_eq!((stored.row.seq, &*stored.row.title, &*stored.snapshot), (Seq(1), "first", "after first"));
    assert_eq!(db.events(room, Seq(0), Seq(1)).await.unwrap()[0].receipt.as_deref(), Some("receipt"));
    assert_eq!(db.rooms_of(ADA, RoomNum(i64::MAX), 10, true).await.unwrap()[0].1.prompt.as_deref(), Some("first"));
    assert_eq!(db.alerts_of(room).await.unwrap().len(), 0);
    assert_eq!(db.tallies(ADA).await.unwrap(), [("game".to_owned(), "moves".to_owned(), 1)]);
    assert_eq!(db.rooms_past(&[(room, Seq(0))]).await.unwrap(), [room]);
    assert_eq!(db.rooms_past(&[(room, Seq(1))]).await.unwrap(), []);
}

async fn a_commit_passes_only_at_its_epoch_and_seq_and_fails_alone(side: Side) {
    let (claimed, ahead, sound) = (side.open_room().await, side.open_room().await, side.open_room().await);
    assert_eq!(side.store.read().await.unwrap().claim_room(claimed).await.unwrap(), Some((1, Seq(0))));
    let writer = side.writer();
    let batch = [commit(claimed, 0, 0, "old epoch"), commit(ahead, 0, 1, "wrong seq"), commit(sound, 0, 0, "sound")];
    let results = join_all(batch.map(|commit| writer.commit(commit))).await;
    assert!(matches!(results[..], [Err(NotStored::Fenced), Err(NotStored::Fenced), Ok(())]), "{results:?}");
    for room in [claimed, ahead] {
        assert_eq!(side.stored(room).await, (Vec::new(), Some(1)));
    }
    writer.commit(commit(claimed, 1, 0, "new epoch")).await.unwrap();
}

async fn of_two_writers_at_one_head_only_one_wins(side: Side) {
    let (room, one, other) = (side.open_room().await, side.writer(), side.writer());
    let results = tokio::join!(one.commit(commit(room, 0, 0, "one")), other.commit(commit(room, 0, 0, "other")));
    let winner = match results {
        (Ok(()), Err(NotStored::Fenced)) => "one",
        (Err(NotStored::Fenced), Ok(())) => "other",
        results => panic!("{results:?}"),
    };
    assert_eq!(side.stored(room).await, (vec![winner.to_owned()], Some(1)));
}

async fn alerts_commit_with_their_events_once_a_room_has_receivers_and_go_with_the_room(side: Side) {
    let (room, writer) = (side.open_room().await, side.writer());
    let topics = async || -> Vec<_> {
        side.store.read().await.unwrap().alerts_of(room).await.unwrap().into_iter().map(|alert| alert.topic).collect()
    };
    writer.commit(commit(room, 0, 0, "unheard")).await.unwrap();
    side.store.read().await.unwrap().start_alerts(room, [0; 8], Timestamp(0)).await.unwrap();
    writer.commit(commit(room, 0, 1, "heard")).await.unwrap();
    writer.commit(commit(room, 0, 1, "fenced")).await.unwrap_err();
    assert_eq!(topics().await, ["0000000000000000", "heard"]);
    side.store.read().await.unwrap().delete_room(room).await.unwrap();
    assert_eq!(topics().await, [""; 0]);
}

//! Fills an empty database from a backup, in one transaction. Every live seed is revealed and replaced on the way,
//! since the backup's may be public by now.

use std::{
    collections::HashMap,
    fs,
    io::{BufRead, BufReader, Read},
    path::Path,
};

use parlour_games::{Notice, Settings};
use parlour_protocol::Seq;
use sha2::{Digest, Sha256};

use super::format::{BUFFER_BYTES, Line, VERSION, game_tables, tables};
use crate::{
    Database, Error, Games, Holder,
    rooms::Room,
    store::{Cell, DatabaseLock, Import, RoomNum, RoomRow, Store, StoredRoom},
    world::{Chance, Clock},
};

const LINE_BYTES: u64 = 1 << 30;

/// Restores the backup at `path` into `database`, and returns how many rooms that was. On any error nothing is changed.
pub async fn restore(database: &Database, games: &Games, path: &Path) -> Result<u64, Error> {
    let cannot = |cause: Error| Error::new(format!("Cannot restore {}: {cause}", path.display()));
    // Read through once first, so that a bad file does not even leave a new database behind.
    let mut lines = Lines::open(path).map_err(cannot)?;
    while lines.next().map_err(cannot)?.is_some() {}

    let _lock = DatabaseLock::take(database, &Holder::this_process(), false).await?;
    let not_empty =
        || cannot(Error::new(format!("{database} is not empty. Restore into a new database. Nothing was changed.")));
    // Opening it would upgrade it.
    if database.needs_upgrade().await? && Store::open_to_read(database).await?.read().await?.is_used().await? {
        return Err(not_empty());
    }
    let store = Store::open(database).await?;
    let mut tx = store.write().await?;
    if tx.is_used().await? {
        return Err(not_empty());
    }
    tx.clear_unused().await?;
    let mut site = Site { import: Import::begin(tx).await?, games: &games.afresh(), nums: HashMap::new(), room: None };
    let mut lines = Lines::open(path).map_err(cannot)?;
    while let Some(line) = lines.next().map_err(cannot)? {
        site.add(line).await.map_err(cannot)?;
    }
    site.finish_room().map_err(cannot)?;
    let tx = site.import.written().await.map_err(|error| cannot(error.into()))?;
    for room in tx.rooms_with_receivers().await? {
        tx.start_alerts(room, Chance::system().bytes(), Clock::system().now()).await?;
    }
    site.import.commit().await?;
    store.close().await;
    Ok(site.nums.len() as u64)
}

fn damaged() -> Error {
    Error::new("the file is damaged or cut short. Nothing was changed.")
}

/// The lines between a backup's first and its last.
struct Lines {
    file: BufReader<fs::File>,
    /// Of all the lines before `line`.
    hash: Sha256,
    line: String,
}

impl Lines {
    fn open(path: &Path) -> Result<Self, Error> {
        let file = BufReader::with_capacity(BUFFER_BYTES, fs::File::open(path).map_err(Error::from_cause)?);
        let mut lines = Self { file, hash: Sha256::new(), line: String::new() };
        match lines.read(256) {
            Ok(Line::ParlourBackup { version: ..=VERSION }) => Ok(lines),
            Ok(Line::ParlourBackup { .. }) => {
                Err(Error::new("it was made by a newer version of Parlour. Upgrade to restore it."))
            }
            _ => Err(Error::new("it is not a file made by `parlour backup`.")),
        }
    }

    fn next(&mut self) -> Result<Option<Line>, Error> {
        match self.read(LINE_BYTES)? {
            Line::End { sha256 } if sha256 == hex::encode(self.hash.clone().finalize()) => Ok(None),
            Line::End { .. } | Line::ParlourBackup { .. } => Err(damaged()),
            line => Ok(Some(line)),
        }
    }

    fn read(&mut self, most: u64) -> Result<Line, Error> {
        self.hash.update(&self.line);
        self.line.clear();
        self.file.by_ref().take(most).read_line(&mut self.line).map_err(|_| damaged())?;
        serde_json::from_str(&self.line).map_err(|_| damaged())
    }
}

struct Site<'a> {
    import: Import,
    games: &'a Games,
    /// Each room's number in the backup, and here.
    nums: HashMap<RoomNum, RoomNum>,
    /// The room whose events are being read, and its head.
    room: Option<(Room, Seq)>,
}

impl Site<'_> {
    async fn add(&mut self, line: Line) -> Result<(), Error> {
        match line {
            Line::Secret(secret) => self.import.written().await?.set_secret(&secret).await?,
            Line::Room { row, opening, snapshot_seq, snapshot } => {
                self.finish_room()?;
                let unknown =
                    |_| Error::new(format!("it holds a room of {:?}, which this program does not have.", row.game));
                let kind = match self.games.named(&row.game) {
                    // Reading a table runs no rules, so none need be loaded.
                    Err(_) if self.import.written().await?.has_game(&row.game).await? => {
                        self.games.scripted(&row.game).0
                    }
                    named => named.map_err(unknown)?,
                };
                let (num, head) = (self.import.begin_room(&row, &opening).ok_or_else(damaged)?, row.seq);
                self.nums.insert(row.num, num);
                let stored = StoredRoom {
                    row: RoomRow { num, ..row },
                    epoch: 0,
                    snapshot_seq,
                    snapshot: snapshot.unwrap_or(opening),
                };
                self.room = Some((Room::restore(stored, kind)?, head));
            }
            Line::Events(records) => {
                let (room, _) = self.room.as_mut().ok_or_else(damaged)?;
                let unseen = &records[records.partition_point(|record| record.seq <= room.seq)..];
                if let Some(last) = unseen.last() {
                    room.replay(unseen, last.seq)?;
                }
                self.import.add_events(records);
            }
            Line::Row(table, mut cells) => {
                let mut known = game_tables(i64::MAX).chain(tables(i64::MAX));
                let table = known.find(|(name, columns)| *name == table && columns.len() == cells.len());
                let table @ (_, columns) = *table.ok_or_else(damaged)?;
                for (cell, _) in cells.iter_mut().zip(columns).filter(|(_, (column, _))| *column == "room") {
                    if let Cell::Int(Some(num)) = cell {
                        *cell = (*self.nums.get(&RoomNum(*num)).ok_or_else(damaged)?).into();
                    }
                }
                self.import.add_row(table, cells);
            }
            Line::ParlourBackup { .. } | Line::End { .. } => {}
        }
        Ok(self.import.write_if_full().await?)
    }

    /// Tells the room that it has been restored, before any deadline can draw from its old seed.
    fn finish_room(&mut self) -> Result<(), Error> {
        let Some((mut room, head)) = self.room.take() else { return Ok(()) };
        room.replay(&[], head)?;
        if let Some(table) = room.rules.as_table() {
            self.import.add_listing(&table.listing(), room.clock());
        }
        let mut commit = room.begin(Clock::system().now());
        room.notice(&Notice::Restored, &Settings::default(), &Chance::system(), &mut commit);
        if room.kind.keeps_history {
            self.import.add_events(commit.records);
        }
        self.import.end_room(room.seq, room.rules.due(), (room.seq > Seq(0)).then(|| room.snapshot()));
        Ok(())
    }
}

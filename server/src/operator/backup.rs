//! Writes a site to one portable file, as it was at one moment, while it is being served.

use std::{
    fs,
    io::{self, BufWriter, Read, Write},
    os::unix::fs::OpenOptionsExt,
    path::Path,
};

use parlour_protocol::Seq;
use sha2::{Digest, Sha256};

use super::format::{BUFFER_BYTES, Line, VERSION, game_tables, tables};
use crate::{
    Database, Error, json,
    store::{Conn, DumpedRoom, RoomNum, Store, StoreError, Table},
};

const EVENTS_PER_LINE: u64 = 128;

struct Output {
    file: BufWriter<fs::File>,
    hash: Sha256,
}

impl Output {
    fn write(&mut self, line: &Line) -> Result<(), Error> {
        let line = json::text(line) + "\n";
        self.hash.update(&line);
        self.file.write_all(line.as_bytes()).map_err(Error::from_cause)
    }
}

/// Backs `database` up to `path`, and returns how many rooms that was. An earlier backup there is replaced only once
/// the new one is whole; any other file is left alone. The database is only read.
pub async fn backup(database: &Database, path: &Path) -> Result<u64, Error> {
    let cannot = |cause: &dyn std::fmt::Display| Error::new(format!("Cannot back up to {}: {cause}", path.display()));
    if !database.exists() {
        return Err(cannot(&format_args!("{database} does not exist.")));
    }
    if !may_replace(path).map_err(|error| cannot(&error))? {
        return Err(cannot(&"a file that is not a backup is already there."));
    }
    let store = Store::open_to_read(database).await?;
    let unfinished = path.with_added_extension(format!("{}.unfinished", std::process::id()));
    // It contains seeds and password hashes, so only its owner may read it.
    let file = fs::File::options()
        .write(true)
        .create_new(true)
        .mode(0o600)
        .open(&unfinished)
        .map_err(|error| cannot(&error))?;
    let written = async {
        let mut out = Output { file: BufWriter::with_capacity(BUFFER_BYTES, file), hash: Sha256::new() };
        let rooms = write_site(&store, &mut out).await?;
        out.write(&Line::End { sha256: hex::encode(out.hash.clone().finalize()) })?;
        put_in_place(out.file, &unfinished, path).map_err(Error::from_cause)?;
        Ok(rooms)
    };
    written.await.map_err(|error: Error| {
        let _ = fs::remove_file(&unfinished);
        cannot(&error)
    })
}

fn may_replace(path: &Path) -> io::Result<bool> {
    const START: &[u8] = br#"{"parlour_backup""#;
    let mut start = Vec::new();
    match fs::File::open(path) {
        Ok(file) if !file.metadata()?.is_file() => Ok(false),
        Ok(file) => file.take(START.len() as u64).read_to_end(&mut start).map(|read| read == 0 || start == START),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(true),
        Err(error) => Err(error),
    }
}

fn put_in_place(file: BufWriter<fs::File>, from: &Path, to: &Path) -> io::Result<()> {
    file.into_inner()?.sync_all()?;
    fs::rename(from, to)?;
    fs::canonicalize(to)?.parent().map_or(Ok(()), |folder| fs::File::open(folder)?.sync_all())
}

async fn write_site(store: &Store, out: &mut Output) -> Result<u64, Error> {
    out.write(&Line::ParlourBackup { version: VERSION })?;
    out.write(&Line::Secret(store.secret.to_string()))?;
    let mut db = store.read_at_one_moment().await?;
    db.allow_pauses().await?;
    let version = db.schema_version().await?;
    write_rows(&mut db, game_tables(version).collect(), out).await?;
    let (mut count, mut after) = (0, RoomNum(0));
    loop {
        let rooms = db.dump_rooms_after(after, Seq(EVENTS_PER_LINE)).await?;
        let Some(last) = rooms.last() else { break };
        after = last.row.num;
        for room in rooms {
            write_room(&mut db, room, out).await?;
            count += 1;
        }
    }
    write_rows(&mut db, tables(version).collect(), out).await?;
    Ok(count)
}

async fn write_rows(db: &mut Conn, tables: Vec<&Table>, out: &mut Output) -> Result<(), Error> {
    for &table in tables {
        db.scan(table, |cells| out.write(&Line::Row(table.0.to_owned(), cells))).await?;
    }
    Ok(())
}

async fn write_room(db: &mut Conn, room: DumpedRoom, out: &mut Output) -> Result<(), Error> {
    let DumpedRoom { row, snapshot_seq, opening_and_snapshot, log } = room;
    let (num, head) = (row.num, row.seq);
    let (opening, snapshot) = match opening_and_snapshot {
        Some(both) => both,
        None => (db.opening(num).await?, db.stored_room(row.id).await?.ok_or(StoreError::Unreadable("room"))?.snapshot),
    };
    out.write(&Line::Room { row, opening, snapshot_seq, snapshot: (snapshot_seq > Seq(0)).then_some(snapshot) })?;
    if let Some(records) = log {
        return if records.is_empty() { Ok(()) } else { out.write(&Line::Events(records)) };
    }
    for after in (0..head.0).step_by(EVENTS_PER_LINE as usize) {
        let records = db.events(num, Seq(after), head.min(Seq(after + EVENTS_PER_LINE))).await?;
        if records.is_empty() {
            // The game keeps no history.
            break;
        }
        out.write(&Line::Events(records))?;
    }
    Ok(())
}

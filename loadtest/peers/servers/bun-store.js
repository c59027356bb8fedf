// Where the Bun server's events go. `whenStored` calls back once everything appended so far is on disk.
import { Database } from "bun:sqlite";

export const noStore = { append() {}, whenStored: (callback) => callback() };

/** Commits all the events of one event-loop turn in one transaction. A failed commit ends the process. */
export function sqliteStore(path) {
  const db = new Database(path);
  db.run("PRAGMA journal_mode = WAL");
  db.run("PRAGMA synchronous = FULL");
  db.run(`CREATE TABLE events (room INTEGER, seq INTEGER, player TEXT, key TEXT, at INTEGER, event TEXT,
          PRIMARY KEY (room, seq)) WITHOUT ROWID`);
  const insert = db.prepare("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)");
  const insertAll = db.transaction((batch) => {
    for (const row of batch) insert.run(...row);
  });
  const rows = [];
  const waiting = [];

  function commit() {
    insertAll(rows.splice(0));
    for (const callback of waiting.splice(0)) callback();
  }

  return {
    append(room, seq, player, key, event) {
      if (rows.push([room, seq, player, key, Date.now(), JSON.stringify(event)]) === 1) setImmediate(commit);
    },
    whenStored: (callback) => (rows.length ? waiting.push(callback) : callback()),
  };
}

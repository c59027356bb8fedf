// Two settings of the bundled SQLite that can otherwise be made only through the environment of whoever builds it, which
// `cargo install` gives a crate no way to set.

#include <unistd.h>

// SQLite's own configure script chooses fdatasync on Linux. It is as durable, and does not also wait for the file's time
// of change to reach the journal.
int __wrap_fsync(int file) { return fdatasync(file); }

#define SQLITE_CONFIG_MEMSTATUS 9
int sqlite3_config(int option, ...);

// Counting its memory takes a global lock at each allocation.
__attribute__((constructor)) static void configure_sqlite(void) { sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); }

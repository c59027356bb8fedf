/* Preloaded into a server, makes its disk fail for as long as a file named after the fault is in the directory
 * $FAILING_DISK. Killing a process cannot show that its data reached the disk; failing the call that puts it there
 * can. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int fails(const char *fault, int error) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("FAILING_DISK"), fault);
    if (access(path, F_OK) != 0) return 0;
    errno = error;
    return 1;
}

static int write_fails(void) {
    return fails("full", ENOSPC) || fails("read-only", EROFS);
}

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

int fsync(int fd) {
    return fails("fsync", EIO) ? -1 : REAL(fsync)(fd);
}

int fdatasync(int fd) {
    return fails("fsync", EIO) ? -1 : REAL(fdatasync)(fd);
}

ssize_t pwrite(int fd, const void *bytes, size_t count, off_t offset) {
    return write_fails() ? -1 : REAL(pwrite)(fd, bytes, count, offset);
}

ssize_t pwrite64(int fd, const void *bytes, size_t count, off64_t offset) {
    return write_fails() ? -1 : REAL(pwrite64)(fd, bytes, count, offset);
}

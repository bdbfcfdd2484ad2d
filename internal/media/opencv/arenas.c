//go:build cgo

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>

// Go, OpenCV's libraries and glibc's 64 MB for each thread reserve 2 GB of addresses
// between them. Under "ulimit -v" that leaves no room for a photo, so there the
// threads share. This has to run before the Go runtime starts its own.
__attribute__((constructor)) static void share_one_arena(void) {
    struct rlimit cap;
    if (getrlimit(RLIMIT_AS, &cap) == 0 && cap.rlim_cur != RLIM_INFINITY) {
        mallopt(M_ARENA_MAX, 1);
    }
}
#endif

//go:build cgo

package picture

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>

// glibc reserves 64 MB of addresses for each thread that allocates. Under
// "ulimit -v" that leaves no room for a photo, so there the threads share.
// This has to run before the Go runtime starts its own.
__attribute__((constructor)) static void share_one_arena(void) {
	struct rlimit cap;
	if (getrlimit(RLIMIT_AS, &cap) == 0 && cap.rlim_cur != RLIM_INFINITY) {
		mallopt(M_ARENA_MAX, 1);
	}
}
#endif
*/
import "C"

import (
	"golang.org/x/sys/unix"

	"github.com/cubecoach/cubecoach/internal/fault"
)

// checkMemory refuses a picture that the process has no room to decode, since
// OpenCV aborts when an allocation fails.
func checkMemory(h header, fileBytes int) error {
	const worthAsking = 16 << 20
	need := fileBytes + h.width*h.height*h.pixelBytes
	if need < worthAsking {
		return nil
	}
	room, err := unix.Mmap(-1, 0, need, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		return fault.New("too_large", "the picture is %dx%d pixels and needs %d MB, more memory than is free; scale it down", h.width, h.height, need>>20)
	}
	return unix.Munmap(room)
}

//go:build linux || darwin

package camera

import (
	"math"

	"golang.org/x/sys/unix"
)

// freeBytes returns the room left on a file's disk, or infinity if that is not known.
func freeBytes(path string) float64 {
	var disk unix.Statfs_t
	if err := unix.Statfs(path, &disk); err != nil || disk.Blocks == 0 {
		return math.Inf(1)
	}
	return float64(disk.Bavail) * float64(disk.Bsize)
}

// largestFile returns the limit that "ulimit -f" sets, in bytes.
func largestFile() float64 {
	var limit unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_FSIZE, &limit); err != nil {
		return math.Inf(1)
	}
	return float64(limit.Cur)
}

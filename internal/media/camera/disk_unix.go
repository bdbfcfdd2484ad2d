//go:build linux || darwin

package camera

import "golang.org/x/sys/unix"

// freeBytes returns the room left on a file's disk, if it is known.
func freeBytes(path string) (free float64, known bool) {
	var disk unix.Statfs_t
	err := unix.Statfs(path, &disk)
	return float64(disk.Bavail) * float64(disk.Bsize), err == nil && disk.Blocks > 0
}

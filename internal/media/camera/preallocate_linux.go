package camera

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// preallocate sets blocks aside past a file's end, so that no other program can take them.
func preallocate(file *os.File, offset, length int64) (supported bool, err error) {
	err = unix.Fallocate(int(file.Fd()), unix.FALLOC_FL_KEEP_SIZE, offset, length)
	return err == nil || errors.Is(err, unix.ENOSPC) || errors.Is(err, unix.EDQUOT) || errors.Is(err, unix.EFBIG), err
}

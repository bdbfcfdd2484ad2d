package fault

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// Reading explains why the file at path could not be read.
func Reading(path string, err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return New("file", "cannot read %s: %w; check the name and the folder", path, cause(err))
	case errors.Is(err, syscall.EISDIR):
		return New("file", "cannot read %s: it %w; name a file inside it", path, cause(err))
	}
	return New("file", "cannot read %s: %w", path, cause(err))
}

// Writing explains why the file at path could not be written.
func Writing(path string, err error) error {
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) {
		return New("file", "cannot write %s: %w; free some space and try again", path, cause(err))
	}
	return New("file", "cannot write %s: %w", path, cause(err))
}

// cause drops the system call and the path, which may be a temporary file's.
func cause(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"

	"github.com/cubecoach/cubecoach/internal/fault"
)

// Write replaces the file at path with data, creating its folder if need be.
// If it fails, the file is as it was.
func Write(path string, data []byte) error {
	// Renaming over a link would cut it off from the file that the user keeps elsewhere.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fault.New("file", "cannot write %s: it is not an ordinary file", path)
	}
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fault.Writing(path, err)
	}
	if err := renameio.WriteFile(path, data, 0o644, renameio.WithTempDir(dir)); err != nil {
		return fault.Writing(path, err)
	}
	return nil
}

// Update replaces the file at path with what change makes of its contents, which
// are nil if there is no such file. Other updates, in any process, wait their turn.
// If change or the writing fails, the file is as it was.
func Update(path string, change func(old []byte) ([]byte, error)) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return fault.Writing(path, err)
	}
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return fault.Writing(path, err)
	}
	defer lock.Close()

	old, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fault.Reading(path, err)
	}
	data, err := change(old)
	if err != nil {
		return err
	}
	return Write(path, data)
}

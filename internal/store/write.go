package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/moby/sys/atomicwriter"

	"github.com/cubecoach/cubecoach/internal/fault"
)

// Write replaces the file at path with the parts, one after another, creating its
// folder if need be. If it fails, the file is as it was. A file keeps its
// permissions, and a new one is private to the user.
func Write(path string, parts ...[]byte) error {
	// Renaming over a link would cut it off from the file that the user keeps elsewhere.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o600)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return fault.Writing(path, err)
	}
	file, err := atomicwriter.New(path, mode)
	if err != nil {
		return fault.Writing(path, err)
	}
	for _, part := range parts {
		if _, err = file.Write(part); err != nil {
			break
		}
	}
	if err = cmp.Or(err, file.Close()); err != nil {
		return fault.Writing(path, err)
	}
	return nil
}

// RemoveLeftovers deletes what processes that were killed in [Write] left beside path.
func RemoveLeftovers(path string) {
	dir := filepath.Dir(path)
	leftovers, _ := fs.Glob(os.DirFS(dir), ".tmp-"+filepath.Base(path)+"*")
	for _, name := range leftovers {
		_ = os.Remove(filepath.Join(dir, name))
	}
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

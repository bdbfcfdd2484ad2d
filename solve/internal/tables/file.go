package tables

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/edsrzf/mmap-go"
	"github.com/gofrs/flock"
)

// ErrDamaged means that a cached file is not what was written.
var ErrDamaged = errors.New("the cached table is damaged")

var (
	errNoDir = errors.New("no cache folder is set, so tables cannot be saved")
	cacheDir atomic.Pointer[string]
)

// SetDir names the cache folder. With none, tables live in memory only.
func SetDir(dir string) { cacheDir.Store(&dir) }

// Dir returns the cache folder, or "" if there is none.
func Dir() string {
	if dir := cacheDir.Load(); dir != nil {
		return *dir
	}
	return ""
}

// The version is in the name, so that two releases can share one folder.
func (t *Table) path(dir string) string {
	return filepath.Join(dir, fmt.Sprintf("%s.v%d.table", t.Name, t.Version))
}

// trailer follows the data, which so starts on a page boundary. Its numbers are in
// the machine's byte order, like the data, so a file from another kind is refused.
func (t *Table) trailer(data []byte) []byte {
	trailer := []byte("cubecoach table\n")
	trailer = binary.NativeEndian.AppendUint64(trailer, uint64(t.Size))
	trailer = binary.NativeEndian.AppendUint32(trailer, uint32(t.Version))
	trailer = binary.NativeEndian.AppendUint32(trailer, crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)))
	return append(trailer, t.Name...)
}

func (t *Table) read(dir string) (data []byte, unmap func() error, err error) {
	if dir == "" {
		return nil, nil, fs.ErrNotExist
	}
	file, err := os.Open(t.path(dir))
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = file.Close() }() // the mapping outlives the descriptor
	if info, err := file.Stat(); err != nil || info.Size() != int64(t.Size+len(t.trailer(nil))) {
		return nil, nil, ErrDamaged
	}
	mapped, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, nil, fmt.Errorf("mapping %s: %w", file.Name(), err)
	}
	preferHugePages(mapped)
	data = mapped[:t.Size:t.Size]
	if !bytes.Equal(mapped[t.Size:], t.trailer(data)) {
		return nil, nil, errors.Join(ErrDamaged, mapped.Unmap())
	}
	return data, mapped.Unmap, nil
}

// write replaces the file in one step. It does not wait for the disk: a file cut
// short by a power failure fails its checksum and is built again.
func (t *Table) write(dir string, data []byte) error {
	if dir == "" {
		return errNoDir
	}
	path := t.path(dir)
	t.removeLeftovers(dir)
	file, err := os.CreateTemp(dir, filepath.Base(path)+".*.part")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }() // already gone once renamed
	if _, err = file.Write(data); err == nil {
		_, err = file.Write(t.trailer(data))
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// removeLeftovers deletes what a process that was killed while writing left behind.
func (t *Table) removeLeftovers(dir string) {
	leftovers, _ := fs.Glob(os.DirFS(dir), filepath.Base(t.path(dir))+".*.part")
	for _, name := range leftovers {
		_ = os.Remove(filepath.Join(dir, name))
	}
}

const forever = time.Duration(math.MaxInt64)

// patience is how long to wait for another process's copy. It is well over the
// time of a build, and matters only if that process has been suspended.
func (t *Table) patience() time.Duration {
	const perMegabyte = 300 * time.Millisecond
	return time.Second + time.Duration(t.Size>>20)*perMegabyte
}

// lock keeps two processes from building the same table at once.
func (t *Table) lock(ctx context.Context, dir string, patience time.Duration) (unlock func(), err error) {
	if dir == "" {
		return nil, errNoDir
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	lock := flock.New(t.path(dir) + ".lock")
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil
}

//go:build unix

package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

func wantContents(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", path, got, err, want)
	}
}

func TestUpdatesAtOnceAllCount(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "history")
	var writers sync.WaitGroup
	for range 16 {
		writers.Go(func() {
			if err := Update(path, func(old []byte) ([]byte, error) { return append(old, 'x'), nil }); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	wantContents(t, path, strings.Repeat("x", 16))

	refusal := errors.New("no")
	if err := Update(path, func([]byte) ([]byte, error) { return nil, refusal }); !errors.Is(err, refusal) {
		t.Errorf("got %v", err)
	}
	wantContents(t, path, strings.Repeat("x", 16))
}

// A limit on the size of files makes a write fail half way, as a full disk does.
func TestFailedWriteLosesNothing(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "palette.json")
	var usual syscall.Rlimit
	if err := errors.Join(Write(path, []byte("old")), syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual)); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	failure := Write(path, make([]byte, 2<<20))
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if failure == nil || !strings.HasPrefix(failure.Error(), "cannot write "+path+": ") {
		t.Errorf("got %v", failure)
	}
	wantContents(t, path, "old")
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("left behind: %v", left)
	}
}

func TestWriteKeepsPermissions(t *testing.T) {
	path := filepath.Join(t.TempDir(), "kept")
	if err := errors.Join(Write(path, nil), os.Chmod(path, 0o640), Write(path, []byte("a"), []byte("b"))); err != nil {
		t.Fatal(err)
	}
	wantContents(t, path, "ab")
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o640 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestWriteFollowsLinks(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "kept"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(Write(target, []byte("old")), os.Symlink(target, link), Write(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	wantContents(t, target, "new")
}

func TestFolders(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", "/data")
	if dir, err := DataDir(); dir != "/data/cubecoach" || err != nil {
		t.Errorf("got %q, %v", dir, err)
	}
	t.Setenv("XDG_DATA_HOME", "")
	t.Setenv("HOME", "")
	if _, err := DataDir(); err == nil || !strings.Contains(err.Error(), "set HOME") {
		t.Errorf("with no home: got %v", err)
	}
}

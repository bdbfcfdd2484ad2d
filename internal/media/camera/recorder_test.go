package camera

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestRecordingKeepsItsSizeAndItsPace(t *testing.T) {
	needOpenCV(t)
	for extension := range codecs {
		path := filepath.Join(t.TempDir(), "séance"+strings.ToUpper(extension))
		recorder, err := NewRecorder(path, 10)
		if err != nil {
			t.Fatal(err)
		}
		err = errors.Join(
			recorder.WriteAt(marked(65, 33), 0),
			recorder.WriteAt(marked(65, 33), 10*time.Millisecond), // too soon to count
			recorder.WriteAt(marked(256, 128), 250*time.Millisecond),
			recorder.Write(marked(16, 64)), // between black bars
			recorder.Close(), recorder.Close())
		frames, _, playErr := play(t.Context(), path, Options{})
		if err != nil || playErr != nil || !slices.Equal(frames, []string{"64x32↖", "64x32↖", "64x32↖", "64x32"}) {
			t.Errorf("%s: got %q, %v, %v", extension, frames, err, playErr)
		}
	}
}

func TestRecorderRefusesEarlyAndHarmsNothing(t *testing.T) {
	needOpenCV(t)
	dir := t.TempDir()
	for name, want := range map[string]string{"clip.txt": "end its name in .mp4", "absent/clip.mp4": "no such file"} {
		if _, err := NewRecorder(filepath.Join(dir, name), 30); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	old := save(t, "old.mp4", []byte("precious"))
	for _, path := range []string{old, filepath.Join(dir, "new.mp4")} {
		if recorder, err := NewRecorder(path, 30); err != nil || recorder.Close() != nil {
			t.Fatal(err)
		}
	}
	kept, _ := os.ReadFile(old)
	if left, _ := os.ReadDir(dir); string(kept) != "precious" || len(left) != 0 {
		t.Errorf("with no frames, the old file holds %q and these were left: %v", kept, left)
	}
}

func TestLostWritesAreReported(t *testing.T) {
	needOpenCV(t)
	path := filepath.Join(t.TempDir(), "clip.mp4")
	recorder, err := NewRecorder(path, 30)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(recorder.Write(marked(64, 32)), os.Rename(path, path+".gone"), os.WriteFile(path, nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	if err := recorder.Close(); err == nil || !strings.Contains(err.Error(), "could not be written in full") {
		t.Errorf("got %v", err)
	}
}

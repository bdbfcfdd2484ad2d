package camera

import (
	"bytes"
	"errors"
	"math"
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
		recorder, err := NewRecorder(path, 10, nil)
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
		if _, err := NewRecorder(filepath.Join(dir, name), 30, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	old, link := save(t, "old.mp4", []byte("precious")), filepath.Join(t.TempDir(), "link.mp4")
	fresh := filepath.Join(dir, "new.mp4")
	recorder, err := NewRecorder(fresh, 30, nil)
	if err := errors.Join(err, os.Symlink(old, link)); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{old, link, fresh} {
		if _, err := NewRecorder(path, 30, nil); err == nil || !strings.Contains(err.Error(), "never replaces a file") {
			t.Errorf("%s: got %v", path, err)
		}
	}
	err = errors.Join(recorder.Close(), recorder.Write(marked(64, 32)))
	kept, _ := os.ReadFile(old)
	if left, _ := os.ReadDir(dir); err != nil || string(kept) != "precious" || len(left) != 0 {
		t.Errorf("got %v; the old file holds %q, and with no frames these were left: %v", err, kept, left)
	}
}

func TestEveryCodecTakesAwkwardRates(t *testing.T) {
	needOpenCV(t)
	for codec, name := range map[string]string{h264: "a.mp4", mpeg4: "b.mp4", motionJPEG: "c.avi"} {
		for _, fps := range []float64{119.997, 30000.0 / 1001, 999.123} {
			path, warned := filepath.Join(t.TempDir(), name), false
			recorder, err := NewRecorder(path, fps, func(string) { warned = true })
			if err != nil {
				t.Fatal(err)
			}
			recorder.codecs = recorder.codecs[slices.Index(recorder.codecs, codec):]
			for range 11 {
				err = errors.Join(err, recorder.Write(marked(64, 32)))
			}
			err = errors.Join(err, recorder.Close())
			frames, last, playErr := play(t.Context(), path, Options{})
			if err != nil || playErr != nil || len(frames) != 11 || math.Abs(last.Seconds()*fps-10) > 0.05 {
				t.Errorf("%s at %v: %d frames until %v, %v, %v", codec, fps, len(frames), last, err, playErr)
			}
			if data, _ := os.ReadFile(path); codec != motionJPEG && bytes.Contains(data, []byte("avcC")) == warned {
				t.Errorf("%s: the warning about browsers is %v, wrongly", codec, warned)
			}
		}
	}
}

func TestLostWritesAreReported(t *testing.T) {
	needOpenCV(t)
	path := filepath.Join(t.TempDir(), "clip.mp4")
	recorder, err := NewRecorder(path, 30, nil)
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

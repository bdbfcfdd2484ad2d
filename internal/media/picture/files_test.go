package picture

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func save(t *testing.T, dir, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestFolderYieldsItsPicturesInOrder(t *testing.T) {
	dir := t.TempDir()
	if _, err := Expand([]string{dir}); err == nil || !strings.Contains(err.Error(), "holds no pictures") {
		t.Errorf("empty folder: got %v", err)
	}
	for _, name := range []string{"côté 10.PNG", "Côté 2.JPG", "Côté 2.HEIC", "côté 1.webp", "only.heic", "._côté 1.webp", ".DS_Store", "Thumbs.db", "notes.txt", "clip.MOV"} {
		save(t, dir, name, nil)
	}
	got, err := Expand([]string{dir})
	for i := range got {
		got[i] = filepath.Base(got[i])
	}
	if err != nil || !slices.Equal(got, []string{"côté 1.webp", "Côté 2.JPG", "côté 10.PNG", "only.heic"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestVideosAreToldByContentThenByName(t *testing.T) {
	const jpeg, mp4 = "\xff\xd8\xff\xe0", "\x00\x00\x00\x18ftypisom"
	for _, c := range []struct {
		name, head string
		want       bool
	}{
		{"clip", mp4, true}, {"clip.jpg", mp4, true}, {"empty.MP4", "", true}, {"frames.MJPEG", jpeg, true},
		{"photo.mp4", jpeg, false}, {"photo.heic", "\x00\x00\x00\x18ftypheic", false}, {"notes.txt", "hello", false},
	} {
		if got := IsVideo(save(t, t.TempDir(), c.name, []byte(c.head))); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// flags returns a GIF with a frame of each colour.
func flags(t testing.TB, colours ...color.Color) []byte {
	t.Helper()
	whole := &gif.GIF{Delay: make([]int, len(colours))}
	for _, colour := range colours {
		whole.Image = append(whole.Image, image.NewPaletted(image.Rect(0, 0, 4, 2), color.Palette{colour}))
	}
	var data bytes.Buffer
	if err := gif.EncodeAll(&data, whole); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestAnAnimatedGIFIsAVideoAloneAndAPhotoAmongOthers(t *testing.T) {
	folder := t.TempDir()
	animated, still := filepath.Join(folder, "animated.gif"), filepath.Join(folder, "still.gif")
	for path, data := range map[string][]byte{animated: flags(t, color.White, color.Black), still: flags(t, color.White)} {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		if photo, err := Load(path); err != nil || photo.Width != 4 || photo.Pixel(3, 1).Floor() != 255 {
			t.Errorf("%s: got %v, %v", path, photo, err)
		}
	}
	if got := []int{FindVideo([]string{animated}), FindVideo([]string{still}), FindVideo([]string{still, animated})}; !slices.Equal(got, []int{0, -1, -1}) {
		t.Errorf("got %v", got)
	}
	if files, err := Expand([]string{folder}); err != nil || len(files) != 2 {
		t.Errorf("the folder holds %v, %v", files, err)
	}
}

func FuzzAnimation(f *testing.F) {
	f.Add(flags(f, color.White, color.Black))
	f.Fuzz(func(t *testing.T, data []byte) {
		if config, _ := gif.DecodeConfig(bytes.NewReader(data)); config.Width*config.Height > 1<<16 {
			return
		}
		played := 0
		if animation, err := newAnimation(data); err == nil {
			for _, _, err := animation.Next(); err == nil; _, _, err = animation.Next() {
				played++
			}
		}
		if whole, err := gif.DecodeAll(bytes.NewReader(data)); err == nil && !whole.Image[0].Rect.Empty() && played != len(whole.Image) {
			t.Errorf("played %d frames of %d", played, len(whole.Image))
		}
	})
}

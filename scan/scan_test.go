package scan_test

import (
	"context"
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/scan"
)

func random(size int) cube.State { return cube.Random(size, rand.New(rand.NewPCG(7, 7))) }

// shows reports whether a result has the colours that paints gives a state, in any grip.
func shows(result scan.Result, state cube.State) bool {
	got := colored.Scheme(result.Scheme).Spell(result.State)
	return slices.ContainsFunc(grip.Routes[:], func(r cube.Moves) bool { return state.Apply(r...).Spell(calibrate.Letters) == got })
}

func TestEverySizeIsReadAndStrayPicturesAreNamed(t *testing.T) {
	for size := 2; size <= 4; size++ {
		strays := []image.Image{image.NewGray(image.Rect(0, 0, 99, 99)), &image.RGBA{}}
		pictures := slices.Insert(photograph(random(size)), 2, strays...)
		result, err := scan.Pictures(t.Context(), pictures, scan.Options{})
		if err != nil || !shows(result, random(size)) || !slices.Equal(result.Unused, []int{2, 3}) {
			t.Errorf("size %d: got %+v, %v", size, result, err)
		}
	}
}

type flipped struct{ image.Image }

func (f flipped) At(x, y int) color.Color { return f.Image.At(f.Bounds().Max.X-1-x, y) }

func TestMirroringIsFoundOrObeyed(t *testing.T) {
	pictures := photograph(random(3))
	for i := range pictures {
		pictures[i] = flipped{pictures[i]}
	}
	for mirroring, want := range map[scan.Mirroring]bool{scan.MaybeMirrored: true, scan.Mirrored: true, scan.NotMirrored: false} {
		result, err := scan.Pictures(t.Context(), pictures, scan.Options{Mirroring: mirroring})
		if err != nil || result.Mirrored != want || shows(result, random(3)) != want {
			t.Errorf("mirroring %d: got %+v, %v", mirroring, result, err)
		}
	}
}

func TestBadInputIsRefusedByCode(t *testing.T) {
	refusal := func(_ scan.Result, err error) string {
		if refused, ok := errors.AsType[*cube.Error](err); ok {
			return refused.Code
		}
		return ""
	}
	ctx, grey := t.Context(), []color.Color{color.Gray{128}}
	for _, c := range [][2]string{
		{"missing_face", refusal(scan.Pictures(ctx, nil, scan.Options{}))},
		{"too_many_pictures", refusal(scan.Pictures(ctx, make([]image.Image, 61), scan.Options{}))},
		{"size", refusal(scan.Pictures(ctx, nil, scan.Options{Size: 1}))},
		{"readings", refusal(scan.Readings(ctx, slices.Repeat(grey, 53), scan.Options{}))},
		{"size", refusal(scan.Readings(ctx, slices.Repeat(grey, 150), scan.Options{}))},
		{"size", refusal(scan.Readings(ctx, slices.Repeat(grey, 54), scan.Options{Size: 2}))},
		{"no_colour", refusal(scan.Readings(ctx, slices.Repeat(grey, 54), scan.Options{}))},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[1], c[0])
		}
	}
}

func TestAnEndedContextIsTheError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := scan.Pictures(ctx, photograph(random(3)), scan.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestOpenCVIsNotImportedEvenWithCgo(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", ".")
	list.Env = append(list.Environ(), "CGO_ENABLED=1")
	imports, err := list.Output()
	if err != nil || !strings.Contains(string(imports), "internal/detect") || strings.Contains(string(imports), "gocv") {
		t.Errorf("%v; the imports are:\n%s", err, imports)
	}
}

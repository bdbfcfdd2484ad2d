package camera

import (
	"context"
	"errors"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

const frameGap = 40 * time.Millisecond

// webcam is a feed that paints a count on each frame.
type webcam struct {
	count     int
	dark      int // empty frames at the start
	unplugged *atomic.Bool
	repeats   bool // once unplugged, it repeats its last frame instead of failing
	dead      bool
}

func (w *webcam) grab(into *raster.Image) error {
	time.Sleep(frameGap)
	w.dead = w.dead || w.unplugged.Load()
	if w.dark--; w.dark >= 0 || w.dead && !w.repeats {
		return errNoFrame
	}
	if !w.dead {
		w.count++
	}
	into.Reshape(1, 1)
	into.Pix[0] = byte(w.count)
	return nil
}

func (*webcam) Close() error { return nil }

var errWaiting, errBlank = errors.New("waiting"), errors.New("blank")

// plugIn starts a source whose camera counts from 200 once it has been plugged in again.
func plugIn(t *testing.T, first webcam) (source *live, unplugged *atomic.Bool) {
	t.Helper()
	first.unplugged = new(atomic.Bool)
	source = &live{waits: cameraTimeouts, waiting: errWaiting, blank: errBlank, connect: func(context.Context) (feed, error) {
		if first.unplugged.Load() {
			return nil, ErrNoCamera
		}
		return &webcam{count: 200, unplugged: first.unplugged}, nil
	}}
	t.Cleanup(func() { source.Close() })
	return source.start(&first), first.unplugged
}

func nextCount(t *testing.T, source *live) (count int, skipped error) {
	t.Helper()
	frame, err := source.Next(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if frame.Skipped != nil {
		return 0, frame.Skipped
	}
	return int(frame.Picture.Pix[0]), nil
}

func TestSlowReaderGetsTheNewestFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		source, _ := plugIn(t, webcam{dark: 10})
		if count, skipped := nextCount(t, source); count != 1 {
			t.Fatalf("after the empty frames came %d, %v", count, skipped)
		}
		time.Sleep(10*frameGap + frameGap/2)
		if count, _ := nextCount(t, source); count != 11 {
			t.Errorf("got frame %d, want the newest, 11", count)
		}
	})
}

func TestUnpluggedCameraIsReportedAndComesBack(t *testing.T) {
	for _, repeats := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			source, unplugged := plugIn(t, webcam{repeats: repeats})
			if count, skipped := nextCount(t, source); count != 1 {
				t.Fatalf("first came %d, %v", count, skipped)
			}
			unplugged.Store(true)
			pulled := time.Now()
			for _, skipped := nextCount(t, source); !errors.Is(skipped, errWaiting); _, skipped = nextCount(t, source) {
				if time.Since(pulled) > 2*cameraTimeouts.stall {
					t.Fatalf("repeats %v: the loss went unreported", repeats)
				}
			}
			for time.Since(pulled) < time.Hour {
				if _, skipped := nextCount(t, source); !errors.Is(skipped, errWaiting) {
					t.Fatalf("repeats %v: got %v after %v", repeats, skipped, time.Since(pulled))
				}
			}
			unplugged.Store(false)
			for count, _ := nextCount(t, source); count != 201; count, _ = nextCount(t, source) {
				if count != 0 {
					t.Fatalf("repeats %v: got frame %d", repeats, count)
				}
			}
		})
	}
}

func TestCameraThatNeverGivesAPictureEndsTheSource(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		source, unplugged := plugIn(t, webcam{})
		unplugged.Store(true)
		began := time.Now()
		var err error
		for err == nil {
			_, err = source.Next(t.Context())
		}
		if !errors.Is(err, errBlank) || time.Since(began) < cameraTimeouts.start {
			t.Errorf("got %v after %v", err, time.Since(began))
		}
	})
}

// painter is a camera that gives pictures of these colours in turn, or none.
type painter struct {
	colours []color.RGBA
	open    *int
}

func (p *painter) grab(into *raster.Image) error {
	if time.Sleep(frameGap); len(p.colours) == 0 {
		return errNoFrame
	}
	into.Reshape(1, 1)
	copy(into.Pix, []byte{p.colours[0].B, p.colours[0].G, p.colours[0].R})
	p.colours = append(slices.Clone(p.colours[1:]), p.colours[0])
	return nil
}

func (p *painter) Close() error {
	*p.open--
	return nil
}

func TestTheFirstColourCameraIsChosen(t *testing.T) {
	black, grey, wall := color.RGBA{}, color.RGBA{R: 90, G: 91, B: 90}, color.RGBA{R: 200, G: 196, B: 190}
	kinds := map[rune][]color.RGBA{'c': {black, black, wall}, 'i': {grey, black}, 'd': {black}, 'n': nil}
	// Colour, infrared, dark, no picture, or - for one that does not open.
	for cameras, want := range map[string]string{"cc": "0", "-indc": "4", "idc": "2", "ind": "2", "in": "1", "-i": "camera 1 gives only grey", "--": "no camera"} {
		synctest.Test(t, func(t *testing.T) {
			open := 0
			number, _, err := choose(t.Context(), []int{0, 1, 2, 3, 4}[:len(cameras)], func(number int) (feed, error) {
				colours, exists := kinds[rune(cameras[number])]
				if !exists {
					return nil, ErrNoCamera
				}
				open++
				return &painter{colours, &open}, nil
			})
			if err == nil && (strconv.Itoa(number) != want || open != 1) || err != nil && (!strings.HasPrefix(err.Error(), want) || open != 0) {
				t.Errorf("%s: got %d and %v, leaving %d open; want %s", cameras, number, err, open, want)
			}
		})
	}
}

package blob

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/internal/detect/detecttest"
)

var whole = image.Rect(0, 0, 640, 480)

func TestEachStickerIsOneBlobAtAnyLevel(t *testing.T) {
	b := detecttest.Stickered(3, 60, 20, detecttest.Scrambled)
	step := b.Place(1, 0).Sub(b.Place(0, 0))
	for level := range 2 {
		blobs := new(Finder).Find(b.Pyramid(), level, whole)
		for i := range 9 {
			own := slices.DeleteFunc(slices.Clone(blobs), func(o Blob) bool {
				return o.Centre.Sub(b.Place(float64(i%3)+0.5, float64(i/3)+0.5)).Len() > 2 || o.Area() > 60*60
			})
			if len(own) != 1 {
				t.Fatalf("level %d: sticker %d is %d blobs", level, i, len(own))
			}
			side := own[0].Right.In(step, b.Place(0, 1).Sub(b.Place(0, 0)))
			if own[0].Colour != detecttest.Spelt(detecttest.Scrambled)(i) || math.Abs(math.Abs(side.X)+math.Abs(side.Y)-0.84) > 0.12 {
				t.Errorf("level %d: sticker %d is %+v", level, i, own[0])
			}
		}
	}
}

func TestAStripeAndAnLAreNoBlobs(t *testing.T) {
	b := detecttest.NewBoard(3, 3, 40, 10)
	b.Box(detecttest.Inks['R'], -2, -2, 6, 0.5, 0)
	b.Box(detecttest.Inks['G'], 0, 0, 3, 1, 0)
	b.Box(detecttest.Inks['G'], 0, 0, 1, 3, 0)
	if blobs := new(Finder).Find(b.Pyramid(), 0, whole); len(blobs) > 0 {
		t.Errorf("got %+v", blobs)
	}
}

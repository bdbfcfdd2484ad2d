package detect

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/internal/detect/detecttest"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/sim"
)

func TestPhotoReadsEveryKindOfFace(t *testing.T) {
	three := func() detecttest.Board { return detecttest.NewBoard(3, 3, 50, 12) }
	for name, c := range map[string]struct {
		board detecttest.Board
		want  string
	}{
		"stickered":                 {detecttest.Stickered(3, 50, 12, detecttest.Scrambled), detecttest.Scrambled},
		"all white":                 {detecttest.Stickered(3, 50, 12, "W"), "WWWWWWWWW"},
		"white body":                {three().Stick(detecttest.WhiteBody, 0.1, 0.1, detecttest.Spelt(detecttest.Scrambled)), detecttest.Scrambled},
		"round stickers":            {three().Stick(detecttest.BlackBody, 0.07, 0.42, detecttest.Spelt(detecttest.Scrambled)), detecttest.Scrambled},
		"half-width stickers":       {three().Stick(detecttest.BlackBody, 0.25, 0.05, detecttest.Spelt(detecttest.Scrambled)), detecttest.Scrambled},
		"third-width stickers":      {three().Stick(detecttest.BlackBody, 0.335, 0.03, detecttest.Spelt(detecttest.Scrambled)), detecttest.Scrambled},
		"small round stickers":      {three().Stick(detecttest.BlackBody, 0.29, 0.21, detecttest.Spelt(detecttest.Scrambled)), detecttest.Scrambled},
		"small stickers, all green": {three().Stick(detecttest.BlackBody, 0.3, 0.03, detecttest.Spelt("G")), "GGGGGGGGG"},
		"small stickers, all white": {three().Stick(detecttest.BlackBody, 0.3, 0.03, detecttest.Spelt("W")), "WWWWWWWWW"},
		"small stickers on white":   {three().Stick(detecttest.WhiteBody, 0.3, 0.03, detecttest.Spelt(detecttest.Scrambled)), detecttest.Scrambled},
		"stickerless":               {three().Stick(detecttest.BlackBody, 0.008, 0.25, detecttest.Spelt(detecttest.Scrambled)), detecttest.Scrambled},
		"stickerless, one colour":   {three().Stick(detecttest.BlackBody, 0.004, 0.25, detecttest.Spelt("G")), "GGGGGGGGG"},
		"seamless, one colour":      {detecttest.Seamless("G"), "GGGGGGGGG"},
		"seamless stripes":          {detecttest.Seamless("OOOBBBOOO"), "OOOBBBOOO"},
		"a tenth of the height":     {detecttest.Stickered(3, 16, 20, detecttest.Scrambled), detecttest.Scrambled},
		"the whole height":          {detecttest.Stickered(3, 165, 0, detecttest.Scrambled), detecttest.Scrambled},
	} {
		t.Run(name, func(t *testing.T) {
			face := only(t, Photo(c.board.Image).Faces)
			if got := letters(face); got != c.want || face.Confidence < 0.5 {
				t.Errorf("read %s with confidence %.2f, want %s", got, face.Confidence, c.want)
			}
		})
	}
}

func TestPhotoTellsSizesApart(t *testing.T) {
	for size := 2; size <= 7; size++ {
		face := only(t, Photo(detecttest.Stickered(size, 240/float64(size), 8, "RGBOYWGROBW").Image).Faces)
		if face.Size != size || len(face.Samples) != size*size {
			t.Errorf("a cube of size %d was read as size %d", size, face.Size)
		}
	}
}

func TestFacesStartAtTheTopLeft(t *testing.T) {
	for roll, want := range map[float64]string{-40: detecttest.Scrambled, 40: detecttest.Scrambled, 50: "GOR" + "RYG" + "OWB", 180: "ORGWYOBGR"} {
		b := detecttest.Stickered(3, 50, roll, detecttest.Scrambled)
		face := only(t, Photo(b.Image).Faces)
		if got := letters(face); got != want {
			t.Errorf("rolled by %v: read %s, want %s", roll, got, want)
		}
		first := b.Place(0, 0)
		if want == detecttest.Scrambled && math.Hypot(face.Corners[0].X-first.X, face.Corners[0].Y-first.Y) > 1.5 {
			t.Errorf("rolled by %v: first corner at %v, want %v", roll, face.Corners[0], first)
		}
	}
}

func TestOtherGridsAreNotCubes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	plain := func(rgb uint32) func(int) raster.Colour {
		return func(int) raster.Colour { return detecttest.Hex(rgb) }
	}
	ruled := detecttest.NewBoard(3, 3, 60, 5)
	ruled.Fill(detecttest.Inks['W'])
	boxed := detecttest.Stickered(3, 130, 4, "W")
	for line := range 10 {
		boxed.Box(detecttest.Hex(0x707070), float64(line)/3, 0, 0.012, 3, 0)
		boxed.Box(detecttest.Hex(0x707070), 0, float64(line)/3, 3, 0.012, 0)
	}
	for name, b := range map[string]detecttest.Board{
		"a wall":                 detecttest.NewBoard(1, 1, 1, 0),
		"chessboard":             detecttest.NewBoard(7, 7, 45, 10).Stick(detecttest.BlackBody, 0, 0, func(i int) raster.Colour { return [2]raster.Colour{detecttest.BlackBody, detecttest.WhiteBody}[i%2] }),
		"sudoku":                 detecttest.NewBoard(9, 9, 40, -6).Stick(detecttest.BlackBody, 0.02, 0, detecttest.Spelt("W")),
		"sudoku with bold boxes": boxed,
		"noughts and crosses":    ruled.Stick(detecttest.BlackBody, 0.015, 0, detecttest.Spelt("W")),
		"keyboard":               detecttest.NewBoard(13, 4, 40, 3).Stick(detecttest.Hex(0xc8c8c8), 0.09, 0.1, plain(0x28282d)),
		"colour chart":           detecttest.NewBoard(6, 4, 60, 4).Stick(detecttest.BlackBody, 0.08, 0, func(int) raster.Colour { return detecttest.Hex(rng.Uint32() & 0xffffff) }),
		"a die":                  detecttest.NewBoard(3, 3, 40, 9).Dotted(detecttest.Spelt("R"), 0.27, 0.78, 2.22),
		"a plain tile":           detecttest.NewBoard(3, 3, 40, 9).Dotted(detecttest.Spelt("G"), 0),
		"mosaic":                 detecttest.NewBoard(12, 9, 45, 0).Stick(detecttest.BlackBody, 0.08, 0.1, detecttest.Spelt("RGBOYWGROBW")),
	} {
		if faces := Photo(b.Image).Faces; len(faces) > 0 {
			t.Errorf("%s was taken for a cube of size %d", name, faces[0].Size)
		}
	}
}

func TestALogoDoesNotColourTheCentre(t *testing.T) {
	b := detecttest.Stickered(3, 60, 0, "RGBOWYGRO")
	b.Box(detecttest.Inks['B'], 1.22, 1.22, 0.56, 0.56, 0.2)
	if centre := only(t, Photo(b.Image).Faces).Samples[4]; difference(centre.Lab, detecttest.Inks['W']) > 5 || centre.Weight < 0.5 {
		t.Errorf("the centre was read as %+v, want white", centre)
	}
}

func TestGlareDoesNotWhitenASticker(t *testing.T) {
	b := detecttest.Stickered(3, 60, 0, detecttest.Scrambled)
	for radius := 0.3; radius > 0; radius -= 0.03 {
		b.Wash(detecttest.WhiteBody, 0.2, 0.55-radius, 0.55-radius, 2*radius, 2*radius, radius)
	}
	samples := only(t, Photo(b.Image).Faces).Samples
	if difference(samples[0].Lab, detecttest.Inks['R']) > 8 {
		t.Errorf("red under glare was read as %+v", samples[0])
	}
}

func TestHiddenStickersAreWeak(t *testing.T) {
	finger := detecttest.Stickered(3, 60, 0, detecttest.Scrambled)
	finger.Box(detecttest.Skin, 1.95, 0.95, 4, 1.1, 0.5)
	gripper := detecttest.Stickered(3, 60, 0, detecttest.Scrambled)
	gripper.Box(detecttest.Hex(0x3c3c3c), 1.9, 0.85, 4, 1.3, 0)
	for name, b := range map[string]detecttest.Board{"finger": finger, "gripper": gripper} {
		face := only(t, Photo(b.Image).Faces)
		for i, sample := range face.Samples {
			if hidden := i == 5; hidden && sample.Weight > 0.3 || !hidden && sample.Weight < 0.5 {
				t.Errorf("under a %s, sticker %d has weight %.2f", name, i, sample.Weight)
			}
		}
	}
}

func TestAStickerIsReadRoundAFingertip(t *testing.T) {
	b := detecttest.Stickered(3, 60, 0, "RGBOYGGRO")
	b.Box(detecttest.Skin, 2.22, 1.2, 4, 0.6, 0.3)
	if sample := only(t, Photo(b.Image).Faces).Samples[5]; difference(sample.Lab, detecttest.Inks['G']) > 8 || sample.Weight < 0.2 || sample.Weight > 0.5 {
		t.Errorf("read as %+v, want a weak green", sample)
	}
}

func TestPhotoSeesTheTopFaceAndTheirCommonEdge(t *testing.T) {
	for seed := range uint64(6) {
		size, stickerless := 2+int(seed%3), seed%2 == 0
		t.Run(fmt.Sprintf("size %d, stickerless %t", size, stickerless), func(t *testing.T) {
			camera := sim.NewCamera(sim.Look{Seed: seed, Stickerless: stickerless, Pitch: 32, Grain: true})
			held := sim.Pose{State: cube.Random(size, rand.New(rand.NewPCG(seed, 3)))}
			faces := Photo(raster.From(camera.Render(held))).Faces
			if len(faces) < 2 || faces[0].Size != size {
				t.Fatalf("found %+v, want two faces", faces)
			}
			front, top := faces[0], faces[1]
			if off := misfit(front, trueCorners(camera, held)); off > 0.15 {
				t.Errorf("the front is %.2f cells off", off)
			}
			if shared := fmt.Sprintf("%.3f", top.Corners); !strings.Contains(shared, fmt.Sprintf("%.3f %.3f", front.Corners[1], front.Corners[0])) {
				t.Errorf("front %v and top %v share no edge", front.Corners, top.Corners)
			}
		})
	}
}

func trueCorners(camera *sim.Camera, held sim.Pose) (corners Quad) {
	for i, corner := range camera.Front(held) {
		corners[i] = space.Point{X: corner.X, Y: corner.Y}
	}
	return corners
}

func TestDark(t *testing.T) {
	b := detecttest.NewBoard(3, 3, 40, 0)
	b.Fill(detecttest.BlackBody)
	if !Dark(b.Image) {
		t.Error("a black picture is not dark")
	}
	if Dark(b.Stick(detecttest.BlackBody, 0.08, 0.1, detecttest.Spelt(detecttest.Scrambled)).Image) {
		t.Error("a lit cube on black is dark")
	}
}

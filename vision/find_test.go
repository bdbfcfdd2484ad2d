//go:build cgo

package vision

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/sim"
)

const scrambled = "RGBOYWGRO"

func TestFindReadsEveryKindOfFace(t *testing.T) {
	three := func() board { return newBoard(3, 3, 50, 12) }
	for name, c := range map[string]struct {
		board board
		want  string
	}{
		"stickered":               {stickered(3, 50, 12, scrambled), scrambled},
		"all white":               {stickered(3, 50, 12, "W"), "WWWWWWWWW"},
		"white body":              {three().stick(whiteBody, 0.1, 0.1, spelt(scrambled)), scrambled},
		"round stickers":          {three().stick(blackBody, 0.07, 0.42, spelt(scrambled)), scrambled},
		"stickerless":             {three().stick(blackBody, 0.008, 0.25, spelt(scrambled)), scrambled},
		"stickerless, one colour": {three().stick(blackBody, 0.004, 0.25, spelt("G")), "GGGGGGGGG"},
		"seamless, one colour":    {seamless("G"), "GGGGGGGGG"},
		"seamless stripes":        {seamless("OOOBBBOOO"), "OOOBBBOOO"},
		"a tenth of the height":   {stickered(3, 16, 20, scrambled), scrambled},
		"the whole height":        {stickered(3, 165, 0, scrambled), scrambled},
	} {
		t.Run(name, func(t *testing.T) {
			face := only(t, c.board.find(t))
			if got := letters(face); got != c.want || face.Confidence < 0.5 {
				t.Errorf("read %s with confidence %.2f, want %s", got, face.Confidence, c.want)
			}
		})
	}
}

func TestFindTellsSizesApart(t *testing.T) {
	for size := 2; size <= 7; size++ {
		face := only(t, stickered(size, 240/float64(size), 8, "RGBOYWGROBW").find(t))
		if face.Size != size || len(face.Samples) != size*size {
			t.Errorf("a cube of size %d was read as size %d", size, face.Size)
		}
	}
}

func TestFacesStartAtTheTopLeft(t *testing.T) {
	for roll, want := range map[float64]string{-40: scrambled, 40: scrambled, 50: "GOR" + "RYG" + "OWB", 180: "ORGWYOBGR"} {
		b := stickered(3, 50, roll, scrambled)
		face := only(t, b.find(t))
		if got := letters(face); got != want {
			t.Errorf("rolled by %v: read %s, want %s", roll, got, want)
		}
		first := b.at(0, 0)
		if want == scrambled && math.Hypot(face.Corners[0].X-first.X, face.Corners[0].Y-first.Y) > 1.5 {
			t.Errorf("rolled by %v: first corner at %v, want %v", roll, face.Corners[0], first)
		}
	}
}

func TestOtherGridsAreNotCubes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	plain := func(rgb uint32) func(int) color.NRGBA { return func(int) color.NRGBA { return paint.Hex(rgb) } }
	ruled := newBoard(3, 3, 60, 5)
	ruled.Fill(inks['W'], paint.Box(0, 0, 640, 480, 0))
	boxed := stickered(3, 130, 4, "W")
	for line := range 10 {
		boxed.box(paint.Hex(0x707070), float64(line)/3, 0, 0.012, 3, 0)
		boxed.box(paint.Hex(0x707070), 0, float64(line)/3, 3, 0.012, 0)
	}
	for name, b := range map[string]board{
		"a wall":                 newBoard(1, 1, 1, 0),
		"chessboard":             newBoard(7, 7, 45, 10).stick(blackBody, 0, 0, func(i int) color.NRGBA { return [2]color.NRGBA{blackBody, whiteBody}[i%2] }),
		"sudoku":                 newBoard(9, 9, 40, -6).stick(blackBody, 0.02, 0, spelt("W")),
		"sudoku with bold boxes": boxed,
		"noughts and crosses":    ruled.stick(blackBody, 0.015, 0, spelt("W")),
		"keyboard":               newBoard(13, 4, 40, 3).stick(paint.Hex(0xc8c8c8), 0.09, 0.1, plain(0x28282d)),
		"colour chart":           newBoard(6, 4, 60, 4).stick(blackBody, 0.08, 0, func(int) color.NRGBA { return paint.Hex(rng.Uint32() & 0xffffff) }),
		"a die":                  newBoard(3, 3, 40, 9).dotted(spelt("R"), 0.27, 0.78, 2.22),
		"a plain tile":           newBoard(3, 3, 40, 9).dotted(spelt("G"), 0),
		"mosaic":                 newBoard(12, 9, 45, 0).stick(blackBody, 0.08, 0.1, spelt("RGBOYWGROBW")),
	} {
		if faces := b.find(t); len(faces) > 0 {
			t.Errorf("%s was taken for a cube of size %d", name, faces[0].Size)
		}
	}
}

func TestALogoDoesNotColourTheCentre(t *testing.T) {
	b := stickered(3, 60, 0, "RGBOWYGRO")
	b.box(inks['B'], 1.22, 1.22, 0.56, 0.56, 0.2)
	if centre := only(t, b.find(t)).Samples[4]; difference(centre.Lab, inks['W']) > 5 || centre.Weight < 0.5 {
		t.Errorf("the centre was read as %+v, want white", centre)
	}
}

func TestGlareDoesNotWhitenASticker(t *testing.T) {
	b := stickered(3, 60, 0, scrambled)
	for radius := 0.3; radius > 0; radius -= 0.03 {
		b.box(paint.Faded(whiteBody, 0.2), 0.55-radius, 0.55-radius, 2*radius, 2*radius, radius)
	}
	samples := only(t, b.find(t)).Samples
	if difference(samples[0].Lab, inks['R']) > 8 {
		t.Errorf("red under glare was read as %+v", samples[0])
	}
}

func TestHiddenStickersAreWeak(t *testing.T) {
	finger := stickered(3, 60, 0, scrambled)
	finger.box(skin, 1.95, 0.95, 4, 1.1, 0.5)
	gripper := stickered(3, 60, 0, scrambled)
	gripper.box(paint.Hex(0x3c3c3c), 1.9, 0.85, 4, 1.3, 0)
	for name, b := range map[string]board{"finger": finger, "gripper": gripper} {
		face := only(t, b.find(t))
		for i, sample := range face.Samples {
			if hidden := i == 5; hidden && sample.Weight > 0.3 || !hidden && sample.Weight < 0.5 {
				t.Errorf("under a %s, sticker %d has weight %.2f", name, i, sample.Weight)
			}
		}
	}
}

func TestAStickerIsReadRoundAFingertip(t *testing.T) {
	b := stickered(3, 60, 0, "RGBOYGGRO")
	b.box(skin, 2.22, 1.2, 4, 0.6, 0.3)
	if sample := only(t, b.find(t)).Samples[5]; difference(sample.Lab, inks['G']) > 8 || sample.Weight < 0.2 || sample.Weight > 0.5 {
		t.Errorf("read as %+v, want a weak green", sample)
	}
}

func TestFindSeesTheTopFaceAndTheirCommonEdge(t *testing.T) {
	for seed := range uint64(6) {
		size, stickerless := 2+int(seed%3), seed%2 == 0
		t.Run(fmt.Sprintf("size %d, stickerless %t", size, stickerless), func(t *testing.T) {
			camera := sim.NewCamera(sim.Look{Seed: seed, Stickerless: stickerless, Pitch: 32, Grain: true})
			held := sim.Pose{State: cube.Random(size, rand.New(rand.NewPCG(seed, 3)))}
			faces := Find(toMat(t, camera.Render(held)))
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

func trueCorners(camera *sim.Camera, held sim.Pose) (corners [4]Point) {
	for i, corner := range camera.Front(held) {
		corners[i] = Point(corner)
	}
	return corners
}

func TestDark(t *testing.T) {
	b := newBoard(3, 3, 40, 0)
	b.Fill(blackBody, paint.Box(0, 0, 640, 480, 0))
	if !Dark(toMat(t, b.RGBA)) {
		t.Error("a black picture is not dark")
	}
	if Dark(toMat(t, b.stick(blackBody, 0.08, 0.1, spelt(scrambled)).RGBA)) {
		t.Error("a lit cube on black is dark")
	}
}

func TestStagesDrawTheFace(t *testing.T) {
	b := stickered(3, 60, 0, scrambled)
	stages := Stages(toMat(t, b.RGBA))
	if len(stages) != 4 {
		t.Fatalf("got %d stages, want 4", len(stages))
	}
	line := b.at(1, 0.5)
	if _, green, blue, _ := stages[3].Picture.At(int(line.X*1.5), int(line.Y*1.5)).RGBA(); min(green, blue) < 0x8000 {
		t.Error("the last stage has no grid line between the first two stickers")
	}
}

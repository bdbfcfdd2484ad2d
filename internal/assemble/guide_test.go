package assemble_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// wantScanned wants the cube as it is now held, give or take the grip of one that looks alike several ways.
func (p *person) wantScanned(t *testing.T, limit time.Duration) {
	t.Helper()
	want := p.state
	result := p.follow(limit)
	if result == nil {
		t.Fatalf("%s is not scanned after %v: %q", want.Spell(calibrate.Letters), limit, p.notices)
	}
	wantCertain(t, want, *result, nil)
}

func TestAGuidedScanTakesFiveRotations(t *testing.T) {
	for seed := range seeds(6) {
		s := newStudio(seed)
		s.pitch = float64(seed % 2 * 22)
		p := newPerson(s, s.scrambled(3, -1))
		p.wantScanned(t, time.Minute)
		if p.status.Step > 6 || p.status.Result.Cube.String() != p.state.Spell(calibrate.Letters) {
			t.Errorf("seed %d: %d steps, ending with %s for %s", seed, p.status.Step, p.status.Result.Cube.String(), p.state.Spell(calibrate.Letters))
		}
	}
}

func TestAGuidedScanFromOverTheShoulder(t *testing.T) {
	for size := 2; size <= 4; size++ {
		for seed := range seeds(4) {
			s := newStudio(seed)
			s.pitch, s.mirror = float64(seed%2*22), seed == 2
			p := newPerson(s, s.scrambled(size, -1))
			p.from, p.guide = viewpoint.Shared, assemble.NewGuide(assemble.Options{Viewpoint: viewpoint.Shared})
			p.hold(8)
			front := p.status.Net[int(cube.F)*size*size:][:size*size]
			if strings.Contains(front, "?") || p.status.Next.String() != "y" || p.status.Prompt != words.PromptShowSide(cube.R) {
				t.Errorf("size %d, seed %d: after one face, %+v", size, seed, p.status)
			}
			p.wantScanned(t, time.Minute)
			if got, want := p.status.Result.Cube.String(), p.state.Spell(calibrate.Letters); got != want || size == 3 && p.status.Step > 6 {
				t.Errorf("size %d, seed %d: %d steps, ending with %s for %s", size, seed, p.status.Step, got, want)
			}
		}
	}
}

func TestAGuidedScanSettlesLightScramblesAndSlips(t *testing.T) {
	for size := 2; size <= 4; size++ {
		for seed := range seeds(10) {
			s := newStudio(seed)
			s.blind = seed%4 == 3
			turns := int(seed % 5)
			p := newPerson(s, s.scrambled(size, turns))
			if !s.blind {
				p.slips = 0.15
			}
			p.wantScanned(t, time.Minute)
		}
	}
}

func TestTumblingGivesAScan(t *testing.T) {
	for seed := range seeds(4) {
		s := newStudio(seed)
		p := newPerson(s, s.scrambled(3, -1))
		for range 60 {
			p.hold(4)
			p.rotate(cube.Rotation(cube.Face(s.rng.IntN(2)), 1+2*s.rng.IntN(2)))
		}
		if p.status.Result == nil || !grip.Same(stateOf(t, p.status.Result.Cube.String()), p.state) {
			t.Errorf("seed %d: %+v", seed, p.status)
		}
	}
}

func TestASlowAssemblyEndsWithTheCubeAsItIsThenHeld(t *testing.T) {
	s := newStudio(2)
	p := newPerson(s, s.scrambled(3, -1))
	p.delay = 3 * time.Second
	for _, rotation := range []cube.Face{cube.U, cube.U, cube.U, cube.R, cube.R, cube.R, cube.U, cube.U} {
		p.hold(6)
		p.rotate(cube.Rotation(rotation, 1))
	}
	if p.hold(6); p.status.Result != nil || len(p.status.Next) > 0 {
		t.Errorf("while the assembly runs, %+v", p.status)
	}
	if p.hold(100); p.status.Result == nil || p.status.Result.Cube.String() != p.state.Spell(calibrate.Letters) {
		t.Errorf("got %+v for %s", p.status, p.state.Spell(calibrate.Letters))
	}
}

func TestAMirroredCameraIsGuidedToo(t *testing.T) {
	s := newStudio(4)
	s.mirror = true
	p := newPerson(s, s.scrambled(3, -1))
	if p.wantScanned(t, time.Minute); !p.status.Result.Mirrored {
		t.Error("the mirror went unnoticed")
	}
}

func TestTheRotationsTellMirroredColoursFromAMirror(t *testing.T) {
	s := newStudio(4)
	s.paints[cube.R], s.paints[cube.L] = s.paints[cube.L], s.paints[cube.R]
	p := newPerson(s, s.scrambled(3, -1))
	if r := p.follow(time.Minute); r == nil || r.Uncertain() || r.Mirrored || r.Cube.String() != p.state.Spell("WOGYRB") {
		t.Errorf("got %+v for %s", r, p.state.Spell("WOGYRB"))
	}
}

func TestAnUnusual2x2IsAcceptedOnceItForetellsMoreFaces(t *testing.T) {
	s := newStudio(4)
	s.paints[cube.D], s.paints[cube.B] = s.paints[cube.B], s.paints[cube.D]
	p := newPerson(s, s.scrambled(2, -1))
	if r := p.follow(time.Minute); r == nil || r.Uncertain() || r.Cube.String() != p.state.Spell("WRGBOY") || p.status.Step < 9 {
		t.Errorf("got %+v for %s, in %d steps", r, p.state.Spell("WRGBOY"), p.status.Step)
	}
}

func TestATurnDuringTheScanIsOutlived(t *testing.T) {
	s := newStudio(1)
	p := newPerson(s, s.scrambled(3, -1))
	p.follow(3 * time.Second)
	p.state = after(p.state, "R")
	p.wantScanned(t, 2*time.Minute)
}

func TestATwistedCornerIsSaidLive(t *testing.T) {
	s := newStudio(0)
	p := newPerson(s, exchanged(t, s.scrambled(3, -1), geometry.Of(3).Corners[0][:]))
	result := p.follow(30 * time.Second)
	if result != nil || !slices.ContainsFunc(p.notices, func(n string) bool { return strings.Contains(n, "twisted") }) {
		t.Errorf("got %+v after %q", result, p.notices)
	}
	if _, err := p.guide.Finish(t.Context()); codeOf(err) != "twisted_corner" {
		t.Errorf("the last word is %v", err)
	}
}

func TestAStickerCanBeCorrectedWhileScanning(t *testing.T) {
	s := newStudio(0)
	p := newPerson(s, cube.Solved(3))
	p.hold(8)
	const position = 45
	if p.status.Net[position] != 'B' {
		t.Fatalf("the net is %s", p.status.Net)
	}
	p.guide.Correct(position, 'r')
	p.assemble()
	if net := p.status.Net; !strings.Contains(net[position:], "R") || strings.Count(net, "B") != 8 {
		t.Errorf("after the correction the net is %s", net)
	}
}

func TestAdviceNamesWhatIsWrong(t *testing.T) {
	moved := func(scale, right float64) func(*detect.Frame) {
		return func(f *detect.Frame) {
			for i := range f.Faces[0].Corners {
				corner := &f.Faces[0].Corners[i]
				corner.X, corner.Y = 320+scale*(corner.X-320)+right, 240+scale*(corner.Y-240)
			}
		}
	}
	for want, alter := range map[string]func(*detect.Frame){
		"":                   func(*detect.Frame) {},
		"Too dark":           func(f *detect.Frame) { f.Faces, f.Dark = nil, true },
		"Too far":            moved(0.3, 0),
		"Too close":          moved(4.5, 0),
		"Partly out of view": moved(1, 300),
		"Glare": func(f *detect.Frame) {
			f.Faces[0].Samples[0] = calibrate.Sample{Lab: calibrate.Lab{L: 98}, Weight: 0.2}
		},
	} {
		frame := newStudio(0).frame(cube.Solved(3), cube.U, 0)
		alter(&frame)
		if got, _, _ := strings.Cut(assemble.Advice(frame).Text, ":"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

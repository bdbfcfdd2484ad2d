package assemble_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// seeds is how many studios each test tries.
func seeds(usual uint64) uint64 {
	if testing.Short() {
		return 1
	}
	return usual
}

func codeOf(err error) string {
	var refused *cube.Error
	if errors.As(err, &refused) {
		return refused.Code
	}
	return ""
}

func wantCertain(t *testing.T, want cube.State, result assemble.Result, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v was refused: %v", want, err)
	}
	if result.Uncertain() || !grip.Same(stateOf(t, result.Cube.String()), want) {
		t.Errorf("%s was read as %s (%s)", want.Spell(calibrate.Letters), result.Cube.String(), result.Note())
	}
}

// exchanged returns a cube with the stickers at each cycle of positions moved round.
func exchanged(t *testing.T, state cube.State, cycles ...[]int) cube.State {
	t.Helper()
	letters := []byte(state.Spell(calibrate.Letters))
	for _, cycle := range cycles {
		for _, position := range cycle[1:] {
			letters[cycle[0]], letters[position] = letters[position], letters[cycle[0]]
		}
	}
	return stateOf(t, string(letters))
}

func TestPhotosInAnyOrderAndRotation(t *testing.T) {
	for size := 2; size <= 4; size++ {
		for seed := range seeds(6) {
			s := newStudio(seed)
			state := s.scrambled(size, -1)
			result, err := assemble.Pictures(t.Context(), s.photos(state), assemble.Options{})
			if size == 2 && err == nil && result.Doubt.Kind == assemble.DoubtJoining {
				continue // so few stickers often fit together in two ways
			}
			wantCertain(t, state, result, err)
		}
	}
}

func TestRepeatedPhotosAreIgnored(t *testing.T) {
	s := newStudio(1)
	state := s.scrambled(3, -1)
	result, err := assemble.Pictures(t.Context(), append(s.photos(state), s.photos(state)[:3]...), assemble.Options{})
	wantCertain(t, state, result, err)
}

func TestUnusedPhotosAreListedWithTheirCauses(t *testing.T) {
	s := newStudio(1)
	state := s.scrambled(3, -1)
	photos := append(s.photos(state), s.photos(s.scrambled(3, -1))[0], detect.Frame{Name: "night.jpg", Dark: true}, s.photos(cube.Solved(2))[0])
	result, err := assemble.Pictures(t.Context(), photos, assemble.Options{})
	wantCertain(t, state, result, err)
	want := []assemble.Unused{
		{Picture: assemble.Picture{Index: 7, Name: "night.jpg"}, Cause: assemble.TooDark},
		{Picture: assemble.Picture{Index: 8}, Cause: assemble.OtherSize, Size: 2},
		{Picture: assemble.Picture{Index: 6}, Cause: assemble.Outlier},
	}
	const note = "night.jpg is too dark to show a cube; picture 9 shows a 2x2 cube, not a 3x3; " +
		"picture 7 did not fit the cube in the other pictures, and went unused"
	if !slices.Equal(result.Unused, want) || result.Note() != note {
		t.Errorf("got %#v, said as %q", result.Unused, result.Note())
	}
}

func TestTwoCornerPhotosAreEnough(t *testing.T) {
	for seed := range seeds(4) {
		s := newStudio(seed)
		state := s.scrambled(3, -1)
		result, err := assemble.Pictures(t.Context(), s.cornerPhotos(state), assemble.Options{})
		wantCertain(t, state, result, err)
	}
}

func TestLightScramblesAreRightOrUncertain(t *testing.T) {
	doubted := 0
	for seed := range uint64(12) {
		s := newStudio(seed)
		state := s.scrambled(3, 3)
		result, err := assemble.Pictures(t.Context(), s.photos(state), assemble.Options{})
		if err == nil && result.Uncertain() {
			doubted++
			continue
		}
		wantCertain(t, state, result, err)
	}
	if doubted == 0 || doubted == 12 {
		t.Errorf("%d of 12 were doubted; about half have faces that join in several ways", doubted)
	}
}

func TestOtherColourSchemes(t *testing.T) {
	japanese, custom, black := classic, classic, bright
	japanese[cube.D], japanese[cube.B] = classic[cube.B], classic[cube.D]
	custom[cube.R], custom[cube.F] = classic[cube.F], classic[cube.R]
	black[cube.U] = [3]float64{30, 30, 32}
	for note, paints := range map[string]paints{"Japanese": japanese, "not arranged in the usual way": custom, "": black} {
		s := newStudio(3)
		s.paints = paints
		state := s.scrambled(3, -1)
		result, err := assemble.Pictures(t.Context(), s.photos(state), assemble.Options{Mirrored: assemble.MirrorNo})
		same := func(rotations cube.Moves) bool { return state.Apply(rotations...).Relabelled() == result.Cube.State }
		if err != nil || result.Uncertain() || !slices.ContainsFunc(grip.Routes[:], same) || !strings.Contains(result.Note(), note) {
			t.Errorf("%q: read as %s (%s), %v", note, result.Cube.String(), result.Note(), err)
		}
	}
}

func TestMirrorImagesAreFlippedBack(t *testing.T) {
	for _, mirroring := range []assemble.Mirroring{assemble.MirrorAuto, assemble.MirrorYes} {
		s := newStudio(2)
		s.mirror = true
		state := s.scrambled(3, -1)
		result, err := assemble.Pictures(t.Context(), s.photos(state), assemble.Options{Mirrored: mirroring})
		wantCertain(t, state, result.Answered(true), err)
		if guessed := mirroring == assemble.MirrorAuto; !result.Mirrored || result.Uncertain() != guessed || (result.Question != nil) != guessed {
			t.Errorf("--mirrored %s: %v, %q", mirroring, result.Mirrored, result.Note())
		}
	}
}

func TestOneAnswerTellsMirroredColoursFromAMirror(t *testing.T) {
	for size := 2; size <= 4; size++ {
		s := newStudio(3)
		state := s.scrambled(size, -1)
		s.paints[cube.R], s.paints[cube.L] = s.paints[cube.L], s.paints[cube.R]
		result, err := assemble.Pictures(t.Context(), s.cornerPhotos(state), assemble.Options{})
		want := assemble.MirrorQuestion{Top: calibrate.White, Front: calibrate.Green, Right: calibrate.Red}
		if err != nil || result.Doubt.Kind != assemble.DoubtMirror || *result.Question != want {
			t.Fatalf("size %d: %+v, %v", size, result, err)
		}
		result = result.Answered(false)
		if result.Uncertain() || result.Mirrored || !grip.Same(stateOf(t, result.Cube.String()), stateOf(t, state.Spell("WOGYRB"))) {
			t.Errorf("size %d: %s was read as %s (%s)", size, state.Spell("WOGYRB"), result.Cube.String(), result.Note())
		}
	}
}

func TestAnUnusualSchemeWithoutCentresIsUncertain(t *testing.T) {
	for _, size := range []int{2, 4} {
		s := newStudio(3)
		s.paints[cube.R], s.paints[cube.F] = s.paints[cube.F], s.paints[cube.R]
		result, err := assemble.Pictures(t.Context(), s.cornerPhotos(s.scrambled(size, -1)), assemble.Options{})
		if err != nil || result.Doubt.Kind != assemble.DoubtScheme {
			t.Errorf("size %d: %q, %v", size, result.Note(), err)
		}
	}
}

func TestARealFaultIsReportedAndNotRepaired(t *testing.T) {
	layout := geometry.Of(3)
	first, second := layout.Edges[0], layout.Edges[5]
	for code, cycles := range map[string][][]int{
		"twisted_corner": {layout.Corners[2][:]},
		"flipped_edge":   {first[:]},
		"swapped_pieces": {{first[0], second[0]}, {first[1], second[1]}},
	} {
		for seed := range seeds(3) {
			s := newStudio(seed)
			result, err := assemble.Pictures(t.Context(), s.photos(exchanged(t, s.scrambled(3, -1), cycles...)), assemble.Options{})
			if codeOf(err) != code {
				t.Errorf("seed %d: got %s, %v; want %s", seed, result.Cube.String(), err, code)
			}
		}
	}
}

func TestAFingerOnEachFaceIsSeenThrough(t *testing.T) {
	for seed := range seeds(4) {
		s := newStudio(seed)
		s.touch = func(position int, sample *calibrate.Sample) {
			if position == 45 {
				*sample = calibrate.Sample{Lab: calibrate.FromRGB(215, 140, 100), Weight: 0.05}
			}
		}
		state := s.scrambled(3, -1)
		result, err := assemble.Pictures(t.Context(), s.photos(state), assemble.Options{})
		if err != nil || !result.Uncertain() {
			wantCertain(t, state, result, err)
		} else if result.Doubt.String() == "" {
			t.Errorf("seed %d: uncertain, with no word on what to show again", seed)
		}
	}
}

func TestAPhotoOfAnotherCubeIsNotTakenForAPlainFace(t *testing.T) {
	for seed := range seeds(4) {
		s, elsewhere := newStudio(seed), newStudio(seed+1)
		photos := s.photos(cube.Solved(3))
		photos[seed] = elsewhere.photos(elsewhere.scrambled(3, -1))[0]
		if result, err := assemble.Pictures(t.Context(), photos, assemble.Options{}); codeOf(err) != "not_one_cube" {
			t.Errorf("seed %d: got %s, %v", seed, result.Cube.String(), err)
		}
	}
}

func TestPhotosOfTwoCubesAreRefusedWithoutASearch(t *testing.T) {
	s := newStudio(0)
	photos := append(s.photos(s.scrambled(3, -1)), s.photos(s.scrambled(3, -1))...)
	for _, frames := range [][]detect.Frame{photos, slices.Concat(photos, photos)} {
		// A search polls its context at each step.
		if _, err := assemble.Pictures(&countdown{t.Context(), 5}, frames, assemble.Options{}); codeOf(err) != "not_one_cube" {
			t.Errorf("%d photos: %v", len(frames), err)
		}
	}
}

func TestCornerPhotosMayShowTheTopAtAShallowAngle(t *testing.T) {
	s := newStudio(0)
	state := s.scrambled(3, -1)
	s.pitch = 25
	photos := []detect.Frame{s.frame(state, cube.U, 43), s.frame(after(state, "x2 y'"), cube.U, 47)}
	result, err := assemble.Pictures(t.Context(), photos, assemble.Options{})
	wantCertain(t, state, result, err)
}

func TestPhotosThatMakeNoCubeAreRefusedByCause(t *testing.T) {
	s := newStudio(0)
	photos, other := s.photos(s.scrambled(3, -1)), s.photos(s.scrambled(3, -1))
	five := photos[:5:5]
	large := photos[0]
	large.Faces = slices.Clone(large.Faces)
	large.Faces[0].Size, large.Faces[0].Samples = 5, make([]calibrate.Sample, 25)
	for _, c := range []struct {
		frames      []detect.Frame
		code, words string
	}{
		{five, "missing_face", "only 5 of the 6"},
		{append(five, photos[1]), "repeated_face", "picture 2 and picture 6 show the same face"},
		{append(five, detect.Frame{Dark: true}), "missing_face", "picture 6 is too dark"},
		{[]detect.Frame{{Name: "cat.jpg"}}, "no_cube", "no cube was found in cat.jpg"},
		{slices.Concat(photos[:3], other[:3]), "not_one_cube", "different cubes"},
		{[]detect.Frame{large}, "size", "5x5"},
		{make([]detect.Frame, assemble.MaxPictures+1), "too_many_pictures", "six are enough"},
	} {
		if _, err := assemble.Pictures(t.Context(), c.frames, assemble.Options{}); codeOf(err) != c.code || !strings.Contains(err.Error(), c.words) {
			t.Errorf("got %q, %v; want %s with %q", codeOf(err), err, c.code, c.words)
		}
	}
}

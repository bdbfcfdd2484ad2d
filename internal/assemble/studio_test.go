package assemble_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// paints holds the sRGB of the faces U R F D L B.
type paints [6][3]float64

var (
	classic = paints{{225, 225, 220}, {175, 30, 40}, {10, 135, 80}, {230, 200, 30}, {235, 100, 25}, {15, 65, 165}}
	bright  = paints{{230, 232, 235}, {228, 42, 44}, {60, 200, 70}, {222, 230, 50}, {248, 128, 34}, {24, 118, 220}}
)

// studio stands in for a camera and the detector: it gives the faces that they would find.
type studio struct {
	rng    *rand.Rand
	paints paints
	lamp   [3]float64
	// noise is in sRGB levels, and pitch is how far the camera looks down, in degrees.
	noise, pitch float64
	mirror       bool
	// blind drops the faces that are tilted far, as a weak detector would.
	blind bool
	// touch alters a sample, given its sticker's position in the holder's frame.
	touch func(position int, s *calibrate.Sample)
}

func newStudio(seed uint64) *studio {
	lamps := [][3]float64{{1, 1, 1}, {1.05, 0.93, 0.74}, {0.55, 0.6, 0.68}}
	return &studio{rng: rand.New(rand.NewPCG(seed, 1)), paints: []paints{classic, bright}[seed%2], lamp: lamps[seed%3], noise: 4}
}

type point [3]float64

func pointOf(v geometry.Vector) point { return point{float64(v[0]), float64(v[1]), float64(v[2])} }

// turned rotates p clockwise, as seen from outside a face.
func (p point) turned(face cube.Face, degrees float64) point {
	axis := slices.IndexFunc(geometry.Normal[face][:], func(x int) bool { return x != 0 })
	sin, cos := math.Sincos(-degrees * float64(geometry.Normal[face][axis]) * math.Pi / 180)
	a, b := (axis+1)%3, (axis+2)%3
	p[a], p[b] = p[a]*cos-p[b]*sin, p[a]*sin+p[b]*cos
	return p
}

// frame shows a cube turned by some degrees about the axis of a face.
func (s *studio) frame(state cube.State, axis cube.Face, degrees float64) detect.Frame {
	place := func(v geometry.Vector) point { return pointOf(v).turned(axis, degrees).turned(cube.R, s.pitch) }
	frame := detect.Frame{Width: 640, Height: 480}
	exposure, warmth := 1+0.06*s.rng.NormFloat64(), 0.02*s.rng.NormFloat64()
	facing := func(side int) float64 { return -place(geometry.Normal[side])[2] }
	sides := []int{0, 1, 2, 3, 4, 5}
	slices.SortStableFunc(sides, func(a, b int) int { return int(1e3 * (facing(b) - facing(a))) })
	for _, side := range sides {
		if facing(side) < 0.3 || s.blind && facing(side) < 0.9 {
			break
		}
		face := detect.Face{Size: state.Size(), Confidence: 1}
		for k, at := range [4][2]int{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
			p := place(geometry.Normal[side].Plus(at[0], geometry.Right[side]).Plus(at[1], geometry.Down[side]))
			face.Corners[k] = space.Point{X: 320 - 900*p[0]/(12+p[2]), Y: 240 - 900*p[1]/(12+p[2])}
		}
		shade := exposure * (0.7 + 0.3*facing(side))
		for i := range face.Size * face.Size {
			face.Samples = append(face.Samples, s.sample(state, side*face.Size*face.Size+i, shade, warmth))
		}
		frame.Faces = append(frame.Faces, s.asListed(face))
	}
	return frame
}

func (s *studio) sample(state cube.State, position int, shade, warmth float64) calibrate.Sample {
	rgb := s.paints[state.At(position)]
	shade *= 1 + 0.03*s.rng.NormFloat64()
	for k := range rgb {
		rgb[k] = min(max(rgb[k]*s.lamp[k]*shade*(1+warmth*float64(1-k))+s.noise*s.rng.NormFloat64(), 0), 255)
	}
	sample := calibrate.Sample{Lab: calibrate.FromRGB(rgb[0], rgb[1], rgb[2]), Weight: 1}
	if s.touch != nil {
		s.touch(position, &sample)
	}
	return sample
}

// asListed mirrors a face if the camera does, and lists it from its top left corner.
func (s *studio) asListed(face detect.Face) detect.Face {
	if s.mirror {
		c := face.Corners
		for k, from := range []int{1, 0, 3, 2} {
			face.Corners[k] = space.Point{X: 640 - c[from].X, Y: c[from].Y}
		}
		for row := range slices.Chunk(face.Samples, face.Size) {
			slices.Reverse(row)
		}
	}
	rightward := func(f detect.Face) float64 {
		return math.Cos(math.Atan2(f.Corners[1].Y-f.Corners[0].Y, f.Corners[1].X-f.Corners[0].X))
	}
	best := face
	for corner := range 4 {
		if other := face.StartingAt(corner); rightward(other) > rightward(best) {
			best = other
		}
	}
	return best
}

// photos returns a square picture of each face, shuffled and each any way up.
func (s *studio) photos(state cube.State) (frames []detect.Frame) {
	for _, rotation := range []string{"", "y", "y2", "y'", "x", "x'"} {
		held := after(state, rotation).Apply(cube.Rotation(cube.F, 1+s.rng.IntN(3)), cube.Rotation(cube.F, 1+s.rng.IntN(2)))
		frames = append(frames, s.frame(held, cube.U, 0))
	}
	s.rng.Shuffle(len(frames), func(i, j int) { frames[i], frames[j] = frames[j], frames[i] })
	return frames
}

// cornerPhotos returns two pictures, across opposite corners.
func (s *studio) cornerPhotos(state cube.State) []detect.Frame {
	defer func(pitch float64) { s.pitch = pitch }(s.pitch)
	s.pitch = 35
	return []detect.Frame{s.frame(state, cube.U, 43), s.frame(after(state, "x2 y'"), cube.U, 47)}
}

func after(state cube.State, text string) cube.State {
	moves, err := cube.ParseMoves(text, state.Size())
	if err != nil {
		panic(err)
	}
	return state.Apply(moves...)
}

// scrambled returns a cube a few turns from solved, or a random one if turns is negative. It is held any way.
func (s *studio) scrambled(size, turns int) cube.State {
	state := cube.Solved(size)
	if turns < 0 {
		state = cube.Random(size, s.rng)
	}
	for range turns {
		move := cube.Turn(cube.Face(s.rng.IntN(6)), 1+s.rng.IntN(3))
		if size == 4 {
			move.Last += int8(s.rng.IntN(2))
		}
		state = state.Apply(move)
	}
	return state.Apply(grip.Routes[s.rng.IntN(grip.Count)]...)
}

// stateOf returns a result's cube with each colour on the face that classic paints so.
func stateOf(t testing.TB, colors string) cube.State {
	t.Helper()
	stickers := make([]cube.Face, len(colors))
	for i := range stickers {
		stickers[i] = cube.Face(strings.IndexByte("WRGYOB", colors[i]))
	}
	state, err := cube.FromStickers(stickers)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

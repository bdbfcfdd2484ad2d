package timer

import (
	"cmp"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

const (
	// misfit is the cost, in nats, past which a sticker is not of a colour.
	misfit = 3
	// confirmations is how many frames must show a side before it counts.
	confirmations = 2
	// doubt is how long a side must fit nothing before it is called wrong.
	doubt = 800 * time.Millisecond
	// glance is the longest gap, or wait for a second side, in a showing of a solved cube.
	glance = 1500 * time.Millisecond
)

// Verdict is how far a referee is convinced.
type Verdict struct {
	// Sides counts the sides seen as they should be; Needed of them convince.
	Sides  int `json:"sides"`
	Needed int `json:"needed"`
	// Wrong says that a side in view is not on the scrambled cube.
	Wrong bool `json:"wrong"`
	// Since is when the cube began to look solved, in milliseconds.
	Since int64 `json:"since"`
}

// sides tallies which sides of an expected cube the camera has shown. The cube
// must have the usual colours.
type sides struct {
	expected cube.State
	meter    *calibrate.Meter
	frames   [6]int
}

func newSides(expected cube.State, palette *calibrate.Palette) sides {
	return sides{expected: expected, meter: calibrate.NewMeter(*cmp.Or(palette, new(calibrate.Palette)))}
}

func (s *sides) confirmed() int {
	return len(slices.DeleteFunc(slices.Clone(s.frames[:]), func(frames int) bool { return frames < confirmations }))
}

// see tallies the faces that are clear enough to judge, and counts those that
// are sides of the expected cube and those that are not.
func (s *sides) see(faces []detect.Face) (right, wrong int) {
	for _, face := range faces {
		if face.Size != s.expected.Size() || face.Confidence < 0.5 {
			continue
		}
		fitting := s.fitting(s.meter.Costs(face.Samples))
		switch {
		case len(fitting) == 0:
			wrong++
		case mostlyVisible(face):
			// Two sides of a 2x2 can look alike; each showing then counts for one.
			s.frames[slices.MinFunc(fitting, func(a, b int) int { return s.frames[a] - s.frames[b] })]++
			right++
		}
	}
	return right, wrong
}

func mostlyVisible(face detect.Face) bool {
	hidden := 0
	for _, sample := range face.Samples {
		if sample.Weight < 0.5 {
			hidden++
		}
	}
	return 4*hidden < len(face.Samples)
}

// fitting lists the sides that fit a view best, whichever way up it is.
func (s *sides) fitting(costs []calibrate.Costs) (best []int) {
	least := 0.0
	for side := range 6 {
		for quarters := range 4 {
			total, worst := 0.0, 0.0
			turned := s.expected.Apply(cube.Turn(cube.Face(side), quarters))
			for k, cost := range costs {
				price := cost[colored.Western[turned.At(side*len(costs)+k)]]
				total, worst = total+price, max(worst, price)
			}
			switch {
			case worst > misfit:
			case best == nil || total < least:
				best, least = []int{side}, total
			case total == least:
				best = append(best, side)
			}
		}
	}
	return best
}

// ScrambleCheck compares the sides shown to a camera with a scramble.
type ScrambleCheck struct {
	sides
	// misfitSince is when the present run of wrong sides began, if in one.
	misfitSince *time.Duration
}

// NewScrambleCheck expects a cube whose U R F D L B are white, red, green, yellow, orange and blue.
func NewScrambleCheck(scrambled cube.State, palette *calibrate.Palette) *ScrambleCheck {
	return &ScrambleCheck{sides: newSides(scrambled, palette)}
}

// See takes the faces of the next frame.
func (c *ScrambleCheck) See(faces []detect.Face, now time.Duration) Verdict {
	if right, wrong := c.see(faces); right > 0 || wrong == 0 {
		c.misfitSince = nil
	} else if c.misfitSince == nil {
		c.misfitSince = &now
	}
	return Verdict{Sides: c.confirmed(), Needed: 6, Wrong: c.misfitSince != nil && now-*c.misfitSince >= doubt}
}

// FinishLine waits for a solved cube. One plain side proves nothing, and three
// are common before the last algorithm, so it wants several in an unbroken run.
// The finish is then dated back to the start of that run.
type FinishLine struct {
	sides
	since, latest time.Duration
}

// NewFinishLine waits for a cube of that size.
func NewFinishLine(size int, palette *calibrate.Palette) *FinishLine {
	return &FinishLine{sides: newSides(cube.Solved(size), palette)}
}

// See takes the faces of the next frame.
func (f *FinishLine) See(faces []detect.Face, now time.Duration) Verdict {
	if now-f.latest > glance {
		f.frames = [6]int{}
	}
	before := f.frames
	right, wrong := f.see(faces)
	if wrong > 0 {
		f.frames = [6]int{}
	} else if right > 0 {
		f.latest = now
		if before == [6]int{} {
			f.since = now
		} else if f.confirmed() < 2 {
			// A lone plain side may face the camera all through the last turns.
			f.since = max(f.since, now-glance)
		}
	}
	needed := 4
	if f.expected.Size() == 4 {
		needed = 5 // a parity case leaves four sides plain
	}
	return Verdict{Sides: min(needed, f.confirmed()), Needed: needed, Since: f.since.Milliseconds()}
}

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
)

// Verdict is how far a referee is convinced.
type Verdict struct {
	// Sides counts the sides seen as they should be; Needed of them convince.
	Sides  int `json:"sides"`
	Needed int `json:"needed"`
	// Wrong says that a side in view is not on the scrambled cube.
	Wrong bool `json:"wrong"`
	// Since is when the last turn ended, in milliseconds. If Unsure, that may be more than 0.2 s out.
	Since  int64 `json:"since"`
	Unsure bool  `json:"unsure,omitempty"`
	// Moves has each move with its time, and Splits the end of each stage but the last, on the frames' clock.
	Moves  string  `json:"moves,omitempty"`
	Splits []int64 `json:"splits,omitempty"`
}

// ScrambleCheck compares the sides shown to a camera with a scramble.
type ScrambleCheck struct {
	expected cube.State
	meter    *calibrate.Meter
	frames   [6]int
	// misfitSince is when the present run of wrong sides began, if in one.
	misfitSince *time.Duration
}

// NewScrambleCheck expects a cube whose U R F D L B are white, red, green, yellow, orange and blue.
func NewScrambleCheck(scrambled cube.State, palette *calibrate.Palette) *ScrambleCheck {
	return &ScrambleCheck{expected: scrambled, meter: calibrate.NewMeter(*cmp.Or(palette, new(calibrate.Palette)))}
}

func (c *ScrambleCheck) confirmed() int {
	return len(slices.DeleteFunc(slices.Clone(c.frames[:]), func(frames int) bool { return frames < confirmations }))
}

// see tallies the faces that are clear enough to judge, and counts those that
// are sides of the expected cube and those that are not.
func (c *ScrambleCheck) see(faces []detect.Face) (right, wrong int) {
	for _, face := range faces {
		if face.Size != c.expected.Size() || face.Confidence < 0.5 {
			continue
		}
		fitting := c.fitting(c.meter.Costs(face.Samples))
		switch {
		case len(fitting) == 0:
			wrong++
		case mostlyVisible(face):
			// Two sides of a 2x2 can look alike; each showing then counts for one.
			c.frames[slices.MinFunc(fitting, func(a, b int) int { return c.frames[a] - c.frames[b] })]++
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
func (c *ScrambleCheck) fitting(costs []calibrate.Costs) (best []int) {
	least := 0.0
	for side := range 6 {
		for quarters := range 4 {
			total, worst := 0.0, 0.0
			turned := c.expected.Apply(cube.Turn(cube.Face(side), quarters))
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

// See takes the faces of the next frame.
func (c *ScrambleCheck) See(faces []detect.Face, now time.Duration) Verdict {
	if right, wrong := c.see(faces); right > 0 || wrong == 0 {
		c.misfitSince = nil
	} else if c.misfitSince == nil {
		c.misfitSince = &now
	}
	return Verdict{Sides: c.confirmed(), Needed: allSides, Wrong: c.misfitSince != nil && now-*c.misfitSince >= doubt}
}

package timer

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/teach/progress"
)

// CaseMarks are when the first turn of a case was made and the last, in milliseconds, or 0 until then.
type CaseMarks struct {
	Began int64 `json:"began,omitempty"`
	Ended int64 `json:"ended,omitempty"`
}

// CaseClock follows someone through one OLL or PLL case.
type CaseClock struct {
	CaseMarks
	follower *follow.Follower
	start    progress.Progress
}

// NewCaseClock waits for a 3x3 whose first two layers are done.
func NewCaseClock(c colored.Cube, options follow.Options) *CaseClock {
	c = c.Relabelled()
	return &CaseClock{follower: follow.New(c, options), start: progress.Furthest(c.State)}
}

// See takes the next frame.
func (c *CaseClock) See(frame *raster.Image, now time.Duration) CaseMarks {
	const chance, restTime = 0.9, 200 * time.Millisecond
	e := c.follower.Step(frame, now)
	turns := slices.DeleteFunc(e.Trail.Events(), func(e follow.Event) bool { return e.Move.IsRotation() })
	if c.Ended != 0 || len(turns) == 0 || !e.Explained || e.Unsure || e.Fault != nil || e.TurnsChance < chance {
		return c.CaseMarks
	}
	c.Began = turns[0].At.Milliseconds()
	if e.InLine() && e.Resting >= restTime && c.done(e.State) {
		c.Ended = turns[len(turns)-1].At.Milliseconds()
	}
	return c.CaseMarks
}

func (c *CaseClock) done(state cube.State) bool {
	now := progress.Of(state, c.start.Colour)
	return now.PLL || now.OLL && !c.start.OLL
}

// Package recovery finds the cube again while the turning goes on. It maps the
// stickers afresh as they come into view, and looks for cubes that fit the map: a
// few turns from the last one believed, or else put together from their pieces.
package recovery

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
)

const (
	// labelCost is the cost of a cube that contradicts one sticker of a map.
	labelCost = 4.0
	// repairCost is that of any repair, beyond its turns.
	repairCost = 3.0
	minLabels  = 9
)

const (
	// freshCost is that of a cube that is unrelated to the one believed.
	freshCost = 25
	// The short map is begun anew after calmTime without trouble, or at shortLife, so that it
	// starts just after the mistake. The long one is dropped after longCalmTime.
	calmTime     = 700 * time.Millisecond
	shortLife    = 2500 * time.Millisecond
	longCalmTime = 3 * time.Second
	// How often each map is searched, at most.
	repairEvery   = 200 * time.Millisecond
	completeEvery = 600 * time.Millisecond
)

// Frame is what a recovery needs to know of one frame.
type Frame struct {
	Time      time.Duration
	Sightings []track.Sighting
	// Troubled says that the belief does not explain them.
	Troubled bool
	// Doubtful says that a few stickers have kept contradicting it, as when some pieces are wrong.
	Doubtful bool
	// Led says that the person has been told what to do, and so does little else.
	Led bool
	// Good reports whether a sighting is clear enough to go by.
	Good     func(*track.Sighting) bool
	Contrast *[6][6]float64
}

// Recovery works beside one filter, and only while that is in trouble.
type Recovery struct {
	size        int
	bridge      *bridge
	short, long *chart
	troubledAt  time.Duration
}

// New returns a recovery for a size of cube.
func New(size int) *Recovery {
	return &Recovery{size: size, bridge: newBridge(size), troubledAt: -time.Hour}
}

// Mapped returns the cube as the newest map has it, or nil if none is being made.
func (r *Recovery) Mapped() *filter.Candidate {
	if r.short == nil {
		return nil
	}
	return r.short.leader()
}

// Step takes a frame that the filter has just observed, and gives it any cubes that fit better.
func (r *Recovery) Step(f *filter.Filter, frame Frame) {
	calm := frame.Time - r.troubledAt
	if frame.Troubled {
		r.troubledAt = frame.Time
	}
	if calm > longCalmTime && !frame.Doubtful {
		r.long = nil
	}
	if r.long == nil && frame.Doubtful && !f.Candidates()[0].Sighting.Unseen {
		r.long = newChart(f, frame.Time)
	}
	if r.short != nil && (calm > 2*calmTime || frame.Troubled && (calm > calmTime || frame.Time-r.short.began > shortLife)) {
		r.short = nil
	}
	if evidence, ok := r.long.step(f, frame, r.size, completeEvery); ok {
		f.Admit(r.long.completions(evidence, &f.Candidates()[0]))
	}
	if evidence, ok := r.short.step(f, frame, r.size, repairEvery); ok {
		r.bridge.turnCost = bridgeTurnCost
		if frame.Led {
			r.bridge.turnCost *= 2
		}
		f.Admit(r.short.repairs(r.bridge, evidence))
	}
	if r.short == nil && frame.Troubled && slices.ContainsFunc(frame.Sightings, func(s track.Sighting) bool { return frame.Good(&s) }) {
		r.short = newChart(f, frame.Time)
		if r.long == nil {
			r.long = newChart(f, frame.Time)
		}
	}
}

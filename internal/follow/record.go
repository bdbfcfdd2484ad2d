package follow

import (
	"time"

	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/recovery"
	"github.com/cubecoach/cubecoach/internal/follow/track"
)

// Record is what one frame showed, without its pixels.
type Record struct {
	At        time.Duration
	Sightings []track.Record
	// GoodScore is that of a sighting which fits about as well as this cube usually does.
	GoodScore float64
}

// Record keeps the latest frame.
func (f *Follower) Record() Record {
	r := Record{At: f.now, GoodScore: f.tracker.GoodScore()}
	for _, s := range f.filter.Sightings() {
		if !s.Unseen {
			r.Sightings = append(r.Sightings, s.Record())
		}
	}
	return r
}

// Replay is like Step, for a frame that was recorded. Frames may be replayed in
// reverse, if now still rises: the moves are then those that undo the real ones.
func (f *Follower) Replay(r *Record, now time.Duration, contrast *[6][6]float64) {
	elapsed, sightings := now-f.now, r.Unpacked()
	f.now = now
	f.tracker.Recall(r.GoodScore, contrast)
	f.filter.Observe(now, sightings)
	troubled, _ := f.weigh(sightings, elapsed)
	f.recovery.Step(f.filter, recovery.Frame{Time: now, Sightings: sightings, Troubled: troubled, Good: f.tracker.Good, Contrast: contrast})
}

// Filter returns the candidates' filter, until the next Reset.
func (f *Follower) Filter() *filter.Filter { return f.filter }

// Unpacked returns the frame's sightings.
func (r *Record) Unpacked() []track.Sighting {
	sightings := make([]track.Sighting, len(r.Sightings))
	for i := range sightings {
		sightings[i] = r.Sightings[i].Sighting()
	}
	return sightings
}

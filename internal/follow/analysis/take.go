package analysis

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

const (
	usualWidth = 300
	// unsolvedCost is that of a video which ends before the cube is solved.
	unsolvedCost = 15.0
)

// take is a stretch of video whose frames are all kept.
type take struct {
	options Options
	size    int
	// start is nil if it is not known.
	start    *cube.State
	records  []follow.Record
	contrast [6][6]float64
	graph    *filter.Graph
	live     *pass
	// path has a moment for each record, once the take has been fitted.
	path []filter.Moment
	// vouched holds the moves that the person has corrected or let stand, from vouchedStart. They account
	// for the frames from vouchedFrom up to vouchedTo.
	vouched                []Move
	vouchedStart           cube.State
	vouchedFrom, vouchedTo int
}

func newTake(options Options, start *cube.State) *take {
	graph := filter.NewGraph(options.Size)
	return &take{options: options, size: options.Size, start: start, graph: graph, live: newPass(graph, options.Size, forwards)}
}

func (t *take) add(record follow.Record, follower *follow.Follower) {
	t.records, t.contrast = append(t.records, record), follower.Contrast()
	t.live.note(follower.Filter(), record.At)
}

// fit finds the path.
func (t *take) fit(ctx context.Context) error {
	last := len(t.records) - 1
	if len(t.path) == len(t.records) {
		return nil
	}
	var start *track.Colors
	if t.start != nil {
		start = new(follow.ColorsOf(*t.start))
	}
	if t.options.Quick {
		t.path = t.align(ctx, start, 0, last, t.preferSolved)
		if ctx.Err() != nil || len(t.breaks(0)) == 0 {
			return ctx.Err()
		}
	}
	if err := t.replay(ctx, cube.Solved(t.size), last, 0, usualWidth); err != nil {
		return err
	}
	t.path = t.align(ctx, start, 0, last, t.preferSolved)
	return t.mend(ctx, 0)
}

func (t *take) preferSolved(colors *track.Colors) float64 {
	if t.isSolved(colors) {
		return 0
	}
	return unsolvedCost
}

func (t *take) isSolved(colors *track.Colors) bool {
	area := t.size * t.size
	for at, color := range colors[:6*area] {
		if color != colors[at/area*area] || color == track.Unknown {
			return false
		}
	}
	return true
}

// align returns the likeliest path over the frames from one index to another, from the
// cube as it was before them. It is nil if there is none, or ctx has ended.
func (t *take) align(ctx context.Context, start *track.Colors, from, to int, ending func(*track.Colors) float64) []filter.Moment {
	pose, now := t.upright(), t.records[0].At-minInterval
	if from > 0 {
		pose, now = t.path[from-1].Sighting.Pose, t.records[from-1].At
	}
	aligner := filter.NewAligner(t.graph, start, pose, now)
	for i := from; i <= to; i++ {
		if ctx.Err() != nil {
			return nil
		}
		aligner.Observe(t.records[i].At, t.records[i].Unpacked())
	}
	return aligner.Path(ending)
}

func (t *take) upright() rigid.Pose {
	return (&track.Tracker{Options: track.Options{Viewpoint: t.options.Viewpoint}}).Upright()
}

// frameAt returns the index of the first frame at or after a time, or else of the last.
func (t *take) frameAt(at time.Duration) int {
	i, _ := slices.BinarySearchFunc(t.records, at, func(r follow.Record, at time.Duration) int { return int(max(-1, min(1, r.At-at))) })
	return min(i, len(t.records)-1)
}

// confirms reports whether a sighting shows a cube at rest, and plainly enough to vouch for it.
func confirms(s *filter.Sighting, colors *track.Colors) bool {
	const minClarity, maxMisfit = 2.5, 0.08
	against, clarity := s.Misfit(colors)
	return !s.Unseen && math.Abs(s.Quarters) <= track.InLine && clarity > minClarity && against < maxMisfit*(1+clarity)
}

package analysis

import (
	"context"
	"math"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
)

// effort is one attempt on a break: how far to each side of it the path is doubted,
// and the width of the passes from there, or 0 for a search alone.
type effort struct {
	reach time.Duration
	width int
}

var efforts = []effort{{4 * time.Second, 0}, {6 * time.Second, 1000}, {12 * time.Second, 2000}, {5 * time.Second, 0}}

// breaks lists the frames, from an index on, at which the path jumps, and the last if it ends unsolved.
func (t *take) breaks(from int) (frames []int) {
	for i := max(from, 1); i < len(t.path); i++ {
		if t.path[i].Jumped && t.path[i-1].Colors != track.Blank || i == len(t.path)-1 && !t.isSolved(&t.path[i].Colors) {
			frames = append(frames, i)
		}
	}
	return frames
}

// mend tries harder and harder to join the path, from a frame on.
func (t *take) mend(ctx context.Context, first int) error {
	// The work is bounded by the video's length, however badly it was followed.
	const passesPerFrame, leastFrames = 2, 1500
	budget := passesPerFrame*len(t.records) + leastFrames
	for _, e := range efforts {
		mended := -1
		for _, at := range t.breaks(first) {
			from, to := t.around(at, e.reach, first)
			if at <= mended && t.records[mended].At-t.records[at].At > e.reach/2 || t.path[at].Colors == track.Blank || e.width > 0 && budget < 0 {
				continue
			}
			if mended = to; e.width > 0 {
				budget -= to - from
			}
			if err := t.refit(ctx, from, to, e.width); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// around returns the frames within reach of one, widened until the cube is confirmed just before them and in the last.
func (t *take) around(at int, reach time.Duration, first int) (from, to int) {
	calm := func(i int) bool { return confirms(t.path[i].Sighting, &t.path[i].Colors) }
	from, to = max(first, t.frameAt(t.records[at].At-reach)), t.frameAt(t.records[at].At+reach)
	for from > first && !calm(from-1) {
		from--
	}
	for to < len(t.path)-1 && !calm(to) {
		to++
	}
	return from, to
}

// before returns the cube as it was before a frame, or nil if that is not known.
func (t *take) before(frame int) *track.Colors {
	switch {
	case frame > 0 && t.path[frame-1].Colors != track.Blank:
		return &t.path[frame-1].Colors
	case frame == 0 && t.start != nil:
		return new(follow.ColorsOf(*t.start))
	}
	return nil
}

// refit adds states to the graph between two frames, and finds the path there again.
func (t *take) refit(ctx context.Context, from, to, width int) error {
	start, end, ending := t.before(from), follow.ColorsOf(cube.Solved(t.size)), t.preferSolved
	if to < len(t.path)-1 {
		end = t.path[to].Colors
		t.graph.AddEntry(&end, t.path[to].Sighting, t.path[to].At)
		ending = func(colors *track.Colors) float64 {
			if *colors != end {
				return math.Inf(1)
			}
			return 0
		}
	}
	realign := func() {
		copy(t.path[from:], t.align(ctx, start, from, to, ending))
	}
	if width > 0 {
		if start != nil {
			if err := t.replay(ctx, follow.StateOf(t.size, start), from, to, width); err != nil {
				return err
			}
		}
		if err := t.replay(ctx, follow.StateOf(t.size, &end), to, from, width); err != nil {
			return err
		}
		realign()
	}
	bridged := false
	for _, at := range t.breaks(from) {
		if at > to {
			break
		}
		earlier, later := t.stays(max(from-1, 0), at-1), t.stays(at, to)
		if !t.path[at].Jumped {
			later = []stay{{end, t.path[at].At, t.path[at].At}}
		}
		if from == 0 && start != nil {
			earlier = append([]stay{{*start, t.path[0].At, t.path[0].At}}, earlier...)
		}
		bridged = bridge(t.graph, t.size, earlier, later) || bridged
	}
	if bridged {
		realign()
	}
	return ctx.Err()
}

// stay is a state on the path, and for how long it lasted.
type stay struct {
	colors   track.Colors
	from, to time.Duration
}

func (t *take) stays(from, to int) (stays []stay) {
	for i := from; i <= to; i++ {
		switch m := &t.path[i]; {
		case m.Colors == track.Blank:
		case len(stays) == 0 || m.Jumped || m.TakenBack > 0 || filter.Moves(m.Made).Length() > 0:
			stays = append(stays, stay{m.Colors, m.At, m.At})
		default:
			stays[len(stays)-1].to = m.At
		}
	}
	return stays
}

// correct puts other moves in the place of one, takes those before it as right, and fits the rest again.
func (t *take) correct(ctx context.Context, solve Solve, index int, with cube.Moves) error {
	wrong, state := solve.Moves[index], solve.Start.State
	vouched := append([]Move(nil), solve.Moves[:index]...)
	if index > 0 {
		state = vouched[index-1].After
	}
	for _, move := range with {
		state = state.Apply(move)
		vouched = append(vouched, Move{Move: move, At: wrong.At, After: state})
	}
	at, last := t.frameAt(wrong.At), len(t.path)-1
	for at < last && !t.path[at].Sighting.Unseen && math.Abs(t.path[at].Sighting.Quarters) > track.InLine && len(t.path[at+1].Made) == 0 {
		at++ // the rest of this turn must not count as another
	}
	// The written moves may leave out a tilt that the camera saw.
	colors := follow.ColorsOf(state)
	tilt := t.graph.Rotations(new(follow.ColorsOf(wrong.After)), &t.path[at].Colors)
	t.vouched, t.vouchedStart, t.vouchedFrom, t.vouchedTo = vouched, solve.Start.State, solve.first, at+1
	t.path[at].Colors = colors.From(filter.Sources(t.size, tilt...))
	if at == last {
		return nil
	}
	const reach = 8 * time.Second
	if err := t.replay(ctx, state, at+1, max(at+1, t.frameAt(wrong.At+reach)), usualWidth); err != nil {
		return err
	}
	bridge(t.graph, t.size, []stay{{colors, wrong.At, wrong.At}}, t.stays(at+1, t.frameAt(wrong.At+reach)))
	copy(t.path[at+1:], t.align(ctx, &t.path[at].Colors, at+1, last, t.preferSolved))
	return t.mend(ctx, at+1)
}

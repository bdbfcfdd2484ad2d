// Package analysis reconstructs the solves in a video, with the hindsight that live following lacks.
//
// A follower watches the frames once, and each frame's sightings are kept. The
// states that it believed in go into a graph, with those of a second pass that
// runs backwards from the solved end. The likeliest path through that graph is
// the reconstruction. Where it breaks, wider passes and a short search add more states.
package analysis

import (
	"context"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Options say what is known of a video.
type Options struct {
	follow.Options
	// Start is the cube as the video begins, in any grip. If its State is zero, a
	// cube of that Size in the usual colours is worked out from the video.
	Start colored.Cube
	Size  int
	// Quick leaves out the backward pass where the follower kept up, for someone who is waiting.
	Quick bool
	// GuessView names the moves from whichever side of the cube they read better, whatever the Viewpoint.
	GuessView bool
}

const (
	// minInterval drops frames beyond about 60 a second, which show nothing new.
	minInterval = 14 * time.Millisecond
	// With no cube in view for idleTime, one frame in each idleInterval is searched.
	idleTime, idleInterval = 5 * time.Second, 200 * time.Millisecond
	// A take is fitted, and its frames forgotten, at the first solved cube after
	// usualTake frames, or else at longestTake.
	usualTake, longestTake = 5_000, 20_000
	// plainTime is how long a cube looks solved before a follower that is unsure is told that it is.
	plainTime = 400 * time.Millisecond
)

// Film takes the frames of one video, in order. It is not safe for concurrent use.
type Film struct {
	options  Options
	follower *follow.Follower
	take     *take
	// done holds the solves of the takes whose frames have been forgotten.
	done                []Solve
	now, seenAt, oddAt  time.Duration
	begun, seen, solved bool
}

// New returns a film with no frames yet.
func New(options Options) *Film {
	var start *cube.State
	if options.Start.State.Size() == 0 {
		// The follower soon finds this wrong, and grows the real cube from what it sees.
		options.Start = colored.Cube{State: cube.Solved(options.Size), Scheme: colored.Western}
	} else {
		options.Start = options.Start.Relabelled()
		options.Size, start = options.Start.State.Size(), &options.Start.State
	}
	return &Film{options: options, follower: follow.New(options.Start, options.Options), take: newTake(options, start)}
}

// See takes the next frame. It fails only if ctx ends.
func (f *Film) See(ctx context.Context, picture *raster.Image, now time.Duration) error {
	if elapsed := now - f.now; f.begun && (elapsed < minInterval || now-f.seenAt > idleTime && elapsed < idleInterval) {
		return nil
	}
	if !f.begun {
		f.seenAt, f.oddAt = now, now
	}
	f.begun, f.now = true, now
	e := f.follower.Step(picture, now)
	record := f.follower.Record()
	if len(record.Sightings) > 0 {
		f.seenAt = now
	}
	f.seen, f.solved = f.seen || e.Seen, e.State.IsSolved()
	f.take.add(record, f.follower)
	f.noticeSolved(e)

	settled := f.solved && f.follower.Proved()
	if frames := len(f.take.records); frames < longestTake && (frames < usualTake || !settled) {
		return nil
	}
	if err := f.take.fit(ctx); err != nil {
		return err
	}
	f.done = append(f.done, f.take.solves()...)
	if f.take = newTake(f.options, nil); settled {
		f.take.start = &e.State
	}
	return nil
}

// noticeSolved gives a follower that has fallen behind the cube that it is most likely to meet again.
func (f *Film) noticeSolved(e follow.Estimate) {
	solved := cube.Solved(f.options.Size)
	if !e.Unsure {
		f.oddAt = f.now
		return
	}
	if match, ok := f.follower.Match(solved); !ok || !match.Fits() {
		f.oddAt = f.now
	} else if f.now-f.oddAt > plainTime {
		f.follower.Reset(solved.Apply(grip.Home.To(match.Grip)...))
		f.take.live = newPass(f.take.graph, f.options.Size, forwards)
	}
}

// SolvedSides counts the sides seen since the cube was believed solved. It is 6 once that is proved.
func (f *Film) SolvedSides() int {
	switch {
	case !f.solved:
		return 0
	case f.follower.Proved():
		return 6
	}
	return min(5, f.follower.Tally().Sides(f.options.Size))
}

// Solves reconstructs the frames so far. It returns at least one solve, or a refusal.
func (f *Film) Solves(ctx context.Context) ([]Solve, error) {
	if !f.seen {
		return nil, fault.New("no_cube", "no %dx%[1]d cube was found in this video; film it closer, in more light, or say what size it is", f.options.Size)
	}
	if err := f.take.fit(ctx); err != nil {
		return nil, err
	}
	solves, err := f.all()
	for i := range solves {
		if f.options.GuessView && fromOtherSide(&solves[i]) {
			solves[i] = turnedRound(solves[i])
		}
	}
	return solves, err
}

func (f *Film) all() ([]Solve, error) {
	solves := slices.Concat(f.done, f.take.solves())
	switch {
	case len(solves) > 0:
		return solves, nil
	case f.take.start == nil:
		return nil, fault.New("no_solve", "this video does not show enough of a solve to tell what cube it began with; give the scramble or the state")
	}
	return nil, fault.New("no_solve", "a cube is in this video, but it was not seen being solved; check the scramble, and that the video holds the solve")
}

// Correct replaces one move of a solve by others, or by none, and fits what follows again.
// It returns all the solves.
func (f *Film) Correct(ctx context.Context, solve, move int, with cube.Moves) ([]Solve, error) {
	solves, err := f.all()
	switch {
	case err != nil:
		return nil, err
	case solve < 0 || solve >= len(solves):
		return nil, fault.New("request", "there is no solve %d", solve+1)
	case solve < len(f.done):
		return nil, fault.New("request", "the frames of that solve are no longer kept; cut it out of the video and analyse it alone")
	}
	seen, with := solves[solve], slices.Clone(with)
	if f.options.GuessView && fromOtherSide(&seen) {
		move += len(seen.Moves) - len(turnedRound(seen).Moves)
		for i := range with {
			with[i] = seenFromBehind(f.options.Size, with[i])
		}
	}
	if move < 0 || move >= len(seen.Moves) {
		return nil, fault.New("request", "that move cannot be corrected; choose a turn of the solve")
	}
	if err := f.take.correct(ctx, seen, move, with); err != nil {
		return nil, err
	}
	return f.Solves(ctx)
}

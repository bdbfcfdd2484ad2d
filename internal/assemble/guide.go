package assemble

import (
	"context"
	"maps"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/assemble/keyframe"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Guide leads a person through a live scan. It asks for each face in turn, but
// reads whatever it is shown. It has no clock, goroutine or I/O, so the same
// frames, with each [Job] delivered at once, always give the same statuses.
type Guide struct {
	options  Options // as given; the evidence's also have the size that was found
	evidence evidence
	selector *keyframe.Selector
	adviser  adviser
	status   Status
	now      time.Duration
	// job is the assembly that has been ordered and not yet delivered, or nil.
	job *Job
	// layout is the best placing of the captures that have been assembled, or nil before the first.
	layout *arrange.Layout
	// asked is the last instruction, until a capture shows what came of it. It may have been withdrawn.
	asked instruction
	// askAgainAt, unless 0, is when to give it as a new one, if the cube is then at rest.
	askAgainAt time.Duration
	stall      stall
	otherSize  otherSize
	// provisional is set while all that has been captured is one face of a cube that has never moved.
	provisional bool
	// fault is why the cube cannot be solved, once the scan has found that out.
	fault error
	// rechecks counts the captures since all six faces were first seen.
	rechecks int
	// returned is set when the cube was out of view before the last capture.
	returned bool
	repeats  int // captures in a row that look the same
}

// liveBeamWidth is the number of layouts kept while a video waits for the search.
const liveBeamWidth = 240

// NewGuide starts a scan.
func NewGuide(opts Options) *Guide {
	g := &Guide{options: opts}
	g.restart()
	return g
}

// restart forgets the cube, and goes on counting steps.
func (g *Guide) restart() {
	opts := g.options
	*g = Guide{
		options: opts, fault: g.fault, now: g.now, stall: stall{since: g.now},
		evidence: evidence{Options: opts, beamWidth: liveBeamWidth},
		selector: keyframe.NewSelector(opts.Viewpoint),
		status: Status{
			Size: opts.Size, Step: g.status.Step + 1, Prompt: words.PromptFirstFace,
			Net: strings.Repeat("?", 6*opts.Size*opts.Size),
		},
	}
}

// Step takes the next frame. Once Result is set the scan is over, and the status stays as it is.
func (g *Guide) Step(frame detect.Frame) Status {
	g.status.Snapped = false
	if g.status.Result != nil {
		return g.status
	}
	g.now = frame.Time
	frame = g.inHand(frame)
	g.reconsiderSize(frame)
	g.status.Front, g.status.Steadiness = nil, 0
	t := g.selector.Next(frame, g.evidence.Size)
	if t != nil {
		if t != g.selector.Captured() {
			g.status.Steadiness = t.Steadiness(!g.options.Unguided)
		}
		if g.status.Steadiness == 1 {
			g.capture(t, frame.Presence)
		}
		front := t.Face
		g.status.Front = &front
	}
	g.keepTalking(frame, t != nil && t == g.selector.Captured())
	return g.status
}

// Correct sets the colour of the sticker at a position in the status's Net to
// one of calibrate.Letters, in either case. It ignores a sticker not yet seen.
// It orders a Job, and so reopens a scan that has ended.
func (g *Guide) Correct(position int, letter byte) Status {
	color := strings.Index(calibrate.Letters, strings.ToUpper(string(rune(letter))))
	if g.layout == nil || color < 0 || position < 0 || position >= len(g.status.Net) {
		return g.status
	}
	stickers := make([]int, len(g.status.Net))
	for i := range stickers {
		stickers[i] = i
	}
	sticker := asHeld(stickers, g.layout, g.layout.Grip())[position]
	for s := range g.evidence.inliers(g.layout) {
		if s.sticker == sticker {
			corrections := map[int]calibrate.Color{} // a job may be reading the old ones
			maps.Copy(corrections, s.capture.corrections)
			corrections[s.position] = calibrate.Color(color)
			s.capture.corrections = corrections
		}
	}
	g.status.Snapped, g.status.Result = false, nil
	g.order()
	return g.status
}

// Finish states the cube when the frames have run out, held as Pictures would
// give it, even if it is uncertain. Its errors, apart from the context's, are of type *cube.Error.
func (g *Guide) Finish(ctx context.Context) (Result, error) {
	e := &g.evidence
	switch {
	case g.status.Result == nil && g.fault != nil:
		return Result{}, g.fault
	case g.layout == nil:
		return Result{}, refusal(codeNoCube, words.RefusalNeverStill)
	case e.squareViews() < 6:
		return Result{}, refusal(codeMissing, words.RefusalFilmTooShort(g.layout.Faces()))
	}
	if g.status.Result == nil {
		g.fuseLast()
	}
	return e.conclude(ctx, e.upright)
}

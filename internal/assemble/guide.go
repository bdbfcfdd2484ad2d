package assemble

import (
	"slices"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Guide leads a person through a live scan. It asks for each face in turn, but
// reads whatever it is shown. It has no clock, goroutine or I/O, so the same
// frames always give the same statuses.
type Guide struct {
	evidence evidence
	asked    Options
	watcher  watcher
	adviser  adviser
	status   Status
	// layout is the best placing of the captures so far, or nil before the first.
	layout *arrange.Layout
	// lastSeen is when a cube of the size in hand was last in view.
	lastSeen time.Duration
	// fault is why the cube cannot be solved, once the scan has found that out.
	fault error
	// rechecks counts the captures since all six faces were first seen.
	rechecks int
	// returned is set when the cube was out of view before the last capture.
	returned bool
	repeats  int // captures in a row that look the same
}

const (
	liveWidth    = 240
	mostCaptures = 14
	firstPrompt  = "Hold the cube up, with one face flat toward the camera"
)

// NewGuide starts a scan.
func NewGuide(opts Options) *Guide {
	g := &Guide{asked: opts}
	g.restart()
	return g
}

// restart forgets the cube, and goes on counting steps.
func (g *Guide) restart() {
	*g = Guide{asked: g.asked, fault: g.fault, evidence: evidence{Options: g.asked, width: liveWidth}, status: Status{
		Size: g.asked.Size, Step: g.status.Step + 1, Prompt: firstPrompt, Net: strings.Repeat("?", 6*g.asked.Size*g.asked.Size),
	}}
}

// Step takes the next frame. Once Result is set the scan is over, and the status stays as it is.
func (g *Guide) Step(frame detect.Frame) Status {
	g.status.Snapped = false
	if g.status.Result != nil {
		return g.status
	}
	g.noticeOtherSize(frame)
	g.status.Front, g.status.Steadiness = nil, 0
	if t := g.watcher.see(frame, g.evidence.Size); t != nil {
		g.lastSeen = frame.Time
		if t != g.watcher.captured {
			g.status.Steadiness = t.steadiness()
		}
		if g.status.Steadiness == 1 {
			g.capture(t)
		}
		front := t.face
		g.status.Front = &front
	}
	g.status.Advice = g.adviser.update(g.advice(frame), frame.Time)
	return g.status
}

// noticeOtherSize starts again when only a cube of another size has been in view for a while.
func (g *Guide) noticeOtherSize(frame detect.Frame) {
	const patience = 1500 * time.Millisecond
	switch {
	case len(frame.Faces) == 0:
		g.lastSeen = max(g.lastSeen, frame.Time-patience/2)
	case g.asked.Size == 0 && g.evidence.Size != 0 && frame.Time-g.lastSeen > patience && frame.Faces[0].Size != g.evidence.Size:
		g.restart()
	}
}

func (g *Guide) advice(frame detect.Frame) words.Advice {
	if len(frame.Faces) > 0 && g.status.Front == nil && g.evidence.Size != 0 {
		return words.OtherSize(frame.Faces[0].Size, g.evidence.Size)
	}
	return Advice(frame)
}

func (g *Guide) capture(t *track) {
	if t.face.Size > geometry.MaxSize {
		g.fault = tooLarge(t.face.Size)
		g.status.Notice, g.status.Steadiness = words.Sentence(g.fault.Error()), 0
		return
	}
	e, w := &g.evidence, &g.watcher
	const absence = 700 * time.Millisecond
	g.returned = w.captured != nil && t.born-w.captured.seen > absence
	if w.captured == nil || !w.sameLook() {
		g.repeats = 0
	} else if g.repeats++; w.unmoved() || g.repeats > 2 {
		if g.repeats--; g.returned {
			g.status.Step++
		}
		g.refine()
		w.capture()
		return
	}
	g.refine()
	g.forget()
	asked := g.status.Next
	if g.asked.Unguided {
		asked = nil
	}
	e.Size, g.status.Size = t.face.Size, t.face.Size
	e.captures = append(e.captures, capture{views: t.fused(), turned: expectedRotations(asked), watched: w.capture(), unfit: usualUnfit})
	faces := g.status.Captured
	g.think()
	g.status.Snapped = g.status.Captured > faces || g.status.Result != nil
}

// refine gives the last capture the frames that came after it was taken.
func (g *Guide) refine() {
	if t := g.watcher.captured; t != nil {
		last := &g.evidence.captures[len(g.evidence.captures)-1]
		last.views = t.fused()
	}
}

// forget makes room for a capture by dropping an old one that adds least, and
// trusts older captures a little less, in case a layer has been turned since.
func (g *Guide) forget() {
	const ageing, leastUnfit = 0.5, 7
	e := &g.evidence
	for i := range max(0, len(e.captures)-6) {
		e.captures[i].unfit = max(leastUnfit, e.captures[i].unfit-ageing)
	}
	if len(e.captures) < mostCaptures {
		return
	}
	placings := g.layout.Placings
	spare := max(0, slices.IndexFunc(placings[:len(placings)-1], func(p arrange.Placing) bool { return p.Views == 0 }))
	if placings[spare].Views > 0 {
		spare = firstRepeated(placings, e.captures)
	}
	next := &e.captures[spare+1]
	next.turned, next.watched = costing(0), costing(0)
	e.captures = slices.Delete(e.captures, spare, spare+1)
}

// Correct sets the colour of the sticker at a position in the status's Net to
// one of calibrate.Letters, in either case. It ignores a sticker not yet seen.
// After the scan has ended, it may reopen it or change its result.
func (g *Guide) Correct(position int, letter byte) Status {
	color := strings.Index(calibrate.Letters, strings.ToUpper(string(rune(letter))))
	if g.layout == nil || color < 0 || position < 0 || position >= len(g.status.Net) {
		return g.status
	}
	stickers := make([]int, len(g.status.Net))
	for i := range stickers {
		stickers[i] = i
	}
	sticker := asHeld(stickers, g.layout, g.layout.Pose())[position]
	g.evidence.eachSample(g.layout, func(s sampleAt) {
		if s.sticker == sticker {
			if s.capture.pins == nil {
				s.capture.pins = map[int]calibrate.Color{}
			}
			s.capture.pins[s.position] = calibrate.Color(color)
		}
	})
	g.status.Snapped = false
	g.think()
	return g.status
}

// Finish gives the last word when the frames have run out: the cube, held as
// Pictures would give it, even if it is uncertain. Its errors are of type *cube.Error.
func (g *Guide) Finish() (Result, error) {
	switch {
	case g.status.Result == nil && g.fault != nil:
		return Result{}, g.fault
	case g.layout == nil:
		return Result{}, refusal("no_cube", "no cube was held still in view; show each face squarely for half a second")
	case g.evidence.facesShown() < 6:
		return Result{}, refusal(codeMissing, "only %d of the 6 faces were shown; show each face squarely for half a second", g.layout.Faces())
	}
	if g.status.Result == nil {
		g.refine()
	}
	return g.evidence.conclude((*verdict).upright)
}

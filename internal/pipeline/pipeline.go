package pipeline

import (
	"context"
	"image"
	"time"

	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/render/overlay"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Options set up a pipeline.
type Options struct {
	Coach   coach.Options
	Overlay overlay.Options
	// Live runs searches in the background, so that the video never freezes.
	// Without it each frame waits for them, so that a replay repeats.
	Live bool
}

// Pipeline coaches one person. It is not safe for concurrent use.
type Pipeline struct {
	options    Options
	coach      *coach.Coach
	searches   searches
	narrator   narrator
	compositor *compositor

	frames int
	event  Event
	// now is the coach's time, which leaves out the pauses so far.
	now, paused time.Duration
	// undrawn is the latest frame, until it has been drawn or has expired.
	undrawn *raster.Image
	// mirrored says that the source's pictures are already mirror images.
	mirrored bool
}

// New returns a pipeline, which must be closed.
func New(options Options) *Pipeline {
	c := coach.New(options.Coach)
	return &Pipeline{
		options: options, coach: c, searches: searches{coach: c},
		compositor: newCompositor(options.Overlay), mirrored: options.Coach.Scan.Mirrored == assemble.MirrorYes,
	}
}

// Step takes the next frame and its time. An error means that the solver
// cannot coach this cube with these options, or that ctx has ended.
func (p *Pipeline) Step(ctx context.Context, frame *raster.Image, at time.Duration) (Event, error) {
	if frame == nil || len(frame.Pix) == 0 {
		return p.Skip(words.EmptyFrame), nil
	}
	if p.event.Paused != "" {
		// The pause is off the solve's clock, but the coach must know that the
		// cube has been out of sight.
		const absence = time.Second
		p.paused = max(p.paused, at-p.now-absence)
		p.coach.Step(&raster.Image{}, at-p.paused-time.Millisecond)
	}
	p.now, p.undrawn = at-p.paused, frame
	p.coach.Step(frame, p.now)

	search := p.searches.await
	if p.options.Live {
		search = p.searches.poll
	}
	if err := search(ctx); err != nil {
		return p.event, err
	}
	view := p.coach.View()
	if view.Colors != "" {
		p.mirrored = view.Mirrored
	}
	p.advance(view)
	p.event.Say = p.narrator.news(view, p.now)
	return p.event, nil
}

func (p *Pipeline) advance(view coach.View) {
	p.event = newEvent(p.frames, view)
	p.frames++
}

// advanceUnseen counts a frame that has no picture.
func (p *Pipeline) advanceUnseen() {
	view := p.coach.View()
	view.Cue, view.InView, p.undrawn = "", 0, nil
	p.advance(view)
}

// Skip stands in for Step when a frame is corrupt. The coach stays as it was.
func (p *Pipeline) Skip(reason string) Event {
	paused := p.event.Paused
	p.advanceUnseen()
	p.event.Skipped, p.event.Paused = reason, paused
	return p.event
}

// Pause stands in for Step while a camera is away. The next Step resumes.
func (p *Pipeline) Pause(reason string) Event {
	news := p.event.Paused == ""
	p.advanceUnseen()
	p.event.Paused = reason
	if news {
		p.event.Say = words.Spoken(words.Paused(reason))
	}
	p.narrator.started = false // the instruction is worth repeating afterwards
	return p.event
}

// Press passes a key to the coach.
func (p *Pipeline) Press(key coach.Key) { p.coach.Press(key) }

// Select chooses a sticker of the net for correction, or none with -1.
func (p *Pipeline) Select(position int) { p.coach.Select(position) }

// View returns the coach's view, with any keys pressed since the latest frame.
func (p *Pipeline) View() coach.View { return p.coach.View() }

// Picture draws the view on the latest frame, which must be unchanged, with any
// key help. Nothing is drawn unless it is called. The result belongs to the
// pipeline and lasts until the next call.
func (p *Pipeline) Picture(keys ...overlay.KeyHelp) *image.RGBA {
	if p.undrawn != nil {
		p.compositor.setBackground(p.undrawn, p.flipped())
		p.undrawn = nil
	}
	scene := overlay.Scene{View: p.View(), Time: p.now, Keys: keys}
	if p.event.Paused != "" {
		scene.Paused = words.Paused(p.event.Paused)
	}
	return p.compositor.draw(scene)
}

// flipped reports whether to show the frames with left and right swapped. A camera
// that shares the person's view is never shown as a mirror.
func (p *Pipeline) flipped() bool {
	return (p.options.Overlay.Mirror && p.View().Viewpoint == viewpoint.Facing) != p.mirrored
}

// Close ends any search.
func (p *Pipeline) Close() { p.searches.close() }

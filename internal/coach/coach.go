package coach

import (
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/words"
	"github.com/cubecoach/cubecoach/solve"
)

// Options says how to coach. The zero Options scans any cube and leads a short solution.
type Options struct {
	Scan assemble.Options
	// Solve chooses the method and style. The coach sets its own budgets.
	Solve solve.Options
	// From skips the scan and starts from that cube, held in any way. Its letters
	// are colours if they are W Y R O G B, and faces of the usual scheme if not.
	From *cube.Reading
	// Watch gives no instructions, and follows whatever the person does.
	Watch bool
}

// Coach is one person's way from a scrambled cube to a solved one. It is not safe
// for concurrent use.
type Coach struct {
	options Options
	view    View
	now     time.Duration

	// guide is set while scanning, and instructor once there is a cube to follow.
	// Both are set while a lost cube is looked for.
	guide      *assemble.Guide
	guideStep  int
	instructor *instructor

	noticeUntil time.Duration
	draft       []byte // the net with corrections that do not yet make a cube
}

// New returns a coach that has seen nothing yet.
func New(options Options) *Coach {
	c := &Coach{options: options}
	c.view.Selected, c.view.Viewpoint = -1, options.Scan.Viewpoint
	if options.From == nil {
		c.rescan()
		return c
	}
	palette := calibrate.Default()
	if options.Scan.Palette != nil {
		palette = *options.Scan.Palette
	}
	c.follow(colored.FromReading(*options.From), palette, options.Scan.Mirrored == assemble.MirrorYes, false)
	return c
}

// Step takes the next frame and returns what to show for it.
func (c *Coach) Step(frame detect.Frame) View {
	c.now = frame.Time
	c.view.Cue, c.view.Faces, c.view.Front, c.view.Advice = "", frame.Faces, nil, words.Advice{}
	if c.now > c.noticeUntil {
		c.view.Notice = ""
	}
	if c.instructor != nil {
		c.instructor.step(frame)
	}
	if c.guide != nil {
		c.scanned(c.guide.Step(frame))
	}
	return c.View()
}

// View returns the view of the latest frame, with any job delivered and any key
// pressed since.
func (c *Coach) View() View {
	view := c.view
	if c.draft != nil {
		view.Net = string(c.draft)
	}
	return view
}

// instruct shows a new instruction; with no moves it means hold still.
func (c *Coach) instruct(next cube.Moves, prompt string) {
	if len(next) > 0 || len(c.view.Next) > 0 || prompt != c.view.Prompt {
		c.view.Step++
	}
	c.view.Next, c.view.Prompt, c.view.Transient = next, prompt, false
}

func (c *Coach) notify(notice string) {
	const readingTime = 4 * time.Second
	c.view.Notice, c.noticeUntil = notice, c.now+readingTime
}

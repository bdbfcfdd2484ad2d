package coach

import (
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/mastery"
	"github.com/cubecoach/cubecoach/internal/words"
	"github.com/cubecoach/cubecoach/solve"
)

// Options says how to coach. The zero Options scans any cube and leads a short solution.
type Options struct {
	Scan assemble.Options
	// Solve chooses the method and style. The coach sets its own budgets. Its First is
	// a face of its Colors, which must then be W Y R O G B in some order.
	Solve solve.Options
	// To, unless nil, is led to by the short way, whatever the method.
	To *Goal
	// From skips the scan and starts from that cube, held in any way. Its letters
	// are colours if they are W Y R O G B, and faces of the usual scheme if not.
	From *cube.Reading
	// Watch gives no instructions, and follows whatever the person does.
	Watch bool
	// Learn gives the goal of each stage of a lesson, and more only when it is needed. Known is what the learner knew before.
	Learn bool
	Known mastery.Record
	// Practised leaves out the practice turn.
	Practised bool
}

// Coach is one person's way from a scrambled cube to a solved one. It is not safe
// for concurrent use.
type Coach struct {
	options Options
	view    View
	now     time.Duration

	// guide is set while scanning, and attempt and role once there is a cube to follow.
	// All are set while a lost cube is looked for.
	guide     *assemble.Guide
	guideStep int
	detector  *detect.Tracker
	attempt   *attempt
	role      role
	// picture is the frame in hand.
	picture *raster.Image
	// practised is set once a solve has begun, since only the first has a practice turn.
	practised bool
	// drill, unless nil, is the practice case that is being set up.
	drill *Goal
	// overtaken says that the cube has moved on from the one that the view describes.
	overtaken bool

	noticeUntil time.Duration
	draft       []byte // the net with corrections that do not yet make a cube
}

// New returns a coach that has seen nothing yet.
func New(options Options) *Coach {
	c := &Coach{options: options, practised: options.Practised || options.Learn}
	c.view.Selected, c.view.Viewpoint, c.view.Known = -1, options.Scan.Viewpoint, options.Known
	if options.From == nil {
		c.rescan()
		return c
	}
	c.follow(colored.FromReading(*options.From), follow.Options{Palette: options.Scan.Palette, Mirrored: options.Scan.Mirrored == assemble.MirrorYes})
	c.view.Prompt, c.view.Transient = words.PromptShowCube, false
	return c
}

// Step takes the next frame and its time, and returns what to show for it. A
// picture with no pixels shows no cube.
func (c *Coach) Step(picture *raster.Image, now time.Duration) View {
	c.now, c.picture = now, picture
	view := &c.view
	view.Cue, view.Faces, view.Front, view.Pose, view.InView, view.Advice = "", nil, nil, nil, 0, words.Advice{}
	if now > c.noticeUntil {
		view.Notice = ""
	}
	if c.attempt != nil {
		e := c.attempt.follower.Step(picture, now)
		if view.Unsure, view.InView = e.Unsure || c.guide != nil, e.Faces; e.Seen && !e.Lost {
			view.Pose = &e.Pose
		}
		c.role.step(e)
		c.overtaken = c.attempt != nil && e.State != c.attempt.held
	}
	if c.guide != nil {
		frame := c.detector.Next(picture, now)
		view.Faces, view.InView = frame.Faces, len(frame.Faces)
		c.scanned(c.guide.Step(frame))
	}
	c.picture = nil
	return c.View()
}

// View returns the view of the latest frame, with any job delivered and any key
// pressed since.
func (c *Coach) View() View {
	view := c.view
	if c.draft != nil {
		view.Net = string(c.draft)
	}
	if c.overtaken || c.guide != nil {
		view.Piece = nil // the marks would be on other stickers
	}
	return view
}

// phrase is a prompt, and its short form for speech if it has one.
type phrase struct{ written, spoken string }

// instruct shows a new instruction; with no moves it means hold still.
func (c *Coach) instruct(next cube.Moves, say phrase) {
	if len(next) > 0 || len(c.view.Next) > 0 || say.written != c.view.Prompt {
		c.view.Step++
	}
	c.view.Next, c.view.Prompt, c.view.Spoken, c.view.Transient = next, say.written, say.spoken, false
}

// unseenAdvice is for a frame in which the follower finds no cube.
func (c *Coach) unseenAdvice() words.Advice {
	if detect.Dark(c.picture) {
		return words.TooDark
	}
	return words.NoCube
}

func (c *Coach) notify(notice string) {
	const readingTime = 4 * time.Second
	c.view.Notice, c.noticeUntil = notice, c.now+readingTime
}

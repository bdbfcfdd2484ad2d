package coach

import (
	"cmp"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/words"
)

// facesBeforeRescan is how many faces a search for a lost cube may look at
// before it counts as a new scan.
const facesBeforeRescan = 3

// rescan forgets the cube and starts again.
func (c *Coach) rescan() {
	c.attempt, c.role, c.draft, c.drill = nil, nil, nil, nil
	c.view = View{Phase: Scanning, Viewpoint: c.view.Viewpoint, Known: c.view.Known, Step: c.view.Step, Selected: -1, Prompt: words.PromptShowCube}
	c.startGuide(c.options.Scan)
}

// search starts a scan for the cube that is being followed, with what has been learnt of it.
func (c *Coach) search() {
	options, a := c.options.Scan, c.attempt
	options.Size, options.Mirrored = a.held.Size(), assemble.MirrorNo
	if a.mirrored {
		options.Mirrored = assemble.MirrorYes
	}
	options.Palette = cmp.Or(a.follower.Palette(), options.Palette)
	c.startGuide(options)
}

func (c *Coach) startGuide(options assemble.Options) {
	options.Mendable = true
	c.guide, c.guideStep, c.detector = assemble.NewGuide(options), -1, detect.NewTracker(options.Size)
}

// endSearch goes back to following.
func (c *Coach) endSearch() {
	c.guide, c.detector = nil, nil
	c.view.Phase, c.view.Captured, c.view.Doubtful, c.view.Steadiness, c.view.Unsure = Solving, 6, nil, 0, false
}

// scanned shows where the scan stands, and starts following once it has ended.
func (c *Coach) scanned(status assemble.Status) {
	if status.Result != nil {
		c.adopt(*status.Result, status.Front)
		return
	}
	in, searching := c.role.(*instructor)
	if status.Step != c.guideStep {
		c.guideStep = status.Step
		c.instruct(status.Next, phrase{written: status.Prompt})
		if searching {
			in.expect(looking, status.Next)
		}
	}
	c.view.Next, c.view.Prompt = status.Next, status.Prompt
	c.view.Front, c.view.Pose, c.view.Advice, c.view.Steadiness = status.Front, nil, status.Advice, status.Steadiness
	if status.Snapped {
		c.view.Cue = CueCaptured
	}
	if status.Notice != "" {
		c.notify(status.Notice)
	}
	if !searching || status.Captured > facesBeforeRescan {
		c.view.Phase, c.view.Size, c.view.Captured = Scanning, status.Size, status.Captured
		c.view.Net, c.view.Doubtful = status.Net, status.Doubtful
	}
}

// adopt follows the cube that a scan has found, whose front was last seen there, if not nil.
func (c *Coach) adopt(result assemble.Result, front *detect.Face) {
	options := follow.Options{Palette: &result.Palette, Measured: true, Mirrored: result.Mirrored}
	if front != nil {
		options.Near = front.Corners
	}
	c.follow(result.Cube, options)
	c.view.Cue, c.view.Front = CueCaptured, front
	if result.Mirrored {
		c.notify(words.NoticeMirrored)
	}
	if in, leading := c.role.(*instructor); leading && in.reached(in.held) && !result.Uncertain() {
		in.finish() // all six faces have just been seen
	}
}

// restart follows another state of the cube in hand.
func (c *Coach) restart(held colored.Cube, mirrored bool) {
	palette := c.attempt.follower.Palette()
	c.follow(held, follow.Options{Palette: cmp.Or(palette, c.options.Scan.Palette), Measured: palette != nil, Mirrored: mirrored})
}

// follow starts to follow a cube, carrying over the score of one that was lost.
func (c *Coach) follow(held colored.Cube, options follow.Options) {
	held, options.Viewpoint = held.Relabelled(), c.view.Viewpoint
	a := &attempt{coach: c, follower: follow.New(held, options), scheme: held.Scheme, mirrored: options.Mirrored, held: held.State}
	if c.attempt != nil {
		a.score = c.attempt.score
		a.score.from = nil
	}
	c.attempt, c.draft = a, nil
	a.aim()
	if c.options.Watch {
		c.role = &spectator{attempt: a, seenAt: c.now}
	} else {
		c.role, c.practised = newInstructor(a, !c.practised), true
	}
	c.endSearch()
	view := &c.view
	view.Size, view.Mirrored, view.Swatches, view.Summary, view.Fault = held.State.Size(), a.mirrored, map[byte][3]uint8{}, nil, nil
	view.Next, view.Prompt, view.Spoken, view.Transient = nil, words.PromptHoldStill, "", true
	for colour, centre := range cmp.Or(options.Palette, new(calibrate.Default())).Centres {
		view.Swatches[calibrate.Letters[colour]] = centre.RGB()
	}
	a.show(held.State)
}

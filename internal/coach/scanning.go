package coach

import (
	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/words"
)

// facesBeforeRescan is how many faces a search for a lost cube may look at
// before it counts as a new scan.
const facesBeforeRescan = 3

// rescan forgets the cube and starts again.
func (c *Coach) rescan() {
	c.instructor, c.draft = nil, nil
	c.view = View{Phase: Scanning, Viewpoint: c.view.Viewpoint, Step: c.view.Step, Selected: -1, Prompt: words.PromptShowCube}
	c.guide, c.guideStep = assemble.NewGuide(c.options.Scan), -1
}

// search starts a scan beside the follower. Whichever is first sure of the cube wins.
func (c *Coach) search(size int, mirrored bool) {
	options := c.options.Scan
	options.Size, options.Mirrored = size, assemble.MirrorNo
	if mirrored {
		options.Mirrored = assemble.MirrorYes
	}
	learnt := c.instructor.follower.Learnt()
	options.Palette = &learnt
	c.guide, c.guideStep = assemble.NewGuide(options), -1
}

// endSearch goes back to following.
func (c *Coach) endSearch() {
	c.guide = nil
	c.view.Phase, c.view.Captured, c.view.Doubtful, c.view.Steadiness = Solving, 6, nil, 0
}

// scanned shows where the scan stands, and starts following once it has ended.
func (c *Coach) scanned(status assemble.Status) {
	if status.Result != nil {
		c.adopt(*status.Result)
		c.view.Front = status.Front
		return
	}
	searching := c.instructor != nil
	if searching && c.options.Watch {
		return
	}
	if status.Step != c.guideStep {
		c.guideStep = status.Step
		c.instruct(status.Next, status.Prompt)
		if searching {
			c.instructor.expect(looking, status.Next)
		}
	}
	c.view.Next, c.view.Prompt = status.Next, status.Prompt
	c.view.Front, c.view.Advice, c.view.Steadiness = status.Front, status.Advice, status.Steadiness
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

func (c *Coach) adopt(result assemble.Result) {
	c.follow(result.Cube, result.Palette, result.Mirrored, true)
	c.view.Cue = CueCaptured
	if result.Mirrored {
		c.notify(words.NoticeMirrored)
	}
	if result.Cube.State.IsSolved() && !result.Uncertain() {
		c.instructor.finish() // all six faces have just been seen
	}
}

// follow starts to follow a cube, carrying over the score of one that was lost.
func (c *Coach) follow(held colored.Cube, palette calibrate.Palette, mirrored, heldAsGiven bool) {
	state := held.State
	f := newInstructor(c, held, follow.New(held, heldAsGiven, follow.Options{
		Palette: palette, Viewpoint: c.view.Viewpoint, Mirrored: mirrored, Free: c.options.Watch,
	}))
	if c.instructor != nil {
		f.score = c.instructor.score
		f.score.troubled = true
	}
	c.instructor, c.draft = f, nil
	c.endSearch()
	c.view.Size, c.view.Swatches, c.view.Summary = state.Size(), map[byte][3]uint8{}, nil
	for colour, centre := range palette.Centres {
		c.view.Swatches[calibrate.Letters[colour]] = centre.RGB()
	}
	f.show(state)
	if heldAsGiven {
		f.pause(words.PromptHoldStill)
	} else {
		f.pause(words.PromptShowCube)
	}
}

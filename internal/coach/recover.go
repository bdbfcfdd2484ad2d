package coach

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/words"
)

// miss handles a frame with no whole face in it.
func (f *instructor) miss(frame detect.Frame) {
	c := f.coach
	gone := c.now - f.seenAt
	if gone < confusedTime || c.guide != nil {
		return
	}
	if c.view.Advice = assemble.Advice(frame); c.view.Advice.Code == "" {
		c.view.Advice = words.NoCube
	}
	switch {
	case c.options.Watch || f.waiting():
	case f.purpose == holding && f.askedAt < c.now-hopelessTime:
		// The cube may be there after all, with a face that the camera cannot read.
		f.ask(looking, grip.Rotations[:1], words.PromptShowOtherSide)
	case gone >= missingTime && f.purpose != holding && c.view.Prompt != words.PromptShowOtherSide:
		// An arrow left up would invite the same turn again, unseen.
		f.ask(holding, nil, words.PromptShowCube)
	}
}

// onUnexplainedView handles a view that fits no guess. Most are over in a moment.
func (f *instructor) onUnexplainedView(frame detect.Frame) {
	c := f.coach
	if c.now-f.understoodAt < confusedTime || c.guide != nil {
		return
	}
	c.view.Advice = assemble.Advice(frame)
	f.lose()
}

func (f *instructor) lose() {
	c := f.coach
	f.score.troubled, f.solidFaces = true, [6]bool{}
	c.notify(words.NoticeLost)
	c.search(f.held.Size(), f.follower.Mirrored)
	if c.options.Watch {
		c.view.Phase, c.view.Summary = Solving, nil
		f.ask(holding, nil, words.PromptShowAllSides)
	}
}

// askForView asks for the rotation that best tells the likeliest cubes apart.
func (f *instructor) askForView() {
	c := f.coach
	if c.options.Watch || c.guide != nil || f.purpose == looking && f.askedView == f.follower.Views() {
		return
	}
	if f.looks++; f.looks > maxLooks {
		f.lose()
		return
	}
	const maxRivals = 12
	guesses := f.follower.Guesses(1 + maxRivals)
	var rivals []cube.State
	var chances []float64
	for _, guess := range guesses[1:] {
		rivals, chances = append(rivals, guess.State), append(chances, guess.Chance)
	}
	rotation := cube.Moves{f.contrast.Revealing(guesses[0].State, rivals, chances)}
	c.notify(words.NoticeUnsure)
	f.ask(looking, rotation, words.Describe(rotation, f.coach.options.Scan.Viewpoint))
}

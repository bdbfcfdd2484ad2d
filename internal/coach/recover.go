package coach

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/grip"
	"github.com/cubecoach/cubecoach/internal/scan"
)

// miss handles a frame with no whole face in it.
func (f *follower) miss(frame scan.Frame) {
	c := f.coach
	gone := c.now - f.seenAt
	if gone < confusedTime || c.guide != nil {
		return
	}
	if c.view.Advice = scan.Advice(frame); c.view.Advice == "" {
		c.view.Advice = adviceShowCube
	}
	switch {
	case c.options.Watch || f.waiting():
	case f.purpose == holding && f.askedAt < c.now-hopelessTime:
		// The cube may be there after all, with a face that the camera cannot read.
		f.ask(looking, grip.Rotations[:1], promptShowOtherSide)
	case gone >= missingTime && f.purpose != holding && c.view.Prompt != promptShowOtherSide:
		// An arrow left up would invite the same turn again, unseen.
		f.ask(holding, nil, promptShowCube)
	}
}

// wonder handles a view that fits no guess. Most are over in a moment.
func (f *follower) wonder(frame scan.Frame) {
	c := f.coach
	if c.now-f.understoodAt < confusedTime || c.guide != nil {
		return
	}
	c.view.Advice = scan.Advice(frame)
	f.lose()
}

func (f *follower) lose() {
	c := f.coach
	f.score.troubled, f.solidFaces = true, [6]bool{}
	c.notify(noticeLost)
	c.search(f.held.Size(), f.sight.mirrored)
	if c.options.Watch {
		c.view.Phase, c.view.Summary = Solving, nil
		f.ask(holding, nil, promptShowAllSides)
	}
}

// askForView asks for the rotation that best tells the likeliest cubes apart.
func (f *follower) askForView() {
	c := f.coach
	if c.options.Watch || c.guide != nil || f.purpose == looking && f.askedView == f.belief.Views() {
		return
	}
	if f.looks++; f.looks > mostLooks {
		f.lose()
		return
	}
	const mostRivals = 12
	guesses := f.belief.Guesses(1 + mostRivals)
	var rivals []cube.State
	var chances []float64
	for _, guess := range guesses[1:] {
		rivals, chances = append(rivals, guess.State), append(chances, guess.Chance)
	}
	rotation := cube.Moves{f.contrast.Revealing(guesses[0].State, rivals, chances)}
	c.notify(noticeUnsure)
	f.ask(looking, rotation, Describe(rotation))
}

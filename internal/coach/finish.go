package coach

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/twizzle"
	"github.com/cubecoach/cubecoach/internal/words"
)

// solvedDoubt is the most doubt with which the coach will say "solved".
const solvedDoubt = 1e-4

// check looks round a cube that seems solved. One plain face proves little, and
// the belief may be wrong in ways that it cannot weigh, so several faces must be
// seen to be plain as well.
func (f *instructor) check() {
	if f.purpose == finished {
		return
	}
	for face := cube.U; face <= cube.B; face++ {
		if f.follower.Confirms(face) {
			f.solidFaces[f.colourOf(f.held, face)] = true
		}
	}
	seen := 0
	for _, solid := range f.solidFaces {
		if solid {
			seen++
		}
	}
	steady, _ := f.follower.Steady()
	switch {
	case seen == 6 || seen >= f.facesToCheck() && f.follower.Unsolved() < solvedDoubt:
		f.finish()
	case f.coach.options.Watch:
		f.ask(checking, nil, words.PromptWatchCheck)
	case f.purpose == checking && f.askedView == f.follower.Views():
	case f.follower.Confirms(f.front()) || steady >= doubtTime:
		rotation := f.towardUnseenFace()
		f.ask(checking, rotation, words.PromptCheck+words.Describe(rotation, f.coach.options.Scan.Viewpoint))
	case f.purpose != holding:
		f.pause(words.PromptHoldStill)
	}
}

func (f *instructor) facesToCheck() int {
	if f.score.troubled || f.held.Size() == 4 {
		return 4
	}
	return 3
}

func (f *instructor) colourOf(solved cube.State, face cube.Face) cube.Face {
	return solved.At(int(face) * solved.Size() * solved.Size())
}

// towardUnseenFace prefers a face on a new axis: three that meet at a corner show
// a sticker of more pieces than three in a row.
func (f *instructor) towardUnseenFace() cube.Moves {
	best, most := 0, 0
	for i, rotation := range grip.Rotations {
		turned, worth := f.held.Apply(rotation), 0
		if !f.solidFaces[f.colourOf(turned, f.front())] && rotation.Face != cube.F {
			worth = 1
			if !f.solidFaces[f.colourOf(turned, f.front().Opposite())] {
				worth = 2
			}
		}
		if worth > most {
			best, most = i, worth
		}
	}
	return grip.Rotations[best : best+1]
}

func (f *instructor) finish() {
	c := f.coach
	f.ask(finished, nil, words.PromptSolved)
	_, moves := f.trail.Since(f.score.from)
	c.view.Phase, c.view.Cue, c.view.Notice, c.view.Remaining = Solved, CueSolved, "", 0
	c.view.Summary = &Summary{
		Time: f.score.lastTurn - f.score.started, Turns: f.score.turns, Slips: f.score.slips,
		Replay: twizzle.Link(colored.Cube{State: f.held.Apply(moves.Inverse()...), Scheme: f.scheme}, moves.Simplified()),
	}
	f.score.from = f.trail
}

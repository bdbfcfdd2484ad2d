package follow

import (
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// Guess is one candidate for the cube as it is held.
type Guess struct {
	State cube.State
	Trail *filter.Trail
	// Chance is its probability, given that the cube is one of the candidates.
	Chance float64
}

// Estimate is what a follower believes after a frame.
type Estimate struct {
	// Guess is the likeliest cube, and TurnsChance its probability in any grip.
	Guess
	TurnsChance float64
	// Fault says why it cannot be solved, with the stickers of the pieces to blame. AnyPiece
	// says that nobody saw which those are, so they are only ones that would mend it.
	Fault    *cube.Error
	AnyPiece bool
	// Explained says that the latest frames look like it. Unsure says that they have
	// lately contradicted it, and Lost that they have for some seconds.
	Explained, Unsure, Lost bool

	// Seen says that the frame shows the cube, which the rest describes. Pose is in the source's pixels.
	Seen bool
	Pose rigid.Pose
	// Twist is the layer that is out of line, if any.
	Twist rigid.Twist
	// Roll is the angle in radians by which the cube is rolled from how it is usually held.
	Roll float64
	// Resting is for how long the cube has been in this state, with neither it nor a layer turning.
	Resting time.Duration
	// Faces counts the faces in view, and Frontality is the cosine of the front's slant.
	Faces      int
	Frontality float64
	// Covered counts the stickers in view that are under a hand, and Outside those beyond the picture.
	Covered, Outside int
}

// InLine reports whether every layer is.
func (e *Estimate) InLine() bool { return math.Abs(e.Twist.Quarters) <= track.InLine }

// Guesses returns up to n different candidates, likeliest first.
func (f *Follower) Guesses(n int) (guesses []Guess) {
	const reach = 12 // any further behind has no chance to speak of
	var seen []*track.Colors
	total := 0.0
	candidates := f.filter.Candidates()
	for i := 0; i < len(candidates) && candidates[i].Cost < reach; i++ {
		c := &candidates[i]
		if slices.ContainsFunc(seen, func(other *track.Colors) bool { return *other == c.Colors }) {
			continue
		}
		weight := math.Exp(-c.Cost)
		if total, seen = total+weight, append(seen, &c.Colors); len(guesses) < n {
			guesses = append(guesses, Guess{StateOf(f.size, &c.Colors), c.Trail, weight})
		}
	}
	for i := range guesses {
		guesses[i].Chance /= total
	}
	return guesses
}

// believe sets the guess of an estimate.
func (f *Follower) believe(e *Estimate) {
	const rivals, minChance = 8, 0.005
	guesses := f.Guesses(rivals)
	e.Guess, e.Fault, e.AnyPiece = guesses[0], f.estimate.Fault, f.estimate.AnyPiece
	for _, g := range guesses {
		if g.Chance > minChance && grip.Same(g.State, e.State) {
			e.TurnsChance += g.Chance
		}
	}
	if e.State != f.estimate.State {
		f.blame(e)
	}
}

// describe sets what an estimate says of the view.
func (f *Follower) describe(e *Estimate, s *track.Sighting, width int) {
	const minArea, minFrontality, mostly = 0.3, 0.15, 0.5
	e.Seen, e.Pose, e.Twist, e.Roll = true, s.Pose, s.Twist, f.tracker.Roll(s)
	e.Frontality = s.Frontality(f.tracker.Viewpoint.Front())
	for face := cube.U; face <= cube.B; face++ {
		if s.Frontality(face) > minFrontality {
			e.Faces++
		}
	}
	for _, sticker := range s.Stickers {
		switch {
		case sticker.Area < minArea:
		case sticker.Outside > mostly:
			e.Outside++
		case sticker.Covered > mostly:
			e.Covered++
		}
	}
	if f.tracker.Mirrored {
		e.Pose.Centre.X = float64(width) - e.Pose.Centre.X
		e.Pose.X.X, e.Pose.Y.X, e.Pose.Z.X = -e.Pose.X.X, -e.Pose.Y.X, -e.Pose.Z.X
	}
}

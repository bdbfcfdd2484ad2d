package assemble

import (
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/words"
)

// MirrorQuestion settles what no picture can: a mirror image of a usual cube looks just
// like a cube with its colours the other way round. It asks whether the real cube has
// a corner with these colours on top, in front and on the right.
type MirrorQuestion struct{ Top, Front, Right calibrate.Color }

// String puts the question, which is answered with yes or no.
func (q MirrorQuestion) String() string { return words.AskMirror(q.Top, q.Front, q.Right) }

// Answered returns the result once its Question has an answer. Yes keeps the
// cube, and no gives its mirror image. With no Question it changes nothing.
func (r Result) Answered(yes bool) Result {
	if r.Question == nil {
		return r
	}
	if r.Question, r.MirrorInferred = nil, false; r.Doubt.Kind == DoubtMirror {
		r.Doubt = Doubt{}
	}
	if yes {
		return r
	}
	colors := make([]calibrate.Color, len(r.Cube.String()))
	doubted := make([]bool, len(colors))
	for i := range colors {
		colors[i], doubted[i] = r.Cube.At(i), slices.Contains(r.Doubt.Stickers, i)
	}
	reflected, _ := colored.FromColors(grip.Reflected(colors)) // the mirror image of a legal cube is legal
	r.Cube, r.Mirrored, r.Doubt.Stickers = reflected.Relabelled(), !r.Mirrored, marked(grip.Reflected(doubted))
	return r
}

// mirrorQuestion returns the question for a cube of a scheme.
func mirrorQuestion(scheme colored.Scheme) *MirrorQuestion {
	g := whiteUp(scheme)
	return &MirrorQuestion{scheme[g[cube.U]], scheme[g[cube.F]], scheme[g[cube.R]]}
}

// mirrorInDoubt reports whether a layout shows the mirror image of a scheme that cubes
// are sold in, and nothing says whether the camera or the cube is the cause. The rotations
// that were asked for do: a mirror shows those about the upright axis the wrong way round.
func (e *evidence) mirrorInDoubt(l *arrange.Layout) bool {
	if e.Mirrored == MirrorYes || e.Mirrored == MirrorNo || !isSold(l.Scheme.Mirrored()) {
		return false
	}
	lead := 0.0
	for i := 1; i < len(l.Placements); i++ {
		if before, now := l.Placements[i-1], l.Placements[i]; !before.Outlier() && !now.Outlier() {
			shown, made := before.Grip.Inverse().Then(now.Grip), &e.captures[i].made
			lead += made[shown.Mirrored().Index()] - made[shown.Index()]
		}
	}
	if l.Mirrored {
		lead = -lead
	}
	return lead < certaintyMargin
}

func isSold(scheme colored.Scheme) bool {
	return scheme.Same(colored.Western) || scheme.Same(colored.Japanese)
}

// schemeInDoubt reports whether a layout needs an unusual scheme that no centres vouch
// for. With thirty schemes to choose from, faces of no one cube often fit one by chance.
func (e *evidence) schemeInDoubt(l *arrange.Layout) bool {
	return l.Size != 3 && !e.placed && !l.Scheme.Same(colored.Western) && !l.Scheme.Mirrored().Same(colored.Western)
}

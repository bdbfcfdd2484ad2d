package walk

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/internal/teach/progress"
)

// Origin is a 2x2, a 3x3 or a reduced 4x4, and the grip in which work on it begins.
type Origin struct {
	State cube.State
	grip  grip.Grip
	// sides holds the colour that belongs on each side in that grip.
	sides grip.Grip
}

// First is the colour of the first layer.
type First struct {
	Colour cube.Face
	// Fixed keeps to it even if the cube is further along on another.
	Fixed bool
}

// Sides returns the colour that belongs on each side of a cube as it is held.
func Sides(state cube.State) (sides grip.Grip) {
	relabelled := state.Relabelled()
	for sticker := range 6 * state.Size() * state.Size() {
		sides[relabelled.At(sticker)] = state.At(sticker)
	}
	return sides
}

// starts returns the ways to begin on each colour: one, or on a 2x2 one for each of its corners.
func starts(state cube.State) (walks [6][]Walk) {
	if state.Size() == 2 {
		scheme := Sides(state)
		for _, g := range grip.All {
			w := pocketStart(state, scheme, g)
			walks[w.Origin.sides[cube.D]] = append(walks[w.Origin.sides[cube.D]], w)
		}
		return walks
	}
	plain := cubie.Resized(state, 3)
	for colour := cube.U; colour <= cube.B; colour++ {
		g := progress.Grip(plain, colour)
		walks[colour] = []Walk{{Position: position.Of(plain).Held(g), Origin: &Origin{state, g, Sides(plain).Then(g)}}}
	}
	return walks
}

var anchor = position.Named("DBL").First().Stickers(2)

// pocketStart holds a 2x2 in a grip, and takes the corner at the bottom back-left to be home.
func pocketStart(state cube.State, scheme, g grip.Grip) Walk {
	held := state.Apply(grip.Home.To(g)...)
	sides := scheme.Then(grip.All[slices.IndexFunc(grip.All, func(turned grip.Grip) bool {
		return scheme[turned[cube.D]] == held.At(anchor[0]) && scheme[turned[cube.B]] == held.At(anchor[1])
	})])
	stickers := make([]cube.Face, len(geometry.Of(2).Points))
	for i := range stickers {
		stickers[i] = sides.Inverse()[held.At(i)]
	}
	named, _ := cube.FromStickers(stickers) // the count is that of a cube
	return Walk{Position: position.Of(named), Origin: &Origin{state, g, sides}}
}

// Levels of progress. Each piece of two layers counts one, once the stage before is done.
const (
	CrossDone      = 4
	FirstLayerDone = 8
	TwoLayersDone  = 12
)

var layers = []position.Goal{lesson.Cross.Goal, lesson.Corners.Goal, lesson.Middle.Goal}

// Level counts the pieces that the first three stages of the beginner method have done.
func (w Walk) Level() int {
	for i, goal := range layers {
		if missing := w.Missing(goal); missing != 0 {
			return 4*(i+1) - missing.Count()
		}
	}
	return TwoLayersDone
}

// Furthest extends [Walk.Level] through the last layer, overlooking a turn of the top.
func (w Walk) Furthest() int {
	level := w.Level()
	if level < TwoLayersDone {
		return level
	}
	for _, goal := range []position.Goal{lesson.TopCross.Goal, lesson.TopEdges.Goal, lesson.PlaceCorners.Goal, lesson.TwistCorners.Goal} {
		if slices.ContainsFunc(algs.TopTurns[:], func(turn position.Position) bool {
			turned := w
			turned.Position = w.Position.Then(&turn)
			return turned.Meets(goal)
		}) {
			level++
		}
	}
	return level
}

// Begin returns the ways to start on the first layer. resume may take one further, and
// says how far along, as by [Walk.Furthest], the cube then is. Another colour than the
// first is taken only if it is further along and chance cannot explain that.
func Begin(state cube.State, first First, resume func(Walk) (Walk, int)) []Walk {
	all := starts(state)
	on := func(colour cube.Face) (best []Walk, furthest int) {
		for _, start := range all[colour] {
			switch resumed, level := resume(start); {
			case level > furthest:
				best, furthest = []Walk{resumed}, level
			case level == furthest:
				best = append(best, resumed)
			}
		}
		return best, furthest
	}
	best, furthest := on(first.Colour)
	plainly := CrossDone
	if state.Size() == 2 {
		plainly = FirstLayerDone
	}
	for colour := cube.U; colour <= cube.B && !first.Fixed; colour++ {
		if colour == first.Colour {
			continue
		}
		if walks, level := on(colour); level > furthest && level >= plainly {
			best, furthest = walks, level
		}
	}
	return best
}

// WithinATurn is a way to resume that changes nothing, and overlooks one turn.
func WithinATurn(w Walk) (_ Walk, level int) {
	level = w.Furthest()
	for turn := 0; turn < position.TurnCount && level < CrossDone; turn++ {
		mended := w
		mended.Position = w.Position.Then(&position.OfTurn[turn])
		if further := mended.Furthest(); further >= CrossDone {
			level = further
		}
	}
	return w, level
}

package coach

import (
	"cmp"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Goal is a cube to be led to in place of a solved one.
type Goal struct {
	// Name is a noun with its article, such as "the checkerboard".
	Name string
	// For returns it for the cube in hand, whose size and colours are not known until the
	// scan has ended. Its faces must stand for the same colours. An error ends the coaching.
	For func(held colored.Cube) (cube.State, error)
}

// Like returns the goal of a cube that has been turned as another has. If their
// colours are arranged differently, they are matched by white and green.
func Like(name string, model colored.Cube) *Goal {
	model = model.Relabelled()
	return &Goal{name, func(held colored.Cube) (cube.State, error) {
		size := model.State.Size()
		if held.State.Size() != size {
			return cube.State{}, fault.New("size", "%s is for a %dx%[2]d, and this cube is a %dx%[3]d; hold up a %[2]dx%[2]d", name, size, held.State.Size())
		}
		sides, faces := whiteUp(model.Scheme).Inverse(), whiteUp(held.Scheme)
		stickers := make([]cube.Face, 6*size*size)
		for i := range stickers {
			stickers[i] = faces[sides[model.State.At(i)]]
		}
		return cube.FromStickers(stickers)
	}}
}

// whiteUp returns the grip in which scrambles begin: white on top, and green in front if it can be.
func whiteUp(scheme colored.Scheme) grip.Grip {
	grips := slices.DeleteFunc(slices.Clone(grip.All), func(g grip.Grip) bool { return scheme[g[cube.U]] != calibrate.White })
	return grips[max(0, slices.IndexFunc(grips, func(g grip.Grip) bool { return scheme[g[cube.F]] == calibrate.Green }))]
}

// aim sets the attempt's goal: the practice case that is being set up, or the one asked for, or solved.
func (a *attempt) aim() {
	c := a.coach
	a.goal, a.unreachable, a.plan, a.job, c.view.Goal = cube.State{}, nil, nil, nil, ""
	if goal := cmp.Or(c.drill, c.options.To); goal != nil {
		a.goal, a.unreachable = goal.For(a.colored())
		c.view.Goal = goal.Name
	}
	if a.unreachable != nil {
		a.order(plan.Request{}) // a job is how the caller hears of it
	}
	a.explain()
}

// reached reports whether a cube is the goal.
func (a *attempt) reached(state cube.State) bool {
	return a.unreachable == nil && plan.Reached(state, a.goal)
}

// Package domino lists the first steps of a fewest-moves solve by domino reduction: edge
// orientation (EO) and then the reduction itself (DR), on the normal scramble, on its
// inverse, or switching between the two (NISS).
package domino

import (
	"context"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/insertion"
)

// Switching says on which scrambles a step may be made.
type Switching int

// The choices, each including those before it.
const (
	// Never keeps to the normal scramble.
	Never Switching = iota
	// Before makes each step wholly on the normal scramble or wholly on the inverse.
	Before
	// Within also lets a step switch part way.
	Within
)

// Request says what to list.
type Request struct {
	Scramble position.Position
	// After holds turns that are made already.
	After insertion.Switched
	// Axes lists the axes wanted for the last step, each by U, R or F; nil means all.
	Axes      []cube.Face
	Switching Switching
	// Count is the most to list, and Longest, unless 0, the most turns in all.
	Count, Longest int
}

// Step is one line of a write-up.
type Step struct {
	insertion.Switched
	// Name is "EO" or "DR".
	Name string
	// Axis is U, R or F. After EO its faces need only half turns; after DR only they need quarter turns.
	Axis cube.Face
	// Total counts the turns so far, less those that cancel.
	Total int
}

// Line is some steps in order.
type Line []Step

// Last returns the step that the line was listed for.
func (l Line) Last() Step { return l[len(l)-1] }

// Turns returns those of all the steps, following some that were made before.
func (l Line) Turns(before insertion.Switched) insertion.Switched {
	for _, step := range l {
		before = joined(before, step.Switched)
	}
	return before
}

func joined(a, b insertion.Switched) insertion.Switched {
	return insertion.Switched{Normal: slices.Clone(a.Normal).Join(b.Normal...), Inverse: slices.Clone(a.Inverse).Join(b.Inverse...)}
}

func length(s insertion.Switched) int { return len(s.Normal) + len(s.Inverse) }

var axes = []cube.Face{cube.F, cube.R, cube.U}

// frame returns a grip with one axis in front and another on top.
func frame(front, top cube.Face) grip.Grip {
	return grip.All[slices.IndexFunc(grip.All, func(g grip.Grip) bool { return g[cube.F] == front && g[cube.U] == top })]
}

func (r Request) wants(axis cube.Face) bool { return r.Axes == nil || slices.Contains(r.Axes, axis) }

// EO lists the shortest edge orientations. An axis that is oriented already gives one with no turns.
func EO(ctx context.Context, r Request) ([]Line, error) {
	const deepest = 8 // seven turns always do
	var searches []search
	for _, axis := range axes {
		if r.wants(axis) {
			searches = append(searches, search{orientationTable(), frame(axis, (axis+1)%3), Step{Name: "EO", Axis: axis}, nil})
		}
	}
	return r.list(ctx, searches, deepest)
}

// orientationsTried is how many EOs are followed up: about what a competitor checks in the hour.
const orientationsTried = 40

// DR lists the shortest domino reductions that follow the EO made already, or else any of the shortest.
func DR(ctx context.Context, r Request) ([]Line, error) {
	const deepest = 11 // ten turns always do, once the edges are oriented
	first := Request{Scramble: r.Scramble, After: r.After, Switching: r.Switching, Count: orientationsTried}
	orientations, err := EO(ctx, first)
	if err != nil {
		return nil, err
	}
	var searches []search
	for _, line := range orientations {
		eo, made := line.Last(), length(orientations[0].Last().Switched) == 0
		if made && length(eo.Switched) > 0 {
			break
		} else if made {
			line = nil
		}
		for _, axis := range axes {
			if axis != eo.Axis && r.wants(axis) {
				searches = append(searches, search{dominoTable(), frame(eo.Axis, axis), Step{Name: "DR", Axis: axis}, line})
			}
		}
	}
	return r.list(ctx, searches, deepest+orientations[0].Last().Total-length(r.After))
}

// list runs some searches side by side, one more turn at a time.
func (r Request) list(ctx context.Context, searches []search, deepest int) (lines []Line, err error) {
	r.After = joined(insertion.Switched{}, r.After)
	if deepest += length(r.After); r.Longest > 0 {
		deepest = min(deepest, r.Longest)
	}
	for total := length(r.After); total <= deepest && len(lines) < r.Count; total++ {
		for _, s := range searches {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			s.each(r, total, func(step Step) bool {
				if len(lines) < r.Count {
					lines = append(lines, append(slices.Clone(s.before), step))
				}
				return len(lines) < r.Count && ctx.Err() == nil
			})
		}
	}
	return lines, nil
}

package fmc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/insertion"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

// writeUp shows the steps in the order in which they were found, with those on the
// inverse scramble in brackets, and then the insertions.
func (a attempt) writeUp() string {
	var text strings.Builder
	var sides [2]position.Turns
	total := 0
	for i, step := range a.steps {
		turns, side, format := step.Turns.Unheld(step.Frame), 0, "%v // %s %s\n"
		if step.Inverse {
			side, format = 1, "(%v) // %s %s\n"
		}
		sides[side] = sides[side].Join(turns...)
		now := len(sides[0]) + len(sides[1])
		if i == len(a.steps)-1 {
			now = len(a.result.Skeleton) // where the two sides meet, they may cancel too
		}
		fmt.Fprintf(&text, format, turns, a.comment(step), insertion.Count(len(turns), total+len(turns)-now, now))
		total = now
	}
	if len(a.result.Insertions) > 0 {
		text.WriteString("\n")
	}
	return text.String() + a.result.WriteUp()
}

func (a attempt) comment(step *stage.Path) string {
	left := insertion.Shorthand(a.result.Left)
	switch {
	case step.Stage == &skeleton && left == "":
		return "Finish"
	case step.Stage == &skeleton:
		return "All but " + left
	case step == a.steps[len(a.steps)-1] && left != "":
		return step.Stage.Name + ", all but " + left
	default:
		return step.Stage.Name
	}
}

// parts cuts the solution where the source of its turns changes. These are not
// milestones, as the stages of other methods are: a block that leans on the inverse
// scramble, or that an insertion interrupts, does not show as soon as its turns are made.
func (a attempt) parts() (parts []stage.Part) {
	var origins []stage.Part // by the numbering of Result.Sources
	for _, step := range played(a.steps) {
		origins = append(origins, slices.Repeat([]stage.Part{a.stepPart(step)}, len(step.Turns))...)
	}
	for i, in := range a.result.Insertions {
		origins = append(origins, stage.Part{
			Name: fmt.Sprintf("Insertion %d", i+1), Pieces: in.Pieces,
			Why: fmt.Sprintf("The commutator %v cycles three pieces that the skeleton leaves, and here it adds only %d turns.",
				in.Algorithm, len(in.Algorithm.Turns)-in.Cancelled()),
		})
	}
	begun, current := map[string]bool{}, ""
	for i, source := range a.result.Sources() {
		if part := origins[source]; part.Name != current {
			if current = part.Name; begun[current] {
				part.Name += ", continued"
			}
			begun[current], parts = true, append(parts, part)
		}
		last := &parts[len(parts)-1]
		last.Moves = append(last.Moves, a.result.Solution[i].Move())
	}
	return parts
}

func (a attempt) stepPart(step *stage.Path) stage.Part {
	part := stage.Part{Name: step.Stage.Name, Why: step.Stage.Why}
	part.Pieces = (step.Goal.Placed &^ step.Parent.Goal.Placed).Unheld(step.Frame)
	earlier := a.steps[:slices.Index(a.steps, step)]
	switch {
	case step.Inverse:
		part.Name += " (inverse)"
		part.Notes = []string{"Found on the inverse scramble, so these turns come late, backwards and inverted."}
	case slices.ContainsFunc(earlier, func(p *stage.Path) bool { return p.Inverse }):
		part.Notes = []string{"Builds on turns found on the inverse scramble, so it shows only once those are made."}
	}
	return part
}

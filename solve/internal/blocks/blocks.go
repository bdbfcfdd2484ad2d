// Package blocks solves a 3x3 by building a 2x2x2, a 2x2x3 and the first two
// layers, then doing the last layer in one sequence. No stage borrows turns from
// another, so each can be followed alone.
package blocks

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

// Method is block building, with or without Petrus's edge-orientation stage.
type Method struct {
	OrientEdges bool
	// First lists the colour opposite the last layer, if that is not left open.
	First   []cube.Face
	Colours lesson.Colours
}

func (m Method) steps() *stage.Method {
	if m.OrientEdges {
		return petrus()
	}
	return plain()
}

// Prepare builds the tables, so that a search can be timed without them.
func (m Method) Prepare() { m.steps() }

// Solve keeps width partial solutions, shared among the 24 orientations, and
// returns the shortest that finishes.
func (m Method) Solve(work *stage.Work, state cube.State, width int) (stage.Answer, error) {
	centre := func(side cube.Face) cube.Face { return state.At(geometry.Of(3).Centres[side]) }
	starts := slices.DeleteFunc(stage.Starts(state), func(start *stage.Path) bool {
		return len(m.First) > 0 && centre(start.Frame[cube.D]) != m.First[0]
	})
	paths, err := m.steps().Search(work, starts, width)
	if err != nil {
		return stage.Answer{}, err
	}
	if len(paths) == 0 {
		return stage.Answer{}, errors.New("internal error: block building found no way on; please report this cube")
	}
	var answer stage.Answer
	for _, steps := range paths[0].Stages() {
		part := partOf(steps)
		part.Why += " " + m.coloursOf(steps[len(steps)-1], part.Pieces, centre)
		answer.Parts = append(answer.Parts, part)
	}
	return answer, nil
}

// coloursOf names what a stage works on, given the colour of each side.
func (m Method) coloursOf(after *stage.Path, pieces position.Set, centre func(cube.Face) cube.Face) string {
	switch after.Stage {
	case &lesson.LastLayer:
		return "Here it is the " + m.Colours.Name(centre(after.Frame[cube.U])) + " layer."
	case &lesson.OrientEdges:
		return "Here they are the " + m.Colours.List(centre(after.Frame[cube.U]), centre(after.Frame[cube.R])) + " faces."
	}
	var names []string
	for corner := range (pieces & position.Corners).Each {
		faces := corner.Faces()
		for i, side := range faces {
			faces[i] = centre(side)
		}
		names = append(names, m.Colours.Piece(faces...))
	}
	return "Here it is built round " + algs.List(names) + "."
}

func partOf(steps []*stage.Path) stage.Part {
	before, after := steps[0].Parent, steps[len(steps)-1]
	var turns position.Turns
	for _, step := range steps {
		turns = turns.Join(step.Turns...)
	}
	pieces := after.Goal.Placed &^ before.Goal.Placed
	var notes []string
	switch after.Stage {
	case &lesson.OrientEdges:
		pieces = badEdges(before)
		notes = edgeNotes(before)
	case &lesson.LastLayer:
		notes = []string{"The last layer is the " + after.Frame[cube.U].String() + " face."}
	default:
		notes = []string{cubieNote(before, pieces)}
		// With luck the 2x2x2 is a 2x2x3 already.
		if after.Stage != &lesson.TwoLayers && lesson.LongBlock.Goal.Met(&after.Position) {
			notes = append(notes, edgeNotes(after)...)
		}
	}
	return stage.Part{
		Key: after.Stage.Key, Name: after.Stage.Name, Why: after.Stage.Why, Notes: notes,
		Moves: turns.Unheld(after.Frame).Moves(), Pieces: pieces.Unheld(after.Frame),
	}
}

// cubieNote shows the solutions that the stage merges: what each cubie would need alone.
func cubieNote(path *stage.Path, pieces position.Set) string {
	var each []string
	for piece := range pieces.Each {
		alone := stage.Alone(piece, &path.Position).Unheld(path.Frame)
		each = append(each, fmt.Sprintf("%v (%s)", piece.Unheld(path.Frame), cmp.Or(alone.String(), "home")))
	}
	return "Each cubie alone: " + strings.Join(each, ", ")
}

func badEdges(path *stage.Path) position.Set {
	return position.Goal{Oriented: position.Edges}.Missing(&path.Position)
}

// edgeNotes names the slots that hold good and bad edges beside a 2x2x3.
func edgeNotes(path *stage.Path) []string {
	list := func(edges position.Set) string {
		return cmp.Or(path.Position.Slots(edges).Unheld(path.Frame).String(), "none")
	}
	bad := badEdges(path)
	return []string{
		fmt.Sprintf("Good edges, which %v and %v alone can solve: %s",
			path.Frame[cube.U], path.Frame[cube.R], list(position.Edges&^long&^bad)),
		"Bad edges: " + list(bad),
	}
}

package solve

import (
	"fmt"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/teach/style"
)

var hands = map[Style]style.Hands{OneHand: style.One, TwoHand: style.Two}

func (o Options) styled() bool { return o.Style != "" && o.Style != Normal }

// rewrite puts the sections of a cube's solution into the style, keeping to [Options.Without].
func (o Options) rewrite(state cube.State, sections []cube.Moves) []cube.Moves {
	h, _ := hands[o.Style].Without(o.Without...) // check has seen that a face is left
	if o.Style != TwoHand || o.Method != Beginner && o.Method != CFOP {
		return h.Rewrite(sections, state.Size())
	}
	// These methods are written for two hands, so their algorithms and grips stay as taught.
	styled := slices.Clone(sections)
	for i, moves := range sections {
		after := state.Apply(moves...)
		if slices.ContainsFunc(moves, func(m cube.Move) bool { return m.Face == cube.B }) {
			styled[i] = h.Rewrite(sections[i:i+1], state.Size())[0]
			back, _ := grip.Between(state.Apply(styled[i]...), after)
			styled[i] = append(styled[i], back...)
		}
		state = after
	}
	return styled
}

// restyle rewrites a solution part by part, or stage by stage, and checks each against the original.
func (o Options) restyle(state cube.State, solution Solution) (Solution, error) {
	var sections []cube.Moves
	for _, stage := range solution.Stages {
		for _, part := range stage.Parts {
			sections = append(sections, part.Moves)
		}
		if stage.Parts == nil {
			sections = append(sections, stage.Moves)
		}
	}
	if len(sections) == 0 {
		return solution, nil
	}
	styled := o.rewrite(state, sections)
	grips := []grip.Grip{grip.Home} // how the rewritten cube is held, against the original, before each section
	original, rewritten := state, state
	for i, moves := range styled {
		original, rewritten = original.Apply(sections[i]...), rewritten.Apply(moves...)
		difference, same := grip.Between(original, rewritten)
		if !same {
			return Solution{}, fmt.Errorf("internal error: %q is not the same as %q; please report this", moves, sections[i])
		}
		grips = append(grips, grip.Of(difference...))
	}
	solution.Moves, solution.Stages = append(cube.Moves{}, slices.Concat(styled...)...), slices.Clone(solution.Stages)
	for i, stage := range solution.Stages {
		solution.Stages[i] = stage.restyled(styled, grips, state.Size())
		used := max(1, len(stage.Parts))
		styled, grips = styled[used:], grips[used:]
	}
	return solution, nil
}

// restyled gives a stage the first of some new sections, each begun in another grip.
func (s Stage) restyled(sections []cube.Moves, grips []grip.Grip, size int) Stage {
	s.Pieces = seenIn(grips[0], s.Pieces, size)
	if s.Parts == nil {
		if len(s.Notes) > 0 && (grips[0] != grip.Home || !slices.Equal(sections[0], s.Moves)) {
			s.Notes = slices.Concat([]string{fmt.Sprintf("The notes are for the normal style: %v", s.Moves)}, s.Notes)
		}
		s.Moves = sections[0]
		return s
	}
	var parts []Part
	for i, part := range s.Parts {
		part.Pieces, part.Targets = seenIn(grips[i], part.Pieces, size), seenIn(grips[i], part.Targets, size)
		if grips[i] != grip.Home || !slices.Equal(sections[i], part.Moves) {
			part.Why = fmt.Sprintf("For %s: %v, rewritten.", part.Piece, part.Moves)
		}
		if !slices.Equal(sections[i], part.Moves) {
			part.Algorithm, part.AlgorithmKey = "", ""
		}
		if part.Moves = sections[i]; len(part.Moves) > 0 {
			parts = append(parts, part)
		}
	}
	return s.withParts(parts)
}

// seenIn returns where the stickers of some pieces are in another grip.
func seenIn(g grip.Grip, pieces [][]int, size int) (moved [][]int) {
	destinations := g.Inverse().Sources(size)
	for _, piece := range pieces {
		stickers := make([]int, len(piece))
		for i, sticker := range piece {
			stickers[i] = int(destinations[sticker])
		}
		moved = append(moved, stickers)
	}
	return moved
}

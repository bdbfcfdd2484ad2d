package solve

import (
	"context"
	"fmt"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

var errOtherCube = fmt.Errorf("%w: no turns lead to that cube, because its colours are arranged differently; "+
	"give it in the same letters as the cube to be turned", ErrOptions)

// route is how a cube is led to a target.
type route struct {
	// task is the cube repainted, so that whatever solves it leads the real one to via.
	task, via cube.State
	// rest leads on from there.
	rest cube.Moves
}

// routeTo goes straight to the target, except on a 4x4. Its solver cannot tell apart the
// centre pieces on one face, so it can reach only a cube whose centres are built.
func routeTo(ctx context.Context, state, target cube.State, progress func(Progress)) (r route, err error) {
	if r.task, err = repainted(state, target); err != nil || state.Size() != 4 {
		return route{task: r.task, via: target}, err
	}
	if moves, ok := shortcut(state, target); ok {
		return route{cube.Solved(4), state, moves}, nil
	}
	if r.via = target; centresBuilt(target) {
		return r, nil
	}
	back, err := Solve(ctx, target, Options{Progress: progress})
	if err != nil {
		return r, err
	}
	for _, m := range back.Moves {
		if !centresBuilt(r.via) || state.IsSolved() {
			r.via, r.rest = r.via.Apply(m), slices.Insert(r.rest, 0, m.Inverse())
		}
	}
	r.task, err = repainted(state, r.via)
	return r, err
}

func centresBuilt(state cube.State) bool {
	for face := range slices.Chunk(geometry.Of(4).Centres, 4) {
		if slices.ContainsFunc(face, func(sticker int) bool { return state.At(sticker) != state.At(face[0]) }) {
			return false
		}
	}
	return true
}

// repainted gives each sticker the colour of the face on which the target has it.
func repainted(state, target cube.State) (cube.State, error) {
	size := state.Size()
	pieces, free := piecesOf(size), piecesOf(size)
	stickers := make([]cube.Face, 6*size*size)
	for _, piece := range pieces {
		found := false
		for i := 0; i < len(free) && !found; i++ {
			if home := matching(piece, free[i], state, target); home != nil {
				for k, sticker := range piece {
					stickers[sticker] = cube.Face(home[k] / (size * size))
				}
				found, free = true, slices.Delete(free, i, i+1)
			}
		}
		if !found {
			return cube.State{}, errOtherCube
		}
	}
	return cube.FromStickers(stickers)
}

// piecesOf lists the stickers of each piece.
func piecesOf(size int) (pieces [][]int) {
	layout := geometry.Of(size)
	for i := range layout.Corners {
		pieces = append(pieces, layout.Corners[i][:])
	}
	for i := range layout.Edges {
		pieces = append(pieces, layout.Edges[i][:])
	}
	return slices.AppendSeq(pieces, slices.Chunk(layout.Centres, 1))
}

// matching returns the stickers of a slot of the target in the order of a piece's own,
// if the slot holds that piece.
func matching(piece, slot []int, state, target cube.State) []int {
	turns := len(slot)
	if len(slot) == 2 && state.Size() == 4 { // the two pieces of an edge are mirror images
		turns = 1
	}
	for turn := range turns {
		turned := slices.Concat(slot[turn:], slot[:turn])
		if slices.EqualFunc(piece, turned, func(own, other int) bool { return state.At(own) == target.At(other) }) {
			return turned
		}
	}
	return nil
}

// shortcut looks for at most four turns between two 4x4s, from both ends. It is what mends a slip in a scramble.
func shortcut(from, to cube.State) (best cube.Moves, found bool) {
	near := map[cube.State]cube.Moves{}
	for _, moves := range twoTurns() {
		if state := from.Apply(moves...); near[state] == nil {
			near[state] = moves
		}
	}
	for _, back := range twoTurns() {
		middle := to.Apply(back...)
		for _, rotations := range grip.Routes {
			if out, met := near[middle.Apply(rotations...)]; met && (!found || len(out)+len(back) < best.Length()) {
				best, found = slices.Concat(out, rotations.Inverse(), back.Inverse()), true
			}
		}
	}
	return best, found
}

// twoTurns lists the sequences of up to two outer or wide turns of a 4x4, the shortest first.
func twoTurns() []cube.Moves {
	var turns cube.Moves
	for turn := range cubie.TurnCount {
		m := cubie.Move(turn)
		if turns = append(turns, m); m.Face < cube.D {
			turns = append(turns, cube.Wide(m.Face, int(m.Quarters)))
		}
	}
	all := []cube.Moves{{}}
	for i := 0; len(all[i]) < 2; i++ {
		for _, m := range turns {
			all = append(all, append(slices.Clone(all[i]), m))
		}
	}
	return all
}

// complete turns a solution of the task into moves from the real cube to the target.
func (r route) complete(state cube.State, solution Solution) Solution {
	if state.Size() == 4 { // another route might be shorter
		rotations, _ := grip.Between(state.Apply(solution.Moves...), r.via)
		solution.Moves = append(cube.Moves{}, grip.Without(slices.Concat(solution.Moves, rotations, r.rest)).Simplified()...)
		solution.Optimal, solution.LowerBound = len(solution.Moves) == 0, 0
	}
	if solution.Stages = nil; len(solution.Moves) > 0 {
		solution.Stages = []Stage{{Name: "solution", Moves: solution.Moves}}
	}
	return solution
}

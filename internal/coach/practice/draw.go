package practice

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

// parities gives what a 3x3 would be refused for if it looked like a 4x4 with each parity.
var parities = map[string]string{lesson.OLLParity.Key: "flipped_edge", lesson.PLLParity.Key: "swapped_pieces"}

// Draw is [New] without the search for a scramble.
func Draw(stage lesson.Stage, rng *rand.Rand) cube.State {
	switch {
	case stage.Case != "":
		return drawCase(stage, rng)
	case stage.Key == lesson.Centres.Key:
		return cube.Random(4, rng)
	case stage.Key == lesson.EdgePairs.Key:
		return withCentres(cube.Random(4, rng))
	}
	for {
		p := assemble(stage.Given, rng)
		fault := ""
		if refusal, refused := errors.AsType[*cube.Error](p.State().Check()); refused {
			fault = refusal.Code
		}
		if fault == parities[stage.Key] && !isDone(stage, p) {
			return cubie.Resized(p.State(), stage.Course().Size)
		}
	}
}

// isDone overlooks a turn of the top, which is no case worth drilling.
func isDone(stage lesson.Stage, p position.Position) bool {
	return slices.ContainsFunc(algs.TopTurns[:], func(turn position.Position) bool { return stage.Goal.MetAfter(&p, &turn) })
}

// drawCase undoes an algorithm between random turns of the top, from any cube that its stage can end on.
func drawCase(stage lesson.Stage, rng *rand.Rand) cube.State {
	undo := algs.Get(stage.Case).Position.Inverse()
	for {
		if p := assemble(stage.Goal, rng); p.State().Check() == nil {
			return p.Then(&algs.TopTurns[rng.IntN(4)]).Then(&undo).Then(&algs.TopTurns[rng.IntN(4)]).State()
		}
	}
}

// assemble puts the pieces in at random as far as a goal allows. At least one
// such cube in twelve can be solved.
func assemble(given position.Goal, rng *rand.Rand) position.Position {
	p := position.Solved
	for _, kind := range []position.Set{position.Corners, position.Edges} {
		loose := slices.Collect((kind &^ given.Placed).Each)
		for i, k := range rng.Perm(len(loose)) {
			p[loose[i]] = position.Solved[loose[k]]
		}
	}
	for piece := range (position.All &^ given.Oriented).Each {
		p[piece] = position.PlaceOf(p[piece].Slot(), rng.IntN(piece.Ways()))
	}
	return p
}

// withCentres solves the centres of a 4x4, whose pieces can be in any order.
func withCentres(state cube.State) cube.State {
	solved, layout := cube.Solved(4), geometry.Of(4)
	stickers := make([]cube.Face, len(layout.Points))
	for i := range stickers {
		if stickers[i] = state.At(i); slices.Contains(layout.Centres, i) {
			stickers[i] = solved.At(i)
		}
	}
	built, _ := cube.FromStickers(stickers) // the count is that of a cube
	return built
}

// Pieces returns the stickers of each piece that a stage is about.
func Pieces(stage lesson.Stage, state cube.State) (pieces [][]int) {
	size, layout := state.Size(), geometry.Of(state.Size())
	switch stage.Key {
	case lesson.Centres.Key:
		return slices.Collect(slices.Chunk(slices.Clone(layout.Centres), 1))
	case lesson.EdgePairs.Key:
		for _, wing := range layout.Edges {
			pieces = append(pieces, wing[:])
		}
		return pieces
	}
	for slot := range position.All.Each {
		stickers, colours := slot.Stickers(size), ""
		for _, sticker := range stickers[:min(len(stickers), slot.Ways())] {
			colours += state.At(sticker).String()
		}
		if stage.Pieces()&position.Named(colours) != 0 {
			pieces = append(pieces, stickers)
		}
	}
	return pieces
}

package lesson

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// Example is a few moves on a cube, to be watched.
type Example struct {
	// Topic is the idea that it shows.
	Topic, Title, Words string
	Size                int
	// Solution solves the cube that it starts from, and Moves are what is played on that.
	Solution, Moves string
	// Reaches is what the moves achieve, and Pieces those to keep an eye on.
	Reaches position.Goal
	Pieces  position.Set
}

// Start returns the cube that the example is played on.
func (e Example) Start() cube.State {
	return cube.Solved(e.Size).Apply(e.parse(e.Solution).Inverse()...)
}

// End returns the cube that it leaves.
func (e Example) End() cube.State { return e.Start().Apply(e.parse(e.Moves)...) }

func (e Example) parse(notation string) cube.Moves {
	moves, err := cube.ParseMoves(notation, e.Size)
	if err != nil {
		panic("lesson: " + err.Error())
	}
	return moves
}

// series makes examples of the successive steps of one solution.
func series(topic string, steps ...Example) []Example {
	rest := ""
	for i := len(steps) - 1; i >= 0; i-- {
		rest = steps[i].Moves + " " + rest
		steps[i].Topic, steps[i].Size, steps[i].Solution = topic, 3, rest
	}
	return steps
}

func ofStage(stage Stage, moves, words string) Example {
	return Example{Title: stage.Name, Words: words, Moves: moves, Reaches: stage.Goal, Pieces: stage.Pieces()}
}

// whole3x3 is an example that solves its cube, and marks the pieces if they are few.
func whole3x3(topic, title, moves, words string) Example {
	const few = 4
	e := Example{Topic: topic, Title: title, Words: words, Size: 3, Solution: moves, Moves: moves, Reaches: whole}
	if wrong := position.Of(e.Start()).Unsolved(); wrong.Count() <= few {
		e.Pieces = wrong
	}
	return e
}

// Examples returns those for block building, commutators, NISS, insertions, the
// farthest positions and the two-phase search.
func Examples() []Example {
	oriented := position.Goal{Oriented: position.All}
	inserted := whole3x3("insertions", "The insertion", "F L2 U R' D R U' R' F'",
		"With R U R′ D R U′ R′ D′ put in after the third turn, R′ R and D′ D vanish. Eight more turns have cost four.")
	skeleton := inserted
	skeleton.Title, skeleton.Moves, skeleton.Reaches = "A skeleton", "F L2 R' D F'", position.Solving(position.Edges)
	skeleton.Words = "Five turns solve everything but these three corners. Watch where they are on the way."
	left := position.Of(skeleton.End()).Unsolved()
	skeleton.Pieces, inserted.Pieces = left, left

	all := series("blocks",
		ofStage(SmallBlock, "F2 L' U B' D", "One corner and its three edges come together at the bottom back-left. Drag the cube round to see it."),
		ofStage(LongBlock, "R U F' U2 F2", "Only the top, right and front turn, so the first block is safe while it grows toward you."),
		ofStage(OrientEdges, "R F' U F", "Two bad edges are brought to the top right and front right, and F′ U F makes both good."),
		ofStage(TwoLayers, "R U' R2 U R U2 R'", "With no bad edges, the right and the top are all that need turn."),
		ofStage(LastLayer, "R U R' U R U2 R'", "The top edges come already turned the right way, so this last layer is just a Sune."))
	all = append(all,
		whole3x3("commutators", "Three corners: [R U R′, D]", "R U R' D R U' R' D'",
			"R U R′ changes one corner of the bottom layer. D puts another in its place, and then both are undone."),
		whole3x3("commutators", "Three edges: [M′, U2]", "M' U2 M U2", "The slice and the half turn share edges alone, so three edges are all that move."),
		whole3x3("commutators", "With a setup: [F2: [R U R′, D]]", "F2 R U R' D R U' R' D' F2",
			"F2 brings three other corners to where the commutator works, and takes them back afterwards."),
		Example{
			Topic: "niss", Title: "Begin on the scramble", Size: 3, Solution: "R U' F2 D L' B2 U", Moves: "R U' F2",
			Words: "Three turns make a start. Suppose that you can see no good way on from here.",
		},
		whole3x3("niss", "Switch to the inverse", "U' B2 L D'",
			"Undo your three turns on a solved cube, then undo the scramble. It is a different cube to look at, and here four turns finish it."),
		whole3x3("niss", "Put the two together", "R U' F2 D L' B2 U",
			"Your first three turns, then the other four backwards and each the other way, solve the real scramble."),
		skeleton, inserted,
		whole3x3("farthest", "The superflip: 20 turns", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
			"Every piece is in its place and every edge is flipped. It looks nearly done, and no cube is farther from solved."),
		Example{
			Topic: "farthest", Title: "A 2×2 that needs 11", Size: 2, Solution: "R U' R' U' F2 U' R U R' D R2", Moves: "R U' R' U' F2 U' R U R' D R2",
			Words: "Two corners across the top have changed places, and nothing shorter changes them back.", Reaches: whole,
		})
	return append(all, series("domino",
		Example{Title: "Edge orientation", Moves: "D R U F", Reaches: position.Goal{Oriented: position.Edges}, Pieces: position.Edges,
			Words: "A quarter turn of the front or back flips four edges. After this one none is bad, and those faces need only half turns."},
		Example{Title: "Domino reduction", Moves: "U R2 D' R", Reaches: oriented,
			Words: "Now the top and bottom show only their own two colours, and the middle edges are in the middle layer."},
		Example{Title: "The finish", Moves: "U2 F2 D R2 B2 U' L2", Reaches: whole,
			Words: "The top and bottom turn freely, and the four sides only by halves."})...)
}

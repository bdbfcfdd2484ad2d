package domino

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/insertion"
)

// The counts are the published ones for the first two phases of Thistlethwaite's method.
func TestTablesHaveTheKnownDistances(t *testing.T) {
	for table, want := range map[*table][]int{
		orientationTable(): {1, 2, 25, 202, 620, 900, 285, 13},
		dominoTable():      {1, 2, 17, 134, 1065, 8190, 54694, 267576, 560568, 187204, 3114},
	} {
		counts := make([]int, len(want))
		for _, steps := range table.steps {
			counts[steps-1]++
		}
		if !slices.Equal(counts, want) {
			t.Errorf("got %v, want %v", counts, want)
		}
	}
}

// homeWith reports whether every piece, taken alone, can get home with half turns and quarter turns of some axes.
func homeWith(p position.Position, quarterAxes func(cube.Face) bool) bool {
	for piece := range position.All.Each {
		reach := []position.Place{p[piece]}
		for i := 0; i < len(reach); i++ {
			for turn := range position.Turn(position.TurnCount) {
				next := position.OfTurn[turn].Carry(reach[i])
				if (turn.Move().Quarters == 2 || quarterAxes(turn.Face()%3)) && !slices.Contains(reach, next) {
					reach = append(reach, next)
				}
			}
		}
		if !slices.Contains(reach, position.Solved[piece]) {
			return false
		}
	}
	return true
}

func isDone(scramble position.Position, turns insertion.Switched, step Step) bool {
	p := position.Solved.After(turns.Inverse.Inverse()...).Then(&scramble).After(turns.Normal...)
	return homeWith(p, func(axis cube.Face) bool { return (axis == step.Axis) == (step.Name == "DR") })
}

func TestEveryLineDoesWhatItSaysAndCountsRight(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 6 {
		r := Request{Scramble: position.Of(cube.Random(3, rng)), Switching: Switching(i % 3), Count: 12}
		lines, err := DR(t.Context(), r)
		if err != nil || len(lines) != r.Count {
			t.Fatalf("%d lines, %v", len(lines), err)
		}
		seen := map[string]bool{}
		for k, line := range lines {
			for n, step := range line {
				turns := line[:n+1].Turns(r.After)
				mixed := len(step.Normal) > 0 && len(step.Inverse) > 0
				if !isDone(r.Scramble, turns, step) || step.Total != length(turns) ||
					r.Switching == Never && len(step.Inverse) > 0 || r.Switching == Before && mixed {
					t.Fatalf("%v: %+v", r.Scramble.State(), line)
				}
			}
			name := line[0].String() + "/" + line.Last().String()
			if seen[name] || line.Last().Total < lines[max(0, k-1)].Last().Total {
				t.Fatalf("%s is a repeat, or out of order", name)
			}
			seen[name] = true
		}
		r.After = lines[0][0].Switched
		if after, _ := DR(t.Context(), r); len(after[0]) != 1 || after[0].Last().Total != lines[0].Last().Total {
			t.Fatalf("after %v: %+v, want it like %+v", r.After, after[0], lines[0])
		}
	}
}

func TestFindsAnEOAsShortAsTryingEverythingDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 10 {
		r := Request{Scramble: position.Of(cube.Random(3, rng)), Axes: []cube.Face{cube.F}, Switching: Within, Count: 1, Longest: 4}
		var solvable func(p position.Position, turns int, switched bool) bool
		solvable = func(p position.Position, turns int, switched bool) bool {
			found := position.Goal{Oriented: position.Edges}.Met(&p) || !switched && solvable(p.Inverse(), turns, true)
			for turn := position.Turn(0); turn < position.TurnCount && turns > 0 && !found; turn++ {
				found = solvable(p.After(turn), turns-1, switched)
			}
			return found
		}
		lines, _ := EO(t.Context(), r)
		shortest := r.Longest + 1
		if len(lines) > 0 {
			shortest = lines[0].Last().Total
		}
		if solvable(r.Scramble, shortest-1, false) || len(lines) > 0 && !isDone(r.Scramble, lines[0].Last().Switched, lines[0].Last()) {
			t.Fatalf("%v: got %+v", r.Scramble.State(), lines)
		}
	}
}

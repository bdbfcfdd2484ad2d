package insertion

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func turnsOf(t testing.TB, text string) position.Turns {
	t.Helper()
	moves := testenv.Moves(t, text, 3)
	return position.TurnsOf(moves)
}

// planted hides commutators in a random sequence. It returns the sequence, the cube
// that the whole solves, and the length of the whole.
func planted(rng *rand.Rand, count int) (skeleton position.Turns, start position.Position, length int) {
	for len(skeleton) < 16 {
		skeleton = skeleton.Join(position.Turn(rng.IntN(position.TurnCount)))
	}
	whole := slices.Clone(skeleton)
	for range count {
		list := commutators().byEffect[commutators().cycles[rng.IntN(len(commutators().cycles))]]
		whole = position.Turns{}.Join(slices.Insert(whole, rng.IntN(len(whole)+1), list[rng.IntN(len(list))].Turns...)...)
	}
	return skeleton, position.Solved.After(whole.Inverse()...), len(whole)
}

func TestFindsInsertionsAsGoodAsPlantedOnes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 200 {
		count := 1 + i%2
		skeleton, start, length := planted(rng, count)
		result, err := Find(t.Context(), start, skeleton)
		if err != nil {
			t.Fatalf("%v: %v", skeleton, err)
		}
		if start.After(result.Solution...) != position.Solved || len(result.Solution) > length {
			t.Fatalf("want a solution of at most %d turns, got\n%s", length, result.WriteUp())
		}
		checkSources(t, result)
		if count == 1 && result.Insertions[0].Pieces != result.Left.Unsolved() {
			t.Fatalf("cycles %v, but %v are left", result.Insertions[0].Pieces, result.Left.Unsolved())
		}
	}
}

func checkSources(t *testing.T, result Result) {
	t.Helper()
	sources := result.Sources()
	if len(sources) != len(result.Solution) {
		t.Fatalf("%d sources for %d turns", len(sources), len(result.Solution))
	}
	for i, source := range sources {
		if source < len(result.given) && result.given[source].Face() != result.Solution[i].Face() {
			t.Fatalf("turn %d of %v does not come from turn %d of %v", i, result.Solution, source, result.given)
		}
	}
}

func TestWhatTwoInsertionsCanSolve(t *testing.T) {
	for _, test := range []struct {
		scramble, leaves string
		insertions       int
	}{
		{"", "", 0},
		{"[R U R', D]", "3c", 1},
		{"[M', U2]", "3e", 1},
		{"[R U R', D] [M', U2]", "3c3e", 2},
		{"[(R' D' R D)2, U]", "2t", 2},
		{"(R2 U2)3", "2e2e", 1},
		{"(R U R' U')3", "2c2c", 2},
		{"[R' E' R2 E2 R', U]", "2f", 2},
		{"R U R' U' R' F R2 U' R' U' R U R' F'", "2c2e", 1},
		{"R U R' U' R' F R2 U' R' U' R U R' F' [L' U' L, D]", "2c3c2e", 2},
		{"[M', U2] [R2, S]", "3e3e", 2},
		{"R", "4c4e", -1},
	} {
		start := position.Solved.After(turnsOf(t, test.scramble)...)
		result, err := Find(t.Context(), start, nil)
		switch {
		case Shorthand(result.Left) != test.leaves:
			t.Errorf("%s leaves %s, want %s", test.scramble, Shorthand(result.Left), test.leaves)
		case test.insertions < 0:
			if !errors.Is(err, ErrTooMuchLeft) {
				t.Errorf("%s: got %v", test.leaves, err)
			}
		case err != nil || len(result.Insertions) != test.insertions || start.After(result.Solution...) != position.Solved:
			t.Errorf("%s: %v\n%s", test.leaves, err, result.WriteUp())
		}
	}
}

func TestFindStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Find(ctx, position.Solved.After(turnsOf(t, "(R U R' U')3")...), nil); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
}

func TestReadSkeleton(t *testing.T) {
	want := turnsOf(t, "R U L F' D")
	start := position.Solved.After(want.Inverse()...)
	for _, text := range []string{
		"R U L F' D",
		"(R U) L F’ D",
		"R (D') U (F L')",
		"R U // pair (2/2)\r\n(D' F) // square (2/4)\r\n(L') (1/5)",
		"R y U B L' D",
		"R U * L F'* D +",
		"(R U)*1 @ L F' D",
		"R U // pair\n\nSkeleton: R U L * F' D\n* = R F R' F'\nSolution: R (1)",
	} {
		if got, err := ReadSkeleton(text, start); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q reads as %v (%v), want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"R Q", "(R U", "(R U)41"} {
		if _, err := ReadSkeleton(text, start); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func FuzzReadSkeleton(f *testing.F) {
	for _, seed := range []string{"R U (F D') // x (2/4)", "(R U)3 [M, U2]", "((R) x (U))'"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if turns, err := ReadSkeleton(text, position.Solved); err == nil && len(turns) > longestSkeleton {
			t.Fatalf("%q gives %d turns", text, len(turns))
		}
	})
}

func TestEveryFamilyDoesWhatItsLineSays(t *testing.T) {
	for line := range strings.Lines(families) {
		_, kind, _ := strings.Cut(strings.TrimSpace(line), "// ")
		for _, member := range Family(turnsOf(t, line))[:40] {
			if got := Shorthand(position.Solved.After(member...)); got != kind {
				t.Fatalf("%v is %s, and should be like %s", member, got, line)
			}
		}
	}
}

func TestTwoCornersAndTwoEdgesTakeOneInsertionWhereverTheyAre(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	swap := turnsOf(t, "R2 D R D' R F2 L' U L F2")
	for range 30 {
		skeleton, _, _ := planted(rng, 0)
		whole := position.Turns{}.Join(slices.Insert(slices.Clone(skeleton), rng.IntN(len(skeleton)), swap...)...)
		start := position.Solved.After(whole.Inverse()...)
		result, err := Find(t.Context(), start, skeleton)
		if err != nil || len(result.Insertions) != 1 || start.After(result.Solution...) != position.Solved || len(result.Solution) > len(whole) {
			t.Fatalf("want at most %d turns, got %v\n%s", len(whole), err, result.WriteUp())
		}
		// With no skeleton there is only one point, so any case needs its own setup.
		if result, err = Find(t.Context(), result.Left, nil); err != nil || len(result.Insertions) != 1 {
			t.Fatalf("%v alone: %v", result.Left.State(), err)
		}
	}
}

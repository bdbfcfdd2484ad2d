package solve_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/insertion"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/solve"
)

func bottomColour(state cube.State) cube.Face { return state.At(9*int(cube.D) + 4) }

func TestTheFirstLayerIsTheOneAskedForOrElseWhiteOrElseTheBottom(t *testing.T) {
	for i, state := range heldCubes(300) {
		opts, want := solve.Options{Method: []solve.Method{solve.Beginner, solve.CFOP}[i%2], Beam: 1}, bottomColour(state)
		switch i % 3 {
		case 0:
			want = cube.Face(i / 6 % 6)
			opts.First = []cube.Face{want}
		case 1:
			opts.Colors, want = "YOWGRB", cube.F
		}
		if got := bottomColour(state.Apply(staged(t, state, opts).Moves...)); got != want {
			t.Fatalf("%v with %+v begins on %v, want %v", state, opts, got, want)
		}
	}
}

func TestResumingSkipsTheStagesThatAreDone(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	order := func(stage solve.Stage) int {
		return slices.IndexFunc(lesson.All(), func(s lesson.Stage) bool { return s.Name == stage.Name })
	}
	for _, name := range []string{"beginner", "blocks", "petrus"} {
		for _, state := range heldCubes(15) {
			stages := staged(t, state, humanMethods[name]).Stages
			for _, done := range stages[:len(stages)-1] {
				state = state.Apply(done.Moves...)
				held := regripped(state, rng)
				rest := staged(t, held, humanMethods[name])
				if order(rest.Stages[0]) <= order(done) {
					t.Fatalf("%s: after %s, %v goes back to %s", name, done.Name, held, rest.Stages[0].Name)
				}
				// On the very last step, several layers can be equally far along.
				sameLayer := bottomColour(held.Apply(rest.Moves...)) == bottomColour(state)
				if name == "beginner" && !sameLayer && done.Name != lesson.PlaceCorners.Name && len(rest.Stages) > 1 {
					t.Fatalf("after %s, %v is taken up on another colour", done.Name, held)
				}
			}
		}
	}
}

// A cube stopped anywhere after the cross, regripped and perhaps given a wrong turn,
// must carry on from about where it was. Only after a wrong turn among the first
// corners is there too little to go by, and the colour must be named.
func TestBeginnerResumesInTheMiddleOfAnAlgorithm(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	for _, state := range heldCubes(8) {
		plan := staged(t, state, humanMethods["beginner"])
		layer := bottomColour(state.Apply(plan.Moves...))
		for i, stage := range plan.Stages {
			for _, m := range stage.Moves {
				if state = state.Apply(m); i == 0 || state.IsSolved() {
					continue
				}
				held, opts := regripped(state, rng), humanMethods["beginner"]
				if rng.IntN(2) == 0 {
					held = held.Apply(cube.Turn(cube.Face(rng.IntN(6)), 1+rng.IntN(3)))
					if stage.Name == lesson.Corners.Name {
						opts.First = []cube.Face{layer}
					}
				}
				checkResumed(t, held, staged(t, held, opts), layer, lessonOf(t, stage))
			}
		}
	}
}

func checkResumed(t *testing.T, held cube.State, rest solve.Solution, layer cube.Face, during lesson.Stage) {
	t.Helper()
	// Two twisted neighbours lie in two layers, so on the last stage either may be the top.
	tied := len(rest.Stages) < 2 || during.Key == lesson.TwistCorners.Key && rest.Stages[1].Key == during.Key
	if !tied && bottomColour(held.Apply(rest.Moves...)) != layer {
		t.Errorf("during %s, %v is taken up on another colour: %v", during.Name, held, rest.Moves)
	}
	for _, stage := range rest.Stages {
		if during.Given.Placed.Covers(lesson.Middle.Goal.Placed) && stage.Name == lesson.Corners.Name {
			t.Errorf("during %s, %v goes back to the first layer: %v", during.Name, held, rest.Moves)
		}
	}
}

func TestPetrusFinishesTwoLayersWithTwoFaces(t *testing.T) {
	for _, state := range heldCubes(20) {
		stages := staged(t, state, humanMethods["petrus"]).Stages
		if !slices.ContainsFunc(stages, func(s solve.Stage) bool { return s.Name == lesson.OrientEdges.Name }) {
			t.Fatalf("%v: no stage orients the edges", state)
		}
		for _, stage := range stages {
			faces := map[cube.Face]bool{}
			for _, m := range stage.Moves {
				faces[m.Face] = true
			}
			if stage.Name == lesson.TwoLayers.Name && len(faces) > 2 {
				t.Fatalf("%v: %v", state, stage.Moves)
			}
		}
	}
}

// The notes claim that good edges are those which two named faces can solve.
func TestGoodAndBadEdgesAreWhatTheNotesSay(t *testing.T) {
	claim := regexp.MustCompile(`Good edges, which (.) and (.) alone can solve: (.*)\nBad edges: (.*)`)
	for _, state := range heldCubes(20) {
		for _, stage := range staged(t, state, humanMethods["blocks"]).Stages {
			if state = state.Apply(stage.Moves...); stage.Name != lesson.LongBlock.Name {
				continue
			}
			match := claim.FindStringSubmatch(strings.ReplaceAll(strings.Join(stage.Notes, "\n"), "none", ""))
			good, bad := position.Named(match[3]), position.Named(match[4])
			if got := solvableWith(position.Of(state), position.TurnsOf(testenv.Moves(t, match[1]+match[2], 3))); got&(good|bad) != good || (good|bad).Count() != 7 {
				t.Fatalf("%q, but those faces can solve the edges at %v", stage.Notes, got)
			}
		}
	}
}

// solvableWith returns the slots of the edges that some turns can bring home.
func solvableWith(p position.Position, turns position.Turns) (slots position.Set) {
	for edge := range position.Edges.Each {
		reach := []position.Place{p[edge]}
		for i := 0; i < len(reach); i++ {
			for _, turn := range turns {
				if next := position.OfTurn[turn].Carry(reach[i]); !slices.Contains(reach, next) {
					reach = append(reach, next)
				}
			}
		}
		if slices.Contains(reach, position.Solved[edge]) {
			slots |= 1 << p[edge].Slot()
		}
	}
	return slots
}

// Reads each write-up as a competitor would: every step must build what it says on top
// of the others, and every count must be right.
func TestWriteUpsCanBeFollowed(t *testing.T) {
	step := regexp.MustCompile(`(?m)^(\(?)([URFDLB][^()/]*)\)? // (.*) \((\d+)-?(\d*)/(\d+)\)$`)
	goals := map[string]position.Set{
		lesson.SmallBlock.Name: lesson.SmallBlock.Goal.Placed, lesson.LongBlock.Name: lesson.LongBlock.Goal.Placed,
		"F2L-1": lesson.TwoLayers.Goal.Placed &^ position.Named("DFR FR"), "Last pair": lesson.TwoLayers.Goal.Placed,
	}
	switched, inserted := 0, 0
	for _, state := range heldCubes(40) {
		solution := staged(t, state, humanMethods["fmc"])
		var normal, inverse position.Turns
		var now position.Position
		var built position.Set
		total := 0
		for _, line := range step.FindAllStringSubmatch(solution.WriteUp, -1) {
			turns := position.TurnsOf(testenv.Moves(t, line[2], 3))
			if line[1] == "" {
				normal = append(normal, turns...)
			} else {
				inverse, switched = append(inverse, turns...), switched+1
			}
			start := position.Of(state)
			now = position.Solved.After(inverse.Inverse()...).Then(&start).After(normal...)
			built = blockAmong(t, position.All&^now.Unsolved(), goals[line[3]], built, solution.WriteUp)
			cancelled, _ := strconv.Atoi(line[5])
			if total += len(turns) - cancelled; line[4] != strconv.Itoa(len(turns)) || line[6] != strconv.Itoa(total) {
				t.Fatalf("wrong count in\n%s", solution.WriteUp)
			}
		}
		skeleton := normal.Join(inverse.Inverse()...)
		left := insertion.Shorthand(position.Of(state).After(skeleton...))
		if left != "" && !strings.Contains(solution.WriteUp, "ll but "+left+" ") || total != len(position.Turns{}.Join(skeleton...)) {
			t.Fatalf("the skeleton %v leaves %s in\n%s", skeleton, left, solution.WriteUp)
		}
		inserted += checkInsertions(t, state, solution)
	}
	if switched == 0 || inserted == 0 {
		t.Fatalf("%d steps on the inverse and %d insertions, want some of each", switched, inserted)
	}
}

// blockAmong finds a block of some shape among the solved pieces that includes the earlier one.
func blockAmong(t *testing.T, solved, shape, earlier position.Set, writeUp string) position.Set {
	t.Helper()
	if shape == 0 {
		return earlier
	}
	common := position.All // several may fit, and the next step must keep what they share
	for _, frame := range grip.All {
		if block := shape.Unheld(frame); solved.Covers(block) && block.Covers(earlier) {
			common &= block
		}
	}
	if common == position.All {
		t.Fatalf("no block like %v in\n%s", shape, writeUp)
	}
	return common
}

// checkInsertions puts each commutator at its mark, and expects the next line's sequence.
func checkInsertions(t *testing.T, state cube.State, solution solve.Solution) int {
	t.Helper()
	found := regexp.MustCompile(`(?m)keleton: (.*)\n(.) = (.*) //`).FindAllStringSubmatch(solution.WriteUp, -1)
	sequences := []string{}
	for _, match := range found {
		sequences = append(sequences, strings.Replace(match[1], match[2], "", 1))
	}
	sequences = append(sequences, solution.Moves.String())
	for i, match := range found {
		got, want := testenv.Moves(t, strings.Replace(match[1], match[2], match[3], 1), 3).Simplified(), testenv.Moves(t, sequences[i+1], 3)
		if state.Apply(got...) != state.Apply(want...) || len(got) != len(want) {
			t.Fatalf("insertion %d gives %v in\n%s", i+1, got, solution.WriteUp)
		}
	}
	return len(found)
}

package coach_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/internal/words"
	"github.com/cubecoach/cubecoach/solve"
)

// caseOf returns the cube, with white at the bottom, that these moves solve.
func caseOf(moves cube.Moves) cube.State {
	return cube.Solved(3).Apply(cube.Rotation(cube.F, 2)).Apply(moves.Inverse()...)
}

func newLesson(t *testing.T, method solve.Method, solution cube.Moves) *stage {
	t.Helper()
	s := newStage(t, caseOf(solution), coach.Options{Solve: solve.Options{Method: method}})
	s.hold(time.Second)
	return s
}

// rush makes the moves with no pause between them.
func (s *stage) rush(moves cube.Moves) {
	s.t.Helper()
	s.transcript = append(s.transcript, "> rush "+moves.String())
	for _, move := range moves {
		steps := 3 + 2*int(1-move.Quarters%2)
		for step := 1; step <= steps; step++ {
			s.frame(sim.Pose{State: s.state, Move: move, Progress: float64(step) / float64(steps)})
		}
		s.state = s.state.Apply(move)
	}
	s.hold(time.Second)
}

func (s *stage) marked() string {
	var letters []byte
	for _, at := range s.view.Piece {
		letters = append(letters, s.view.Net[at])
	}
	slices.Sort(letters)
	return string(letters)
}

func TestALessonNamesItsPieceAndAlgorithmAndUndoesASlip(t *testing.T) {
	algorithm := algs.Get("middle-right")
	s := newLesson(t, solve.Beginner, algorithm.Moves)
	if v := s.view; v.Stage != "Middle layer" || v.Notice != words.NoticePractice || v.Part.Piece != "the green and orange edge" {
		t.Fatalf("it begins with %q, %q and %+v", v.Stage, v.Notice, v.Part)
	}
	for index, move := range algorithm.Moves[:3] {
		if got := s.view.Algorithm; got.Name != algorithm.Name || got.Index != index || !slices.Equal(got.Moves, algorithm.Moves) || s.marked() != "GO" {
			t.Fatalf("move %d shows %+v, and marks %q", index, got, s.marked())
		}
		s.do(move.String())
	}
	if s.do("R"); s.view.Next.String() != "R'" || !s.view.Algorithm.Interrupted || s.view.Algorithm.Index != 3 || s.marked() != "GO" {
		t.Fatalf("a slip gives %v in %+v, and marks %q", s.view.Next, s.view.Algorithm, s.marked())
	}
	if s.do("R'"); s.view.Next.String() != "R'" || s.view.Algorithm.Interrupted || s.view.Algorithm.Index != 3 {
		t.Fatalf("undoing it gives %v in %+v", s.view.Next, s.view.Algorithm)
	}
}

func TestTheCoachKeepsUpWithAWholeAlgorithm(t *testing.T) {
	for key, method := range map[string]solve.Method{"middle-right": solve.Beginner, "top-cross": solve.Beginner, "sune": solve.CFOP, "t": solve.CFOP} {
		algorithm := algs.Get(key)
		s := newLesson(t, method, algorithm.Moves)
		if s.view.Algorithm.Name != algorithm.Name {
			t.Fatalf("%s: it teaches %+v", key, s.view.Algorithm)
		}
		s.rush(algorithm.Moves)
		if s.obey(); s.view.Summary.Slips > 0 || s.view.Summary.Turns != algorithm.Moves.Length() || strings.Contains(s.String(), "scan") {
			t.Errorf("%s: %+v\n%s", key, s.view.Summary, s)
		}
	}
}

func TestWideTurnsSlicesAndRotationsAreAskedForAsWritten(t *testing.T) {
	for _, algorithm := range algs.Keyed("oll-3", "oll-15", "h", "aa") {
		s := newLesson(t, solve.CFOP, algorithm.Moves)
		var turns cube.Moves
		for s.view.Remaining > 0 && s.now < time.Minute {
			if len(s.view.Algorithm.Moves) > 0 && !slices.Equal(s.view.Algorithm.Moves, algorithm.Moves) {
				t.Fatalf("%s is shown as %v", algorithm.Key, s.view.Algorithm.Moves)
			}
			turns = append(turns, s.view.Next...)
			s.do(s.view.Next.String())
		}
		turns = slices.DeleteFunc(turns, cube.Move.IsRotation)
		if want := slices.DeleteFunc(slices.Clone(algorithm.Moves), cube.Move.IsRotation); !slices.Equal(turns, want) || !s.state.IsSolved() {
			t.Errorf("%s, %v, was asked for as:\n%s", algorithm.Key, algorithm.Moves, s)
		}
	}
}

func TestACubeIsLedToAGoalWhichIsProved(t *testing.T) {
	goal := testenv.Scrambled(t, "R U2 L' D", 3)
	s := newStage(t, cube.Solved(3).Apply(cube.Rotation(cube.U, 2)), coach.Options{
		To: coach.Like("the scramble", colored.Cube{State: goal, Scheme: colored.Western}), Solve: solve.Options{Method: solve.Beginner},
	})
	s.goal = goal
	for s.view.Remaining == 0 && s.now < 10*time.Second { // one plain side does not tell the grip
		s.do(s.view.Next.String())
	}
	if s.view.Phase != coach.Solving || s.view.Remaining != 4 || s.view.Goal != "the scramble" {
		t.Fatalf("a solved cube is in phase %s, %d turns from %q", s.view.Phase, s.view.Remaining, s.view.Goal)
	}
	for s.view.Remaining > 1 {
		s.do(s.view.Next.String())
	}
	s.do(s.view.Next.String() + " F") // unseen, and the stage fails on a false finish
	if s.obey(); s.view.Prompt != "That is the scramble. Well done!" || s.view.Summary.Replay != "" {
		t.Errorf("it ends with %q and %+v", s.view.Prompt, s.view.Summary)
	}
}

func TestAGoalSuitsTheCubeInHand(t *testing.T) {
	scramble := testenv.Moves(t, "R U F'", 3)
	goal := coach.Like("the scramble", colored.Cube{State: cube.Solved(3).Apply(scramble...), Scheme: colored.Western})
	held := colored.Cube{State: cube.Solved(3), Scheme: colored.Japanese}
	state, err := goal.For(held.Apply(cube.Rotation(cube.R, 1)))
	if err != nil || state != held.State.Apply(scramble...) {
		t.Errorf("a Japanese cube is led to %v: %v", state, err)
	}

	c := coach.New(coach.Options{To: goal, From: &cube.Reading{State: cube.Solved(2), Scheme: "WRGYOB"}})
	job := c.Job()
	if job.Run(t.Context()); c.Deliver(job) == nil {
		t.Error("a 2x2 is led toward a 3x3")
	}
}

package coach_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/model/mastery"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/words"
	"github.com/cubecoach/cubecoach/solve"
)

// newLearner has one middle edge to put in, and then the top cross.
func newLearner(t *testing.T, known mastery.Record) (s *stage, middle, cross cube.Moves) {
	middle, cross = algs.Get("middle-right").Moves, algs.Get("top-cross").Moves
	s = newStage(t, caseOf(slices.Concat(middle, cross)), coach.Options{Solve: solve.Options{Method: solve.Beginner}, Learn: true, Known: known,
		Scan: assemble.Options{Viewpoint: viewpoint.Shared}})
	s.film(sim.Look{Pitch: 24, Viewpoint: viewpoint.Shared})
	s.hold(time.Second)
	return s, middle, cross
}

func (s *stage) expectHelp(stage string, help mastery.Help) {
	s.t.Helper()
	if v := s.view; v.Stage != stage || v.Help != help || (len(v.Next) > 0) != (help == mastery.Moves) || (len(v.Piece) > 0) != (help != mastery.Goal) {
		s.t.Fatalf("at %v it gives %s in %q (%q, [%v]), want %s in %q:\n%s", s.now, v.Help, v.Stage, v.Prompt, v.Next, help, stage, s)
	}
}

func TestHelpGrowsWhileALearnerStallsAndFadesWhenThePieceIsIn(t *testing.T) {
	s, _, cross := newLearner(t, nil)
	s.expectHelp("Middle layer", mastery.Goal)
	s.hold(9 * time.Second)
	if s.expectHelp("Middle layer", mastery.Hint); !strings.Contains(s.view.Prompt, "green and orange edge") {
		t.Errorf("the hint is %q", s.view.Prompt)
	}
	s.hold(9 * time.Second)
	s.expectHelp("Middle layer", mastery.Moves)
	for s.view.Stage == "Middle layer" && s.now < 2*time.Minute {
		s.do(s.view.Next.String())
	}
	s.expectHelp("Top cross", mastery.Goal)
	s.do(cross.String())
	s.obey()
	if weak := s.view.Known.Weak(); !slices.Equal(weak, []string{"middle"}) || !s.view.Known.Knows("top-cross") {
		t.Fatalf("it remembers %v:\n%s", s.view.Known, s)
	}

	// The weak case is set up again, and is then the learner's to do.
	s.hold(6 * time.Second)
	if s.view.Goal != words.PracticeCase("Middle layer") {
		t.Fatalf("after the solve it leads to %q", s.view.Goal)
	}
	for s.view.Goal != "" && s.now < 4*time.Minute {
		s.do(s.view.Next.String())
	}
	s.expectHelp("Middle layer", mastery.Goal)
}

func TestALearnerWhoKnowsACaseIsLeftAloneForLonger(t *testing.T) {
	s, middle, _ := newLearner(t, mastery.Record{"middle": {Tries: 3}})
	s.hold(12 * time.Second)
	s.expectHelp("Middle layer", mastery.Goal)
	s.do(middle.String())
	s.hold(2 * time.Second)
	if s.expectHelp("Top cross", mastery.Goal); s.view.Known["middle"] != (mastery.Skill{Tries: 4}) {
		t.Errorf("it remembers %v", s.view.Known)
	}
}

func TestBreakingFinishedWorkBringsHelpThatUndoesIt(t *testing.T) {
	s, _, _ := newLearner(t, nil)
	s.do("R D L")
	if s.hold(2 * time.Second); s.view.Notice != words.NoticeBroken || s.view.Help != mastery.Hint {
		t.Fatalf("it says %q, and gives %s", s.view.Notice, s.view.Help)
	}
	if s.press(coach.KeyHint); s.view.Next.String() != "L'" {
		t.Errorf("more help is [%v]", s.view.Next)
	}
}

package coach_test

import (
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/internal/words"
	"github.com/cubecoach/cubecoach/solve"
)

// solvedBy returns a coach that has seen a cube which these moves solve.
func solvedBy(t *testing.T, moves string, options coach.Options) *stage {
	t.Helper()
	s := newStage(t, cube.Solved(3).Apply(testenv.Moves(t, moves, 3).Inverse()...), options)
	s.hold(time.Second)
	if s.view.Stage == words.PracticeStage {
		s.transcript = nil
		s.coach.Press(coach.KeyNext)
		s.settle()
	}
	return s
}

const shortSolution = "R U2 L' D R U"

func TestEachTurnIsConfirmedAndTheFinishIsChecked(t *testing.T) {
	for _, mirroring := range []assemble.Mirroring{assemble.MirrorNo, assemble.MirrorYes} {
		s := solvedBy(t, shortSolution, coach.Options{Scan: assemble.Options{Mirrored: mirroring}})
		s.obey()
		s.expect(`
			solve [R]
			> R
			solve [U2]
			> U2
			solve [L']
			> L'
			solve [D]
			> D
			solve [R]
			> R
			solve [U]
			> U
			solve [y]
			> y
			solve [y]
			> y
			solve [y]
			> y
			solve [x]
			> x
			solved []`)
		summary := s.view.Summary
		if summary.Turns != 6 || summary.Slips != 0 || summary.Time <= 0 || !strings.Contains(summary.Replay, "twizzle") {
			t.Errorf("summary %+v", summary)
		}
	}
}

func TestNothingAdvancesOnATimer(t *testing.T) {
	s := solvedBy(t, shortSolution, coach.Options{})
	s.hold(time.Minute)
	s.expect("solve [R]")
	if s.view.Prompt != "Push the red layer up" || s.view.Remaining != 6 {
		t.Errorf("prompt %q with %d remaining", s.view.Prompt, s.view.Remaining)
	}
}

func TestSlipsAreNamedAndMended(t *testing.T) {
	for made, want := range map[string]struct {
		line  string
		grade coach.Grade
	}{
		"R'": {"solve [R2] That was the other way", coach.Level},
		"R2": {"solve [R'] That went too far", coach.Level},
		"L":  {"solve [L'] That was the opposite side", coach.Farther},
		"D'": {"solve [D] That was another layer: the bottom layer", coach.Farther},
	} {
		s := solvedBy(t, shortSolution, coach.Options{})
		s.do(made)
		s.expect("solve [R]\n> " + made + "\n" + want.line)
		if s.view.Grade != want.grade {
			t.Errorf("%s was graded %q, want %q", made, s.view.Grade, want.grade)
		}
		if s.obey(); s.view.Summary.Slips != 1 {
			t.Errorf("%s counted as %d slips", made, s.view.Summary.Slips)
		}
	}
}

func TestAHalfTurnMayBeMadeInTwoStepsEitherWay(t *testing.T) {
	for _, quarter := range []string{"U", "U'"} {
		s := solvedBy(t, "U2 L' D R U", coach.Options{})
		s.do(quarter)
		s.do(quarter)
		s.expect("solve [U2]\n> " + quarter + "\n> " + quarter + "\nsolve [L']")
	}
}

func TestSomeoneWhoStopsHalfwayIsAskedForTheRest(t *testing.T) {
	s := solvedBy(t, "U2 L' D R U", coach.Options{})
	s.do("U'")
	s.hold(2 * time.Second)
	s.expect(`
		solve [U2]
		> U'
		solve [U'] Part of the way there`)
}

func TestATurnIsNotConfirmedWhileItsLayerIsOutOfLine(t *testing.T) {
	s := solvedBy(t, shortSolution, coach.Options{})
	for range 10 {
		s.frame(sim.Pose{State: s.state, Move: cube.Turn(cube.R, 1), Progress: 0.65})
	}
	s.expect("solve [R]")
	for range 20 {
		s.frame(sim.Pose{State: s.state, Move: cube.Turn(cube.R, 1), Progress: 0.65})
	}
	if s.view.Advice != words.Misaligned {
		t.Errorf("advises %v", s.view.Advice)
	}
	s.state = s.state.Apply(cube.Turn(cube.R, 1))
	s.hold(3 * frameTime)
	s.expect("solve [R]\nsolve [U2]")
}

func TestRunningAheadIsNoSlip(t *testing.T) {
	s := solvedBy(t, shortSolution, coach.Options{})
	s.do("R U2 L'")
	s.expect("solve [R]\n> R U2 L'\nsolve [D]")
}

func TestARegripRenamesTheMove(t *testing.T) {
	s := solvedBy(t, shortSolution, coach.Options{})
	s.do("y2")
	s.expect("solve [R]\n> y2\nsolve [L] New grip: that's fine")
	if s.obey(); s.view.Summary.Slips != 0 {
		t.Error("a regrip counted as a slip")
	}
}

func TestTheCubeMayLeaveThePicture(t *testing.T) {
	s := solvedBy(t, shortSolution, coach.Options{})
	s.hide(4 * time.Second)
	s.hold(time.Second)
	s.expect("solve [R]\nsolve []\nsolve [R]")
}

func TestACubeThatStaysUnseenIsAskedForAnotherSide(t *testing.T) {
	s := solvedBy(t, shortSolution, coach.Options{})
	if s.hide(6 * time.Second); len(s.view.Next) > 0 || s.view.Advice != words.ShowSide {
		t.Errorf("asks for %q, and advises %v", s.view.Next, s.view.Advice)
	}
}

func TestATurnOutOfSightIsJoinedToOneInSight(t *testing.T) {
	s := solvedBy(t, "F U R B L D", coach.Options{})
	for len(s.view.Next) > 0 && s.view.Remaining > 0 {
		if last := s.view.Next[len(s.view.Next)-1]; last.Face == cube.F && !last.IsRotation() {
			t.Fatalf("%v cannot be confirmed", s.view.Next)
		}
		s.do(s.view.Next.String())
	}
	if s.obey(); s.view.Summary.Turns != 6 {
		t.Errorf("%d turns, want 6", s.view.Summary.Turns)
	}
}

func TestAHiddenSlipAtTheEndIsCaughtBeforeSolved(t *testing.T) {
	for _, hidden := range []string{"F", "F2", "F'"} {
		s := solvedBy(t, "R U", coach.Options{})
		s.do("R")
		s.do("U " + hidden)
		s.obey() // the stage fails on a false "solved"
	}
}

func TestAFewTurnsOutOfSightNeedNoRescan(t *testing.T) {
	s := solvedBy(t, "R U2 L' D R U B L2", coach.Options{})
	s.doUnseen("D' L U x")
	s.obey()
	if transcript := strings.Join(s.transcript, "\n"); strings.Contains(transcript, "scan") {
		t.Errorf("scanned afresh:\n%s", transcript)
	}
}

func TestAnotherCubeIsScannedAfresh(t *testing.T) {
	s := solvedBy(t, shortSolution, coach.Options{})
	s.doUnseen("B2 L' U F D2 R B' U2 L F' D R2 U' B L2 D' F2 R'")
	s.obey()
	if transcript := strings.Join(s.transcript, "\n"); !strings.Contains(transcript, "scan [") {
		t.Errorf("never scanned afresh:\n%s", transcript)
	}
}

func TestScanLeadsToSolved(t *testing.T) {
	for _, size := range []int{2, 3} {
		s := newScanningStage(t, testenv.Scrambled(t, "R U F' L2 D B' R2 U' F x", size), coach.Options{})
		s.obey()
		if !strings.HasPrefix(s.transcript[0], "scan") || s.view.Size != size || s.view.Summary.Slips != 0 {
			t.Errorf("size %d:\n%s", s.view.Size, strings.Join(s.transcript, "\n"))
		}
	}
}

func TestWatchingGradesEachTurnAndGoesOn(t *testing.T) {
	s := solvedBy(t, "R U", coach.Options{Watch: true})
	for _, turn := range []struct {
		move      string
		remaining int
		grade     coach.Grade
	}{{"D", 3, coach.Farther}, {"D", 3, coach.Level}, {"D2", 2, coach.Closer}, {"R", 1, coach.Closer}} {
		s.do(turn.move)
		believed, _ := cube.Parse(s.view.Colors)
		if len(s.view.Next) > 0 || s.view.Remaining != turn.remaining || s.view.Grade != turn.grade || believed != s.state.Relabelled() {
			t.Fatalf("after %s: next %v, %d remaining, %s, %s", turn.move, s.view.Next, s.view.Remaining, s.view.Grade, s.view.Colors)
		}
	}
	if s.press(coach.KeyHint); s.view.Next.String() != "U" {
		t.Errorf("the hint is %q, want U", s.view.Next)
	}
	if s.do("U"); s.view.Phase != coach.Solving || len(s.view.Next) > 0 {
		t.Errorf("one plain face gives %s [%v]", s.view.Phase, s.view.Next)
	}
	for range 3 {
		s.do("y")
	}
	if s.view.Phase != coach.Solving {
		t.Errorf("four plain faces give %s", s.view.Phase)
	}
	if s.do("x"); s.view.Phase != coach.Solved {
		t.Errorf("five plain faces give %s", s.view.Phase)
	}
	if s.do("R"); s.view.Phase != coach.Solving || s.view.Remaining != 1 {
		t.Errorf("a further turn gives %s with %d remaining", s.view.Phase, s.view.Remaining)
	}
}

func TestALessonKeepsItsHoldAndItsMethod(t *testing.T) {
	s := newStage(t, testenv.Scrambled(t, "B2 L' U F D2 R B' U2 L F' D R2", 3), coach.Options{Solve: solve.Options{Method: solve.Beginner}})
	s.hold(time.Second)
	s.film(sim.Look{Pitch: 20}) // with the front alone in view, a roll looks like a turn of it
	for range 12 {
		s.do(s.view.Next.String())
	}
	held, next, stage := s.state, s.view.Next.String(), s.view.Stage
	s.do("z")
	s.do(s.view.Next.String())
	if s.state != held || s.view.Next.String() != next {
		t.Errorf("after a regrip the lesson goes on with %v, want %s", s.view.Next, next)
	}
	s.do("L")
	s.do(s.view.Next.String())
	if !grip.Same(s.state, held) || s.view.Stage != stage || stage == "" || s.view.Why == "" {
		t.Errorf("after a slip the stage is %q, want %q", s.view.Stage, stage)
	}
	s.obey()
}

func TestABeginnerStartsOnWhiteHoweverTheCubeIsHeld(t *testing.T) {
	s := newStage(t, testenv.Scrambled(t, "B2 L' U F D2 R B' U2 L F' D R2 z", 3), coach.Options{Solve: solve.Options{Method: solve.Beginner}})
	s.hold(time.Second)
	for range 4 {
		s.do(s.view.Next.String())
	}
	const bottomCentre = 31
	if got := s.view.Colors[bottomCentre]; got != 'W' {
		t.Errorf("the first layer is %c", got)
	}
}

func TestKeysStepThroughThePlanButCannotSaySolved(t *testing.T) {
	s := solvedBy(t, "R U", coach.Options{})
	s.press(coach.KeyNext)
	s.press(coach.KeyBack)
	for range 3 {
		s.press(coach.KeyNext)
	}
	if got := strings.Join(s.transcript[:5], "|"); got != "solve [R]|> key next|solve [U]|> key back|solve [R]" || s.view.Phase != coach.Solving {
		t.Errorf("%s, ending in %s", got, s.view.Phase)
	}
	if s.press(coach.KeyRescan); s.view.Phase != coach.Scanning || s.view.Colors != "" {
		t.Errorf("rescan gives %s with %q", s.view.Phase, s.view.Colors)
	}
}

func TestStickersCanBeCorrectedAfterTheScan(t *testing.T) {
	s := solvedBy(t, "R U", coach.Options{})
	want := s.state.Apply(cube.Turn(cube.F, 1)).Spell(calibrate.Letters)
	for position := range len(want) {
		if s.view.Net[position] != want[position] {
			s.coach.Select(position)
			s.press(coach.Key(want[position : position+1]))
		}
	}
	if s.view.Colors != want {
		t.Errorf("believes %s, want %s", s.view.Colors, want)
	}
}

func TestTheFirstTurnIsForPractice(t *testing.T) {
	s := newStage(t, testenv.Scrambled(t, "U' R' D' L U2 R'", 3), coach.Options{})
	if s.hold(time.Second); s.view.Stage != words.PracticeStage {
		t.Fatalf("the first stage is %q", s.view.Stage)
	}
	s.do("R'")
	s.do("R2")
	if s.view.Stage != "" {
		t.Errorf("after a right turn the stage is %q", s.view.Stage)
	}
	if s.obey(); s.view.Summary.Slips != 0 {
		t.Error("a slip in practice was counted")
	}
}

func TestHelpIsOfferedToSomeoneWhoWaits(t *testing.T) {
	s := solvedBy(t, shortSolution, coach.Options{})
	if s.hold(10 * time.Second); s.view.Notice != "" {
		t.Errorf("says %q too soon", s.view.Notice)
	}
	if s.hold(8 * time.Second); s.view.Notice != words.NoticeHelp {
		t.Errorf("says %q", s.view.Notice)
	}
}

func TestACameraOnTheWrongSideIsNoticed(t *testing.T) {
	for _, told := range []viewpoint.Viewpoint{viewpoint.Facing, viewpoint.Shared} {
		s := solvedBy(t, "R U L D R U L' D", coach.Options{Scan: assemble.Options{Viewpoint: told}})
		s.film(sim.Look{Viewpoint: told.Other()})
		s.state = s.state.Apply(cube.Rotation(cube.U, 2))
		if s.obey(); s.view.Viewpoint != told.Other() || s.view.Summary.Slips != 0 {
			t.Errorf("told %v, it ends with %v and %d slips:\n%s", told, s.view.Viewpoint, s.view.Summary.Slips, s)
		}
	}
}

func TestAMirrorThatWasTakenForTheTruthIsNoticed(t *testing.T) {
	actual := colored.Cube{State: testenv.Scrambled(t, "R U L D R U L' D B", 3), Scheme: colored.Western}
	s := newStage(t, actual.Reflected().State, coach.Options{})
	s.state, s.mirrored = actual.State, true
	if s.obey(); !s.view.Mirrored || s.view.Summary.Slips != 0 {
		t.Errorf("mirrored is %v after %d slips:\n%s", s.view.Mirrored, s.view.Summary.Slips, s)
	}
}

func TestANewScrambleStartsANewSolve(t *testing.T) {
	for name, scramble := range map[string]func(*stage, string){"in view": (*stage).do, "out of view": (*stage).doUnseen} {
		s := solvedBy(t, "R U", coach.Options{})
		s.obey()
		if scramble(s, "R U L' D R2 U' L D2 R' U L2 D'"); s.view.Phase == coach.Solved {
			s.hold(time.Second)
		}
		if s.view.Phase == coach.Solved {
			t.Fatalf("%s: still solved:\n%s", name, s)
		}
		if s.obey(); s.view.Summary.Turns < 10 {
			t.Errorf("%s: the second solve had %d turns:\n%s", name, s.view.Summary.Turns, s)
		}
	}
}

func TestASpareCubeIsNotTakenForTheOneInHand(t *testing.T) {
	s := newStage(t, testenv.Scrambled(t, "U' R'", 3), coach.Options{})
	s.film(sim.Look{Spare: cube.Solved(3)})
	s.hold(2 * time.Second)
	if s.hide(8 * time.Second); s.view.InView > 0 || s.view.Unsure || s.view.Phase != coach.Solving {
		t.Errorf("sees %d faces in phase %s:\n%s", s.view.InView, s.view.Phase, s)
	}
	s.obey()
}

func TestWatchingNamesTheMoves(t *testing.T) {
	s := solvedBy(t, shortSolution, coach.Options{Watch: true})
	s.do("U U M' Rw y")
	var named cube.Moves
	for _, made := range s.view.Moves {
		named = append(named, made.Move)
	}
	if named.String() != "U2 M' Rw y" || s.view.Made != 3 || s.view.Moves[1].At <= s.view.Moves[0].At {
		t.Errorf("names %v, and counts %d", s.view.Moves, s.view.Made)
	}
}

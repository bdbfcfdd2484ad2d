package sim

import (
	"errors"
	"math"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
)

const tick = 20 * time.Millisecond

// session is a holder and the time.
type session struct {
	*Holder
	now time.Duration
}

// tell repeats an instruction for a while, and returns the poses.
func (s *session) tell(told Instruction, while time.Duration) (poses []Pose) {
	for end := s.now + while; s.now < end; s.now += tick {
		poses = append(poses, s.Pose(s.now, told))
	}
	return poses
}

var turnRight = Instruction{Step: 1, Moves: cube.Moves{cube.Turn(cube.R, 1)}}

func TestATurnInTheLapIsNeverInThePicture(t *testing.T) {
	s := session{Holder: NewHolder(cube.Solved(3), Habits{Lap: 1})}
	for _, pose := range s.tell(turnRight, 3*time.Second) {
		if pose.Progress > 0 && pose.Lowered < 1 {
			t.Fatalf("at %v the turn shows", pose.Time)
		}
	}
	if pose := s.Pose(s.now, turnRight); pose.Lowered > 0 || pose.State != cube.Solved(3).Apply(turnRight.Moves...) {
		t.Errorf("it ends as %+v", pose)
	}
}

func TestAHesitantTurnStopsHalfWay(t *testing.T) {
	s, stopped := session{Holder: NewHolder(cube.Solved(3), Habits{Hesitant: 1})}, time.Duration(0)
	for _, pose := range s.tell(turnRight, 4*time.Second) {
		if pose.Progress == 0.5 && pose.Speed == 0 {
			stopped += tick
		}
	}
	if made := s.Made(); stopped < lookTime/2 || len(made) != 1 || made[0].End-made[0].Start < stopped {
		t.Errorf("stopped for %v in %v", stopped, made)
	}
}

func TestFingersAndSkewLastUntilTheirAdvice(t *testing.T) {
	s := session{Holder: NewHolder(cube.Solved(3), Habits{Fingers: 0.6, Skew: 1})}
	s.tell(turnRight, 2*time.Second)
	for _, c := range []struct {
		advice          string
		covered, skewed bool
	}{{"", true, true}, {"covered", false, true}, {"misaligned", false, false}} {
		poses := s.tell(Instruction{Step: 2, Advice: c.advice}, 2*time.Second)
		last := poses[len(poses)-1]
		if skewed := 90*math.Abs(last.Twist().Quarters) >= leastSkew; skewed != c.skewed || (last.Cover > 0) != c.covered {
			t.Errorf("after %q: %+v", c.advice, last)
		}
	}
}

func TestAMishapIsMendedOnlyAsTold(t *testing.T) {
	corner, edge, otherEdge := []int{8, 9, 20}, []int{5, 10}, []int{7, 19}
	for mishap, right := range map[Mishap][]int{TwistedCorner: corner, FlippedEdge: edge, SwappedPieces: append(edge, otherEdge...)} {
		for _, named := range [][]int{right, nil} {
			s := session{Holder: NewHolder(cube.Solved(3), Habits{Mishap: mishap, MishapAfter: 1})}
			s.tell(turnRight, 2*time.Second)
			s.tell(Instruction{Step: 2, Fault: &cube.Error{Stickers: append(corner, edge...)}}, 3*time.Second)
			var fault *cube.Error
			if !errors.As(s.State().Check(), &fault) || fault.Code != string(mishap) {
				t.Fatalf("%s: the fault is %v", mishap, fault)
			}
			s.tell(Instruction{Step: 3, Fault: &cube.Error{Stickers: named}}, 10*time.Second)
			if err := s.State().Check(); err != nil {
				t.Errorf("%s, told %v: %v", mishap, named, err)
			}
		}
	}
}

func TestAFilmKeepsItsPaceAndItsTimes(t *testing.T) {
	moves, err := cube.ParseMoves("M2 U Rw' x M2 U2 F' S", 3)
	if err != nil {
		t.Fatal(err)
	}
	film := NewFilm(cube.Solved(3), moves, Pace{TurnsPerSecond: 8, Rest: 0.2, Still: time.Second})
	if film.Length != 3*time.Second {
		t.Errorf("it lasts %v", film.Length)
	}
	for i, turn := range film.Turns {
		during, after := film.Pose((turn.Start+turn.End)/2), film.Pose(turn.End)
		if during.Move != moves[i] || math.Abs(during.Progress-0.5) > 1e-6 || after.Progress > 0 || after.State != cube.Solved(3).Apply(moves[:i+1]...) {
			t.Errorf("turn %d: %+v, then %+v", i, during, after)
		}
	}
	frames := 0
	for range film.Poses(30) {
		frames++
	}
	if frames != 91 {
		t.Errorf("%d frames", frames)
	}
}

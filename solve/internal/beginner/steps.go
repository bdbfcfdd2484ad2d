package beginner

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

var steps = sync.OnceValue(func() []stage.Step {
	return slices.Concat(
		pieceByPiece(&lesson.Cross, stage.Turns{}),
		pieceByPiece(&lesson.Corners, afterTopTurns(repeats("trigger", 5)...)),
		pieceByPiece(&lesson.Middle, afterTopTurns(once("middle-right"), once("middle-left"))),
		atOnce(&lesson.TopCross, fromEverySide(once("top-cross"))),
		atOnce(&lesson.TopEdges, append(topTurnsAlone(), afterTopTurns(once("edge-swap"))...)),
		atOnce(&lesson.PlaceCorners, fromEverySide(once("corner-cycle"))),
		atOnce(&lesson.TwistCorners, fromEverySide(twistRounds()...)),
	)
})

var method = sync.OnceValue(func() *stage.Method { return stage.NewMethod(steps()...) })

func atOnce(s *lesson.Stage, moves stage.Repertoire) []stage.Step {
	return []stage.Step{{Stage: s, Goals: []position.Goal{s.Goal}, Moves: moves, Direct: true}}
}

// pieceByPiece makes a step for each piece of a stage, leaving their order open.
func pieceByPiece(s *lesson.Stage, moves stage.Repertoire) []stage.Step {
	pieces := s.Pieces()
	all := make([]stage.Step, pieces.Count())
	for some := pieces; some != 0; some = (some - 1) & pieces {
		step := &all[some.Count()-1]
		step.Stage, step.Moves, step.Direct, step.Merge = s, moves, true, some.Count() > 1
		step.Goals = append(step.Goals, s.Given.And(position.Solving(some)))
	}
	return all
}

// recipe is something that a person does without changing grip.
type recipe struct {
	turns             position.Turns
	notation, purpose string
}

func (r recipe) then(next recipe) recipe {
	return recipe{slices.Concat(r.turns, next.turns), strings.TrimSpace(r.notation + " " + next.notation), next.purpose}
}

func once(key string) recipe { return repeated(key, 1) }

func repeated(key string, times int) recipe {
	algorithm := algs.Get(key)
	notation := "(" + algorithm.Moves.String() + ")"
	if times > 1 {
		notation += fmt.Sprint(times)
	}
	return recipe{slices.Repeat(position.TurnsOf(algorithm.Moves), times), notation, strings.ToLower(algorithm.Name)}
}

func repeats(key string, most int) (all []recipe) {
	for times := 1; times <= most; times++ {
		all = append(all, repeated(key, times))
	}
	return all
}

func topTurn(quarters int) recipe {
	if quarters%4 == 0 {
		return recipe{}
	}
	turn := cube.Moves{cube.Turn(cube.U, quarters)}
	return recipe{position.TurnsOf(turn), turn.String(), "match the sides"}
}

func topTurnsAlone() (actions stage.Algorithms) {
	for quarters := 1; quarters < 4; quarters++ {
		action := topTurn(quarters).action(0)
		action.Held = false
		actions = append(actions, action)
	}
	return actions
}

func (r recipe) action(rotation int) *stage.Action {
	action := stage.HeldAction(rotation, r.turns)
	action.Notation, action.Purpose = r.notation, r.purpose
	return action
}

func fromEverySide(recipes ...recipe) (actions stage.Algorithms) {
	for rotation := range 4 {
		for _, r := range recipes {
			actions = append(actions, r.action(rotation))
		}
	}
	return actions
}

func afterTopTurns(recipes ...recipe) stage.Algorithms {
	var all []recipe
	for quarters := range 4 {
		for _, r := range recipes {
			all = append(all, topTurn(quarters).then(r))
		}
	}
	return fromEverySide(all...)
}

// twistRounds lists every way of taking the top corners past the front right,
// twisting those that need it. A round is one recipe because the grip must not
// change until the lower layers are back.
func twistRounds() (rounds []recipe) {
	for pattern := range 2 * 3 * 3 {
		twists := [4]int{1 + pattern%2, pattern / 2 % 3, pattern / 6}
		twists[3] = (6 - twists[0] - twists[1] - twists[2]) % 3
		var round recipe
		turned := 0
		for corner, twist := range twists {
			if twist > 0 {
				round, turned = round.then(topTurn(corner-turned)).then(repeated("corner-twist", 2*twist)), corner
			}
		}
		round = round.then(topTurn(4 - turned))
		round.purpose = "one grip throughout"
		rounds = append(rounds, round)
	}
	return rounds
}

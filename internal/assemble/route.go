package assemble

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
)

// The guide asks only for quarter rotations: they are quick, and cannot be made in two steps.
var (
	turnLeft  = cube.Rotation(cube.U, 1)
	turnRight = cube.Rotation(cube.U, 3)
	tipAway   = cube.Rotation(cube.R, 1)
	tipToward = cube.Rotation(cube.R, 3)

	quarterRotations = []cube.Move{turnLeft, tipAway, turnRight, tipToward}
	// guidedOrder is what route gives to a person who makes no slip.
	guidedOrder = []cube.Move{turnLeft, turnLeft, tipAway, turnLeft, turnLeft}
)

var rotationWords = map[cube.Move]string{
	turnLeft:  "Turn the whole cube so that its left side faces the camera",
	turnRight: "Turn the whole cube so that its right side faces the camera",
	tipAway:   "Tip the whole cube so that its top faces the camera",
	tipToward: "Tip the whole cube so that its bottom faces the camera",
}

// faceSet is a set of a cube's faces.
type faceSet uint8

func setOf(faces ...cube.Face) (s faceSet) {
	for _, face := range faces {
		s |= 1 << face
	}
	return s
}

// route returns the first rotation of a shortest tour that shows the camera all
// the wanted faces. The face that it sees now must leave and come back to count.
func route(from arrange.Pose, mirrored bool, wanted faceSet) cube.Move {
	type stop struct {
		pose   arrange.Pose
		wanted faceSet
	}
	var steps [4]arrange.Pose
	for i, move := range quarterRotations {
		if steps[i] = arrange.PoseOf(move); mirrored {
			steps[i] = steps[i].Mirrored()
		}
	}
	first := map[stop]cube.Move{}
	queue := []stop{{from, wanted}}
	for at := 0; ; at++ {
		for i, move := range quarterRotations {
			pose := queue[at].pose.Then(steps[i])
			next := stop{pose, queue[at].wanted &^ setOf(pose.Face(cube.B))}
			if at > 0 {
				move = first[queue[at]]
			}
			if next.wanted == 0 {
				return move
			}
			if _, known := first[next]; !known {
				first[next], queue = move, append(queue, next)
			}
		}
	}
}

// expectedRotations prices what a person may have done when asked for a
// rotation, or for none.
func expectedRotations(asked cube.Moves) [arrange.Poses]float64 {
	// In nats.
	const (
		unasked     = 4
		unaskedTurn = 2.5
		slip        = 2.5
		nothing     = 2.5
		stray       = 5.5
	)
	costs := costing(stray)
	for _, move := range quarterRotations {
		if costs[arrange.PoseOf(move)] = unasked; len(asked) == 0 {
			costs[arrange.PoseOf(move)] = unaskedTurn
		}
	}
	costs[0] = nothing
	for _, move := range asked {
		for quarters := 1; quarters < 4; quarters++ {
			costs[arrange.PoseOf(cube.Rotation(move.Face, quarters))] = slip
		}
		costs[arrange.PoseOf(move)] = 0
	}
	return costs
}

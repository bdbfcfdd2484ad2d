package assemble

import (
	"math"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/assemble/keyframe"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

var (
	// revealOrder lists the edges over which the guide may ask for the next face, the easiest
	// first. It asks only for quarter rotations: they are quick, and cannot be made in two steps.
	revealOrder = [...]int{keyframe.Right, keyframe.Top, keyframe.Left, keyframe.Bottom}
	// guidedOrder is the edges that route takes with a person who makes no slip.
	guidedOrder = [...]int{keyframe.Right, keyframe.Right, keyframe.Top, keyframe.Right, keyframe.Right}
)

// faceSet is a set of a cube's faces.
type faceSet uint8

const allFaces faceSet = 1<<6 - 1

func setOf(face cube.Face) faceSet { return 1 << face }

// route returns the edge that starts a shortest tour in which the camera sees all
// the wanted faces. The face that it sees now must leave and come back to count.
func route(l *arrange.Layout, from viewpoint.Viewpoint, wanted faceSet) (edge int) {
	type stop struct {
		held   grip.Grip
		wanted faceSet
	}
	var rotations [len(revealOrder)]grip.Grip
	for _, edge := range revealOrder {
		if rotations[edge] = grip.Of(keyframe.Revealing(edge, from)); l.Mirrored {
			rotations[edge] = rotations[edge].Mirrored()
		}
	}
	firstEdge := map[stop]int{}
	queue := []stop{{l.Grip(), wanted}}
	for at := 0; ; at++ {
		for _, edge := range revealOrder {
			held := queue[at].held.Then(rotations[edge])
			next := stop{held, queue[at].wanted &^ setOf(held[from.Front()])}
			if at > 0 {
				edge = firstEdge[queue[at]]
			}
			if next.wanted == 0 {
				return edge
			}
			if _, known := firstEdge[next]; !known {
				firstEdge[next], queue = edge, append(queue, next)
			}
		}
	}
}

// leastSeen picks among faces the one captured least often, and of those one that is near.
func leastSeen(l *arrange.Layout, from viewpoint.Viewpoint, faces faceSet) faceSet {
	var times [6]int
	for _, p := range l.Placements {
		times[p.Grip[from.Front()]]++
	}
	var sides []cube.Face
	for _, edge := range revealOrder {
		sides = append(sides, from.Across(edge))
	}
	var best cube.Face
	fewest := math.MaxInt
	for _, side := range append(sides, from.Front().Opposite(), from.Front()) {
		if face := l.Grip()[side]; faces&setOf(face) != 0 && times[face] < fewest {
			best, fewest = face, times[face]
		}
	}
	return setOf(best)
}

package coach

import (
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/quad"
	"github.com/cubecoach/cubecoach/vision"
)

// named is a face in a picture that has been given its name in the holder's frame.
// Its corners and samples run as that face's stickers do in a state.
type named struct {
	vision.Face
	name cube.Face
}

// namer names the faces of each frame. Left to itself it calls the most frontal
// face B and the nearest thing to up U; but it stays with the last frame's names
// while they are tenable, so that a cube held at 45 degrees does not flicker.
type namer struct {
	last      []named
	lastAt    time.Duration
	frontSeen time.Duration
}

const (
	memory       = 500 * time.Millisecond
	frontMemory  = time.Second
	frontalShare = 0.6 // of the most frontal face, for B to keep its name
	greatestRoll = 56 * math.Pi / 180
)

func (n *namer) name(faces []vision.Face, now time.Duration) []named {
	if len(faces) == 0 {
		return nil
	}
	var all []named
	if known, ok := n.recognise(faces[0], now); ok {
		all = withNeighbours(known, faces[1:])
	}
	if !n.tenable(all, now) {
		all = withNeighbours(named{quad.Rolled(faces[0], 0), cube.B}, faces[1:])
	}
	if frontOf(all) != nil {
		n.frontSeen = now
	}
	n.last, n.lastAt = all, now
	return all
}

// recognise finds a face among those of the last frame.
func (n *namer) recognise(face vision.Face, now time.Duration) (named, bool) {
	if now-n.lastAt > memory {
		return named{}, false
	}
	for _, before := range n.last {
		for quarters := range 4 {
			if turned := quad.StartingAt(face, quarters); quad.Of(turned).Shift(before.Corners) < 0.35 {
				return named{settled(turned, before.name), before.name}, true
			}
		}
	}
	return named{}, false
}

// settled reads a face beside B the way up that such a face lies, so that it is
// not followed round when it is the layer being turned.
func settled(face vision.Face, name cube.Face) vision.Face {
	switch name {
	case cube.B:
		return face
	case cube.U, cube.D:
		return quad.Rolled(face, math.Pi)
	default:
		return quad.Rolled(face, 0)
	}
}

func (n *namer) tenable(faces []named, now time.Duration) bool {
	if len(faces) == 0 {
		return false
	}
	most := quad.Of(faces[0].Face).Squareness()
	front := frontOf(faces)
	if front == nil {
		return now-n.frontSeen < frontMemory && most < 0.85
	}
	return quad.Of(*front).Squareness() >= frontalShare*most && math.Abs(quad.Of(*front).Roll()) <= greatestRoll
}

func frontOf(faces []named) *vision.Face {
	if i := slices.IndexFunc(faces, func(f named) bool { return f.name == cube.B }); i >= 0 {
		return &faces[i].Face
	}
	return nil
}

// withNeighbours names those of the other faces that share an edge with main.
func withNeighbours(main named, others []vision.Face) []named {
	all := []named{main}
	for _, other := range others {
		if own, theirs, ok := quad.Of(main.Face).Hinge(other.Corners); ok {
			name := geometry.Across(int(main.name), own)
			all = append(all, named{quad.StartingAt(other, theirs-geometry.EdgeToward(name, int(main.name))), cube.Face(name)})
		}
	}
	return all
}

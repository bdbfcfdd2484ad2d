package coach

import (
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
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
		all = withNeighbours(named{upright(faces[0]), cube.B}, faces[1:])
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
			if turned := restarted(face, quarters); shift(before.Face, turned) < 0.35 {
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
		return restarted(upright(face), 2)
	default:
		return upright(face)
	}
}

func (n *namer) tenable(faces []named, now time.Duration) bool {
	if len(faces) == 0 {
		return false
	}
	most := frontality(faces[0].Face)
	front := frontOf(faces)
	if front == nil {
		return now-n.frontSeen < frontMemory && most < 0.85
	}
	return frontality(*front) >= frontalShare*most && math.Abs(roll(*front)) <= greatestRoll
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
		for edge := range 4 {
			if neighbour, ok := across(main, edge, other); ok {
				all = append(all, neighbour)
				break
			}
		}
	}
	return all
}

// across names other if it meets main along the edge that starts at that corner.
func across(main named, edge int, other vision.Face) (named, bool) {
	from, to := main.Corners[edge], main.Corners[(edge+1)%4]
	near := 0.25 * width(main.Face)
	for k, corner := range other.Corners {
		if distance(corner, to) > near || distance(other.Corners[(k+1)%4], from) > near {
			continue
		}
		outward := geometry.Down[main.name]
		if edge%2 == 1 {
			outward = geometry.Right[main.name]
		}
		name := cube.Face(geometry.FaceAlong(geometry.Vector{}.Plus([4]int{-1, 1, 1, -1}[edge], outward)))
		for j := range 4 {
			if vertex(name, j) == vertex(main.name, (edge+1)%4) {
				return named{restarted(other, k-j), name}, true
			}
		}
	}
	return named{}, false
}

// vertex is where a face's corner lies on the cube, counting clockwise from its first sticker.
func vertex(face cube.Face, corner int) geometry.Vector {
	return geometry.Normal[face].
		Plus([4]int{-1, 1, 1, -1}[corner], geometry.Right[face]).
		Plus([4]int{-1, -1, 1, 1}[corner], geometry.Down[face])
}

// restarted returns the same face, read from another of its corners.
func restarted(face vision.Face, corner int) vision.Face {
	for range corner & 3 {
		samples := make([]calibrate.Sample, len(face.Samples))
		for i := range samples {
			row, column := i/face.Size, i%face.Size
			samples[i] = face.Samples[column*face.Size+face.Size-1-row]
		}
		c := face.Corners
		face.Corners, face.Samples = [4]vision.Point{c[1], c[2], c[3], c[0]}, samples
	}
	return face
}

func upright(face vision.Face) vision.Face {
	return restarted(face, -int(math.Round(roll(face)/(math.Pi/2))))
}

// reflected returns the face as it lies in the picture's mirror image about x = 0.
func reflected(face vision.Face) vision.Face {
	c := face.Corners
	face.Corners = [4]vision.Point{c[1], c[0], c[3], c[2]}
	for i := range face.Corners {
		face.Corners[i].X = -face.Corners[i].X
	}
	face.Samples = slices.Clone(face.Samples)
	for row := range slices.Chunk(face.Samples, face.Size) {
		slices.Reverse(row)
	}
	return face
}

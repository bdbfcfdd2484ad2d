package words

import (
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

// faces names each face as its holder knows it.
var faces = [6]struct {
	// layer is its outer layer, and place the adjective for several layers on its side.
	layer, place string
	// clockwise says where a clockwise turn goes. The holder sees the near side, and
	// the arrow may be on the far one, so a sideways turn names both.
	clockwise string
}{
	cube.U: {"top layer", "top", "near side left, far side right"},
	cube.R: {"right side", "right", "top away from you"},
	cube.F: {"side nearest you", "nearest", "top to your right"},
	cube.D: {"bottom layer", "bottom", "near side right, far side left"},
	cube.L: {"left side", "left", "top toward you"},
	cube.B: {"far side", "farthest", "top to your left"},
}

// layerCounts spells out how many layers a wide move turns.
var layerCounts = map[int]string{2: "two", 3: "three"}

const wholeCube = "whole cube"

// Describe puts an instruction into plain words. Where there is no camera,
// viewpoint.Shared gives words that name none.
func Describe(moves cube.Moves, at viewpoint.Viewpoint) string {
	parts := make([]string, len(moves))
	for i, m := range moves {
		parts[i] = layers(m, at) + ", " + way(m)
		if m.First == 1 && m.Last > 1 {
			parts[i] = "the " + parts[i]
		}
		if i == 0 {
			parts[i] = Sentence(parts[i])
		}
	}
	return strings.Join(parts, ". Then ")
}

// Caption says in a few words what a move's arrow alone might leave in doubt, if anything.
func Caption(m cube.Move, size int, at viewpoint.Viewpoint) string {
	var parts []string
	first, last := m.Layers(size)
	switch {
	case m.IsRotation():
		parts = append(parts, wholeCube)
	case last > first:
		parts = append(parts, layerCounts[last-first+1]+" layers")
	case first > 1:
		parts = append(parts, "inner layer")
	}
	// The front and the back both turn about the line of sight.
	if first == 1 && m.Face%3 == at.Front()%3 && !m.IsRotation() {
		parts = append(parts, outerLayer(m.Face, at))
	}
	if m.Quarters == 2 {
		parts = append(parts, "half turn")
	}
	return strings.Join(parts, ", ")
}

// NetLabel ties a face of the unfolded cube to the cube in the hands.
func NetLabel(face cube.Face, at viewpoint.Viewpoint) string {
	if knownByCamera(face, at) {
		return "camera"
	}
	return faces[face].place
}

// knownByCamera reports whether a face is one that the camera sees and the holder does not.
func knownByCamera(face cube.Face, at viewpoint.Viewpoint) bool {
	return face == at.Front() && face != cube.F
}

func outerLayer(face cube.Face, at viewpoint.Viewpoint) string {
	if knownByCamera(face, at) {
		return "side facing the camera"
	}
	return faces[face].layer
}

// layers names what a move turns, without an article.
func layers(m cube.Move, at viewpoint.Viewpoint) string {
	switch {
	case m.IsRotation():
		return wholeCube
	case m.Last < 0:
		return [3]string{"middle row", "middle column", "middle layer behind the near side"}[m.Face%3]
	case m.First > 1:
		return "second layer from the " + outerLayer(m.Face, at)
	case m.Last > 1:
		return layerCounts[int(m.Last)] + " " + faces[m.Face].place + " layers"
	default:
		return outerLayer(m.Face, at)
	}
}

func way(m cube.Move) string {
	switch {
	case m.Quarters == 1:
		return faces[m.Face].clockwise
	case m.Quarters == 3:
		return faces[m.Face.Opposite()].clockwise
	case m.IsRotation():
		return faces[m.Face].clockwise + ", twice"
	default:
		return "half a turn"
	}
}

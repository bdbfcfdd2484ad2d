package follow

import (
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

// named is a face in a picture that has been given its name in the holder's frame.
// Its corners and samples run as that face's stickers do in a state.
type named struct {
	detect.Face
	name cube.Face
}

// namer names the faces of each frame: the front is the nearest thing to facing the camera,
// and U to up. It leans toward how the cube has lately been held, so that one held
// at 45 degrees does not flicker. It does not follow a face round, since a turning
// layer may carry the detector's grid with it.
type namer struct {
	viewpoint viewpoint.Viewpoint
	// lately holds where the cube's x, y and z axes have pointed, on average.
	lately [3]space.Vector
	at     time.Duration
}

const (
	// hysteresis keeps the names until the cube rests about 62 degrees from square.
	hysteresis = 0.42
	memory     = 500 * time.Millisecond
)

// upright is how a cube is expected to lie: a webcam looks down on it, by about ten degrees.
var upright = [3]space.Vector{{X: 1}, {Y: 0.985, Z: -0.174}, {Y: 0.174, Z: 0.985}}

func (n *namer) name(faces []detect.Face, now time.Duration) []named {
	if len(faces) == 0 {
		return nil
	}
	var beside []detect.Quad
	for _, face := range faces[1:] {
		beside = append(beside, face.Corners)
	}
	right, down, normal := faces[0].Corners.Attitude(beside)
	upright := upright
	if n.viewpoint == viewpoint.Shared {
		upright[0], upright[2] = upright[0].Times(-1), upright[2].Times(-1)
	}
	var best [3]space.Vector
	bestName, bestCorner, most := cube.B, 0, math.Inf(-1)
	for corner := range 4 {
		for name := cube.U; name <= cube.B; name++ {
			var axes [3]space.Vector
			fit := 0.0
			for i := range axes {
				axes[i] = right.Times(float64(geometry.Right[name][i])).
					Plus(float64(geometry.Down[name][i]), down).Plus(float64(geometry.Normal[name][i]), normal)
				fit += axes[i].Dot(upright[i].Plus(hysteresis, n.lately[i]))
			}
			if fit > most {
				best, bestName, bestCorner, most = axes, name, corner, fit
			}
		}
		right, down = down, right.Times(-1)
	}
	kept := math.Exp(-(now - n.at).Seconds() / memory.Seconds())
	for i, axis := range best {
		n.lately[i] = axis.Times(1-kept).Plus(kept, n.lately[i])
	}
	n.at = now
	return withNeighbours(named{faces[0].StartingAt(bestCorner), bestName}, faces[1:])
}

func frontOf(faces []named, front cube.Face) *detect.Face {
	if i := slices.IndexFunc(faces, func(f named) bool { return f.name == front }); i >= 0 {
		return &faces[i].Face
	}
	return nil
}

// withNeighbours names those of the other faces that share an edge with main.
func withNeighbours(main named, others []detect.Face) []named {
	all := []named{main}
	for _, other := range others {
		if face, name, ok := detect.Beside(main.Face, main.name, other); ok {
			all = append(all, named{face, name})
		}
	}
	return all
}

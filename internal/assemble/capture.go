package assemble

import (
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

// view is the samples of one side of the holder's frame, in the order of a state.
type view struct {
	side    cube.Face
	samples []calibrate.Sample
	glimpse bool
}

// capture is one photograph, or one steady moment of a video.
type capture struct {
	picture *Picture // nil unless it is a photograph
	views   []view   // the first faces the camera
	// These are the prices of an arrange.Shot.
	turned, watched [arrange.Poses]float64
	unfit           float64
	// pins holds the colours that the person has set, by position in the holder's frame.
	pins map[int]calibrate.Color
}

const (
	usualUnfit = 12
	// A side less square than glimpseBelow is only glimpsed.
	glimpseBelow = 0.45
)

// viewsOf takes front as the holder's B face, and adds the faces that share an edge with it.
func viewsOf(front detect.Face, faces []detect.Face) []view {
	views := []view{{side: cube.B, samples: weighted(front, 1)}}
	for _, face := range faces {
		if face.Size != front.Size || !wellFormed(face) {
			continue
		}
		listed, side, ok := detect.Beside(front, cube.B, face)
		if !ok || slices.ContainsFunc(views, func(v view) bool { return v.side == side }) {
			continue
		}
		squareness := face.Corners.Squareness()
		v := view{side: side, glimpse: squareness < glimpseBelow}
		trust := 1.0
		if v.glimpse {
			trust = squareness
		}
		v.samples = weighted(listed, trust)
		views = append(views, v)
	}
	return views
}

func wellFormed(face detect.Face) bool {
	return face.Size >= geometry.MinSize && len(face.Samples) == face.Size*face.Size
}

func weighted(face detect.Face, trust float64) []calibrate.Sample {
	// The middle of a 3x3 often bears a logo.
	const middle, middleTrust = 4, 0.6
	samples := slices.Clone(face.Samples)
	for i := range samples {
		samples[i].Weight *= trust
	}
	if face.Size == 3 {
		samples[middle].Weight *= middleTrust
	}
	return samples
}

// shot prices a capture, given the costs of each of its views.
func (c *capture) shot(costs [][]calibrate.Costs) arrange.Shot {
	const overruled = 60
	shot := arrange.Shot{Turned: c.turned, Watched: c.watched, Unfit: c.unfit + overruled*float64(len(c.pins))}
	for i, v := range c.views {
		priced := arrange.View{Side: v.side, Costs: slices.Clone(costs[i]), Glimpse: v.glimpse}
		for k := range priced.Costs {
			if color, ok := c.pins[v.position(k)]; ok {
				priced.Costs[k] = calibrate.Costs{overruled, overruled, overruled, overruled, overruled, overruled}
				priced.Costs[k][color] = 0
			}
		}
		shot.Views = append(shot.Views, priced)
	}
	return shot
}

// position returns where a sample lies in the holder's frame.
func (v view) position(sample int) int { return int(v.side)*len(v.samples) + sample }

package coach

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/follow/belief"
)

const (
	// wholeFace is the confidence below which a face may be in mid-turn.
	wholeFace = 0.5
	// glimpseTrust is the weight of a face that is. Most of its stickers are still in place.
	glimpseTrust = 0.6
	// stillSpeed, in face widths a second, is more than hands sway by.
	stillSpeed = 0.9
)

// sight turns frames into evidence about stickers in the holder's frame.
type sight struct {
	size     int
	mirrored bool
	meter    *calibrate.Meter
	namer    namer

	faces []named
	still bool
	at    time.Duration
}

func newSight(size int, palette calibrate.Palette, mirrored bool) *sight {
	return &sight{size: size, mirrored: mirrored, meter: calibrate.NewMeter(palette)}
}

// read returns what a frame says, and whether it shows a whole face. Faces that
// are far out of true are priced only if glimpses are wanted.
func (s *sight) read(frame detect.Frame, glimpses bool) (belief.Look, bool) {
	faces := slices.DeleteFunc(slices.Clone(frame.Faces), func(f detect.Face) bool { return f.Size != s.size })
	if s.mirrored {
		for i, face := range faces {
			faces[i] = face.Reflected()
		}
	}
	before := s.faces
	s.faces = s.namer.name(faces, frame.Time)
	// A narrow face can look whole while a layer is still on its way.
	s.still = len(before) > 0 && len(s.faces) > 0 && before[0].name == s.faces[0].name && s.faces[0].Confidence >= wholeFace &&
		s.faces[0].Face.Corners.Shift(before[0].Corners) <= 0.01+stillSpeed*(frame.Time-s.at).Seconds()
	s.at = frame.Time

	look := belief.Look{Time: frame.Time}
	whole := slices.ContainsFunc(s.faces, func(f named) bool { return f.Confidence >= wholeFace })
	for _, face := range s.faces {
		// Beside a whole face, one that is out of true still hints at quick turns.
		trust, stickers := min(1, face.Confidence/wholeFace), &look.Stickers
		if trust < 0.5 || !whole {
			if !glimpses {
				continue
			}
			trust, stickers = max(trust, glimpseTrust), &look.Glimpses
			if len(s.faces) == 1 { // with no neighbour to hold it, the grid may lie across an edge
				trust /= 2
			}
		}
		for i, costs := range s.meter.Costs(face.Samples) {
			for colour := range costs {
				costs[colour] *= trust
			}
			*stickers = append(*stickers, belief.Sticker{
				Position: int(face.name)*len(face.Samples) + i, Costs: costs, Weight: trust * face.Samples[i].Weight,
			})
		}
	}
	return look, whole
}

// front returns the holder's B face where the picture has it, or nil.
func (s *sight) front() *detect.Face {
	face := frontOf(s.faces)
	if face == nil || !s.mirrored {
		return face
	}
	unflipped := *face
	for i := range unflipped.Corners {
		unflipped.Corners[i].X = -unflipped.Corners[i].X
	}
	return &unflipped
}

// learn lets the colours follow the light, now that the cube is known to be state.
func (s *sight) learn(state cube.State) {
	for _, face := range slices.Backward(s.faces) { // the main face has the last word on the light
		if face.Confidence < wholeFace {
			continue
		}
		labels := make([]calibrate.Color, len(face.Samples))
		for i := range labels {
			labels[i] = calibrate.Color(state.At(int(face.name)*len(labels) + i))
		}
		s.meter.Learn(face.Samples, labels)
	}
}

// contrast measures how well this camera tells this cube's colours apart.
func (s *sight) contrast() (contrast plan.Contrast) {
	const plainCost = 5.0
	var centres []calibrate.Sample
	for _, centre := range s.meter.Palette().Centres {
		centres = append(centres, calibrate.Sample{Lab: centre, Weight: 1})
	}
	costs := s.meter.Costs(centres)
	for a := range contrast {
		for b := range contrast {
			if a != b {
				contrast[a][b] = max(0.45, min(1, costs[a][b]/plainCost, costs[b][a]/plainCost))
			}
		}
	}
	return contrast
}

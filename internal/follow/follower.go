// Package follow works out what is done to a cube from the frames of a video.
package follow

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/follow/belief"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

const (
	// wholeFace is the confidence below which a face may be in mid-turn.
	wholeFace = 0.5
	// glimpseTrust is the weight of a face that is. Most of its stickers are still in place.
	glimpseTrust = 0.6
	// stillSpeed, in face widths a second, is more than hands sway by.
	stillSpeed = 0.9
)

// Options say what is known of the camera and the person.
type Options struct {
	Palette   calibrate.Palette
	Viewpoint viewpoint.Viewpoint
	Mirrored  bool
	// Free is for a person who is told nothing, and turns as they please.
	Free bool
}

// Follower works out what is done to one cube, and gives no instructions.
type Follower struct {
	*belief.Belief
	Options
	size   int
	scheme colored.Scheme
	meter  *calibrate.Meter
	namer  namer

	faces []named
	still bool
	at    time.Duration
}

// New starts from a known cube, which may be held in any way. If heldAsGiven,
// the grip given is much the likeliest.
func New(c colored.Cube, heldAsGiven bool, options Options) *Follower {
	f := &Follower{
		Options: options, size: c.State.Size(), scheme: c.Scheme,
		meter: calibrate.NewMeter(options.Palette), namer: namer{viewpoint: options.Viewpoint},
	}
	f.Reset(c.State, heldAsGiven)
	return f
}

// Reset forgets the moves, and keeps the colours.
func (f *Follower) Reset(state cube.State, heldAsGiven bool) {
	start := belief.New
	if f.Free {
		start = belief.NewFree
	}
	f.Belief = start(state, heldAsGiven)
}

// Step weighs one frame, and reports whether it shows a whole face.
func (f *Follower) Step(frame detect.Frame) bool {
	observation, whole := f.read(frame, f.Free)
	f.Observe(observation)
	return whole
}

// Still reports whether the cube was at rest in the latest frame.
func (f *Follower) Still() bool { return f.still }

// Learnt returns the colours as they look now.
func (f *Follower) Learnt() calibrate.Palette { return f.meter.Palette() }

// read returns what a frame says, and whether it shows a whole face. Faces that
// are far out of true are priced only if glimpses are wanted.
func (f *Follower) read(frame detect.Frame, glimpses bool) (belief.Observation, bool) {
	faces := slices.DeleteFunc(slices.Clone(frame.Faces), func(face detect.Face) bool { return face.Size != f.size })
	if f.Mirrored {
		for i, face := range faces {
			faces[i] = face.Reflected()
		}
	}
	before := f.faces
	f.faces = f.namer.name(faces, frame.Time)
	// A narrow face can look whole while a layer is still on its way.
	f.still = len(before) > 0 && len(f.faces) > 0 && before[0].name == f.faces[0].name && f.faces[0].Confidence >= wholeFace &&
		f.faces[0].Face.Corners.Shift(before[0].Corners) <= 0.01+stillSpeed*(frame.Time-f.at).Seconds()
	f.at = frame.Time

	look := belief.Observation{Time: frame.Time}
	whole := slices.ContainsFunc(f.faces, func(face named) bool { return face.Confidence >= wholeFace })
	for _, face := range f.faces {
		// Beside a whole face, one that is out of true still hints at quick turns.
		trust, stickers := min(1, face.Confidence/wholeFace), &look.Stickers
		if trust < 0.5 || !whole {
			if !glimpses {
				continue
			}
			trust, stickers = max(trust, glimpseTrust), &look.Glimpses
			if len(f.faces) == 1 { // with no neighbour to hold it, the grid may lie across an edge
				trust /= 2
			}
		}
		for i, costs := range f.meter.Costs(face.Samples) {
			var byFace [6]float64
			for face, color := range f.scheme {
				byFace[face] = trust * costs[color]
			}
			*stickers = append(*stickers, belief.Sticker{
				Position: int(face.name)*len(face.Samples) + i, Costs: byFace, Weight: trust * face.Samples[i].Weight,
			})
		}
	}
	return look, whole
}

// Front returns the side toward the camera where the picture has it, or nil.
func (f *Follower) Front() *detect.Face {
	face := frontOf(f.faces, f.Viewpoint.Front())
	if face == nil || !f.Mirrored {
		return face
	}
	unflipped := *face
	for i := range unflipped.Corners {
		unflipped.Corners[i].X = -unflipped.Corners[i].X
	}
	return &unflipped
}

// Learn lets the colours follow the light, now that the cube is known to be state.
func (f *Follower) Learn(state cube.State) {
	for _, face := range slices.Backward(f.faces) { // the main face has the last word on the light
		if face.Confidence < wholeFace {
			continue
		}
		labels := make([]calibrate.Color, len(face.Samples))
		for i := range labels {
			labels[i] = f.scheme[state.At(int(face.name)*len(labels)+i)]
		}
		f.meter.Learn(face.Samples, labels)
	}
}

// Contrast measures how well this camera tells this cube's colours apart.
func (f *Follower) Contrast() (contrast [6][6]float64) {
	const plainCost = 5.0
	var centres []calibrate.Sample
	for _, centre := range f.meter.Palette().Centres {
		centres = append(centres, calibrate.Sample{Lab: centre, Weight: 1})
	}
	costs := f.meter.Costs(centres)
	for a := range contrast {
		for b := range contrast {
			if a != b {
				contrast[a][b] = max(0.45, min(1, costs[f.scheme[a]][f.scheme[b]]/plainCost, costs[f.scheme[b]][f.scheme[a]]/plainCost))
			}
		}
	}
	return contrast
}

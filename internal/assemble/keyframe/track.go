package keyframe

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

const (
	// A face is steady once it has been still for stillTime. One that never rests
	// is taken after visibleTime in plain view.
	stillTime   = 130 * time.Millisecond
	visibleTime = 500 * time.Millisecond
	// unclearTime is long enough to read some advice and follow it.
	unclearTime = 3 * time.Second
	// A face that is gone for longer than maxDropout may have been changed for another.
	maxDropout = 350 * time.Millisecond

	// Lengths are in sides of the face.
	stillSpeed   = 0.55  // a second
	cornerJitter = 0.012 // a pixel or so, which is no movement
	maxShift     = 0.33  // between frames; further is a neighbouring face

	// maxRoll is the angle in radians at which a face has been rolled onto its side.
	maxRoll = math.Pi / 3

	// Squareness is the cosine of a face's tilt.
	minSquareness   = 0.5   // to be read at all
	squarenessBand  = 0.12  // within which two faces are about as square
	squarenessDecay = 0.004 // a frame, so that the newer of equal sightings is kept

	maxSightings = 15
)

// sighting is one frame's views of a tracked face.
type sighting struct {
	views      []View
	squareness float64
}

// Track follows one face for as long as it is the one toward the camera.
type Track struct {
	// Face is as last seen, listed from the same corner throughout.
	Face detect.Face

	from           viewpoint.Viewpoint
	first, last    time.Duration // when it was seen
	still, visible time.Duration // for how long it has been so
	sightings      []sighting
	frontUnclear   bool
}

// Steadiness rises from 0, and reaches 1 when the face can be captured. If the holder
// is guided, it waits a while for them to show which of two faces is the front.
func (t *Track) Steadiness(guided bool) float64 {
	if len(t.sightings) == 0 {
		return 0
	}
	if guided && t.frontUnclear {
		return min(1, float64(t.visible)/float64(unclearTime))
	}
	return min(1, max(float64(t.still)/float64(stillTime), float64(t.visible)/float64(visibleTime)))
}

// extend adds a frame to the track, unless front is some other face or has been rolled onto its side.
func (t *Track) extend(front detect.Face, frame detect.Frame) bool {
	elapsed := frame.Time - t.last
	if front.Size != t.Face.Size || elapsed > maxDropout {
		return false
	}
	before := t.Face.Corners
	front = front.Rolled(before.Roll())
	shift := before.Shift(front.Corners)
	if shift > maxShift || math.Abs(front.Corners.Roll()) > maxRoll || !alike(t.Face.Samples, front.Samples) {
		return false
	}
	if t.still += elapsed; shift > cornerJitter+stillSpeed*elapsed.Seconds() {
		t.still = 0
	}
	t.visible += elapsed
	t.record(front, frame)
	return true
}

// record adds a sighting, and keeps only the squarest.
func (t *Track) record(front detect.Face, frame detect.Frame) {
	t.Face, t.last, t.frontUnclear = front, frame.Time, FrontUnclear(front, frame.Faces)
	squareness := front.Corners.Squareness()
	if squareness < minSquareness || !Readable(front) {
		t.still, t.visible = 0, 0
		return
	}
	for i := range t.sightings {
		t.sightings[i].squareness -= squarenessDecay
	}
	t.sightings = append(t.sightings, sighting{Views(front, frame.Faces, t.from), squareness})
	best := slices.MaxFunc(t.sightings, func(a, b sighting) int { return cmp.Compare(a.squareness, b.squareness) })
	t.sightings = slices.DeleteFunc(t.sightings, func(s sighting) bool { return s.squareness < best.squareness-squarenessBand })
	t.sightings = t.sightings[max(0, len(t.sightings)-maxSightings):]
}

// alike reports whether two sets of samples could be of one face, the same way up.
func alike(a, b []calibrate.Sample) bool {
	const (
		otherColour     = 24   // Lab units, with lightness halved since shade changes it
		maxChangedShare = 0.24 // of the stickers, which fingers and glare may alter
	)
	changed := 0.0
	for i := range a {
		light, redGreen, blueYellow := (a[i].L-b[i].L)/2, a[i].A-b[i].A, a[i].B-b[i].B
		if light*light+redGreen*redGreen+blueYellow*blueYellow > otherColour*otherColour {
			changed += min(a[i].Weight, b[i].Weight)
		}
	}
	return changed <= max(1, maxChangedShare*float64(len(a)))
}

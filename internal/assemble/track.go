package assemble

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/detect"
)

const (
	// A face is steady once it has been still for stillTime. One that never rests
	// is taken after lingerTime in plain view.
	stillTime  = 130 * time.Millisecond
	lingerTime = 500 * time.Millisecond
	// A face that is gone for longer than blinkTime may have been changed for another.
	blinkTime = 350 * time.Millisecond
	// stillSpeed is in sides of the face a second.
	stillSpeed = 0.55
	// A face less square than leastSquare is not read.
	leastSquare = 0.5
	mostMoments = 15
)

// moment is one frame's views of a tracked face.
type moment struct {
	views      []view
	squareness float64
}

// track follows one face for as long as it is the one toward the camera.
type track struct {
	face            detect.Face // as last seen, listed from the same corner throughout
	born, seen      time.Duration
	still, lingered time.Duration
	moments         []moment
}

// follow extends the track, unless front is some other face or has been rolled onto its side.
func (t *track) follow(front detect.Face, frame detect.Frame) bool {
	const mostShift, mostRoll = 0.33, math.Pi / 3
	if front.Size != t.face.Size || frame.Time-t.seen > blinkTime {
		return false
	}
	before := t.face.Corners
	front = front.Rolled(before.Roll())
	shift := before.Shift(front.Corners)
	if shift > mostShift || math.Abs(front.Corners.Roll()) > mostRoll || !alike(t.face.Samples, front.Samples) {
		return false
	}
	elapsed := frame.Time - t.seen
	// Corners jitter by a pixel or so, which is no movement.
	const jitter = 0.012
	if t.still += elapsed; shift > jitter+stillSpeed*elapsed.Seconds() {
		t.still = 0
	}
	t.lingered += elapsed
	t.record(front, frame)
	return true
}

func (t *track) record(front detect.Face, frame detect.Frame) {
	t.face, t.seen = front, frame.Time
	squareness := front.Corners.Squareness()
	if squareness < leastSquare || !readable(front) {
		t.still, t.lingered = 0, 0
		return
	}
	// The squarest moments are kept, and the newer of equals.
	const newer = 0.004
	for i := range t.moments {
		t.moments[i].squareness -= newer
	}
	t.moments = append(t.moments, moment{viewsOf(front, frame.Faces), squareness})
	best := slices.MaxFunc(t.moments, func(a, b moment) int { return cmp.Compare(a.squareness, b.squareness) })
	t.moments = slices.DeleteFunc(t.moments, func(m moment) bool { return m.squareness < best.squareness-0.12 })
	t.moments = t.moments[max(0, len(t.moments)-mostMoments):]
}

// readable reports whether a face is whole and mostly uncovered.
func readable(face detect.Face) bool {
	const leastConfidence, leastWeight = 0.5, 0.5
	total := 0.0
	for _, s := range face.Samples {
		total += s.Weight
	}
	return face.Confidence >= leastConfidence && total >= leastWeight*float64(len(face.Samples))
}

// steadiness reaches 1 when the face can be captured.
func (t *track) steadiness() float64 {
	if len(t.moments) == 0 {
		return 0
	}
	return min(1, max(float64(t.still)/float64(stillTime), float64(t.lingered)/float64(lingerTime)))
}

// alike reports whether two looks could be of one face, the same way up.
func alike(a, b []calibrate.Sample) bool {
	const otherColour, mostChanged = 24, 0.24
	changed := 0.0
	for i := range a {
		light, redGreen, blueYellow := (a[i].L-b[i].L)/2, a[i].A-b[i].A, a[i].B-b[i].B
		if light*light+redGreen*redGreen+blueYellow*blueYellow > otherColour*otherColour {
			changed += min(a[i].Weight, b[i].Weight)
		}
	}
	return changed <= max(1, mostChanged*float64(len(a)))
}

// fused merges the moments, sticker by sticker, into one view of each side that most of them show.
func (t *track) fused() (views []view) {
	for _, side := range []cube.Face{cube.B, cube.U, cube.L, cube.D, cube.R} {
		var looks []view
		for _, m := range t.moments {
			if i := slices.IndexFunc(m.views, func(v view) bool { return v.side == side }); i >= 0 {
				looks = append(looks, m.views[i])
			}
		}
		if 2*len(looks) <= len(t.moments) {
			continue
		}
		v := view{side: side, glimpse: looks[len(looks)/2].glimpse}
		for i := range looks[0].samples {
			samples := make([]calibrate.Sample, len(looks))
			for k, look := range looks {
				samples[k] = look.samples[i]
			}
			v.samples = append(v.samples, typicalOf(samples))
		}
		views = append(views, v)
	}
	return views
}

// typicalOf returns the sample nearest to the trusted ones, so that a passing finger or gleam leaves no trace.
func typicalOf(samples []calibrate.Sample) (best calibrate.Sample) {
	const distrust = 10 // in Lab units
	least := math.Inf(1)
	for _, a := range samples {
		total := distrust * (1 - a.Weight) * float64(len(samples))
		for _, b := range samples {
			total += b.Weight * math.Sqrt((a.L-b.L)*(a.L-b.L)+(a.A-b.A)*(a.A-b.A)+(a.B-b.B)*(a.B-b.B))
		}
		if total <= least {
			best, least = a, total
		}
	}
	return best
}

// handover returns the rotation that took the tracked face away and brought
// next, if the camera saw it happen: both are slanted, and lie side by side.
func (t *track) handover(next detect.Face, now time.Duration) (rotation arrange.Pose, ok bool) {
	const slanted, leastJump = 0.88, 0.3
	before, after := t.face.Corners, next.Corners
	if now-t.seen > blinkTime || before.Squareness() > slanted || after.Squareness() > slanted {
		return 0, false
	}
	sin, cos := math.Sincos(before.Roll())
	from, to := before.Centre(), after.Centre()
	right := ((to.X-from.X)*cos + (to.Y-from.Y)*sin) / before.Side()
	down := ((to.Y-from.Y)*cos - (to.X-from.X)*sin) / before.Side()
	switch {
	case math.Abs(before.Roll()-after.Roll()) > math.Pi/4:
		return 0, false
	case right > max(leastJump, 2*math.Abs(down)):
		return arrange.PoseOf(turnLeft), true
	case -right > max(leastJump, 2*math.Abs(down)):
		return arrange.PoseOf(turnRight), true
	case -down > max(leastJump, 2*math.Abs(right)):
		return arrange.PoseOf(tipAway), true
	case down > max(leastJump, 2*math.Abs(right)):
		return arrange.PoseOf(tipToward), true
	}
	return 0, false
}

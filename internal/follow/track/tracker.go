package track

import (
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/follow/segment"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

// Options say what is known of the cube and the camera.
type Options struct {
	Size    int
	Scheme  colored.Scheme
	Palette calibrate.Palette
	// Measured says that the palette comes from this camera in this light.
	Measured  bool
	Viewpoint viewpoint.Viewpoint
	// Mirrored says that the pictures are mirror images. Poses are then those in the true image.
	Mirrored bool
	// Near, unless zero, is the outline of a face of the cube in a recent frame.
	Near detect.Quad
}

// Hypothesis is a cube that may be in the next frame, and where it was last.
type Hypothesis struct {
	Placement
	Colors *Colors
}

// Shares of the usual score, below which more is tried.
const (
	// goodShare is that of a sighting that is worth learning from. Below it the cube is swept for.
	goodShare = 0.7
	// fairShare is that of one that can still be trusted.
	fairShare = 0.5
	// shiftShare is that below which the grid may have slipped, and detectShare that
	// below which the detector is asked.
	shiftShare  = 0.8
	detectShare = 0.6
	// steadyShare is the share of its last score at which a resting cube needs no search.
	steadyShare = 0.96
	// seedShare is how far the scale of a cube that is followed badly moves to the detector's.
	seedShare = 0.3
	// momentum is the share of its last shift that the cube is expected to repeat.
	momentum = 0.5
	// twistPenalty is the score that a layer out of line must earn, and rollPenalty that for
	// each squared radian by which the cube is rolled from how this person holds it.
	twistPenalty = 0.2
	rollPenalty  = 1.5
)

const (
	// detectEvery is how often the detector is asked while the cube is followed badly, and
	// searchEvery how often a steady cube gets a full search all the same.
	detectEvery = 200 * time.Millisecond
	searchEvery = 250 * time.Millisecond
	// goneTime is how long a cube is looked for where it was, before it may be anywhere.
	goneTime = 200 * time.Millisecond
	// The time constants of the running estimates.
	scaleTime     = 150 * time.Millisecond
	scoreRiseTime = time.Second
	scoreFallTime = 12 * time.Second
	habitTime     = 2 * time.Second
)

// acquireFrames is how many frames get a wide search, before the usual score means anything.
const acquireFrames = 10

// Tracker finds the ways in which each frame of a video may show one cube. Which of
// them is true is for its caller to say, who knows what the cube can look like.
type Tracker struct {
	Options
	// Jumped says that the latest frame was searched somewhere other than where the cube was.
	Jumped bool
	proposals
	patch      segment.Patch
	model      *segment.Model
	pyramid    raster.Pyramid
	source     segment.Source
	exposure   segment.Exposure
	background background
	detector   *detect.Tracker

	now, elapsed, detected, searched time.Duration
	// last is the latest sighting that was confirmed, in the frame at seenAt.
	last   Sighting
	seenAt time.Duration
	// The running estimates: of the cube's shift in a frame, its scale, its score, how it
	// is held on average, and how it lay when it was last seen well with its layers in line.
	drift       space.Point
	scale       float64
	usual       float64
	habit, rest rigid.Pose
	sweeps      int
	// frames counts those in which the cube has been confirmed.
	frames int
}

// NewTracker returns a tracker that has seen nothing yet.
func NewTracker(options Options) *Tracker {
	t := &Tracker{Options: options, detector: detect.NewTracker(options.Size), detected: -time.Hour, seenAt: -time.Hour}
	t.Fitter = NewFitter(options.Size)
	t.habit, t.rest = t.Upright(), t.Upright()
	if options.Measured {
		t.model = segment.NewModel(options.Palette, options.Scheme)
	}
	return t
}

// Upright is the cube held squarely, with the viewpoint's front toward the camera.
func (t *Tracker) Upright() rigid.Pose {
	p := rigid.Upright(space.Point{}, 0, minNearness)
	if t.Viewpoint.Front() == cube.B {
		p.X, p.Z = p.X.Times(-1), p.Z.Times(-1)
	}
	return p
}

// Sightings searches a frame for the expected cubes, the likeliest first, and for any
// other. It looks harder if they are in doubt. The picture must stay unchanged until Confirm.
func (t *Tracker) Sightings(picture *raster.Image, now time.Duration, expected []Hypothesis, doubt bool) []Sighting {
	continuous := t.seenAt == t.now
	t.now, t.elapsed, t.Jumped = now, now-t.now, false
	if !detect.Searchable(picture) {
		return nil
	}
	t.pyramid.Reset(*picture)
	t.source = segment.Source{Pyramid: &t.pyramid, Mirrored: t.Mirrored, Gain: t.exposure.Gain(picture, t.elapsed)}
	score := 0.0
	if continuous {
		score = t.last.Score
	}
	var seeds []rigid.Pose
	if !continuous || (doubt || score < detectShare*t.usual) && now-t.detected > detectEvery {
		seeds = t.detect()
	}
	centre, following := t.last.Centre.Plus(momentum, t.drift), t.last.Scale > 0
	if len(seeds) > 0 && (now-t.seenAt > goneTime && !continuous || score < detectShare*t.usual && seeds[0].Centre.Sub(centre).Len() > 2*t.scale) {
		following = following && seeds[0].Centre.Sub(centre).Len() < t.scale
		centre, t.scale, t.Jumped = seeds[0].Centre, seeds[0].Scale, !following
	}
	if len(seeds) > 0 && score < goodShare*t.usual {
		t.scale += seedShare * (seeds[0].Scale - t.scale)
	}
	if t.scale == 0 {
		return nil
	}
	if t.model == nil {
		t.model = segment.Guess(t.Palette, t.Scheme, t.source, centre, t.scale)
	}
	t.model.Cut(&t.patch, t.source, centre, t.scale)
	t.Use(&t.patch, t.scale)

	var found []Placement
	nearness := Nearness(t.scale, picture.Width, picture.Height)
	if following && (continuous || !t.patch.Bare()) {
		for i := range expected {
			e := &expected[i]
			e.Centre, e.Scale, e.Nearness = e.Centre.Plus(momentum, t.drift), t.scale, nearness
		}
		if steady, ok := t.steady(expected[0], score); ok && !doubt && t.frames >= acquireFrames {
			return []Sighting{steady}
		}
		found = t.search(expected, score, doubt)
	}
	for _, seed := range seeds {
		found = append(found, t.blind(Placement{Pose: seed}, math.Sqrt(seed.Scale*t.scale)))
	}
	if t.frames < acquireFrames && (len(seeds) > 0 || following) {
		found = append(found, t.acquire(nearness)...)
	}
	if !continuous {
		found = slices.DeleteFunc(found, func(p Placement) bool { return t.background.holds(t.source, &p.Pose) })
	}
	return t.readAll(found)
}

// acquire fits a cube of unknown colours at many slants and sizes. The first grid that the
// detector finds on a cube held across an edge often takes its rows from two faces.
func (t *Tracker) acquire(nearness float64) (found []Placement) {
	for _, zoom := range []float64{0.76, 0.82, 0.88, 0.94, 1, 1.06, 1.14} {
		t.sweeps++
		for _, seed := range t.Sweep(t.sweeps, nearness, zoom) {
			found = append(found, t.blind(seed, seed.Scale))
		}
	}
	return found
}

// detect asks the detector for a face anywhere in the picture, and returns the poses that it suggests.
func (t *Tracker) detect() []rigid.Pose {
	const minConfidence = 0.2
	t.detected = t.now
	width, height := t.pyramid.Size()
	face := detect.Face{Corners: t.Near, Confidence: 1}
	if t.Near = (detect.Quad{}); face.Corners == t.Near {
		faces := t.detector.Next(t.background.mask(t.source), t.now).Faces
		if len(faces) == 0 {
			return nil
		}
		face = faces[0]
	}
	outline := face.Corners
	if t.Mirrored {
		for i, corner := range [4]int{1, 0, 3, 2} {
			outline[i] = space.Pt(float64(width)-face.Corners[corner].X, face.Corners[corner].Y)
		}
	}
	seeds := Seeds(outline, width, height)
	if t.model == nil && face.Confidence < minConfidence || t.background.holds(t.source, &seeds[0]) {
		return nil
	}
	return seeds[:]
}

// steady returns the sighting of a cube that has stayed as it was, if this one has.
func (t *Tracker) steady(expected Hypothesis, score float64) (Sighting, bool) {
	if t.now-t.searched > searchEvery || score < shiftShare*t.usual {
		return Sighting{}, false
	}
	p, _ := t.Refine(expected.Placement, expected.Colors, t.scale)
	s := t.read(p)
	against, _ := s.Misfit(expected.Colors)
	before, _ := t.last.Misfit(expected.Colors)
	const noise = 0.15 // of one sticker
	return s, s.Score > steadyShare*score && against < before+noise && s.Near(t.last.Placement)
}

// search tries the expected cubes in every way that they may have moved.
func (t *Tracker) search(expected []Hypothesis, score float64, doubt bool) []Placement {
	t.searched = t.now
	lead := expected[0]
	for i, e := range expected {
		first, best := t.follow(e)
		switch i {
		case 0:
			t.twist(e.Colors, maxTwistSeeds, e.Pose, first.Pose)
			t.rotate(e)
			if score < shiftShare*t.usual {
				t.shift(e)
			}
		case 1:
			t.twist(e.Colors, maxTwistSeeds/3, best.Pose)
		}
	}
	found := t.conclude(t.scale)
	for _, before := range []*rigid.Pose{&lead.Pose, &t.habit} {
		found = append(found, t.unrolled(found[0].Canonical(&lead.Pose), before)...)
	}
	blind := []Placement{lead.Placement}
	if score < goodShare*t.usual {
		t.sweeps++
		blind = append(blind, t.Sweep(t.sweeps, lead.Nearness, 1)...)
	}
	if score < shiftShare*t.usual || doubt {
		rest := t.rest
		rest.Centre, rest.Scale = lead.Centre, t.scale
		blind = append(blind, Placement{Pose: rest})
	}
	for _, seed := range blind {
		found = append(found, t.blind(seed, t.scale))
	}
	return found
}

// read names a placement's sides as the holder would, and reads its stickers. The
// names lean toward how the cube is usually held, so that one held at 45° keeps them.
func (t *Tracker) read(p Placement) Sighting {
	reference := t.Upright().Blended(0.5, &t.habit)
	s := t.Read(p.Canonical(&reference))
	if t.adrift(&s) {
		s = t.Read(t.unroll(s.Placement, s.Layer, &t.habit, rollPlay).Canonical(&reference))
	}
	if !t.Fair(&s) && s.plain() {
		s.Score = 0 // paper or tiles: a plain face is the easiest of all to fit
	}
	roll := t.Roll(&s)
	s.Score -= twistPenalty*min(1, math.Abs(s.Quarters)/InLine) + rollPenalty*roll*roll
	return s
}

// readAll keeps the best of the sightings that are alike.
func (t *Tracker) readAll(found []Placement) (sightings []Sighting) {
	for _, p := range found {
		s := t.read(p)
		if i := slices.IndexFunc(sightings, func(o Sighting) bool { return o.Near(s.Placement) }); i < 0 {
			sightings = append(sightings, s)
		} else if s.Score > sightings[i].Score {
			sightings[i] = s
		}
	}
	return sightings
}

// Roll is the angle in radians by which a sighting is rolled from how the cube is usually held.
func (t *Tracker) Roll(s *Sighting) float64 { return s.Roll(&t.habit) }

// Good reports whether a sighting fits about as well as this cube usually does.
func (t *Tracker) Good(s *Sighting) bool { return s.Score > goodShare*t.usual }

// Fair reports whether it fits well enough to go by. A face of the room's own colour does no better.
func (t *Tracker) Fair(s *Sighting) bool { return s.Score > fairShare*t.usual }

// Confirm says which sighting of the latest frame showed the cube. It is not called if none did.
func (t *Tracker) Confirm(s *Sighting) {
	const maxDrift = 0.6 // half widths of the cube; any more is a new fit, and no motion
	if t.drift = s.Centre.Sub(t.last.Centre); t.seenAt != t.now-t.elapsed || t.drift.Len() > maxDrift*t.scale {
		t.drift = space.Point{}
	}
	t.last, t.seenAt = *s, t.now
	t.frames++
	share := func(constant time.Duration) float64 { return 1 - math.Exp(-t.elapsed.Seconds()/constant.Seconds()) }
	if t.Good(s) {
		// A middling fit may have grown onto the hands or a shirt, and would go on growing.
		t.scale += share(scaleTime) * min(1, (s.Score/t.usual-goodShare)/(1-goodShare)) * (s.Scale - t.scale)
		t.model.LearnSurroundings(&t.patch, s.Outside(), t.elapsed)
	}
	if s.Score > t.usual && s.Quarters == 0 {
		t.rest = s.Pose
	}
	switch {
	case t.usual == 0:
		t.usual = s.Score
	case s.Score > t.usual:
		t.usual += share(scoreRiseTime) * (s.Score - t.usual)
	default:
		t.usual += share(scoreFallTime) * (s.Score - t.usual)
	}
	t.habit = t.habit.Blended(share(habitTime), &s.Pose)
}

// Learn takes the confirmed sighting to show these colours, on the cube in hand.
func (t *Tracker) Learn(colors *Colors) {
	const minClarity = 0.4
	t.model.LearnColors(&t.patch, t.Labels(t.last.Placement, colors))
	for _, s := range t.last.Stickers {
		if truth := colors[s.Position]; truth != Unknown && s.Clarity > minClarity {
			t.model.LearnReading(truth, s.Face, float64(s.Clarity))
		}
	}
	t.background.note(t.source, t.last.Pose, t.now)
}

// Disown takes the confirmed sighting for a part of the room, for as long as it stays there.
func (t *Tracker) Disown() {
	t.background.add(spotIn(t.source, 1, t.last.Centre, t.last.Scale))
	t.last, t.seenAt, t.scale, t.usual, t.frames = Sighting{}, -time.Hour, 0, 0, 0
}

// Model returns a copy of what has been learnt of the colours, or nil before the cube has been seen.
func (t *Tracker) Model() *segment.Model {
	if t.model == nil {
		return nil
	}
	return new(*t.model)
}

// Restore goes back to a copy of the model. With nil the colours are guessed afresh.
func (t *Tracker) Restore(model *segment.Model) {
	if t.model = nil; model != nil {
		t.model = new(*model)
	}
}

// Contrast is that of the model, as it was for the latest frame.
func (t *Tracker) Contrast() *[segment.Faces][segment.Faces]float64 { return &t.patch.Contrast }

package assemble

import (
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// doubt says what is unsure about an estimate, with positions as in a grip.
func (e *evidence) doubt(est *estimate, held grip.Grip) Doubt {
	if est.certain() {
		if e.schemeInDoubt(est.Layout) {
			return Doubt{Kind: DoubtScheme}
		}
		return Doubt{}
	}
	disputed := e.disputed(est)
	d := Doubt{Kind: DoubtColors, Stickers: marked(asHeld(disputed, est.Layout, held))}
	switch {
	case est.onlyJoiningInDoubt():
		d.Kind = DoubtJoining
	case est.repeated != nil:
		d.Kind, d.Pictures = DoubtRepeated, est.repeated
	default:
		d.Pictures, d.Centres = e.showing(est.Layout, disputed)
	}
	return d
}

// onlyJoiningInDoubt reports whether the rivals agree on every colour, and fit the faces together otherwise.
func (est *estimate) onlyJoiningInDoubt() bool {
	return len(est.rivals) > 0 && !slices.ContainsFunc(est.rivals, func(c candidate) bool { return !c.labels.equal(est.labels) })
}

// disputed marks the stickers on which rivals differ, or else those that look like another colour.
func (e *evidence) disputed(est *estimate) []bool {
	const maxLabelCost = 2 // nats: another colour is seven times as likely
	marks := make([]bool, len(est.Stickers))
	for _, rival := range est.rivals {
		for _, sticker := range differences(est.Colors(), rival.Colors()) {
			marks[sticker] = true
		}
	}
	if len(est.rivals) == 0 {
		for s := range e.inliers(est.Layout) {
			marks[s.sticker] = marks[s.sticker] || est.dissenting[s.sticker] || est.labelCost(s) > maxLabelCost
		}
	}
	return marks
}

// showing returns the photographs that show the marked stickers and, on a 3x3, the centres of their faces.
func (e *evidence) showing(l *arrange.Layout, marks []bool) (pictures []Picture, centres []calibrate.Color) {
	for s := range e.inliers(l) {
		if !marks[s.sticker] {
			continue
		}
		if p := s.capture.picture; p != nil && !slices.Contains(pictures, *p) {
			pictures = append(pictures, *p)
		}
		if centre := l.Scheme[faceOf(s.sticker, l.Size)]; l.Size == 3 && !slices.Contains(centres, centre) {
			centres = append(centres, centre)
		}
	}
	return pictures, centres
}

func faceOf(sticker, size int) cube.Face { return cube.Face(sticker / (size * size)) }

func marked(marks []bool) (positions []int) {
	for position, mark := range marks {
		if mark {
			positions = append(positions, position)
		}
	}
	return positions
}

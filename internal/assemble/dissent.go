package assemble

import (
	"math"
	"slices"
)

// The dissent of a view, in clear stickers, at which a cube is in doubt and at which it is refused.
const (
	doubtfulDissent = 1.5
	maxDissent      = 3.5
	// soleViewFactor weighs the dissent in a face of one colour. No other face shows that colour, so its
	// centre moves to wherever most of this view's stickers are, and any picture at all half fits.
	soleViewFactor = 2.4
	// maxMisnaming is how much better, in nats, such a face may suit the name of another face.
	maxMisnaming = 6
)

// dissent measures how far single views contradict a candidate. The constraint cost cannot: a sticker of another
// cube, under another lamp, fits no colour whether or not the colours must make a cube. It returns the most
// in any view, and marks the stickers concerned. One that some other view confirms is not held against a view.
func (e *evidence) dissent(c *candidate) (most float64, marks []bool) {
	const likely = 0.5
	against := func(s sampleAt) float64 {
		return max(c.model.Strays[s.view][s.index], s.weight*(1-math.Exp(-c.labelCost(s))))
	}
	confirmed := make([]bool, len(c.Stickers))
	for s := range e.inliers(c.Layout) {
		confirmed[s.sticker] = confirmed[s.sticker] || s.weight-against(s) > likely
	}
	totals, marks := make([]float64, len(c.labels)), make([]bool, len(c.Stickers))
	for s := range e.inliers(c.Layout) {
		if _, corrected := s.capture.corrections[s.position]; !corrected && !confirmed[s.sticker] {
			totals[s.view] += against(s)
			marks[s.sticker] = marks[s.sticker] || against(s) > likely
		}
	}
	for view, labels := range c.labels {
		if slices.Min(labels) == slices.Max(labels) {
			if totals[view] *= soleViewFactor; c.model.Misnamed[labels[0]] > maxMisnaming {
				totals[view] = max(totals[view], doubtfulDissent)
			}
		}
	}
	return slices.Max(totals), marks
}

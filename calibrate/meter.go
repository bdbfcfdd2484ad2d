package calibrate

import (
	"math"
	"slices"
)

// Meter gives the costs of a video's views under a palette, and follows the light and
// the colours as they drift. Copying a Meter gives an independent one.
type Meter struct {
	colors colors
	light  light
}

// How far a view's light may be from the running estimate. One face may have the
// lamp while the next has only what the hands reflect, which is dim and warm.
var (
	faceDrift     = driftAlong(ones.plus(-0.1, warmer), 0.35, 0.055, 0.025)
	faceExposures = []float64{0, -0.28, 0.28, -0.56, 0.56, -0.85, -1.2}
)

// NewMeter starts from a fitted palette, or from [Default] if none is known.
func NewMeter(p Palette) *Meter {
	m := &Meter{colors: p.colors()}
	m.colors.handheld = true
	return m
}

// Palette returns the colours learnt so far, as they look in the light now.
func (m *Meter) Palette() Palette {
	lit := m.colors
	for i, centre := range lit.centres {
		lit.centres[i] = bounded(centre.times(m.light.gain()))
	}
	return lit.palette()
}

// Costs returns those of each sticker of one face, under the light that suits the face
// best among those near the running estimate. It changes nothing in the Meter.
func (m *Meter) Costs(view []Sample) []Costs {
	observations := observationsOf(view)
	fits := m.colors.fitLights(observations, m.expected(), faceExposures)
	costs := fits[0].appearances.costs(observations)
	for _, rival := range fits[1:] {
		admitRival(costs, fits[0], rival)
	}
	// Until a camera has shown its red, that may look like any orange, and the reverse.
	const minGap, gapPerSticker = 0.3, 6 // nats
	for i, p := range observations {
		for _, pair := range [][2]Color{{Red, Orange}, {Orange, Red}} {
			gap := p.weight * (minGap + gapPerSticker*m.colors.support[pair[0]])
			costs[i][pair[0]] = min(costs[i][pair[0]], costs[i][pair[1]]+gap)
		}
	}
	return costs
}

// admitRival lowers the costs of the stickers that another light would name otherwise,
// so that together they cost only what that light trails the best by.
func admitRival(costs []Costs, best, rival lightFit) {
	var disputed []int
	for i, label := range rival.labels {
		if label != best.labels[i] {
			disputed = append(disputed, i)
		}
	}
	for _, i := range disputed {
		cost := &costs[i][rival.labels[i]]
		*cost = min(*cost, (rival.cost-best.cost)/float64(len(disputed)))
	}
}

// expected allows any light until something has been learnt.
func (m *Meter) expected() lightPrior {
	if slices.Max(m.colors.support[:]) == 0 {
		return anyLight
	}
	return faceDrift.around(m.light)
}

// Learn moves the running light and the centres toward a view whose stickers
// are known to be labels. Stickers that contradict their label count for little.
func (m *Meter) Learn(view []Sample, labels []Color) {
	const (
		rounds = 3
		// lightRate is the share of the way that the running light moves toward each view's.
		lightRate = 0.1
		// maxSupport caps the support, in stickers, so that the centres can go on adapting.
		maxSupport = 60
		// Frames repeat one another, so it takes this many to count as one sticker.
		framesPerSticker = 4
	)
	observations := observationsOf(view[:min(len(view), len(labels))])
	prior := m.expected()
	l := light(vector(m.light).plus(m.colors.under(m.light).exposureOf(observations, labels), prior.brighter))
	for range rounds {
		l = prior.improve(l, m.colors.under(l), observations, labels)
	}
	share := lightRate
	if prior == anyLight {
		share = 1
	}
	m.light = light(vector(m.light).scaled(1-share).plus(share, vector(l)))

	ls, gain := m.colors.under(l), l.gain()
	for i, sticker := range observations {
		c := labels[i]
		centre, support := &m.colors.centres[c], &m.colors.support[c]
		now := m.colors.appearance(c, gain)
		fit := now.match(sticker.rgb)
		weight := sticker.weight * min(1, fit.weight)
		looksLike := ls.mixtureCosts(sticker.rgb).Best()
		// A camera's orange may be nothing like the usual one, and must still be learnt.
		if twins := c == Orange && looksLike == Red || c == Red && looksLike == Orange; twins && *support < 1 {
			weight = sticker.weight
		} else if weight == 0 || fit.cost > outlierCost && looksLike != c {
			continue
		}
		*centre = bounded(centre.plus(weight/(1+*support)/gain.mean(), fit.residual))
		*support = min(*support+weight/framesPerSticker, maxSupport)
	}
}

// exposureOf says roughly how much brighter a labelled view is than these appearances.
func (ls *appearances) exposureOf(view []observation, labels []Color) float64 {
	seen, expected := blackLevel, blackLevel
	for i, sticker := range view {
		seen += sticker.weight * slices.Max(sticker.rgb[:])
		expected += sticker.weight * slices.Max(ls[labels[i]].mean[:])
	}
	return math.Log(seen / expected)
}

// bounded keeps a centre's channels in range.
func bounded(centre vector) vector {
	return centre.each(func(x float64) float64 { return min(max(x, 0), maxChannel) })
}

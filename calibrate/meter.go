package calibrate

import "slices"

// Meter prices the views of a video under a palette, and follows the light and
// the colours as they drift. Copying a Meter gives an independent one.
type Meter struct {
	colors colors
	light  light
}

// How far a view's light may be from the running estimate.
var (
	frameDrift     = drift(0.2, 0.05, 0.025)
	frameExposures = []float64{0, -0.2, 0.2, -0.45}
	roomExposures  = []float64{0, -0.2, 0.2, -0.45, -0.7, -1}
)

// NewMeter starts from a fitted palette, or from [Default] if none is known.
func NewMeter(p Palette) *Meter { return &Meter{colors: p.colors()} }

// Palette returns the colours learnt so far, as they look in the light now.
func (m *Meter) Palette() Palette {
	lit := m.colors
	for i, centre := range lit.centres {
		lit.centres[i] = bounded(centre.times(m.light.gain()))
	}
	return lit.palette()
}

// Costs prices each sticker of one face, under the light that suits the face
// best among those near the running estimate. It changes nothing in the Meter.
func (m *Meter) Costs(view []Sample) []Costs {
	points := pointsOf(view)
	prior, exposures := m.expected()
	costs := m.colors.under(m.colors.findLight(points, prior, exposures)).costs(points)
	// Until a camera has shown its red, that may look like any orange, and the reverse.
	const leastGap, gapPerSticker = 1, 6
	for i, p := range points {
		for _, pair := range [][2]Color{{Red, Orange}, {Orange, Red}} {
			gap := p.weight * (leastGap + gapPerSticker*m.colors.support[pair[0]])
			costs[i][pair[0]] = min(costs[i][pair[0]], costs[i][pair[1]]+gap)
		}
	}
	return costs
}

// expected allows any room's light until something has been learnt.
func (m *Meter) expected() (lightPrior, []float64) {
	if slices.Max(m.colors.support[:]) == 0 {
		return anyRoom, roomExposures
	}
	return frameDrift.around(m.light), frameExposures
}

// Learn moves the running light and the centres toward a view whose stickers
// are known to be labels. Stickers that contradict their label count for little.
func (m *Meter) Learn(view []Sample, labels []Color) {
	const (
		rounds = 3
		follow = 0.5
		// memory caps the support, so that the centres can go on adapting.
		memory = 60
	)
	points := pointsOf(view[:min(len(view), len(labels))])
	prior, _ := m.expected()
	l := m.light
	for range rounds {
		l = prior.improve(l, m.colors.under(l), points, labels)
	}
	share := follow
	if prior == anyRoom {
		share = 1
	}
	m.light = light(vector(m.light).scaled(1-share).plus(share, vector(l)))

	ls, gain := m.colors.under(l), l.gain()
	for i, sticker := range points {
		c := labels[i]
		centre, support := &m.colors.centres[c], &m.colors.support[c]
		now := newLook(*centre, gain, m.colors.spread, m.colors.doubt(int(c)))
		fit := now.match(sticker.rgb)
		weight := sticker.weight * min(1, fit.trust)
		if weight == 0 || fit.cost > strayCost && ls.surprise(sticker.rgb).Best() != c {
			continue
		}
		// Frames repeat one another, so each counts as a fraction of a sticker.
		*centre = bounded(centre.plus(weight/(1+*support)/gain.mean(), fit.residual))
		*support = min(*support+weight/4, memory)
	}
}

func bounded(centre vector) vector {
	return centre.each(func(x float64) float64 { return min(max(x, 0), brightestCentre) })
}

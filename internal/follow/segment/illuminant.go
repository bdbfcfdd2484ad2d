package segment

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// Guess returns a model for a cube whose colours have not been measured. It picks
// the lamp under which a palette's colours and skin best account for the
// pixels around the cube: the stickers alone cannot tell yellow from white in warm light.
func Guess(palette calibrate.Palette, scheme colored.Scheme, from Source, centre space.Point, scale float64) *Model {
	// The spreads of a lamp's cast, as logarithms of gain. Cameras leave more of a warm one in.
	const warmSpread, coolSpread, tintSpread = 0.22, 0.035, 0.03
	// Pixels share their errors, so they count for this many on the cube, and as many around it.
	const independent = 4
	const maxExposure = 1.2
	p := &Patch{}
	p.frame(centre, scale)
	p.sample(from)
	var onCube, around []feature
	for i := 0; i < area; i += 5 {
		switch away := p.place(i).Sub(centre).Len(); {
		case !p.inView[i]:
		case away < scale:
			onCube = append(onCube, p.features[i])
		case away < 2*scale:
			around = append(around, p.features[i])
		}
	}
	exposure := 1.0
	if slices.SortFunc(onCube, func(a, b feature) int { return cmp.Compare(a.Z, b.Z) }); len(onCube) > 0 {
		const usualHighlight = 5.35 // log brightness of the brighter stickers under a usual exposure
		exposure = math.Exp(onCube[len(onCube)*9/10].Z - usualHighlight)
	}
	var best *Model
	least := math.Inf(1)
	// The stickers in view may all be of the darker colours.
	for _, brighter := range []float64{1, 1.25, 1.55} {
		for warmth := -0.04; warmth < 0.5; warmth += 0.04 {
			for _, tint := range []float64{-0.05, 0, 0.05} {
				gain := space.Vector{X: math.Exp(warmth), Y: math.Exp(tint + 0.3*max(0, warmth)), Z: math.Exp(-warmth)}
				m := newModel(palette, scheme, gain.Times(min(maxExposure, brighter*exposure)/max(gain.X, gain.Z)))
				deviation := math.Hypot(max(warmth/warmSpread, -warmth/coolSpread), tint/tintSpread)
				rarity := deviation * deviation / 2
				if cost := rarity + independent*(m.surprise(onCube, 1.0/Faces)+m.surprise(around, 0)); cost < least {
					best, least = m, cost
				}
			}
		}
	}
	return best
}

// surprise is the mean cost of some pixels, each a hand, a colour with some share, or anything else.
func (m *Model) surprise(pixels []feature, stickerShare float64) (total float64) {
	const skinShare = 0.3
	for _, f := range pixels {
		density := strayDensity + skinShare*m.skin.density(f)
		for k := range m.colors {
			density += stickerShare * m.colors[k].density(f)
		}
		total -= fastLog(density)
	}
	return total / float64(len(pixels)+1)
}

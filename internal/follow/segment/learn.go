package segment

import (
	"math"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Label is a place in a patch that is believed to show one face's colour.
type Label struct {
	At     space.Point
	Face   cube.Face
	Weight float64
}

const (
	// roomMemory is how long the colours around the cube are remembered.
	roomMemory = 1.5
	// A label is believed over another colour that fits a pixel better, which keeps only learnRival of its density.
	learnRival = 0.4
	// skinMemory is in pixels. Hands change less than the light on a sticker does.
	skinMemory = 20000.0
	// skinFloor is the density of skin at which a pixel is as likely something else.
	skinFloor = 6.0
)

// LearnColors moves each colour toward the pixels labelled with it. A pixel that
// looks more like a hand, or like nothing near that colour, counts for little.
func (m *Model) LearnColors(p *Patch, labels []Label) {
	var batches [Faces]moments
	for _, label := range labels {
		if i, ok := p.index(label.At); ok {
			f := p.features[i]
			own, rivals := m.colors[label.Face].density(f), 0.0
			for k := range m.colors {
				rivals += m.colors[k].density(f)
			}
			batches[label.Face].add(f, label.Weight*own/(own+learnRival*(rivals-own)+m.skinDensity(f)+strayDensity))
		}
	}
	for face, batch := range batches {
		m.colors[face].learn(batch, memoryPixels)
	}
	// On some cubes orange is only a brighter red. First seen in shade, it would take red's place for good.
	const leastBrighter = 0.2
	red, orange := &m.colors[m.red].mean, &m.colors[m.orange].mean
	if short := red.Z + leastBrighter - orange.Z; short > 0 {
		red.Z, orange.Z = red.Z-short/4, orange.Z+3*short/4
	}
}

// LearnSurroundings takes the pixels outside the cube for the room, and those of
// them that may be skin for the hands. The time is that since the last call.
func (m *Model) LearnSurroundings(p *Patch, outside func(space.Point) bool, elapsed time.Duration) {
	m.skin.learn(m.learnRoom(p, outside, elapsed), skinMemory)
}

func (m *Model) learnRoom(p *Patch, outside func(space.Point) bool, elapsed time.Duration) (skin moments) {
	const stride = 3 // neighbouring pixels say much the same
	m.room.fade(float32(math.Exp(-elapsed.Seconds() / roomMemory)))
	expected := m.skin.prior.student()
	for i := 0; i < area; i += stride {
		if f := p.features[i]; p.inView[i] && outside(p.place(i)) {
			m.room.add(f)
			// The prior decides what is skin, lest a wall take the class over little by little.
			likely := expected.density(f)
			skin.add(f, likely/(likely+skinFloor))
		}
	}
	return skin
}

// Package segment says, for each pixel around a cube, whether it shows one of the
// six colours, a hand or the room, and learns all three from the video.
package segment

import (
	"math"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// Faces counts a cube's colours, which this package numbers by the face they belong on.
const Faces = 6

// class is one kind of surface: what was expected of it, and what has been seen.
type class struct {
	prior, seen moments
	student
	// white is set for the one class that nothing is too bright for.
	white bool
}

const (
	// priorPixels is the number of pixels that a measured colour's prior counts for, and
	// guessPixels the same for a colour that was only guessed.
	priorPixels = 300.0
	guessPixels = 100.0
	// memoryPixels is the most that a class remembers, so that it follows the light.
	memoryPixels = 3000.0
	// shadeSpread is the standard deviation of log brightness, and hueSpread that of hue.
	shadeSpread = 0.35
	hueSpread   = 0.035
	// washSpread is how far glare and blur move a colour toward grey, as a share of the way.
	washSpread = 0.17
	// castDoubt is the share of a guessed colour cast that may be wrong.
	castDoubt = 0.5
	// minSpread is the least spread of hue that learning can reach.
	minSpread = 0.012
	minShade  = 0.15
	// maxRoomDensity lets a white sticker count for something before a white wall.
	maxRoomDensity = 50.0
	// strayDensity is the density of a pixel that belongs to no class.
	strayDensity = 0.3
	// skinOdds weighs a hand against any one colour on a sticker, and roomOdds
	// the surroundings against it anywhere near the cube.
	skinOdds = 1.5
	roomOdds = 2.0
)

// Model is the look of one cube, one person's hands and one room. Copying a Model
// gives an independent one.
type Model struct {
	colors [Faces]class
	skin   class
	// white is the face that has the colour of the light, and red and orange the two most alike.
	white, red, orange cube.Face
	room               histogram
	confusion          confusion
}

// NewModel starts from the colours that a palette expects.
func NewModel(palette calibrate.Palette, scheme colored.Scheme) *Model {
	return newModel(palette, scheme, space.Vector{X: 1, Y: 1, Z: 1})
}

// newModel lights a palette by a gain on red, green and blue.
func newModel(palette calibrate.Palette, scheme colored.Scheme, gain space.Vector) *Model {
	m := &Model{white: scheme.Face(calibrate.White), red: scheme.Face(calibrate.Red), orange: scheme.Face(calibrate.Orange), confusion: expectedConfusion(palette, scheme)}
	rgb := func(c calibrate.Color) (r, g, b float64) {
		v := palette.Centres[c].RGB()
		return min(255, gain.X*float64(v[0])), min(255, gain.Y*float64(v[1])), min(255, gain.Z*float64(v[2]))
	}
	r, g, b := rgb(calibrate.White)
	if yellow, _, _ := rgb(calibrate.Yellow); r < yellow/2 { // the cube has black in place of white
		r, g, b = yellow, yellow, yellow
	}
	white := featureOf(r, g, b)
	for face, color := range scheme {
		mean, weight, spread := featureOf(rgb(color)), priorPixels, hueSpread
		if palette.Support[color] == 0 {
			weight, spread = guessPixels, 1.5*hueSpread
		}
		if color == calibrate.White {
			spread *= 0.7
		}
		mean.Z -= 0.1
		wash := feature{X: mean.X - white.X, Y: mean.Y - white.Y}.Times(washSpread)
		switch {
		case palette.Support[color] > 0:
		case color == calibrate.White:
			wash = feature{X: white.X, Y: white.Y}.Times(castDoubt) // the cast may have been overrated
		case color == calibrate.Blue: // it is sold from navy to the palest sky
			mean, wash = mean.Plus(-1.3, wash), wash.Times(1.7)
		}
		m.colors[face].white = color == calibrate.White && mean.Z > white.Z-1
		m.colors[face].expect(mean, weight, spread, wash)
	}
	// Skin of any shade reflects red, green and blue in about these proportions.
	skin := featureOf(0.88*r, 0.67*g, 0.55*b)
	m.skin.expect(skin, guessPixels, 0.7*hueSpread, feature{X: skin.X - white.X, Y: skin.Y - white.Y, Z: -0.5}.Times(0.4))
	return m
}

func (c *class) expect(mean feature, weight, spread float64, along feature) {
	c.prior.add(mean, weight)
	for _, by := range [...]feature{{X: spread}, {Y: spread}, {Z: shadeSpread}, along} {
		c.prior.spread(by, weight)
	}
	c.refit()
}

// learn takes in one frame's pixels of the class.
func (c *class) learn(batch moments, memory float64) {
	for _, by := range [...]feature{{X: minSpread}, {Y: minSpread}, {Z: minShade}} {
		batch.spread(by, batch.weight)
	}
	c.seen = batch.plus(math.Exp(-batch.weight/memory), c.seen)
	c.refit()
}

func (c *class) refit() {
	if c.student = c.prior.plus(1, c.seen).student(); c.white {
		c.ceiling = minShade
	}
}

// skinDensity is that of skin, weighted against a colour. Skin is redder than white
// in any light, so its class never takes over a pale wall or a white sticker.
func (m *Model) skinDensity(f feature) float64 {
	const from, to = 0.01, 0.045
	redder := (f.X - m.colors[m.white].mean.X - from) / (to - from)
	if redder <= 0 {
		return 0
	}
	if redder > 1 {
		redder = 1
	}
	return redder * skinOdds * m.skin.density(f)
}

// Palette returns the colours as they look now.
func (m *Model) Palette(scheme colored.Scheme) (palette calibrate.Palette) {
	const pixelsPerSticker = 300
	for face, color := range scheme {
		c := &m.colors[face]
		palette.Centres[color], palette.Support[color] = calibrate.FromRGB(rgbOf(c.mean)), c.seen.weight/pixelsPerSticker
	}
	return palette
}

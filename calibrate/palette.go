package calibrate

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Palette is the six colours of one cube, as one camera sees them.
type Palette struct {
	// Centres holds the middle of each Color's cluster.
	Centres [colorCount]Lab
	// Support counts the stickers behind each centre. With none the centre is
	// a guess, and samples may lie far from it.
	Support [colorCount]float64
	// Spread is the scatter of stickers about their centre, beyond shade and
	// glare, as a share of a channel's range.
	Spread float64
}

// The limits of Spread, and its value before anything has been seen.
const (
	minSpread   = 0.022
	usualSpread = 0.03
	maxSpread   = 0.09
)

// Default returns the colours of a typical cube, for use until better are known.
func Default() Palette {
	return (&colors{centres: average, spread: usualSpread}).palette()
}

// colors is a palette made ready for arithmetic.
type colors struct {
	centres [colorCount]vector
	support [colorCount]float64
	spread  float64
	// handheld allows for the shadows of the hands, which turn a cube in a video.
	handheld bool
}

func (p Palette) colors() colors {
	if p == (Palette{}) {
		p = Default()
	}
	c := colors{support: p.Support, spread: min(max(p.Spread, minSpread), maxSpread)}
	for i, centre := range p.Centres {
		c.centres[i] = centre.channels()
	}
	return c
}

func (c *colors) palette() Palette {
	p := Palette{Support: c.support, Spread: c.spread}
	for i, centre := range c.centres {
		p.Centres[i] = labOf(centre)
	}
	return p
}

// centreCovariance returns the covariance of a centre's error.
func (c *colors) centreCovariance(color int) matrix {
	const stickersPerPrior = 20 // one sticker is this many times as precise as the guess
	return matrix{}.plus(1/(1+stickersPerPrior*c.support[color]), acrossFamilies[color])
}

func (c *colors) appearance(color Color, gain vector) appearance {
	centre, centreCovariance := c.centres[color], c.centreCovariance(int(color))
	if !c.handheld {
		return newAppearance(centre, gain, c.spread, centreCovariance)
	}
	const handShading = 0.13 // a standard deviation, on top of shading
	l := newAppearance(centre, gain, c.spread, centreCovariance.plus(1, scatter(centre.scaled(handShading))))
	depth := artefactDepth
	if color == Orange {
		depth /= 2 // any darker, and it is what red looks like on many cameras
	}
	l.artefacts[1] = l.mean.scaled(-depth)
	return l
}

func (c *colors) under(l light) *appearances {
	var ls appearances
	gain := l.gain()
	for i := range ls {
		ls[i] = c.appearance(Color(i), gain)
	}
	return &ls
}

const paletteVersion = 1

type storedPalette struct {
	Version int                    `json:"version"`
	Colors  map[string]storedColor `json:"colors"`
	Spread  float64                `json:"spread"`
}

type storedColor struct {
	Lab     []float64 `json:"lab"`
	Support float64   `json:"support"`
}

// MarshalJSON writes the palette with its colours by name, and a version.
func (p Palette) MarshalJSON() ([]byte, error) {
	stored := storedPalette{paletteVersion, map[string]storedColor{}, p.Spread}
	for i, centre := range p.Centres {
		stored.Colors[colorNames[i]] = storedColor{[]float64{centre.L, centre.A, centre.B}, p.Support[i]}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what MarshalJSON wrote. It refuses other versions and
// missing colours, and then leaves p as it was.
func (p *Palette) UnmarshalJSON(data []byte) error {
	var stored storedPalette
	if err := json.Unmarshal(data, &stored); err != nil {
		return fmt.Errorf("not a palette: %w", err)
	}
	switch {
	case stored.Version == 0:
		return errors.New("not a palette: it has no version")
	case stored.Version != paletteVersion:
		return fmt.Errorf("the palette has version %d, and this program reads version %d", stored.Version, paletteVersion)
	}
	read := Palette{Spread: stored.Spread}
	for i, name := range colorNames {
		color := stored.Colors[name]
		if !isLab(color.Lab) || color.Support < 0 {
			return fmt.Errorf("the palette needs %s as three Lab numbers, with a support of 0 or more", name)
		}
		read.Centres[i], read.Support[i] = Lab{color.Lab[0], color.Lab[1], color.Lab[2]}, color.Support
	}
	*p = read
	return nil
}

func isLab(numbers []float64) bool {
	const limit = 250
	return len(numbers) == 3 && numbers[0] >= 0 &&
		max(numbers[0], numbers[1], numbers[2], -numbers[1], -numbers[2]) <= limit
}

package filter

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/internal/follow/track"
)

const (
	mapperWidth = 50
	// chanceShare is the cost of a sticker's colour on an unknown cube, ln 6, as a share of misreadCost.
	chanceShare = float32(1.8 / misreadCost)
	// A sticker is labelled once it has been read this clearly, and relabelled once
	// it has paid this share of misreadCost.
	labelClarity = 0.35
	relabelShare = 0.5
)

// Mapper returns a filter that starts where f's leader sees the cube, knows none of
// its stickers, and labels them as they come into view. It follows the turns
// whatever the state, and so has no reason to make any up.
func (f *Filter) Mapper() *Filter {
	start := *f.candidates[0].Sighting
	start.index = 0
	return &Filter{
		moveTable: f.moveTable, now: f.now, width: mapperWidth, mapping: true, best: map[track.Colors]float64{},
		candidates: []Candidate{{Colors: track.Blank, Sighting: &start}}, sightings: []*Sighting{&start},
	}
}

// label gives a candidate the colours that it has paid for.
func (c *Candidate) label() {
	if math.Abs(c.Sighting.Quarters) > 2*track.InLine {
		return
	}
	for i := range c.Sighting.Stickers {
		sticker := &c.Sighting.Stickers[i]
		at, needed := sticker.Position, relabelShare
		if c.Colors[at] == track.Unknown {
			needed = 0.55 * float64(against(sticker, track.Unknown))
		}
		if sticker.Clarity > labelClarity && float64(c.charged[at]) > 255*needed {
			c.Colors[at], c.charged[at] = sticker.Face, 0
		}
	}
}

// against is the share of misreadCost that a reading holds against a colour.
func against(sticker *track.Sticker, color uint8) float32 {
	if color == track.Unknown {
		return chanceShare * sticker.Clarity
	}
	return sticker.Against[color]
}

// Admit adds candidates from elsewhere that see the cube as one of the latest
// frame's sightings does. Their costs are against the present leader's.
func (f *Filter) Admit(newcomers []Candidate) {
	if len(newcomers) == 0 {
		return
	}
	for _, c := range newcomers {
		i := slices.IndexFunc(f.sightings, func(s *Sighting) bool { return s.Placement == c.Sighting.Placement && s.Unseen == c.Sighting.Unseen })
		if i < 0 {
			continue
		}
		c.Sighting = f.sightings[i]
		if twin := slices.IndexFunc(f.candidates, func(o Candidate) bool { return o.Sighting == c.Sighting && o.Colors == c.Colors }); twin < 0 {
			f.candidates = append(f.candidates, c)
		} else if c.Cost < f.candidates[twin].Cost {
			f.candidates[twin] = c
		}
	}
	slices.SortStableFunc(f.candidates, func(a, b Candidate) int { return cmp.Compare(a.Cost, b.Cost) })
	f.candidates = f.candidates[:min(len(f.candidates), f.width)]
	for i, least := 0, f.candidates[0].Cost; i < len(f.candidates); i++ {
		f.candidates[i].Cost -= least
	}
}

package filter

import (
	"github.com/cubecoach/cubecoach/internal/follow/track"
)

// agreeReach is how far behind the leader a rival is close: one chance in fifty.
const agreeReach = 4.0

// Agreed returns the leader's colours, with Unknown where a close rival that sees the cube in the same place differs.
func (f *Filter) Agreed() track.Colors {
	leader := &f.candidates[0]
	colors := leader.Colors
	for i := 1; i < len(f.candidates) && f.candidates[i].Cost < agreeReach; i++ {
		if rival := &f.candidates[i]; rival.Sighting == leader.Sighting {
			for at := range 6 * f.size * f.size {
				if rival.Colors[at] != colors[at] {
					colors[at] = track.Unknown
				}
			}
		}
	}
	return colors
}

// Sightings returns those of the latest frame, with one for a cube that is not seen.
func (f *Filter) Sightings() []*Sighting { return f.sightings }

// Widen sets how many candidates are kept.
func (f *Filter) Widen(width int) { f.width = width }

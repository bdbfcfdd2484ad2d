package revenge

import (
	"math/bits"
	"slices"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// symmetries counts the rotations and reflections that keep the R-L axis and both orbits.
const symmetries = 8

// positionOf renumbers the edges so that the four between R and L come first. The
// symmetries keep those among themselves, and so take heads to heads.
var positionOf = [edges]uint8{4, 0, 5, 1, 6, 2, 7, 3, 8, 9, 10, 11}

// highOrbit returns the wing slots that phase 3 can reach from the first.
func highOrbit(effects *effects) uint32 {
	orbit := uint32(1)
	for range edges {
		for m := range pairTurns.all {
			for from, to := range effects.wings[m][:slots] {
				orbit |= orbit >> from & 1 << to
			}
		}
	}
	return orbit
}

// relabellingOf turns the destination of each wing slot into an effect on pairings.
// It fails if that mixes the orbits.
func (t *pairingTables) relabellingOf(destinations []uint8) (r relabelling, ok bool) {
	for from, to := range destinations {
		high := t.highSlots>>from&1 != 0
		switch {
		case high != (t.highSlots>>to&1 != 0):
			return r, false
		case high:
			r.from[positionOf[to/2]] = positionOf[from/2]
		default:
			r.to[positionOf[from/2]] = positionOf[to/2]
		}
	}
	return r, true
}

func (t *pairingTables) fillRelabellings(effects *effects) {
	var kept []relabelling
	for _, destinations := range axisSymmetries() {
		if symmetry, ok := t.relabellingOf(destinations); ok {
			kept = append(kept, symmetry)
		}
	}
	for m := range moveCount {
		if moved, ok := t.relabellingOf(effects.wings[m][:slots]); ok {
			for i := range kept {
				t.moved[m][i] = moved.then(&kept[i])
			}
		}
	}
}

// axisSymmetries returns where each of the 16 symmetries that keep the R-L axis
// takes the wing slots. The first changes nothing.
func axisSymmetries() (all [][]uint8) {
	layout := geometry.Of(size)
	for code := range 16 {
		var destinations []uint8
		for _, sticker := range wingStickers() {
			point := layout.Points[sticker]
			for k := range point {
				point[k] *= 1 - 2*(code>>k&1)
			}
			if code >= 8 {
				point[1], point[2] = point[2], point[1]
			}
			slot := slices.IndexFunc(layout.Edges, func(wing [2]int) bool {
				return slices.Contains(wing[:], layout.Sticker(point))
			})
			destinations = append(destinations, uint8(slot))
		}
		all = append(all, destinations)
	}
	return all
}

// fillHeads sorts the heads into classes, each led by its lowest code.
func (t *pairingTables) fillHeads() {
	class := uint16(0)
	for code := range t.heads {
		var p pairing
		var used uint16
		for position := range headLength {
			p[position] = uint8(code >> (4 * position) & 15)
			used |= 1 << p[position]
		}
		if used >= 1<<edges || bits.OnesCount16(used) != headLength {
			continue
		}
		var images [symmetries]int
		for symmetry := range images {
			for position := range headLength {
				images[symmetry] |= int(t.moved[noMove][symmetry].at(&p, position)) << (4 * position)
			}
		}
		if first := slices.Min(images[:]); first < code {
			t.heads[code] = t.heads[first]
			t.heads[code].symmetry = uint8(slices.Index(images[:], first))
		} else {
			t.heads[code] = head{class: class, used: used, symmetric: slices.Contains(images[1:], code)}
			class++
		}
	}
}

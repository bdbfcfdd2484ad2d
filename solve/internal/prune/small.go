package prune

import (
	"context"
	"math/bits"

	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

// smallSizes gives about two bytes to each of the million keys within seven turns,
// and more to the nearer ones.
var smallSizes = filterSizes{2, 4, 16, 1 << 6, 1 << 9, 1 << 12, 1 << 15, 1 << 18}

// SmallTable is the small phase-1 table: filters of the cosets near the subgroup.
var SmallTable = &tables.Table{
	Name: "phase1-small", Version: 2, Size: smallSizes.bytes(),
	Build: func(ctx context.Context, data []byte, _ func(float64)) error {
		moves, err := coord.Load(ctx, nil)
		if err == nil {
			cosetSpace(moves).fill(smallSizes.over(data))
		}
		return err
	},
}

type small struct {
	moves  *coord.Tables
	within depthFilters
}

// NewSmall wraps the bytes of [SmallTable].
func NewSmall(moves *coord.Tables, data []byte) Phase1 { return &small{moves, smallSizes.over(data)} }

func (s *small) Narrow(probes []Probe, within int) []Probe {
	if within == len(s.within)-1 { // a search may start here, with nothing checked yet
		probes = s.near(probes, s.within[within])
	}
	if within <= len(s.within) {
		for rest := probes; len(rest) > 0; {
			rest = rest[s.narrowTurns(rest, s.within[within-1]):]
		}
	}
	kept := 0
	for i := range probes {
		useful := probes[i].Turns != 0
		probes[kept] = probes[i]
		kept += OneIf(useful)
	}
	return probes[:kept]
}

// near returns, in place, the probes that may be in the filter.
func (s *small) near(probes []Probe, filter Filter) []Probe {
	var space [MaxProbes]uint32
	keys := space[:len(probes)]
	for i := range keys {
		keys[i] = s.moves.CosetKey(probes[i].Coset, s.moves.TwistClass[probes[i].Coset.Twist])
	}
	found := filter.Find(keys)
	for kept, i := range found {
		probes[kept] = probes[i]
	}
	return probes[:len(found)]
}

// narrowTurns leaves the first few probes only the turns that lead into the filter, and
// returns how many it has done.
func (s *small) narrowTurns(probes []Probe, filter Filter) (done int) {
	var keys [MaxKeys]uint32
	var turns, owners [MaxKeys]uint8
	n := uint(0)
	for ; done < len(probes) && n <= MaxKeys-coord.Stay; done++ {
		around := s.moves.Around(probes[done].Coset)
		for rest := probes[done].Turns; rest != 0; rest = rest.Rest() {
			turn := rest.First()
			keys[n%MaxKeys], turns[n%MaxKeys], owners[n%MaxKeys] = around.Key(turn), turn, uint8(done)
			n++
		}
		probes[done].Turns = 0
	}
	for _, i := range filter.Find(keys[:n]) {
		probes[owners[i]].Turns |= 1 << turns[i]
	}
	return done
}

func cosetSpace(moves *coord.Tables) space[coord.Coset] {
	return space[coord.Coset]{
		goal: coord.HomeCoset, turns: coord.AllTurns,
		after: func(list []coord.Coset, c coord.Coset, turns coord.TurnSet) []coord.Coset {
			for ; turns != 0; turns = turns.Rest() {
				list = append(list, moves.Coset(c, turns.First()))
			}
			return list
		},
		keys: func(keys []uint32, cosets []coord.Coset) []uint32 {
			for _, c := range cosets {
				for ways := moves.TwistWays[c.Twist]; ways != 0; ways &= ways - 1 {
					keys = append(keys, moves.CosetKey(c, moves.TwistClass[c.Twist].With(bits.TrailingZeros16(ways))))
				}
			}
			return keys
		},
	}
}

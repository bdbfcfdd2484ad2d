package arrange

import (
	"math"
	"sync"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// slot is the place of one piece.
type slot struct {
	stickers []int
	// fillings lists the faces that its stickers can show: piece by piece, and
	// for each piece, turn by turn.
	fillings [][3]uint8
}

// slotSet holds the slots of one size of cube: centres, edges, then corners.
type slotSet struct {
	all                     []slot
	centres, edges, corners []slot
	slotOf                  []int
}

const maxSlots = 24 + 24 + 8

var slotSets = sync.OnceValue(func() (sets [geometry.MaxSize + 1]*slotSet) {
	for size := geometry.MinSize; size <= geometry.MaxSize; size++ {
		sets[size] = newSlotSet(geometry.Of(size))
	}
	return sets
})

func slotsOf(size int) *slotSet { return slotSets()[size] }

func newSlotSet(layout *geometry.Layout) *slotSet {
	var edges, corners [][3]uint8
	for _, f := range geometry.EdgeFaces {
		edges = append(edges, [3]uint8{f[0], f[1]}, [3]uint8{f[1], f[0]})
	}
	for _, f := range geometry.CornerFaces {
		corners = append(corners, f, [3]uint8{f[2], f[0], f[1]}, [3]uint8{f[1], f[2], f[0]})
	}
	anyCentre := [][3]uint8{{0}, {1}, {2}, {3}, {4}, {5}}

	s := &slotSet{slotOf: make([]int, len(layout.Points))}
	for i, sticker := range layout.Centres {
		fillings := anyCentre
		if layout.Size == 3 {
			fillings = anyCentre[i : i+1]
		}
		s.centres = append(s.centres, slot{[]int{sticker}, fillings})
	}
	for _, stickers := range layout.Edges {
		s.edges = append(s.edges, slot{stickers[:], edges})
	}
	for _, stickers := range layout.Corners {
		s.corners = append(s.corners, slot{stickers[:], corners})
	}
	s.all = append(append(append(s.all, s.centres...), s.edges...), s.corners...)
	for i, slot := range s.all {
		for _, sticker := range slot.stickers {
			s.slotOf[sticker] = i
		}
	}
	return s
}

func (s *slot) cost(t *costTable, filling int) (total float32) {
	for k, sticker := range s.stickers {
		total += t[sticker][s.fillings[filling][k]]
	}
	return total
}

// least is the cost of the piece that fits best, whatever the other slots hold.
// Arrange spends most of its time here.
func (s *slot) least(t *costTable) float32 {
	var none [6]float32
	rows := [3]*[6]float32{&none, &none, &none}
	for k, sticker := range s.stickers {
		rows[k] = &t[sticker]
	}
	least := float32(math.MaxFloat32)
	for _, f := range s.fillings {
		if cost := rows[0][f[0]] + rows[1][f[1]] + rows[2][f[2]]; cost < least {
			least = cost
		}
	}
	return least
}

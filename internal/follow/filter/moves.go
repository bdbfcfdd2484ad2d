package filter

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// turn numbers a quarter turn of one of a cube's layers: twice the layer's index in
// rigid.Layers, plus one if it is anticlockwise.
type turn int8

const noTurn turn = -1

const maxLayers = 18

func (t turn) layer() int { return int(t) / 2 }

func (t turn) quarters() float64 { return float64(1 - 2*(t&1)) }

// action is what may change a state between two frames: up to two turns, and then a rotation.
type action struct {
	turns [2]turn
	grip  int // in grip.All
}

// permutation says where each sticker comes from, and whether a turn has moved it.
type permutation struct {
	sources []uint8
	turned  [track.MaxStickers]bool
}

// moveTable holds the turns of one size of cube.
type moveTable struct {
	size   int
	layers cube.Moves
	turns  cube.Moves
	// permutations holds those made so far, by the two turns of an action and its grip.
	permutations [2*maxLayers + 1][]*[grip.Count]*permutation
}

func movesOf(size int) *moveTable {
	t := &moveTable{size: size, layers: rigid.Layers(size)}
	for _, layer := range t.layers {
		t.turns = append(t.turns, layer, layer.Inverse())
	}
	return t
}

// exposedClarity is how many clear stickers of a layer make sure that its turn would be seen.
const exposedClarity = 2.5

// exposure measures how much of each layer a sighting shows.
func (t *moveTable) exposure(s *track.Sighting) (exposed [maxLayers]float64) {
	for layer := range t.layers {
		turned := &t.permutation(action{turns: [2]turn{turn(2 * layer), noTurn}}).turned
		for _, sticker := range s.Stickers {
			if turned[sticker.Position] {
				exposed[layer] += float64(sticker.Clarity)
			}
		}
		exposed[layer] = min(1, exposed[layer]/exposedClarity)
	}
	return exposed
}

// layerOf returns the index of a twist's layer, and its angle as that layer counts it.
func (t *moveTable) layerOf(twist rigid.Twist) (layer int, quarters float64) {
	if twist.Quarters == 0 {
		return -1, 0
	}
	m := twist.Layer
	if m.Last < 0 && m.Face > cube.F {
		m.Face, m.Quarters = m.Face.Opposite(), -m.Quarters&3
	}
	i := turn(slices.Index(t.turns, m))
	return i.layer(), i.quarters() * twist.Quarters
}

func (t *moveTable) permutation(a action) *permutation {
	seconds := &t.permutations[a.turns[0]+1]
	if *seconds == nil {
		*seconds = make([]*[grip.Count]*permutation, len(t.turns)+1)
	}
	grips := &(*seconds)[a.turns[1]+1]
	if *grips == nil {
		*grips = new([grip.Count]*permutation)
	}
	if known := (*grips)[a.grip]; known != nil {
		return known
	}
	var moves cube.Moves
	for _, index := range a.turns {
		if index != noTurn {
			moves = append(moves, t.turns[index])
		}
	}
	rotated := Sources(t.size, grip.Routes[a.grip]...)
	p := &permutation{sources: Sources(t.size, append(moves, grip.Routes[a.grip]...)...)}
	for at, from := range p.sources {
		p.turned[at] = from != rotated[at]
	}
	(*grips)[a.grip] = p
	return p
}

// Sources returns where each sticker comes from after the moves.
func Sources(size int, moves ...cube.Move) []uint8 {
	layout := geometry.Of(size)
	total := layout.Sources(0, 1, 1, 0)
	for _, m := range moves {
		first, last := m.Layers(size)
		next := make([]uint8, len(total))
		for i, source := range layout.Sources(int(m.Face), first, last, int(m.Quarters)) {
			next[i] = total[source]
		}
		total = next
	}
	return total
}

// OuterTurns lists each amount of each face turn, and on a 4x4 of each wide turn, with its [Sources].
func OuterTurns(size int) (turns cube.Moves, sources [][]uint8) {
	for _, layer := range rigid.Layers(size) {
		// Where a block is half the cube, its opposite does the same but for the grip.
		if layer.First > 1 || 2*int(layer.Last) == size && layer.Face > cube.F {
			continue
		}
		for layer.Quarters = 1; layer.Quarters < 4; layer.Quarters++ {
			turns, sources = append(turns, layer), append(sources, Sources(size, layer))
		}
	}
	return turns, sources
}

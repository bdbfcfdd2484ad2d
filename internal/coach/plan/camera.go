package plan

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

// Contrast says what the camera can tell apart.
type Contrast struct {
	// Viewpoint gives the side that it sees.
	viewpoint.Viewpoint
	// Colors says, from 0 to 1, how surely it tells the colours of two faces apart.
	Colors [6][6]float64
}

// Between counts the stickers by which the camera can tell two cubes apart,
// seeing only the front.
func (c Contrast) Between(a, b cube.State) float64 {
	area := a.Size() * a.Size()
	total := 0.0
	for at := int(c.Front()) * area; at < int(c.Front()+1)*area; at++ {
		total += c.Colors[a.At(at)][b.At(at)]
	}
	return total
}

// Next returns the fewest moves from the start of the plan whose effect the
// camera can see. If the plan ends out of sight, a rotation brings that into view.
func (p Plan) Next(contrast *Contrast) cube.Moves {
	const plain = 0.9
	state := p.From
	for i, m := range p.Moves {
		if state = state.Apply(m); contrast.Between(p.From, state) >= plain {
			return slices.Clone(p.Moves[:i+1])
		}
	}
	for _, rotation := range grip.Rotations {
		if len(p.Moves) > 0 && contrast.Between(p.From, state.Apply(rotation)) >= plain {
			return append(slices.Clone(p.Moves), rotation)
		}
	}
	return slices.Clone(p.Moves)
}

// What a plan's drawbacks are worth, in turns.
const (
	rotationPenalty = 1.2
	unseenPenalty   = 1.5  // the camera cannot confirm the turn by itself
	faintPenalty    = 0.25 // it rests on one sticker
	slipPenalty     = 0.25 // a likely slip looks the same
	rollPenalty     = 0.1  // it is awkward, and looks like rolling the whole cube
)

// cost is the plan's length plus its drawbacks for the camera.
func (p Plan) cost(contrast *Contrast) float64 {
	cost, state := float64(p.Moves.Length()), p.From
	for _, m := range p.Moves {
		next := state.Apply(m)
		cost += drawback(contrast, state, next, m)
		state = next
	}
	return cost
}

func drawback(contrast *Contrast, before, after cube.State, m cube.Move) float64 {
	if m.IsRotation() {
		return rotationPenalty
	}
	penalty := 0.0
	switch change := contrast.Between(before, after); {
	case change < 0.9:
		return unseenPenalty
	case change < 1.5:
		penalty += faintPenalty
	}
	if m.Face == contrast.Front() {
		penalty += rollPenalty
	}
	for slip := m; ; {
		if slip.Quarters = slip.Quarters%3 + 1; slip == m {
			return penalty
		}
		if contrast.Between(after, before.Apply(slip)) < 0.9 {
			penalty += slipPenalty
		}
	}
}

// inSight trades each turn of the unseen half of a 2x2 or 4x4 for a turn of the
// half that faces the camera, which does the same but for the grip.
// It drops all rotations.
func inSight(size int, front cube.Face, moves cube.Moves) cube.Moves {
	var seen cube.Moves
	for _, m := range grip.Without(moves) {
		if m.Face != front.Opposite() || m.First != 1 || 2*int(m.Last) != size {
			seen = append(seen, m)
			continue
		}
		rotation := cube.Rotation(m.Face, int(m.Quarters))
		m.Face = front
		seen = append(seen, m, rotation)
	}
	// Dropping the rotations renames later turns, but z leaves F and B as they are.
	return grip.Without(seen)
}

// Revealing returns the rotation that best tells a cube from its rivals, given
// with their weights.
func (c Contrast) Revealing(state cube.State, rivals []cube.State, weights []float64) cube.Move {
	best, most := grip.Rotations[0], 0.0
	for _, rotation := range grip.Rotations {
		turned, told := state.Apply(rotation), 0.0
		for i, rival := range rivals {
			told += weights[i] * min(2, c.Between(turned, rival.Apply(rotation)))
		}
		// The rotation itself must be seen to happen.
		if told *= min(1, c.Between(state, turned)); told > 1.1*most {
			best, most = rotation, told
		}
	}
	return best
}

package coord

import "github.com/cubecoach/cubecoach/internal/model/cubie"

// Jump applies a whole cube to coordinates, as if it were one turn. It is how a
// search gets from its pre-moves to the cube that it is solving.
type Jump struct {
	tables           *Tables
	cornerTo, edgeTo [12]uint8
	twistParts       [8][4]uint16 // what a slot's twist adds to the new coordinate
	lowFlips         [64]uint16   // the new flip is lowFlips[low bits] ^ highFlips[the rest]
	highFlips        [32]uint16
}

// NewJump prepares to apply c.
func (t *Tables) NewJump(c cubie.Cube) Jump {
	j := Jump{tables: t}
	weight := uint16(1)
	for slot, from := range c.Corners {
		j.cornerTo[from] = uint8(slot)
		for twist := range uint8(3) {
			j.twistParts[from][twist] = uint16((twist+c.Twists[slot])%3) * (weight % Twists)
		}
		weight *= 3
	}
	for slot, from := range c.Edges {
		j.edgeTo[from] = uint8(slot)
	}
	j.lowFlips[0] = flipOf(&c)
	j.spreadFlips(j.lowFlips[:], j.edgeTo[:6])
	j.spreadFlips(j.highFlips[:], j.edgeTo[6:11])
	return j
}

// spreadFlips fills a table from its first entry. Each bit of a flip coordinate
// stands for its own edge and for the twelfth.
func (j *Jump) spreadFlips(table []uint16, to []uint8) {
	for bit, slot := range to {
		change := uint16(1<<slot^1<<j.edgeTo[11]) % Flips
		for rest := range 1 << bit {
			table[1<<bit|rest] = table[rest] ^ change
		}
	}
}

func (j *Jump) twist(twist uint16) uint16 {
	d, parts := &j.tables.twistDigits[twist], &j.twistParts
	return parts[0][d[0]&3] + parts[1][d[1]&3] + parts[2][d[2]&3] + parts[3][d[3]&3] +
		parts[4][d[4]&3] + parts[5][d[5]&3] + parts[6][d[6]&3] + parts[7][d[7]&3]
}

func (j *Jump) flip(flip uint16) uint16 { return j.lowFlips[flip%64] ^ j.highFlips[flip/64%32] }

// Coset returns c after the jump.
func (j *Jump) Coset(c Coset) Coset {
	return Coset{j.twist(c.Twist), j.flip(c.Flip), j.tables.carried(c.Slice, &j.edgeTo)}
}

// Layers returns l after the jump.
func (j *Jump) Layers(l Layers) Layers {
	t := j.tables
	return Layers{
		t.carried(l.UpCorners, &j.cornerTo), t.carried(l.DownCorners, &j.cornerTo),
		t.carried(l.UpEdges, &j.edgeTo), t.carried(l.DownEdges, &j.edgeTo),
	}
}

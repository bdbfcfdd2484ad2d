package stage

import (
	"cmp"
	"slices"

	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// BytesPerPath bounds the memory that each unit of a beam's width can hold: a
// path for every step, room for twice the width while choosing, and an index.
const BytesPerPath = 1536

// beam keeps the best paths offered to it, one for each distinct cube.
type beam struct {
	width int
	paths []*Path
	index map[sameCube]int
	// bar is the rank at which a path can no longer get in; 0 until the beam has been cut.
	bar int
}

type sameCube struct {
	position position.Position
	placed   position.Set
	frame    grip.Grip
}

func identity(p *Path) sameCube { return sameCube{p.side(false), p.Goal.Placed, p.Frame} }

func newBeam(width int) *beam { return &beam{width: width, index: map[sameCube]int{}} }

func (b *beam) full() bool { return len(b.paths) >= b.width }

func (b *beam) admits(rank int) bool { return b.bar == 0 || rank < b.bar }

func (b *beam) offer(p *Path) {
	key := identity(p)
	if i, seen := b.index[key]; seen {
		if p.rank < b.paths[i].rank {
			b.paths[i] = p
		}
		return
	}
	b.index[key] = len(b.paths)
	if b.paths = append(b.paths, p); len(b.paths) < 2*b.width {
		return
	}
	b.paths = b.best()
	b.bar = b.paths[b.width-1].rank
	clear(b.index)
	for i, kept := range b.paths {
		b.index[identity(kept)] = i
	}
}

// best returns the paths to keep, the best first.
func (b *beam) best() []*Path {
	slices.SortStableFunc(b.paths, func(p, q *Path) int { return cmp.Compare(p.rank, q.rank) })
	return slices.Delete(b.paths, min(b.width, len(b.paths)), len(b.paths))
}

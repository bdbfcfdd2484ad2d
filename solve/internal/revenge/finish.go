package revenge

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/cubie"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/solve/internal/twophase"
)

// Phase 4 solves the 3x3. Some of many 3x3s are bound to be easy, so each gets a
// brief try, and those from the shortest reductions then get longer and longer ones.

var (
	firstTryNodes int64 = 1 << 13
	// Each try is 2^tryGrowth times as long as the last.
	tryGrowth = 2
	// triesPerTurn is how many tries ahead a reduction gets for being a turn shorter.
	triesPerTurn       = 2
	reducedCost  int64 = 300
)

// reduced is a cube after phase 3.
type reduced struct {
	cube  cubie.Cube
	path  path
	tries int
}

func (p *pipeline) addReduced(moves path) {
	p.meter.nodes += reducedCost
	next := reduced{cube: asThreeByThree(p.state.Apply(moves.notation()...)), path: moves}
	if turns, seen := p.shortest[next.cube]; seen && turns <= moves.turns {
		return
	}
	if len(p.shortest) < queueCapacity {
		p.shortest[next.cube] = moves.turns
	}
	p.reduced.push(triesPerTurn*int(moves.turns), &next)
}

func (p *pipeline) finishOne() {
	level, start := p.reduced.pop()
	turns := int(start.path.turns)
	if !p.worthwhile(turns) {
		return
	}
	ctx, nodes := p.allowance(firstTryNodes << (tryGrowth * start.tries))
	result := p.twoPhase.Search(ctx, start.cube, twophase.Request{
		Below:  p.below() - turns,
		Target: max(0, p.request.Target-turns),
		Nodes:  nodes,
	})
	p.meter.nodes += result.Nodes
	if result.Found {
		p.offer(stagesOf(start.path, result.Turns))
	}
	if exhausted := !result.Found && result.Nodes < nodes; !exhausted {
		start.tries++
		p.reduced.push(level+1, &start)
	}
}

// asThreeByThree reads a reduced cube, leaving out its third row and column.
func asThreeByThree(state cube.State) cubie.Cube {
	var stickers []cube.Face
	for sticker := range geometry.Of(size).Points {
		if sticker%size != 2 && sticker/size%size != 2 {
			stickers = append(stickers, state.At(sticker))
		}
	}
	small, _ := cube.FromStickers(stickers) // 54 faces are always accepted
	return cubie.FromState(small)
}

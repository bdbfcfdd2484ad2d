package revenge

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/solve/internal/twophase"
)

// Phase 4 solves the 3x3. Some of many 3x3s are bound to be easy, so each gets a
// brief try, and those from the shortest reductions then get longer and longer ones.

const (
	firstTryNodes = 1 << 11
	// tryGrowth is how many times as long as the last each try is.
	tryGrowth = 4
	// triesPerTurn is how many tries ahead a reduction gets for being a turn shorter.
	triesPerTurn = 2
)

// reduced is a cube after phase 3.
type reduced struct {
	cube cubie.Cube
	path path
	// nodes is the budget of its next try.
	nodes int64
}

func (p *pipeline) addReduced(reduction path) {
	p.counter.ticks += reducedCost
	moves := reduction.notation()
	ungripped := p.state.Apply(Plain(moves)...)
	if turns, seen := p.shortest[ungripped]; seen && turns <= reduction.turns {
		return
	}
	if len(p.shortest) < p.reduced.capacity {
		p.shortest[ungripped] = reduction.turns
	}
	p.reduced.push(triesPerTurn*int(reduction.turns), &reduced{asThreeByThree(p.state.Apply(moves...)), reduction, firstTryNodes})
}

func (p *pipeline) finishOne() {
	level, start := p.reduced.pop()
	turns := int(start.path.turns)
	below := p.below() - turns
	if below <= 0 {
		return
	}
	ctx, nodes := p.allowance(start.nodes)
	result := p.twoPhase.Search(ctx, start.cube, twophase.Request{
		Below:    below,
		Target:   max(0, p.request.Target-turns),
		Nodes:    nodes,
		Improved: func(r twophase.Result) { p.offer(stagesOf(start.path, r.Turns)) },
		Progress: func(twophase.Result) { p.report() },
	})
	p.counter.ticks += ticksPerNode * result.Nodes
	if exhausted := !result.Found && result.Nodes < nodes; !exhausted {
		start.nodes = nodes * tryGrowth
		p.reduced.push(level+1, &start)
	}
}

// asThreeByThree reads a reduced cube.
func asThreeByThree(state cube.State) cubie.Cube { return cubie.FromState(cubie.Resized(state, 3)) }

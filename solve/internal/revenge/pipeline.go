package revenge

import (
	"iter"

	"github.com/cubecoach/cubecoach/cube"
)

// The phases run side by side, each with a fixed share of the work. A phase takes
// the cube that promises the shortest total, searches it to exactly that length,
// passes on what it finds, and puts the cube back to be tried one turn deeper. So a
// first answer comes early, and better ones follow for as long as there is time.

const (
	gatherPhase = iota
	separatePhase
	pairPhase
	finishPhase
	phases
)

// shares divides the work among the phases.
var shares = [phases]int64{2, 14, 36, 48}

// Work is counted in ticks, which all take about as long: one look at the table of
// pairings. Budgets are in the nodes of the 3x3 search.
const (
	ticksPerNode = 4

	gatherNodeCost   = 4
	separateNodeCost = 2
	candidateCost    = 10
	beamCost         = 6
	reducedCost      = 500

	// stepTicks cuts short a step that floods the next phase or would overrun a deadline.
	stepTicks = 1 << 17
)

// queueCapacity bounds the memory of a long search: each phase keeps so many cubes
// waiting, over all threads.
const queueCapacity = 1 << 18

// counter counts the work of one pipeline.
type counter struct{ ticks, limit int64 }

func (m *counter) spent() bool { return m.ticks >= m.limit }

// pipeline is the part of a search that one goroutine runs.
type pipeline struct {
	*search
	counter counter
	work    [phases]int64

	nextGathered func() (gathered, bool)
	separator    separator
	pairer       pairer

	gathered  queue[gathered]
	separated queue[separated]
	reduced   queue[reduced]
	// shortest holds the fewest turns in which each 3x3 has been reached.
	shortest map[cube.State]uint8
}

// runPipeline works on one thread's share of phase 1, until the search is over.
func (s *search) runPipeline(thread, threads int) {
	p := &pipeline{search: s, shortest: map[cube.State]uint8{}}
	capacity := queueCapacity / threads
	p.gathered.capacity, p.separated.capacity, p.reduced.capacity = capacity, capacity, capacity
	p.separator = separator{Solver: s.Solver, counter: &p.counter, moves: make([]move, maxTurns), yield: p.addSeparated}
	p.pairer = pairer{Solver: s.Solver, counter: &p.counter, moves: make([]move, maxTurns), yield: p.addReduced}
	var stop func()
	p.nextGathered, stop = iter.Pull(s.gatherings(piecesOf(s.state), &p.counter, thread, threads))
	defer stop()

	const ticksBetweenChecks = 1 << 11
	for counted := int64(0); !s.over(); counted = p.counter.ticks {
		for p.counter.ticks < counted+ticksBetweenChecks {
			p.step()
		}
		s.count(p.counter.ticks - counted)
	}
}

// step advances the phase that is furthest behind with its share.
func (p *pipeline) step() {
	phase := gatherPhase
	for other, waiting := range [phases]int{0, p.gathered.count, p.separated.count, p.reduced.count} {
		if waiting > 0 && p.work[other]*shares[phase] <= p.work[phase]*shares[other] {
			phase = other
		}
	}
	before := p.counter.ticks
	p.counter.limit = before + stepTicks
	p.counter.ticks++
	switch phase {
	case gatherPhase:
		p.gatherOne()
	case separatePhase:
		p.separateOne()
	case pairPhase:
		p.pairOne()
	default:
		p.finishOne()
	}
	p.work[phase] += p.counter.ticks - before
}

// worthwhile reports whether a reduction of so many turns could lead to a better answer.
func (p *pipeline) worthwhile(turns int) bool { return turns <= maxTurns && turns < p.below() }

func (p *pipeline) gatherOne() {
	if next, ok := p.nextGathered(); ok {
		p.gathered.push(int(next.path.turns)+p.separator.bound(&next), &next)
	}
}

func (p *pipeline) separateOne() {
	if total, start := p.gathered.pop(); p.worthwhile(total) {
		p.separator.run(&start, total-int(start.path.turns))
		p.gathered.push(total+1, &start)
	}
}

func (p *pipeline) addSeparated(next separated) {
	p.separated.push(int(next.path.turns)+p.pairer.bound(&next), &next)
}

func (p *pipeline) pairOne() {
	if total, start := p.separated.pop(); p.worthwhile(total) {
		p.pairer.run(&start, total-int(start.path.turns))
		p.separated.push(total+1, &start)
	}
}

package revenge

// The wings of phase 2 have too many states for a table of distances, and fall
// right by chance only once in 660 times. So the search meets a list of all last
// few turns, and tests its wings against 64 of them at once.

const endingTurns = 4

// ending is the last turns of phase 2 and the regrip after them.
type ending [endingTurns + 1]move

// endingBatch holds up to 64 endings.
type endingBatch struct {
	// high has bit i set for each slot that ending i takes to the high orbit.
	high  [32]uint64
	moves []ending
}

// splitting returns a bit for each ending that leaves one wing of every edge high.
func (b *endingBatch) splitting(wings *wingSlots) uint64 {
	fits := ^uint64(0)
	for wing := 0; wing < slots; wing += 2 {
		fits &= b.high[wings[wing]&31] ^ b.high[wings[wing+1]&31]
	}
	return fits
}

// endings lists the endings by the centres that they start from, then by length.
type endings [separateStates]*[endingTurns + 1][]endingBatch

func (e *endings) from(set centreSet, length int) []endingBatch {
	if byLength := e[separateIndex(set)]; byLength != nil {
		return byLength[length]
	}
	return nil
}

// endingLister works back from the goal of phase 2.
type endingLister struct {
	endings *endings
	effects *effects
	// nextPhase holds the turns that phase 3 could make itself, which so cannot be
	// last, nor commute with the last.
	nextPhase turnSet
}

// listEndings covers all three choices of the axis that phase 3 turns by halves.
func listEndings(effects *effects, highSlots uint32) *endings {
	all := new(endings)
	for axis := range axes {
		lister := endingLister{all, effects, pairTurnsAbout(axis)}
		last := regrip + move(axis)
		lister.extend(ending{last}, 0, centresOn(axisUD), lister.before(highSlots, last))
	}
	return all
}

// before returns the wing slots that a move takes to the targets.
func (l endingLister) before(targets uint32, m move) (sources uint32) {
	for from, to := range l.effects.wings[m][:slots] {
		sources |= targets >> to & 1 << from
	}
	return sources
}

func (l endingLister) extend(moves ending, length int, set centreSet, high uint32) {
	l.endings.add(moves, length, set, high)
	if length == endingTurns {
		return
	}
	for m := range separateTurns.all {
		if l.mayPrecede(m, moves[:length]) {
			longer := ending{m}
			copy(longer[1:], moves[:])
			l.extend(longer, length+1, l.effects.centres.after(set, m.inverse()), l.before(high, m))
		}
	}
}

func (l endingLister) mayPrecede(m move, turns []move) bool {
	if len(turns) > 0 && !follows[m].has(turns[0]) {
		return false
	}
	for _, later := range turns {
		if later.axis() != m.axis() {
			return true
		}
	}
	return !l.nextPhase.has(m)
}

func (e *endings) add(moves ending, length int, set centreSet, high uint32) {
	index := separateIndex(set)
	if e[index] == nil {
		e[index] = new([endingTurns + 1][]endingBatch)
	}
	batches := &e[index][length]
	if len(*batches) == 0 || len((*batches)[len(*batches)-1].moves) == 64 {
		*batches = append(*batches, endingBatch{})
	}
	batch := &(*batches)[len(*batches)-1]
	for slot := range slots {
		batch.high[slot] |= uint64(high>>slot&1) << len(batch.moves)
	}
	batch.moves = append(batch.moves, moves)
}

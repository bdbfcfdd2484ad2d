package revenge

// pruningEntry holds a state's distance from its goal, the turns that bring it closer and
// the turns that take it no farther. A search so never visits a hopeless child.
type pruningEntry uint64

const unreached = 0xff

func newPruningEntry(distance uint8, closer, noFarther turnSet) pruningEntry {
	return pruningEntry(distance)<<(2*turnCount) | pruningEntry(noFarther)<<turnCount | pruningEntry(closer)
}

func (e pruningEntry) distance() int { return int(e >> (2 * turnCount)) }

// turns returns the turns after which the goal is in reach, given how many remain.
func (e pruningEntry) turns(remaining int) turnSet {
	switch slack := remaining - e.distance(); {
	case slack > 1:
		return allTurns
	case slack == 1:
		return turnSet(e>>turnCount) & allTurns
	case slack == 0:
		return turnSet(e) & allTurns
	}
	return 0
}

// centreSpace is the set of centre states that one phase moves through.
type centreSpace struct {
	steps *centreSteps
	goals []centreSet
	turns turnSet
	index func(centreSet) int
}

// fillDistances walks out from the goals, and returns one state for each index reached.
func (c centreSpace) fillDistances(distances []uint8) []centreSet {
	for i := range distances {
		distances[i] = unreached
	}
	reached := make([]centreSet, 0, len(distances))
	for _, goal := range c.goals {
		distances[c.index(goal)] = 0
		reached = append(reached, goal)
	}
	for i := 0; i < len(reached); i++ {
		distance := distances[c.index(reached[i])]
		for m := range c.turns.all {
			next := c.steps.after(reached[i], m)
			if entry := &distances[c.index(next)]; *entry == unreached {
				*entry = distance + 1
				reached = append(reached, next)
			}
		}
	}
	return reached
}

func (c centreSpace) fillPruning(pruning []pruningEntry) {
	distances := make([]uint8, len(pruning))
	for _, state := range c.fillDistances(distances) {
		distance := distances[c.index(state)]
		var closer, noFarther turnSet
		for m := range c.turns.all {
			next := distances[c.index(c.steps.after(state, m))]
			if next < distance {
				closer |= 1 << m
			}
			if next <= distance {
				noFarther |= 1 << m
			}
		}
		pruning[c.index(state)] = newPruningEntry(distance, closer, noFarther)
	}
}

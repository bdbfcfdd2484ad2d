package algs

import (
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// TopTurns holds the effect of 0 to 3 clockwise quarter turns of the top.
var TopTurns = [4]position.Position{position.Solved, position.OfTurn[0], position.OfTurn[1], position.OfTurn[2]}

// Match is an algorithm with the clockwise quarter turns of the top before and after it.
type Match struct {
	Algorithm
	Before, After int
}

// Recognise finds which of some algorithms takes a cube, with its last layer on top,
// to a goal. Of the ways to do so it returns one with the fewest turns of the top.
func Recognise(among []Algorithm, p position.Position, goal position.Goal) (best Match, found bool) {
	turns := func(before, after int) int { return min(before, 1) + min(after, 1) }
	for _, before := range [4]int{0, 1, 3, 2} {
		ready := p.Then(&TopTurns[before])
		for i := range among {
			end := ready.Then(&among[i].Position)
			for after := range TopTurns {
				if goal.MetAfter(&end, &TopTurns[after]) && (!found || turns(before, after) < turns(best.Before, best.After)) {
					best, found = Match{among[i], before, after}, true
				}
			}
		}
	}
	return best, found
}

package review

import (
	"fmt"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/internal/teach/progress"
)

// course is the progress on one colour after each number of moves.
type course []progress.Progress

// reached returns after how many moves, from some on, a goal is first met, or len(c) if never.
func (c course) reached(from int, goal func(progress.Progress) bool) int {
	for from < len(c) && !goal(c[from]) {
		from++
	}
	return from
}

func pairs(count int) func(progress.Progress) bool {
	return func(p progress.Progress) bool { return p.Cross && len(p.Pairs) >= count }
}

func beginner(stages int) func(progress.Progress) bool {
	return func(p progress.Progress) bool { return p.Beginner >= stages }
}

func oriented(p progress.Progress) bool { return p.OLL }
func permuted(p progress.Progress) bool { return p.PLL }

// courseOf returns the course of the colour whose first two layers were built soonest.
func courseOf(states []cube.State) (best course) {
	least := 0
	for colour := cube.U; colour <= cube.B; colour++ {
		c := make(course, len(states))
		for i, state := range states {
			c[i] = progress.Of(state, colour)
		}
		total := 0
		for count := range 5 {
			total += c.reached(0, pairs(count))
		}
		if best == nil || total < least {
			best, least = c, total
		}
	}
	return best
}

// findStages cuts the moves where each goal is first met.
func (r *Review) findStages(s *Solve) {
	// A cross that comes later than this share of a whole solve, if that is of any length, was no goal.
	const latestCross, shortSolve = 0.6, 15
	states := []cube.State{s.Start.State}
	for _, m := range s.Moves {
		states = append(states, m.After)
	}
	r.Stages = []Stage{{Name: "Solve", First: r.Inspection, End: len(s.Moves)}}
	if s.Start.State.Size() != 3 {
		return
	}
	c := courseOf(states)
	cross := c.reached(r.Inspection, pairs(0))
	if cross == len(c) || states[len(s.Moves)].IsSolved() && len(s.Moves) > shortSolve && float64(cross) > latestCross*float64(len(s.Moves)) {
		return
	}
	r.Method, r.Cross, r.Stages = "cfop", c[0].Colour, nil
	r.ShortestCross = progress.ShortestCross(states[r.Inspection], r.Cross)
	cutter := cutter{r, c, states, lesson.Colours(s.Start.Scheme.Letters()), r.Inspection}
	cutter.cut(Stage{Name: "Cross", Case: cutter.colours.Name(r.Cross), Fewest: len(r.ShortestCross)}, cross)
	cutter.twoLayers()
	cutter.lastLayer()
}

// cutter appends stages to a review, each beginning at the end of the one before.
type cutter struct {
	*Review
	course  course
	states  []cube.State
	colours lesson.Colours
	at      int
}

// cut ends a stage after some moves. One whose goal is never met takes the rest, and is the last.
func (c *cutter) cut(stage Stage, end int) {
	moves := len(c.course) - 1
	if end > moves {
		stage.Name, stage.Fewest = stage.Name+", unfinished", 0
	}
	if stage.First, stage.End = c.at, min(end, moves); end <= moves || c.at < moves {
		c.Stages = append(c.Stages, stage)
	}
	c.at = end
}

func (c *cutter) twoLayers() {
	// A beginner has at most a lucky middle edge or two when the corners are in.
	if corners := c.course.reached(c.at, beginner(2)); corners < len(c.course) && corners > c.at && len(c.course[corners].Pairs) <= 2 {
		c.Method = "beginner"
		c.cut(Stage{Name: lesson.Corners.Name}, corners)
		c.cut(Stage{Name: lesson.Middle.Name}, c.course.reached(c.at, pairs(4)))
		return
	}
	var done [][2]cube.Face
	for count := 1; count <= 4; count++ {
		stage, end := Stage{Name: fmt.Sprintf("Pair %d", count)}, c.course.reached(c.at, pairs(count))
		if end < len(c.course) {
			if i := slices.IndexFunc(c.course[end].Pairs, func(pair [2]cube.Face) bool { return !slices.Contains(done, pair) }); i >= 0 {
				pair := c.course[end].Pairs[i]
				stage.Case, done = c.colours.List(pair[:]...), append(done, pair)
			}
		}
		c.cut(stage, end)
	}
}

func (c *cutter) lastLayer() {
	oll, pll := c.course.reached(c.at, oriented), c.course.reached(c.at, permuted)
	// A beginner places the edges and the corners before the top is one colour.
	if placed := c.course.reached(c.at, beginner(6)); placed < oll && oll == pll && (placed > c.at || c.Method == "beginner") {
		for i, stage := range lesson.Beginner()[3:] {
			c.cut(Stage{Name: stage.Name}, c.course.reached(c.at, beginner(4+i)))
		}
	} else {
		c.cut(c.withCase("OLL", oll), oll)
		c.cut(c.withCase("PLL", pll), pll)
	}
	if moves := len(c.course) - 1; c.at < moves {
		c.cut(Stage{Name: "AUF"}, moves)
	}
}

func (c *cutter) withCase(name string, end int) Stage {
	stage := Stage{Name: name}
	if c.at < end {
		if algorithm, found := progress.Case(c.states[c.at], c.Cross); found {
			stage.Case = algorithm.Name
			stage.Fewest = len(slices.DeleteFunc(slices.Clone(algorithm.Moves), cube.Move.IsRotation))
		}
	}
	return stage
}

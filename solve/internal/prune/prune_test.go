package prune

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

// The known numbers of positions at each distance, in each phase.
var (
	cosetsAt = []int{1, 4, 50, 592, 7156, 87236, 1043817, 12070278, 124946368, 821605960, 1199128738 + 58202444 + 476}
	ordersAt = []int{1, 10, 67, 456, 3079, 19948, 123074}
)

func load(t *testing.T, table *tables.Table) (*coord.Tables, []byte) {
	t.Helper()
	data, err := table.Load(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return tables.As[coord.Tables](coord.Table.Loaded()), data
}

// breadthFirst finds exact distances without symmetry or hashing, and checks their numbers.
func breadthFirst[P comparable](t *testing.T, goal P, want []int, neighbours func([]P, P) []P) map[P]int {
	t.Helper()
	distances, frontier := map[P]int{goal: 0}, []P{goal}
	for depth := 1; depth < len(want); depth++ {
		var next []P
		for _, parent := range frontier {
			for _, child := range neighbours(nil, parent) {
				if _, seen := distances[child]; !seen {
					distances[child], next = depth, append(next, child)
				}
			}
		}
		if frontier = next; len(next) != want[depth] {
			t.Fatalf("%d positions at distance %d, want %d", len(next), depth, want[depth])
		}
	}
	return distances
}

func unordered(c coord.Coset) coord.Coset {
	c.Slice -= c.Slice % coord.Orders
	return c
}

func nearCosets(t *testing.T, moves *coord.Tables) map[coord.Coset]int {
	return breadthFirst(t, coord.HomeCoset, cosetsAt[:6], func(list []coord.Coset, c coord.Coset) []coord.Coset {
		for turn := range uint8(coord.Stay) {
			list = append(list, unordered(moves.Coset(c, turn)))
		}
		return list
	})
}

// narrowed returns the turns that a table keeps, and those that it must.
func narrowed(table Phase1, moves *coord.Tables, distances map[coord.Coset]int, c coord.Coset, within int) (kept, needed coord.TurnSet) {
	for _, probe := range table.Narrow([]Probe{{Coset: c, Turns: coord.AllTurns}}, within) {
		kept = probe.Turns
	}
	for turn := range uint8(coord.Stay) {
		if distance, near := distances[unordered(moves.Coset(c, turn))]; near && distance < within {
			needed |= 1 << turn
		}
	}
	return kept, needed
}

func TestSmallTableKeepsEveryUsefulTurnAndFewOthers(t *testing.T) {
	moves, data := load(t, SmallTable)
	table, distances, loose := NewSmall(moves, data), nearCosets(t, moves), 0
	for c, distance := range distances {
		kept, needed := narrowed(table, moves, distances, c, max(distance, 1))
		if needed&^kept != 0 {
			t.Fatalf("%v at distance %d: kept %o of %o", c, distance, kept, needed)
		}
		loose += OneIf(kept != needed)
	}
	if loose > len(distances)/5 {
		t.Errorf("%d of %d cosets keep a useless turn", loose, len(distances))
	}
}

func TestFiltersHoldTheEndOfEveryWalk(t *testing.T) {
	moves, data1 := load(t, SmallTable)
	_, data2 := load(t, Phase2Table)
	phase1, phase2, rng := small{moves, smallSizes.over(data1)}, NewPhase2(data2), rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		c, o := coord.HomeCoset, coord.Order{}
		for depth, filter := range phase1.within {
			if len(filter.Find([]uint32{moves.CosetKey(c, moves.TwistClass[c.Twist])})) == 0 {
				t.Fatalf("%v is missing at depth %d", c, depth)
			}
			c = moves.Coset(c, uint8(rng.IntN(coord.Stay)))
		}
		for depth, filter := range phase2.Within {
			class := moves.CornerClass[o.Corners]
			if len(filter.Find([]uint32{moves.OrderKey(o, class)})) == 0 || int(phase2.Corners[moves.CornerKey(o, class)]) > depth {
				t.Fatalf("%v is missing at depth %d", o, depth)
			}
			o = orderSpace(moves).after(nil, o, coord.Phase2Turns)[rng.IntN(10)]
		}
	}
}

func TestPlacesHoldEveryCubeWithinFiveTurns(t *testing.T) {
	moves, data := load(t, PlacesTable)
	filters, places := NewPlaces(data), placesSpace(moves)
	var walk func(p Places, depth int, last uint8)
	walk = func(p Places, depth int, last uint8) {
		if len(filters[depth].Find([]uint32{p.Key()})) == 0 {
			t.Fatalf("%v is missing at depth %d", p, depth)
		}
		for turns := coord.After[last]; turns != 0 && depth+1 < len(filters); turns = turns.Rest() {
			walk(places.after(nil, p, 1<<turns.First())[0], depth+1, turns.First())
		}
	}
	walk(places.goal, 0, coord.Stay)
}

func TestPhase2MatchesTheKnownDistances(t *testing.T) {
	moves, data := load(t, Phase2Table)
	table, tooNear := NewPhase2(data), 0
	distances := breadthFirst(t, coord.Order{}, ordersAt, func(list []coord.Order, o coord.Order) []coord.Order {
		return orderSpace(moves).after(list, o, coord.Phase2Turns)
	})
	for o, distance := range distances {
		key := moves.OrderKey(o, moves.CornerClass[o.Corners])
		if len(table.Within[distance].Find([]uint32{key})) == 0 {
			t.Fatalf("%v is missing at depth %d", o, distance)
		}
		tooNear += len(table.Within[max(distance-1, 0)].Find([]uint32{key}))
	}
	if tooNear > len(distances)/20 {
		t.Errorf("%d of %d cubes seem nearer than they are", tooNear, len(distances))
	}
	if furthest := slices.Max(table.Corners[:]); furthest != 14 {
		t.Errorf("corners and middle edges need up to %d turns, want 14", furthest)
	}
}

// checkHistogram counts each key once for every twist in its class.
func checkHistogram(t *testing.T, moves *coord.Tables, distance func(key int) int) {
	t.Helper()
	var twists [coord.TwistClasses]int
	for _, class := range moves.TwistClass {
		twists[class/coord.Upright]++
	}
	counts := make([]int, len(cosetsAt))
	for class, weight := range twists {
		var keys [horizon + 1]int
		for key := range coord.KeysPerTwist {
			keys[distance(class*coord.KeysPerTwist+key)]++
		}
		for depth, n := range keys {
			counts[depth] += weight * n
		}
	}
	if !slices.Equal(counts, cosetsAt) {
		t.Errorf("cosets by distance: %v, want %v", counts, cosetsAt)
	}
}

func checkExact(t *testing.T, table Phase1, moves *coord.Tables) {
	t.Helper()
	distances := nearCosets(t, moves)
	for c, distance := range distances {
		for within := max(distance-1, 1); within <= 6; within++ {
			if kept, needed := narrowed(table, moves, distances, c, within); kept != needed {
				t.Fatalf("%v at distance %d, within %d: kept %o, want %o", c, distance, within, kept, needed)
			}
		}
	}
}

func TestWholeLargeTable(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the large table, in 850 MB of memory")
	}
	moves, _ := load(t, coord.Table)
	_, data := load(t, LargeTable)
	entries := tables.AsSlice[entry](data)
	checkHistogram(t, moves, func(key int) int { return entries[key].distance() })
	checkExact(t, NewLarge(moves, data), moves)
}

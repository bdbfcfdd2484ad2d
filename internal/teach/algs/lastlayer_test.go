package algs_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
)

var (
	oriented = position.Goal{Placed: position.All &^ top, Oriented: position.All}
	solved   = position.Solving(position.All)
)

// everyOrientation lists the 216 ways in which the top pieces can be turned.
func everyOrientation() (all []position.Position) {
	for code := range 81 * 16 {
		p := position.Solved
		for piece := range top.Each {
			p[piece], code = position.PlaceOf(piece, code%piece.Ways()), code/piece.Ways()
		}
		if p.State().Check() == nil {
			all = append(all, p)
		}
	}
	return all
}

// everyPermutation lists the 288 ways in which the top pieces can be placed.
func everyPermutation() (all []position.Position) {
	var place func(p position.Position, pieces, free position.Set)
	place = func(p position.Position, pieces, free position.Set) {
		if pieces == 0 {
			if p.State().Check() == nil {
				all = append(all, p)
			}
			return
		}
		piece := pieces.First()
		for slot := range free.Each {
			if slot.IsCorner() == piece.IsCorner() {
				p[piece] = position.Solved[slot]
				place(p, pieces&^(1<<piece), free&^(1<<slot))
			}
		}
	}
	place(position.Solved, top, top)
	return all
}

// Every state has exactly one algorithm, whose moves work on the stickers, and every algorithm has a state.
func TestTheSetsAreCompleteAndHaveNoTwins(t *testing.T) {
	for _, set := range []struct {
		group                 string
		states                []position.Position
		goal                  position.Goal
		count, cases, skipped int
	}{{algs.OLL, everyOrientation(), oriented, 216, 57, 1}, {algs.PLL, everyPermutation(), solved, 288, 21, 4}} {
		used, skipped := map[string]bool{}, 0
		for _, p := range set.states {
			var found []string
			for _, a := range algs.In(set.group) {
				if match, ok := algs.Recognise([]algs.Algorithm{a}, p, set.goal); ok {
					found, used[a.Key] = append(found, a.Key), true
					end := p.State().Apply(cube.Turn(cube.U, match.Before)).Apply(a.Moves...).Apply(cube.Turn(cube.U, match.After))
					if reached := position.Of(end); !set.goal.Met(&reached) || end != end.Relabelled() {
						t.Errorf("%s takes %v to %v", a.Name, p.State(), end)
					}
				}
			}
			if slices.ContainsFunc(algs.TopTurns[:], func(turn position.Position) bool { return set.goal.MetAfter(&p, &turn) }) {
				skipped++
			} else if len(found) != 1 {
				t.Errorf("%s: %v is solved by %v", set.group, p.State(), found)
			}
		}
		if len(set.states) != set.count || len(used) != set.cases || len(algs.In(set.group)) != set.cases || skipped != set.skipped {
			t.Errorf("%s: %d states use %d algorithms, and %d need none", set.group, len(set.states), len(used), skipped)
		}
	}
}

// A family is a shape that the top colour makes, up to rotation and reflection.
func TestOrientationsHaveTheShapeOfTheirFamily(t *testing.T) {
	shapes := map[string][]string{
		"Square": {"##. ##. ..."}, "Small lightning": {".#. ##. #.."}, "Fish": {".#. ##. ..#", "##. ##. ..#"},
		"Knight move": {"... ### #.."}, "Awkward": {".#. ##. #.#"}, "P shape": {"##. ##. #.."}, "T shape": {"..# ### ..#"},
		"C shape": {"... ### #.#"}, "W shape": {".## ##. #.."}, "Big lightning": {"..# ### #.."}, "L shape": {".#. ##. ..."},
		"Line": {"... ### ..."}, "Corners done": {"### ##. #.#", "#.# ### #.#"},
		"Dot":   {"... .#. ...", "#.. .#. ...", "#.# .#. ...", "#.. .#. ..#", "#.# .#. #.#"},
		"Cross": {".#. ### .#.", "##. ### .#.", "### ### .#.", "##. ### .##"},
	}
	for _, a := range algs.In(algs.OLL) {
		state, fits := a.Case(), false
		for range 4 {
			state = state.Apply(cube.Turn(cube.U, 1))
			face := state.Spell("#.....")
			for _, shape := range []string{face[:3] + " " + face[3:6] + " " + face[6:9], face[6:9] + " " + face[3:6] + " " + face[:3]} {
				fits = fits || slices.Contains(shapes[a.Family], shape)
			}
		}
		if !fits {
			t.Errorf("%s shows %s", a.Name, state.Spell("#.....")[:9])
		}
	}
}

func TestPermutationsMoveWhatTheirNamesSay(t *testing.T) {
	for key, rings := range map[string]string{
		"ua": "UF UR UL", "ub": "UF UL UR", "h": "UF UB, UL UR", "z": "UF UR, UL UB",
		"aa": "ULB UBR URF", "ab": "ULB URF UBR", "e": "URF UBR, UFL ULB",
		"t": "URF UBR, UL UR", "f": "URF UBR, UF UB", "ja": "URF UBR, UR UB", "jb": "URF UBR, UR UF",
		"ra": "URF UBR, UL UB", "rb": "URF UBR, UL UF",
		"y": "URF ULB, UL UB", "v": "URF ULB, UR UB", "na": "UFL UBR, UL UR", "nb": "URF ULB, UL UR",
		"ga": "ULB UBR UFL, UB UL UR", "gb": "ULB UFL UBR, UB UR UL", "gc": "UFL URF ULB, UF UL UR", "gd": "UFL ULB URF, UF UR UL",
	} {
		effect := position.Solved
		for ring := range strings.SplitSeq(rings, ",") {
			slots := strings.Fields(ring)
			for i, slot := range slots {
				effect[position.Named(slot).First()] = position.Solved[position.Named(slots[(i+1)%len(slots)]).First()]
			}
		}
		if match, _ := algs.Recognise(algs.In(algs.PLL), effect.Inverse(), solved); match.Key != key {
			t.Errorf("%s is done by %q, want %q", rings, match.Key, key)
		}
	}
}

func TestNoAlgorithmOfAMethodTurnsTheBack(t *testing.T) {
	for _, a := range algs.All() {
		if a.Group != algs.Patterns && strings.Contains(a.Moves.String(), "B") {
			t.Errorf("%s is %v", a.Name, a.Moves)
		}
	}
}

func TestDiagramsAndWords(t *testing.T) {
	for key, want := range map[string]struct {
		cells, effect string
		arrows        [][2]int
	}{
		"sune":    {cells: " U-- " + "--U-U" + "-UUU-" + "-UU--" + " --U ", effect: "Twists the front-right, back-left and back-right corners."},
		"edges-l": {cells: " --- " + "--U--" + "-UU-U" + "-----" + " -U- "},
		"ua": {" BBB " + "LUUUR" + "FUUUL" + "LUUUR" + " FRF ", "Cycles edges: right to left, left to front, front to right.",
			[][2]int{{13, 11}, {11, 17}, {17, 13}}},
	} {
		a := algs.Get(key)
		got, _ := a.Diagram("URFDLB")
		if got.Cells != want.cells || !slices.Equal(got.Arrows, want.arrows) || want.effect != "" && a.Effect != want.effect {
			t.Errorf("%s: got %q %v, %q", key, got.Cells, got.Arrows, a.Effect)
		}
	}
}

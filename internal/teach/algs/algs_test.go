package algs_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
)

var (
	top    = position.Layer(cube.U)
	bottom = position.Layer(cube.D)
)

// outcome is a solved 3x3 after an algorithm, with ways to question it.
type outcome struct {
	*testing.T
	position.Position
}

func after(t *testing.T, key string, times int) outcome {
	return outcome{t, position.Of(cube.Solved(3).Apply(slices.Repeat(algs.Get(key).Moves, times)...))}
}

// sends checks that the piece in each slot named goes to the next.
func (o outcome) sends(slots ...string) outcome {
	o.Helper()
	for i := 1; i < len(slots); i++ {
		if got := o.Slots(position.Named(slots[i-1])); got != position.Named(slots[i]) {
			o.Errorf("%s goes to %v, want %s", slots[i-1], got, slots[i])
		}
	}
	return o
}

func (o outcome) keeps(pieces position.Set) outcome {
	o.Helper()
	if moved := o.Unsolved() & pieces; moved != 0 {
		o.Errorf("disturbs %v", moved)
	}
	return o
}

func (o outcome) touchesOnly(names string) outcome {
	o.Helper()
	return o.keeps(position.All &^ position.Named(names))
}

// turns checks how many of some pieces end up twisted or flipped.
func (o outcome) turns(pieces position.Set, want int) outcome {
	o.Helper()
	if turned := (position.Goal{Oriented: pieces}).Missing(&o.Position); turned.Count() != want {
		o.Errorf("turns %q, want %d pieces", turned, want)
	}
	return o
}

// shapeAfter gives the top edges that show the top colour after the algorithm,
// from those that did before.
func shapeAfter(key, good string) position.Set {
	p := position.Solved
	for edge := range (top & position.Edges &^ position.Named(good)).Each {
		p[edge] = position.PlaceOf(edge, 1)
	}
	p = p.After(position.TurnsOf(algs.Get(key).Moves)...)
	return p.Slots(top & position.Edges &^ position.Goal{Oriented: top}.Missing(&p))
}

// wantFaces compares a 4x4 after an algorithm with its faces written out, row by row.
func wantFaces(t *testing.T, key string, faces ...string) {
	t.Helper()
	got := cube.Solved(4).Apply(algs.Get(key).Moves...).String()
	if want := strings.ReplaceAll(strings.Join(faces, ""), " ", ""); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func makesCrossFrom(good string) func(*testing.T, string) {
	return func(t *testing.T, key string) {
		after(t, key, 1).keeps(position.All &^ top)
		if got := shapeAfter(key, good); got.Count() != 4 {
			t.Errorf("%q becomes %q", good, got)
		}
	}
}

// eachFaceIs checks a pattern, where # is the colour of a face's centre and . one other colour.
func eachFaceIs(counts map[string]int) func(*testing.T, string) {
	return func(t *testing.T, key string) {
		got := map[string]int{}
		for face := range slices.Chunk([]byte(after(t, key, 1).State().String()), 9) {
			shape := strings.ReplaceAll(string(face), string(face[4]), "#")
			if other := strings.Trim(shape, "#"); other != "" {
				shape = strings.ReplaceAll(shape, other[:1], ".")
			}
			got[shape]++
		}
		if !maps.Equal(got, counts) {
			t.Errorf("the faces are %v", got)
		}
	}
}

var claims = map[string]func(t *testing.T, key string){
	"trigger": func(t *testing.T, key string) {
		after(t, key, 1).sends("URF", "DFR", "URF").keeps(bottom &^ position.Named("DFR"))
		after(t, key, 6).keeps(position.All)
	},
	"middle-right": func(t *testing.T, key string) {
		after(t, key, 1).sends("UF", "FR").keeps(position.All &^ top &^ position.Named("FR"))
	},
	"middle-left": func(t *testing.T, key string) {
		after(t, key, 1).sends("UF", "FL").keeps(position.All &^ top &^ position.Named("FL"))
	},
	"top-cross": func(t *testing.T, key string) {
		after(t, key, 1).keeps(position.All&^top).turns(position.Edges, 2)
		for before, want := range map[string]string{"": "UF UR", "UB UL": "UL UR", "UL UR": "UF UR UB UL"} {
			if got := shapeAfter(key, before); got != position.Named(want) {
				t.Errorf("%q becomes %q, want %q", before, got, want)
			}
		}
	},
	"edge-swap": func(t *testing.T, key string) {
		after(t, key, 1).sends("UF", "UL", "UF").touchesOnly("UF UL URF UFL ULB UBR").turns(position.Edges, 0)
	},
	"corner-cycle": func(t *testing.T, key string) {
		after(t, key, 1).sends("ULB", "UFL", "UBR", "ULB").touchesOnly("ULB UFL UBR")
	},
	"corner-twist": func(t *testing.T, key string) {
		corner := position.Named("URF")
		after(t, key, 2).sends("URF", "URF").turns(corner, 1).keeps(top &^ corner)
		after(t, key, 6).keeps(position.All)
	},
	"edges-line": makesCrossFrom("UL UR"), "edges-l": makesCrossFrom("UB UL"), "edges-dot": makesCrossFrom(""),
	"four-spots":   eachFaceIs(map[string]int{"#########": 2, "....#....": 4}),
	"six-spots":    eachFaceIs(map[string]int{"....#....": 6}),
	"cube-in-cube": eachFaceIs(map[string]int{"....##.##": 2, "##.##....": 1, ".##.##...": 1, "...##.##.": 2}),
	"last-two-edges": func(t *testing.T, key string) {
		state := cube.Solved(4).Apply(algs.Get(key).Moves...)
		var split position.Set
		for edge := range position.Edges.Each {
			if at := edge.Stickers(4); state.At(at[0]) != state.At(at[3]) || state.At(at[1]) != state.At(at[2]) {
				split |= 1 << edge
			}
		}
		if split != position.Named("FL FR") {
			t.Errorf("splits %v", split)
		}
	},
	"sune": func(t *testing.T, key string) {
		after(t, key, 1).turns(position.Corners, 3).turns(position.Edges, 0).keeps(position.All &^ top)
	},
	"ua": func(t *testing.T, key string) {
		after(t, key, 1).sends("UF", "UR", "UL", "UF").touchesOnly("UF UR UL").turns(position.All, 0)
	},
	"ub": func(t *testing.T, key string) {
		after(t, key, 1).sends("UF", "UL", "UR", "UF").touchesOnly("UF UR UL").turns(position.All, 0)
	},
	"t": func(t *testing.T, key string) {
		after(t, key, 1).sends("URF", "UBR", "URF").sends("UL", "UR", "UL").touchesOnly("URF UBR UL UR").turns(position.All, 0)
	},
	"three-corners": func(t *testing.T, key string) {
		after(t, key, 1).sends("URF", "DFR", "DLF", "URF").touchesOnly("URF DFR DLF")
	},
	"three-corners-top": func(t *testing.T, key string) {
		after(t, key, 1).sends("URF", "UBR", "DFR", "URF").touchesOnly("URF UBR DFR")
	},
	"checkerboard": func(t *testing.T, key string) {
		const want = "UDUDUDUDU" + "RLRLRLRLR" + "FBFBFBFBF" + "DUDUDUDUD" + "LRLRLRLRL" + "BFBFBFBFB"
		if got := after(t, key, 1).State().String(); got != want {
			t.Errorf("got %s", got)
		}
		after(t, key, 2).keeps(position.All)
	},
	"superflip": func(t *testing.T, key string) {
		o := after(t, key, 1).keeps(position.Corners).turns(position.Edges, 12)
		if !(position.Goal{Placed: position.All}).Met(&o.Position) {
			t.Error("moves a piece from its home")
		}
	},
	"oll-parity": func(t *testing.T, key string) {
		wantFaces(t, key, "UUUU UUUU UUUU FFFF", "LLLR RRRR RRRR RRRR", "UUUU FFFF FFFF FFFF",
			"DDDD DDDD DDDD DDDD", "LRRR LLLL LLLL LLLL", "BBBB BBBB BBBB BBBB")
	},
	"pll-parity": func(t *testing.T, key string) {
		wantFaces(t, key, "UUUU UUUU UUUU UUUU", "RRRR RRRR RRRR RRRR", "FBBF FFFF FFFF FFFF",
			"DDDD DDDD DDDD DDDD", "LLLL LLLL LLLL LLLL", "BFFB BBBB BBBB BBBB")
	},
}

func TestEachAlgorithmDoesWhatItClaims(t *testing.T) {
	for _, a := range algs.All() {
		t.Run(a.Key, func(t *testing.T) {
			if claim := claims[a.Key]; claim != nil {
				claim(t, a.Key)
			} else if a.Group != algs.OLL && a.Group != algs.PLL { // those are tested as sets
				t.Fatal("its effect has no test")
			}
			if a.Group != algs.Patterns && !a.Case().Apply(a.Moves...).IsSolved() {
				t.Error("does not solve its own case")
			}
		})
	}
}

func TestMatching(t *testing.T) {
	for words, want := range map[string]string{
		"t": "t", "T perm": "t", "SUNE": "sune", "4×4": "last-two-edges oll-parity pll-parity",
		"OLL 2": "oll-2", "oll27": "sune", "e-perm": "e", "antisune": "oll-26", "W shape": "oll-36 oll-38",
		"middle edge": "middle-right middle-left", "megaminx": "",
	} {
		var keys []string
		for _, a := range algs.Matching(words) {
			keys = append(keys, a.Key)
		}
		if got := strings.Join(keys, " "); got != want {
			t.Errorf("%q finds %q, want %q", words, got, want)
		}
	}
}

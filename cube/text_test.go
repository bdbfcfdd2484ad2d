package cube_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
)

type saved struct {
	State cube.State
	Last  cube.Move
	Moves cube.Moves
}

func ExampleState_MarshalText() {
	moves, _ := cube.ParseMoves("R U'", 2)
	text, _ := json.Marshal(saved{cube.Solved(2).Apply(moves...), moves[1], moves})
	fmt.Println(string(text))
	// Output: {"State":"FFUUFDRRLLFDDBDBUBLLRRUB","Last":"U'","Moves":"R U'"}
}

func TestJSONGivesBackTheSameValues(t *testing.T) {
	rng := rand.New(rand.NewPCG(15, 16))
	unsolvable, _ := cube.FromStickers(make([]cube.Face, 54))
	cases := []saved{{Moves: cube.Moves{}}, {State: unsolvable, Moves: cube.Moves{}}}
	for round := range 60 {
		size := 2 + round%3
		moves := randomMoves(t, rng, size, 30) // rotations too, which Parse would undo
		cases = append(cases, saved{cube.Solved(size).Apply(moves...), moves[0], moves})
	}
	for _, want := range cases {
		text, err := json.Marshal(want)
		var got saved
		if err != nil || json.Unmarshal(text, &got) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s reads back as %v, %v", text, got, err)
		}
	}
}

func TestWhatIsNoStateOrMoveIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		`{"State": "UUU"}`: "length", `{"State": "WWWWRRRRFFFFDDDDLLLLBBBB"}`: "letter",
		`{"Last": "R U"}`: "notation", `{"Moves": "5Rw"}`: "notation",
	} {
		if fault := refusal(t, json.Unmarshal([]byte(text), new(saved))); fault.Code != want {
			t.Errorf("%s: got %+v, want %s", text, fault, want)
		}
	}
	for _, m := range []cube.Move{{}, cube.Turn(cube.R, 4), {Face: 6, First: 1, Last: 1, Quarters: 1}, {First: 1, Last: -2, Quarters: 1}} {
		if text, err := (cube.Moves{m}).MarshalText(); err == nil {
			t.Errorf("%#v is written as %s", m, text)
		}
	}
}

func FuzzMovesText(f *testing.F) {
	f.Add("R U' 2-3Rw2 4Lw 3F M x' (Rr)")
	f.Fuzz(func(t *testing.T, text string) {
		var moves, again cube.Moves
		if moves.UnmarshalText([]byte(text)) != nil {
			return
		}
		written, err := moves.MarshalText()
		if err != nil || again.UnmarshalText(written) != nil || !slices.Equal(again, moves) {
			t.Fatalf("%v reads back as %v, %v", moves, again, err)
		}
		cube.Solved(4).Apply(moves...)
	})
}

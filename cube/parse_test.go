package cube_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func TestAnyLettersInAnyGripReadAsTheSameCube(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	for round := range 150 {
		size := 2 + round%3
		held := cube.Random(size, rng).Apply(randomMoves(t, rng, size, 6)...)
		for _, scheme := range []string{"WRGYOB", "wrgboy", "012345", "DFRUBL"} {
			text := held.Spell(scheme)
			typed := "\ufeff " + text[:size*size] + ",\r\n" + strings.ToLower(text[size*size:]) + " "
			reading, err := cube.Read(typed)
			if err != nil {
				t.Fatalf("%q: %v", typed, err)
			}
			if reading.Reordered || reading.State.Relabelled() != held.Relabelled() || reading.State.Spell(reading.Scheme) != strings.ToUpper(text) {
				t.Fatalf("%q reads as %+v", typed, reading)
			}
		}
	}
}

func TestNetOrderIsReadWithANote(t *testing.T) {
	state := cube.Random(3, rand.New(rand.NewPCG(11, 12)))
	var text string
	for _, face := range []cube.Face{cube.U, cube.L, cube.F, cube.R, cube.B, cube.D} {
		text += state.String()[9*face : 9*face+9]
	}
	if reading, err := cube.Read(text); err != nil || !reading.Reordered || reading.State != state {
		t.Errorf("got %+v, %v; want %v, reordered", reading, err, state)
	}
}

// drawn lays a state out as the net that cubecoach prints.
func drawn(letters string, size int) (net string) {
	for _, band := range [][]cube.Face{{cube.U}, {cube.L, cube.F, cube.R, cube.B}, {cube.D}} {
		for row := range size {
			if len(band) == 1 {
				net += strings.Repeat("   ", size)
			}
			for _, face := range band {
				net += "  " + strings.Join(strings.Split(letters[(int(face)*size+row)*size:][:size], ""), "  ")
			}
			net += "\n"
		}
		net += "\n"
	}
	return net
}

// pastedStates writes a state in each of the forms that say where its stickers belong.
func pastedStates(letters string, size int) []string {
	faces := make([]any, 6)
	for face := range faces {
		faces[face] = letters[face*size*size:][:size*size]
	}
	net := drawn(letters, size)
	return []string{
		net, strings.ReplaceAll(net, "\n", "\r\n"), "$ cubecoach check\n" + net + "This cube can be solved.\n",
		strings.ReplaceAll(strings.ReplaceAll(net, "  ", "│"), "\n\n", "\n+---+\n"),
		fmt.Sprintf("U: %s R: %s F: %s D: %s L: %s B: %s", faces...),
		fmt.Sprintf("f=%[3]s, b=%[6]s, l=%[5]s, r=%[2]s, u=%[1]s, d=%[4]s", faces...),
		fmt.Sprintf("My cube:\nBottom face: %[4]s\nBack %[6]s # blue\nTop %[1]s\nLeft %[5]s\nFront %[3]s\nRight %[2]s", faces...),
		fmt.Sprintf(`{"up": "%s", "right": "%s", "front": "%s", "down": "%s", "left": "%s", "back": "%s"}`, faces...),
		fmt.Sprintf("%s:%s:%s:%s:%s:%s", faces...), strings.Join(strings.Split(letters, ""), ":"),
		"State: " + letters, letters + "\t# from the shelf", letters + " // again",
	}
}

func TestStatesAsPeoplePasteThem(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 14))
	for round := range 12 {
		size, scheme := 2+round%3, []string{"WRGYOB", "URFDLB", "dDrRbB", "aAbcde"}[round%4]
		want := cube.Random(size, rng).Relabelled()
		letters := want.Spell(scheme)
		for _, text := range pastedStates(letters, size) {
			reading, err := cube.Read(text)
			if err != nil || reading.Reordered || reading.State.Relabelled() != want || reading.State.Spell(reading.Scheme) != letters {
				t.Errorf("%q reads as %+v, %v", text, reading, err)
			}
		}
		oneLine := strings.Join(strings.Fields(drawn(letters, size)), "")
		if reading, err := cube.Read(oneLine); err != nil || !reading.Reordered || reading.State.Relabelled() != want {
			t.Errorf("%q reads as %+v, %v", oneLine, reading, err)
		}
	}
}

func TestFaultsInAPastedStateAreAtTheirPlaces(t *testing.T) {
	letters := []byte(cube.Solved(3).String())
	letters[23] = '?'
	for _, text := range pastedStates(string(letters), 3) {
		_, err := cube.Read(text)
		if fault := refusal(t, err); !slices.Equal(fault.Stickers, []int{23}) || cube.Letters(text) != string(letters) {
			t.Errorf("%q: got %+v in %s", text, fault, cube.Letters(text))
		}
	}
	for text, want := range map[string]string{
		"U: WWWW R: RRR F: GGGG D: YYYY L: OOOO B: BBBB":  "the right face has 3 stickers",
		"U: WWWW R: RRRR F: GGGG D: YYYY L: OOOO L: BBBB": "the back face has 0 stickers",
	} {
		if _, err := cube.Read(text); !strings.Contains(refusal(t, err).Message, want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestOtherAlphabetsAreSpelledBack(t *testing.T) {
	const text = "ББББККККЗЗЗЗЖЖЖЖООООСССС"
	if reading, err := cube.Read(text); err != nil || reading.State.Spell(reading.Scheme) != text {
		t.Errorf("got %+v, %v", reading, err)
	}
}

func TestRelabelledSolvesWithoutRotation(t *testing.T) {
	for size := 2; size <= 4; size++ {
		held := cube.Solved(size).Apply(testenv.Moves(t, "x y2", size)...)
		if !held.IsSolved() || held.Relabelled() != cube.Solved(size) {
			t.Errorf("%v relabels to %v", held, held.Relabelled())
		}
	}
}

func FuzzRead(f *testing.F) {
	for size := 2; size <= 4; size++ {
		state := cube.Random(size, rand.New(rand.NewPCG(1, 1)))
		for _, text := range append(pastedStates(state.Spell("dDrRbB"), size), state.String()) {
			f.Add(text)
		}
	}
	f.Add(strings.Repeat("é", 54))
	f.Fuzz(func(t *testing.T, text string) {
		state, err := cube.Parse(text)
		if err != nil {
			if stickers := refusal(t, err).Stickers; len(stickers) > 0 && slices.Max(stickers) >= len([]rune(cube.Letters(text))) {
				t.Fatalf("%v are not among the letters", stickers)
			}
			return
		}
		if again, err := cube.Parse(state.String()); err != nil || again != state {
			t.Fatalf("%v reads back as %v, %v", state, again, err)
		}
	})
}

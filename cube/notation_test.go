package cube_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

var pasted = map[string]string{
	"":                            "",
	"RUR'U'":                      "R U R' U'",
	"R2' U'2 F3 B1 L4":            "R2 U2 F' B",
	"R’ U′ F´ D` L²":              "R' U' F' D' L2",
	"\ufeffR\u00a0U\r\nF\u200b":   "R U F",
	"r u' Fw2 LW":                 "Rw Uw' Fw2 Lw",
	"X Y' z2 m":                   "x y' z2 M",
	"2R 2U' 3Rw 3R":               "M' E x L'",
	"(R U)2 (F D)'":               "R U R U D' F'",
	"(R U)*2 (F)×2 (D)x2":         "R U R U F F D x2",
	"[R, U]":                      "R U R' U'",
	"[F: [R, U]]":                 "F R U R' U' F'",
	"[F: R, U]":                   "F R U R' U' F'",
	"[R U] {F}":                   "R U F",
	"R // cross\nU # pair\n/*x*/": "R U",
	"R1 U3 F2 (3f)":               "R U' F2",
	"R U (2f*) F (21)":            "R U F",
	"R, U, F.":                    "R U F",
	`"R U"`:                       "R U",
	"R99999999999999999999999":    "R'",
}

func TestNotationAsPeoplePasteIt(t *testing.T) {
	for text, want := range pasted {
		if got := testenv.Moves(t, text, 3).String(); got != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestBadNotationNamesItsCause(t *testing.T) {
	for _, c := range []struct {
		text string
		size int
		says string
	}{
		{"R U 2'", 3, `"2'" is not a move`},
		{"R+", 3, `"R+" is not a move`},
		{"R Q", 3, `"Q" is not a move`},
		{"R U)", 3, "is not a move"},
		{"(R U", 3, `missing ")"`},
		{"[R, U", 3, `missing "]"`},
		{"[R, U, F]", 3, "two parts"},
		{"M", 2, "2x2 has no layers"},
		{"5Rw", 4, "4x4 has no layers"},
		{"R", 7, "size 7"},
		{"((((R U)999)999)999)999", 3, "expand to more than"},
		{strings.Repeat("[R,", 30) + "U" + strings.Repeat("]", 30), 3, "expand to more than"},
		{strings.Repeat("(", 100), 3, "nested more than"},
		{strings.Repeat(" ", 2<<20), 3, "the limit is"},
	} {
		_, err := cube.ParseMoves(c.text, c.size)
		if fault := refusal(t, err); fault.Code != "notation" || !strings.Contains(fault.Message, c.says) {
			t.Errorf("%.30q: got %s: %s; want %q", c.text, fault.Code, fault.Message, c.says)
		}
	}
}

func FuzzParseMoves(f *testing.F) {
	for text := range pasted {
		f.Add(text, uint8(1))
	}
	f.Add("2-3Rw 3-4r' 2-4Uw2 4L", uint8(2))
	f.Fuzz(func(t *testing.T, text string, sizeChoice uint8) {
		size := 2 + int(sizeChoice%3)
		parsed, err := cube.ParseMoves(text, size)
		if err != nil {
			_ = refusal(t, err)
			return
		}
		if err := cube.Solved(size).Apply(parsed...).Check(); err != nil {
			t.Fatal(err)
		}
		if again := testenv.Moves(t, parsed.String(), size); !slices.Equal(again, parsed) {
			t.Fatalf("%v reads back as %v", parsed, again)
		}
	})
}

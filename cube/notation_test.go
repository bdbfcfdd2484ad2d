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
	"(R U)*2 (F)×2 (D) x2":        "R U R U F F D x2",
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

	"L (U F')x3 B2":                   "L U F' U F' U F' B2",
	"(U F) x3":                        "U F U F U F",
	"(UF)X3 R":                        "U F U F U F R",
	"(U F) x 2 [R] * 2 (D)^2 (L)³":    "U F U F R R D D L L L",
	"F (R U)x2 F'":                    "F R U R U F'",
	"(R U)'x2":                        "U' R' U' R'",
	"(R U)2 x2 (F)x (D)x' (L)x2'":     "R U R U x2 F x D x' L x2",
	"F@0 D'@131 L2@40.2 B@1.5s":       "F D' L2 B",
	"Fi L Di2 Rwi RI":                 "F' L D2 Rw' R'",
	"L2D-FB-U2R-":                     "L2 D' F B' U2 R'",
	"R- U (F D)- 2-3Rw-":              "R' U D' F' Lw",
	"R⁻¹ U^-1":                        "R' U'",
	"Scramble: D2 F'":                 "D2 F'",
	"3x3 scramble #2:\nD2 F'":         "D2 F'",
	"Mélange : D2 F'":                 "D2 F'",
	"12. D2 F'":                       "D2 F'",
	"D2 F * B2 U* R [@1] L ^ F":       "D2 F B2 U R L F",
	"(Rr)' Rr'":                       "Rw' R Rw'",
	"R // https://example.org/?alg=U": "R",

	"https://alg.cubing.net/?setup=F2_D-_L":                                   "F2 D' L",
	"Scramble: alg.cubing.net/?alg=R-_%2F%2Fa_note%0AU-&setup=":               "R' U'",
	"https://alg.cubing.net/?setup=R_U-&alg=U_R-&puzzle=3x3x3":                "R U'",
	"https://alg.cubing.net/?alg=R_U-&type=alg":                               "U R'",
	"https://alpha.twizzle.net/edit/?setup-alg=R+U%27&alg=U+R%27":             "R U'",
	"<https://alpha.twizzle.net/edit/?alg=R+U&setup-anchor=end&setup-alg=x2>": "x2 U' R'",
}

var pastedFor4x4 = map[string]string{
	"(Uu)2 R (Ff)' D":              "Uw Uw R Fw' D",
	"(R2r2) (l'L') (U u) (Dd Bb')": "Rw2 Lw' Uw Dw Bw'",
	"r2 U2 Uu2 l' 3r":              "2R2 U2 Uw2 2L' 3Rw",
	"r2 U2 R r' (R r')":            "Rw2 U2 R Rw' R Rw'",
	"https://alg.cubing.net/?puzzle=4x4x4&setup=2%26%2345%3B3Rw-_r": "2-3Rw' Rw",
}

func TestNotationAsPeoplePasteIt(t *testing.T) {
	for size, cases := range map[int]map[string]string{3: pasted, 4: pastedFor4x4} {
		for text, want := range cases {
			if got, err := cube.ParseMoves(text, size); err != nil || got.String() != want {
				t.Errorf("%q reads as %q, %v; want %q", text, got, err, want)
			}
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
		{"(RU)x2F", 3, "twice or a rotation"},
		{"R U R' U' x3", 3, "so many times or a rotation"},
		{"R U R' U' (x6)", 3, "so many times or a rotation"},
		{"R-U-F2", 3, "may be a prime or may part the moves"},
		{"R- U'", 3, "may be a prime or may part the moves"},
		{"Scramble: R U Solution: U' R'", 3, `"Solution:" is not a move`},
		{"R U Solution: F", 3, `"Solution:" is not a move`},
		{"R U: F", 3, `"U:" is not a move`},
		{"1. R U\n2. F", 3, `"2." is not a move`},
		{"https://example.org/watch?v=R", 3, "holds no moves"},
		{"https://alg.cubing.net/", 3, "holds no moves"},
		{"https://alg.cubing.net/?setup=R%2&alg=U", 3, "holds no moves"},
		{"https://alg.cubing.net/?setup=R&puzzle=4x4x4", 3, "is for a 4x4x4, not a 3x3"},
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
	for text := range pastedFor4x4 {
		f.Add(text, uint8(2))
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

package terminal

import (
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
)

func screen(t *testing.T, force, noColour string) (*Screen, *strings.Builder) {
	t.Helper()
	t.Setenv("CLICOLOR_FORCE", force)
	t.Setenv("NO_COLOR", noColour)
	var out strings.Builder
	return New(&out), &out
}

func TestPlainNetMarksStickers(t *testing.T) {
	s, _ := screen(t, "1", "1")
	const want = `           A  B
           C [D]

   Q  R    I [J]  [E] F    U  V
   S  T    K  L    G  H    W  X

           M  N
           O  P

`
	if got := s.Net("ABCDEFGHIJKLMNOPQRSTUVWX", []int{3, 4, 9}); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := s.Net("ABC", nil); got != "" {
		t.Errorf("three stickers gave %q", got)
	}
}

func TestLettersGetTheirOwnColours(t *testing.T) {
	s, _ := screen(t, "1", "")
	for scheme, want := range map[string]string{"YOBWRG": "48;5;26;38;5;231m B ", "URFDLB": "48;5;34;38;5;16m F ", "123456": "48;5;231;38;5;16m 1 "} {
		if net := s.Net(cube.Solved(3).Spell(scheme), nil); strings.Count(net, want) != 9 {
			t.Errorf("%s: no face of %q in %q", scheme, want, net)
		}
	}
}

func TestStatusIsClearedAtATerminalAndAbsentElsewhere(t *testing.T) {
	for live, want := range map[bool]string{true: "one\r\x1b[Ktwo\r\x1b[Kdone\n", false: "done\n"} {
		s, out := screen(t, "", "")
		s.live = live
		s.Status("one")
		s.Status("two")
		s.Printf("%s\n", s.Bold("done"))
		if out.String() != want {
			t.Errorf("live %v: got %q", live, out)
		}
	}
}

func TestWrap(t *testing.T) {
	if got := wrap("R U R' U' F2\nB", 6); !slices.Equal(got, []string{"R U R'", "U' F2", "B"}) {
		t.Errorf("got %q", got)
	}
}

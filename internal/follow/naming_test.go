package follow_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func TestNameWritesMovesAsCubersDo(t *testing.T) {
	for _, c := range []struct {
		size int
		// seen has a comma wherever the hands pause.
		seen, want string
	}{
		{3, "U, U", "U2"},
		{3, "U U U", "U'"},
		{3, "R, R'", "R R'"},
		{3, "R L' x'", "M"},
		{3, "R L' x', R L' x', U", "M2 U"},
		{3, "L x", "Rw"},
		{3, "x, x', U", "U"},
		{3, "R, L'", "R L'"},
		{3, "R, U, R", "R U R"},
		{2, "L x", "R"},
		{4, "Rw R'", "2R"},
		{4, "Lw x", "Rw"},
	} {
		var events []follow.Event
		for i, gesture := range strings.Split(c.seen, ",") {
			events = append(events, filter.Events(testenv.Moves(t, gesture, c.size), time.Duration(i)*time.Second, false)...)
		}
		if got := filter.Moves(follow.Name(c.size, events)).String(); got != c.want {
			t.Errorf("%q on a %dx%[2]d is named %q, want %q", c.seen, c.size, got, c.want)
		}
	}
}

func TestNameNeverChangesWhatTheMovesDo(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		size, at := 2+rng.IntN(3), time.Duration(0)
		choices := append(rigid.Layers(size), grip.Rotations...)
		events := make([]follow.Event, 8)
		for i := range events {
			at += time.Duration(rng.IntN(500)) * time.Millisecond
			if events[i] = (follow.Event{Move: choices[rng.IntN(len(choices))], At: at}); rng.IntN(2) == 0 {
				events[i].Move = events[i].Move.Inverse()
			}
		}
		state, named := cube.Random(size, rng), filter.Moves(follow.Name(size, events))
		if state.Apply(testenv.Moves(t, named.String(), size)...) != state.Apply(filter.Moves(events)...) {
			t.Fatalf("%v on a %dx%[2]d is named %v", filter.Moves(events), size, named)
		}
	}
}

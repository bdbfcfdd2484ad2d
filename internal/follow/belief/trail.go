package belief

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
)

// Trail is the moves that led to a candidate. Candidates share their past; the
// nil Trail is the start.
type Trail struct {
	before *Trail
	move   cube.Move
	at     time.Duration
	length int
}

func (t *Trail) then(at time.Duration, moves ...cube.Move) *Trail {
	for _, m := range moves {
		t = &Trail{t, m, at, t.size() + 1}
	}
	return t
}

func (t *Trail) size() int {
	if t == nil {
		return 0
	}
	return t.length
}

// At returns when the latest move was seen.
func (t *Trail) At() time.Duration {
	if t == nil {
		return 0
	}
	return t.at
}

// Since compares t with a trail believed earlier. It returns the moves of that
// trail that turn out not to have been made, and those made in their place.
func (t *Trail) Since(earlier *Trail) (unmade, made cube.Moves) {
	for t != earlier {
		if t.size() >= earlier.size() {
			made, t = append(made, t.move), t.before
		} else {
			unmade, earlier = append(unmade, earlier.move), earlier.before
		}
	}
	slices.Reverse(unmade)
	slices.Reverse(made)
	for len(unmade) > 0 && len(made) > 0 && unmade[0] == made[0] {
		unmade, made = unmade[1:], made[1:]
	}
	return unmade, made
}

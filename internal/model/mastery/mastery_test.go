package mastery_test

import (
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/internal/model/mastery"
)

func TestACaseStaysWeakUntilItIsDoneTwiceUnaided(t *testing.T) {
	first := mastery.Record(nil).After("cross", mastery.Goal).After("corners", mastery.Hint).After("middle", mastery.Moves)
	if weak := first.Weak(); !slices.Equal(weak, []string{"middle", "corners"}) {
		t.Errorf("the weak cases are %v", weak)
	}
	once := first.After("middle", mastery.Goal)
	if twice := once.After("middle", mastery.Goal); once.Knows("middle") || !twice.Knows("middle") || first["middle"].Tries != 1 {
		t.Errorf("%v became %v and then %v", first, once, twice)
	}
}

package coord

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/internal/model/cubie"
)

func load(t *testing.T) *Tables {
	t.Helper()
	tables, err := Load(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

// walk returns the cube after thirty random turns from a set.
func walk(rng *rand.Rand, turns TurnSet) cubie.Cube {
	c := cubie.Identity
	for made := 0; made < 30; {
		if turn := uint8(rng.IntN(Stay)); turns.Has(turn) {
			c, made = c.Then(cubie.Turns[turn]), made+1
		}
	}
	return c
}

// read finds a cube's coordinates from its pieces, without any turn table.
func (t *Tables) read(c cubie.Cube) (Coset, Layers) {
	quad := func(pieces []uint8, first uint8) uint16 {
		var slots [4]uint8
		for k := range slots {
			slots[k] = uint8(slices.Index(pieces, first+uint8(k)))
		}
		return t.quad(slots[:])
	}
	return Coset{twistOf(&c), flipOf(&c), quad(c.Edges[:], 8)},
		Layers{quad(c.Corners[:], 0), quad(c.Corners[:], 4), quad(c.Edges[:], 0), quad(c.Edges[:], 4)}
}

func (t *Tables) readOrder(c cubie.Cube) Order {
	coset, layers := t.read(c)
	return layers.Order(coset.Slice)
}

func TestTurnsAndJumpsAgreeWithPieces(t *testing.T) {
	tables, rng := load(t), rand.New(rand.NewPCG(1, 1))
	for range 500 {
		c, other, turn := walk(rng, AllTurns), walk(rng, AllTurns), uint8(rng.IntN(Stay))
		coset, layers := tables.read(c)
		if a, b := tables.read(c.Then(cubie.Turns[turn])); a != tables.Coset(coset, turn) || b != tables.Layers(layers, turn) {
			t.Fatalf("turn %d of %v", turn, c)
		}
		jump := tables.NewJump(other)
		if a, b := tables.read(c.Then(other)); a != jump.Coset(coset) || b != jump.Layers(layers) {
			t.Fatalf("jump from %v by %v", c, other)
		}
		after := tables.Coset(coset, turn)
		if tables.Around(coset).Key(turn) != tables.CosetKey(after, tables.TwistClass[after.Twist]) {
			t.Fatalf("key after turn %d of %v", turn, c)
		}
	}
}

func TestOrdersAndTwins(t *testing.T) {
	tables, rng := load(t), rand.New(rand.NewPCG(2, 2))
	if order := tables.readOrder(cubie.Identity); order != (Order{}) {
		t.Fatalf("a solved cube has order %v", order)
	}
	for range 500 {
		c := walk(rng, Phase2Turns)
		coset, layers := tables.read(c)
		order := layers.Order(coset.Slice)
		if back, slice := order.Layers(); !coset.InSubgroup() || back != layers || slice != coset.Slice {
			t.Fatalf("%v does not survive as an Order", c)
		}
		for _, face := range []uint8{1, 2, 4, 5} {
			if tables.Twin(order, face) != tables.readOrder(cubie.Turns[3*face+1].Then(c)) {
				t.Fatalf("twin of %v on face %d", c, face)
			}
		}
	}
}

func TestSymmetriesCarryTurnsAlong(t *testing.T) {
	rng, distinct := rand.New(rand.NewPCG(3, 3)), map[[Stay]uint8]bool{}
	for i := range Symmetries {
		s, c := &Symmetries[i], walk(rng, AllTurns)
		distinct[s.Turn] = true
		for turn, image := range s.Turn {
			if s.Apply(c.Then(cubie.Turns[turn])) != s.Apply(c).Then(cubie.Turns[image]) {
				t.Fatalf("symmetry %d, turn %d", i, turn)
			}
		}
		if upright := s.Turns(Phase2Turns) == Phase2Turns; upright != (i < Upright) {
			t.Errorf("symmetry %d: upright is %v", i, upright)
		}
	}
	if len(distinct) != 48 {
		t.Errorf("%d distinct symmetries", len(distinct))
	}
}

func TestSymmetricCubesShareTheirKeys(t *testing.T) {
	tables, rng := load(t), rand.New(rand.NewPCG(4, 4))
	lowest := func(ways uint16, key func(symmetry int) uint32) uint32 {
		least := ^uint32(0)
		for ; ways != 0; ways &= ways - 1 {
			least = min(least, key(bits.TrailingZeros16(ways)))
		}
		return least
	}
	keys := func(anywhere, inSubgroup cubie.Cube) [2]uint32 {
		c, _ := tables.read(anywhere)
		o := tables.readOrder(inSubgroup)
		return [2]uint32{
			lowest(tables.TwistWays[c.Twist], func(s int) uint32 { return tables.CosetKey(c, tables.TwistClass[c.Twist].With(s)) }),
			lowest(tables.CornerWays[o.Corners], func(s int) uint32 { return tables.OrderKey(o, tables.CornerClass[o.Corners].With(s)) }),
		}
	}
	for i := range 1000 {
		a, b, s := walk(rng, AllTurns), walk(rng, Phase2Turns), &Symmetries[i%Upright]
		if keys(a, b) != keys(s.Apply(a), s.Apply(b)) {
			t.Fatalf("symmetry %d of %v or %v", i%Upright, a, b)
		}
	}
	if twists, corners := slices.Max(tables.TwistClass[:])/Upright+1, slices.Max(tables.CornerClass[:])/Upright+1; twists != TwistClasses || corners != CornerClasses {
		t.Errorf("%d twist classes and %d corner classes", twists, corners)
	}
}

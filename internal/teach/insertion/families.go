package insertion

import (
	_ "embed" // for the families
	"slices"
	"strings"
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

//go:generate go run ./generate families.txt

//go:embed families.txt
var families string

// Family returns a sequence in every grip, mirrored or not, inverted or not, and begun at each of
// its turns. All move as many pieces in the same way. Opposite faces are put in one order.
func Family(turns position.Turns) (members []position.Turns) {
	for _, g := range grip.All {
		held := turns.Unheld(g)
		for _, member := range []position.Turns{held, held.Inverse(), held.Mirrored(), held.Mirrored().Inverse()} {
			for shift := range member {
				shifted := slices.Concat(member[shift:], member[:shift])
				for i := 1; i < len(shifted); i++ {
					if !shifted[i].Follows(shifted[i-1]) {
						shifted[i], shifted[i-1] = shifted[i-1], shifted[i]
					}
				}
				members = append(members, shifted)
			}
		}
	}
	return members
}

// edgeAlgorithms holds the members of every family by their effects.
var edgeAlgorithms = sync.OnceValue(func() map[position.Position][]position.Turns {
	byEffect, known := map[position.Position][]position.Turns{}, map[string]bool{}
	for line := range strings.Lines(families) {
		moves, err := cube.ParseMoves(line, 3)
		if err != nil {
			panic("insertion: " + err.Error())
		}
		for _, turns := range Family(position.TurnsOf(moves)) {
			if !known[string(turns)] {
				effect := position.Solved.After(turns...)
				known[string(turns)], byEffect[effect] = true, append(byEffect[effect], turns)
			}
		}
	}
	return byEffect
})

// repertoire finds the algorithms for an effect, and remembers them during one search. The
// effects that move edges are too many to work out beforehand.
type repertoire map[position.Position][]*Algorithm

func (r repertoire) having(effect position.Position) []*Algorithm {
	if effect.Unsolved()&position.Edges == 0 {
		return commutators().byEffect[effect]
	}
	list, known := r[effect]
	if known {
		return list
	}
	list = slices.Clone(commutators().byEffect[effect])
	// A second setup turn seldom pays, as another point in the skeleton will do without.
	for depth := 0; depth <= 1 || len(list) == 0 && depth <= longestSetup; depth++ {
		list = withSetups(list, effect, nil, effect, depth)
	}
	slices.SortStableFunc(list, func(a, b *Algorithm) int { return len(a.Turns) - len(b.Turns) })
	r[effect] = list
	return list
}

// withSetups adds the algorithms that have an effect after some more turns of setup.
func withSetups(list []*Algorithm, effect position.Position, setup position.Turns, inner position.Position, more int) []*Algorithm {
	if more == 0 {
		for _, turns := range edgeAlgorithms()[inner] {
			list = append(list, &Algorithm{Turns: slices.Clone(setup).Join(turns...).Join(setup.Inverse()...), effect: effect})
		}
		return list
	}
	for turn := range position.Turn(position.TurnCount) {
		if len(setup) == 0 || turn.Follows(setup[len(setup)-1]) {
			list = withSetups(list, effect, append(setup, turn), conjugate(turn.Inverse(), &inner), more-1)
		}
	}
	return list
}

// isDoubleSwap reports whether two edges are swapped, and so are two more or two corners.
func isDoubleSwap(p *position.Position) bool {
	wrong := p.Unsolved()
	return wrong.Count() == 4 && wrong&position.Edges != 0 && p.Then(p) == position.Solved &&
		position.Goal{Placed: wrong}.Missing(p) == wrong
}

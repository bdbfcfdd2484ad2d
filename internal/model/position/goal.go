package position

// Goal says where pieces must be. The zero Goal asks for nothing.
type Goal struct {
	// Placed pieces must be in their own slots.
	Placed Set
	// Oriented pieces must have no twist or flip. An oriented edge is a good one:
	// it can be brought home without a quarter turn of F or B.
	Oriented Set
}

// Solving returns the goal that some pieces be solved.
func Solving(pieces Set) Goal { return Goal{pieces, pieces} }

// And returns the goal of meeting both.
func (g Goal) And(other Goal) Goal { return Goal{g.Placed | other.Placed, g.Oriented | other.Oriented} }

// Within returns what g asks of some pieces only.
func (g Goal) Within(pieces Set) Goal { return Goal{g.Placed & pieces, g.Oriented & pieces} }

// Pieces returns the pieces of which anything is asked.
func (g Goal) Pieces() Set { return g.Placed | g.Oriented }

// Allows reports whether a piece may lie in a place.
func (g Goal) Allows(piece Piece, place Place) bool {
	return (!g.Placed.Has(piece) || place.Slot() == piece) && (!g.Oriented.Has(piece) || place.Turn() == 0)
}

// Met reports whether the position meets the goal.
func (g Goal) Met(p *Position) bool { return g.MetAfter(p, &Solved) }

// MetAfter reports whether p.Then(next) meets the goal, and is quick to say no.
func (g Goal) MetAfter(p, next *Position) bool {
	for piece := range g.Pieces().Each {
		if !g.Allows(piece, next.Carry(p[piece])) {
			return false
		}
	}
	return true
}

// Missing returns the pieces that keep the position from meeting the goal.
func (g Goal) Missing(p *Position) (wrong Set) {
	for piece := range g.Pieces().Each {
		if !g.Allows(piece, p[piece]) {
			wrong |= 1 << piece
		}
	}
	return wrong
}

package cube

import (
	"math/bits"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// anchorCorner is the slot DBL, which turns of U, R and F leave alone.
const anchorCorner = 6

// scheme works out which face each colour belongs on. Only a 3x3 can fail to
// have one, by repeating a centre.
func (s State) scheme() (names [6]Face, ok bool) {
	switch size := s.Size(); size {
	case 0:
		return names, false
	case 3:
		var seen uint
		for face, sticker := range geometry.Of(size).Centres {
			names[s.At(sticker)] = Face(face)
			seen |= 1 << s.At(sticker)
		}
		return names, bits.OnesCount(seen) == 6
	default:
		return s.schemeFromCorners(), true
	}
}

// schemeFromCorners picks the naming under which most corners are real and
// distinct, so that one bad piece is blamed and not the seven good ones.
func (s State) schemeFromCorners() (best [6]Face) {
	slots := geometry.Of(s.Size()).Corners
	bestScore := -1
	eachNaming([6]Face{U, R, F, D, L, B}, 0, func(names [6]Face) bool {
		var found uint
		anchored := 0
		for slot, stickers := range slots {
			var colours [3]uint8
			for k, sticker := range stickers {
				colours[k] = uint8(names[s.At(sticker)])
			}
			if piece, twist, ok := geometry.CornerPiece(colours); ok {
				found |= 1 << piece
				if slot == anchorCorner && piece == slot && twist == 0 {
					anchored = 1
				}
			}
		}
		if score := 2*bits.OnesCount(found) + anchored; score > bestScore {
			best, bestScore = names, score
		}
		return bestScore <= 2*len(slots)
	})
	return best
}

// eachNaming visits the orders of names[fixed:] until visit returns false.
func eachNaming(names [6]Face, fixed int, visit func([6]Face) bool) bool {
	if fixed == len(names) {
		return visit(names)
	}
	for i := fixed; i < len(names); i++ {
		names[fixed], names[i] = names[i], names[fixed]
		if !eachNaming(names, fixed+1, visit) {
			return false
		}
	}
	return true
}

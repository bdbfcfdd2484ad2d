package geometry

const (
	up = iota
	right
	front
	down
	left
	back
)

// CornerFaces lists the corners URF UFL ULB UBR DFR DLF DBL DRB, each clockwise
// from its U or D face, so that a piece's twist is where that sticker lies.
var CornerFaces = [8][3]uint8{
	{up, right, front}, {up, front, left}, {up, left, back}, {up, back, right},
	{down, front, right}, {down, left, front}, {down, back, left}, {down, right, back},
}

// EdgeFaces lists the edges UR UF UL UB DR DF DL DB FR FL BL BR. With this order
// of faces only quarter turns of F and B flip an edge.
var EdgeFaces = [12][2]uint8{
	{up, right}, {up, front}, {up, left}, {up, back},
	{down, right}, {down, front}, {down, left}, {down, back},
	{front, right}, {front, left}, {back, left}, {back, right},
}

func (l *Layout) findSlots() {
	for slot, faces := range CornerFaces {
		copy(l.Corners[slot][:], l.piece(Vector{}, faces[:]...))
	}
	for _, faces := range EdgeFaces {
		a, b := faces[0], faces[1]
		switch l.Size {
		case 3:
			l.Edges = append(l.Edges, [2]int(l.piece(Vector{}, a, b)))
		case 4:
			l.Edges = append(l.Edges,
				[2]int(l.piece(Normal[a].Cross(Normal[b]), a, b)),
				[2]int(l.piece(Normal[b].Cross(Normal[a]), b, a)))
		}
	}
	for sticker := range l.Points {
		row, column := sticker/l.Size%l.Size, sticker%l.Size
		if min(row, column) > 0 && max(row, column) < l.Size-1 {
			l.Centres = append(l.Centres, sticker)
		}
	}
}

// piece returns the stickers of the piece where faces meet, moved by offset.
func (l *Layout) piece(offset Vector, faces ...uint8) []int {
	for _, face := range faces {
		offset = offset.Plus(l.Size-1, Normal[face])
	}
	stickers := make([]int, len(faces))
	for k, face := range faces {
		stickers[k] = l.index[offset.Plus(1, Normal[face])]
	}
	return stickers
}

// CornerPiece names the corner whose stickers read colours, clockwise from the
// slot's U or D face, and its twist. It fails if there is no such corner.
func CornerPiece(colours [3]uint8) (piece, twist int, ok bool) {
	for twist := range 3 {
		untwisted := [3]uint8{colours[twist], colours[(twist+1)%3], colours[(twist+2)%3]}
		for piece, faces := range CornerFaces {
			if faces == untwisted {
				return piece, twist, true
			}
		}
	}
	return 0, 0, false
}

// EdgePiece names the edge whose stickers read colours, and its flip. On a 4x4
// the piece is the one that belongs in slot 2·piece + flip.
func EdgePiece(colours [2]uint8) (piece, flip int, ok bool) {
	for piece, faces := range EdgeFaces {
		switch colours {
		case faces:
			return piece, 0, true
		case [2]uint8{faces[1], faces[0]}:
			return piece, 1, true
		}
	}
	return 0, 0, false
}

// Odd reports whether a permutation takes an odd number of swaps.
func Odd[T ~int | ~uint8](permutation []T) bool {
	odd := false
	for i, a := range permutation {
		for _, b := range permutation[:i] {
			odd = odd != (b > a)
		}
	}
	return odd
}

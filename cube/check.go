package cube

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Check returns nil if the cube can be solved, and otherwise an [*Error] that
// names the fault. Any colour scheme and any grip will do.
func (s State) Check() error {
	if fault := s.fault(strings.Split(faceLetters, "")); fault != nil {
		return fault
	}
	return nil
}

// fault finds what is wrong, calling each colour by its entry in letters.
func (s State) fault(letters []string) *Error {
	if s.Size() == 0 {
		return lengthError(0)
	}
	if fault := s.countFault(letters); fault != nil {
		return fault
	}
	names, ok := s.scheme()
	if !ok {
		return s.centreFault()
	}
	named := s.renamed(names)
	corners, edges := named.corners(), named.edges()
	for _, fault := range []func([]piece, []piece) *Error{
		named.impossibleFault, named.mirroredFault, named.duplicateFault, named.assemblyFault,
	} {
		if err := fault(corners, edges); err != nil {
			return err
		}
	}
	return nil
}

func (s State) countFault(letters []string) *Error {
	want := len(s.stickers) / 6
	var counts []string
	var surplus []Face
	for colour := U; colour <= B; colour++ {
		count := strings.Count(s.stickers, string(rune(colour)))
		if count != want {
			counts = append(counts, fmt.Sprintf("%d of %s", count, letters[colour]))
		}
		if count > want {
			surplus = append(surplus, colour)
		}
	}
	if counts == nil {
		return nil
	}
	return &Error{"count", fmt.Sprintf(
		"each colour needs %d stickers, but there are %s; look again at the stickers of the colour that has too many",
		want, strings.Join(counts, " and ")), s.suspects(surplus)}
}

// suspects returns the stickers of the surplus colours, narrowed where possible
// to those on pieces that are wrong.
func (s State) suspects(surplus []Face) []int {
	var all, narrowed []int
	for sticker := range len(s.stickers) {
		if slices.Contains(surplus, s.At(sticker)) {
			all = append(all, sticker)
		}
	}
	if names, ok := s.scheme(); ok {
		named := s.renamed(names)
		pieces := append(named.corners(), named.edges()...)
		for _, p := range pieces {
			if p.id == unknown || len(twinsOf(p, pieces)) > 1 {
				narrowed = append(narrowed, p.stickers...)
			}
		}
	}
	narrowed = slices.DeleteFunc(narrowed, func(sticker int) bool { return !slices.Contains(all, sticker) })
	if len(narrowed) == 0 {
		return all
	}
	slices.Sort(narrowed)
	return narrowed
}

func (s State) centreFault() *Error {
	centres := geometry.Of(s.Size()).Centres
	var repeated []int
	for _, a := range centres {
		if slices.ContainsFunc(centres, func(b int) bool { return a != b && s.At(a) == s.At(b) }) {
			repeated = append(repeated, a)
		}
	}
	return &Error{"centers",
		"two faces have the same centre colour; the six centres all differ, so check that no face was given twice", repeated}
}

func (s State) impossibleFault(corners, edges []piece) *Error {
	bad := matching(slices.Concat(corners, edges), func(p piece) bool { return p.id == unknown && !p.mirrored })
	if len(bad) == 0 {
		return nil
	}
	return s.blame("impossible_piece", bad,
		"no real piece has the colours of %s: a piece never shows one colour twice, or two opposite colours; check those stickers")
}

func (s State) mirroredFault(corners, _ []piece) *Error {
	switch bad := matching(corners, func(p piece) bool { return p.mirrored }); len(bad) {
	case 0:
		return nil
	case len(corners):
		return &Error{"mirrored_piece", "every corner is a mirror image of a real one; " +
			"check that two opposite faces or centre caps have not changed places", stickersOf(bad)}
	default:
		return s.blame("mirrored_piece", bad,
			"the colours of %s run the wrong way round; two stickers there were read, or stuck on, in each other's place")
	}
}

func (s State) duplicateFault(corners, edges []piece) *Error {
	pieces := slices.Concat(corners, edges)
	for _, p := range pieces {
		twins := twinsOf(p, pieces)
		if len(twins) < 2 {
			continue
		}
		if s.Size() == 4 && len(p.stickers) == 2 && len(matching(edges, p.sameColours)) == 2 {
			return s.blame("flipped_edge", twins, "of %s, one has its two stickers swapped: "+
				"a 4x4 edge piece cannot flip in place, so check which way round each was read or stuck on")
		}
		return s.blame("duplicate_piece", twins,
			"%s are the same piece, so another is missing; check their stickers, red against orange first")
	}
	return nil
}

// assemblyFault finds the faults of a cube that has all its pieces but was put
// together in a way that turns cannot reach.
func (s State) assemblyFault(corners, edges []piece) *Error {
	if twist := totalTurn(corners) % 3; twist != 0 {
		way := map[int]string{1: "anticlockwise", 2: "clockwise"}[twist]
		return &Error{"twisted_corner", "a corner is twisted, so no turns can solve this cube; " +
			"twist any one corner a third of a turn " + way + " in place, then try again", loneTurned(corners)}
	}
	if s.Size() != 3 {
		return nil
	}
	if totalTurn(edges)%2 != 0 {
		return &Error{"flipped_edge", "an edge is flipped, so no turns can solve this cube; " +
			"take out any one edge and put it back the other way round, then try again", loneTurned(edges)}
	}
	if isOdd(corners) != isOdd(edges) {
		return &Error{"swapped_pieces", "two pieces have changed places, so no turns can solve this cube; " +
			"take out any two edges and swap them, then try again", lonePair(corners, edges)}
	}
	return nil
}

// blame words a fault whose message has a %s for the pieces concerned.
func (s State) blame(code string, pieces []piece, message string) *Error {
	const maxNamed = 4
	var places []string
	for _, p := range pieces[:min(len(pieces), maxNamed)] {
		places = append(places, "the "+s.place(p.stickers))
	}
	if len(pieces) > maxNamed {
		places = append(places, fmt.Sprintf("%d more", len(pieces)-maxNamed))
	}
	list := places[len(places)-1]
	if len(places) > 1 {
		list = strings.Join(places[:len(places)-1], ", ") + " and " + list
	}
	return &Error{code, fmt.Sprintf(message, list), stickersOf(pieces)}
}

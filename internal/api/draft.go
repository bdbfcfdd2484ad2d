package api

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

func colourName(letter byte) string {
	return calibrate.Color(strings.IndexByte(Scheme, letter)).String()
}

// draft is a cube that may have blank stickers. It finds the faults that no
// further painting could cure; cube.State.Check finds the rest once it is whole.
type draft struct {
	colors string
	layout *geometry.Layout
}

func newDraft(colors string) (draft, error) {
	size := geometry.SizeOf(len(colors))
	switch {
	case strings.Trim(colors, Scheme+string(blank)) != "":
		return draft{}, fault.New("letter", "colors takes only the letters W Y R O G B, and ? for a blank sticker")
	case size == 0:
		return draft{}, fault.New("length", "colors has %d letters, but a cube has 24, 54 or 96", len(colors))
	}
	return draft{colors, geometry.Of(size)}, nil
}

func (d draft) faults() []reply.Reason {
	faults := slices.Concat(d.centreFaults(), d.pieceFaults())
	return append(append([]reply.Reason{}, faults...), d.countFaults(faults)...)
}

func reason(code string, stickers []int, format string, args ...any) reply.Reason {
	return reply.Reason{Code: code, Message: fmt.Sprintf(format, args...), Stickers: stickers}
}

func (d draft) painted(colour byte, among []int) []int {
	return slices.DeleteFunc(slices.Clone(among), func(sticker int) bool { return d.colors[sticker] != colour })
}

// countFaults blames the stickers that other faults suspect, if there are any.
func (d draft) countFaults(others []reply.Reason) (faults []reply.Reason) {
	var all, suspects []int
	for sticker := range len(d.colors) {
		all = append(all, sticker)
		if slices.ContainsFunc(others, func(other reply.Reason) bool { return slices.Contains(other.Stickers, sticker) }) {
			suspects = append(suspects, sticker)
		}
	}
	for _, colour := range []byte(Scheme) {
		stickers := d.painted(colour, all)
		count, allowed := len(stickers), len(all)/6
		if likely := d.painted(colour, suspects); len(likely) > 0 {
			stickers = likely
		}
		if count > allowed {
			faults = append(faults, reason("count", stickers,
				"%d stickers are %s, but the cube has only %d of each colour", count, colourName(colour), allowed))
		}
	}
	return faults
}

func (d draft) centreFaults() (faults []reply.Reason) {
	allowed := len(d.layout.Centres) / 6
	for _, colour := range []byte(Scheme) {
		if centres := d.painted(colour, d.layout.Centres); len(centres) > allowed {
			faults = append(faults, reason("centers", centres,
				"%d centre stickers are %s, but the cube has only %d of each colour", len(centres), colourName(colour), allowed))
		}
	}
	return faults
}

func (d draft) pieceFaults() (faults []reply.Reason) {
	var pieces [][]int
	for _, corner := range d.layout.Corners {
		pieces = append(pieces, corner[:])
	}
	for _, edge := range d.layout.Edges {
		pieces = append(pieces, edge[:])
	}
	alike := map[string][]int{}
	for _, piece := range pieces {
		kind, allowed := "corner", 1
		if len(piece) == 2 {
			kind, allowed = "edge", d.layout.Size-2
		}
		if clash := d.clash(piece); clash != "" {
			faults = append(faults, reason("impossible_piece", piece, "no %s can be %s", kind, clash))
		} else if name := d.name(piece); name != "" {
			if alike[name] = append(alike[name], piece...); len(alike[name]) == (allowed+1)*len(piece) {
				faults = append(faults, reason("duplicate_piece", alike[name],
					"there are %d %s %ss, but the cube has only %d", allowed+1, name, kind, allowed))
			}
		}
	}
	return faults
}

// clash describes two colours of a piece that cannot meet, if it has any.
func (d draft) clash(piece []int) string {
	for k, sticker := range piece {
		a, b := d.colors[sticker], d.colors[piece[(k+1)%len(piece)]]
		switch {
		case a == blank || b == blank:
		case a == b:
			return colourName(a) + " on two sides"
		case d.areOpposite(a, b):
			return fmt.Sprintf("both %s and %s: those centres are opposite each other", colourName(a), colourName(b))
		}
	}
	return ""
}

// areOpposite goes by the centres of a 3x3, so that any colour scheme will do.
func (d draft) areOpposite(a, b byte) bool {
	if d.layout.Size != 3 {
		return false
	}
	ofA, ofB := d.painted(a, d.layout.Centres), d.painted(b, d.layout.Centres)
	return len(ofA) == 1 && len(ofB) == 1 && (ofA[0]/9+3)%6 == ofB[0]/9
}

// name lists a piece's colours in a fixed order, or nothing if one is blank.
func (d draft) name(piece []int) string {
	var names []string
	for _, colour := range []byte("WYGBRO") {
		if len(d.painted(colour, piece)) > 0 {
			names = append(names, colourName(colour))
		}
	}
	if len(names) < len(piece) {
		return ""
	}
	return strings.Join(names, "-")
}

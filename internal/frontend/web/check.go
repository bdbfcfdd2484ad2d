package web

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

const (
	// scheme spells the faces U R F D L B of a cube held white up, green in front.
	scheme = calibrate.Letters
	blank  = '?'
)

type checkRequest struct {
	Colors string `json:"colors"`
	// Moves on a solved cube of that Size take the place of Colors.
	Moves string `json:"moves"`
	Size  int    `json:"size"`
}

type checkReply struct {
	Colors   string         `json:"colors"`
	Blank    int            `json:"blank"`
	Solvable bool           `json:"solvable"`
	Solved   bool           `json:"solved"`
	Faults   []reply.Reason `json:"faults"`
}

// check lists the faults of a cube that may be only partly painted.
func check(r *http.Request) (any, error) {
	request, err := readJSON[checkRequest](r)
	if err != nil {
		return nil, err
	}
	if request.Colors == "" {
		moves, err := cube.ParseMoves(request.Moves, request.Size)
		if err != nil {
			return nil, err
		}
		request.Colors = cube.Solved(request.Size).Apply(moves...).Spell(scheme)
	}
	painted, err := newDraft(request.Colors)
	if err != nil {
		return nil, err
	}
	result := checkReply{Colors: request.Colors, Blank: strings.Count(request.Colors, string(blank)), Faults: painted.faults()}
	if result.Blank == 0 && len(result.Faults) == 0 {
		state, err := stateOf(request.Colors)
		if err != nil {
			result.Faults = append(result.Faults, reply.Refuse(err).Error)
		}
		result.Solvable, result.Solved = err == nil, state.IsSolved()
	}
	return result, nil
}

// stateOf reads a cube that can be solved, keeping each colour's usual face.
// Unlike cube.Parse it never tries another order of faces, since the page knows
// where each sticker is.
func stateOf(colors string) (cube.State, error) {
	stickers := make([]cube.Face, len(colors))
	for i := range stickers {
		stickers[i] = cube.Face(strings.IndexByte(scheme, colors[i]))
	}
	state, err := cube.FromStickers(stickers)
	if err == nil {
		err = state.Check()
	}
	if err != nil {
		return cube.State{}, err
	}
	return state, nil
}

func sizeOf(query url.Values) (int, error) {
	size, _ := strconv.Atoi(cmp.Or(query.Get("size"), "3")) // what is not a number fails as 0
	return size, checkSize(size)
}

func checkSize(size int) error {
	if size < geometry.MinSize || size > geometry.MaxSize {
		return fault.New("request", "size must be 2, 3 or 4")
	}
	return nil
}

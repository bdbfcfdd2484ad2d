package api

import (
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

const (
	// Scheme spells the faces U R F D L B of a cube held white up, green in front.
	Scheme = calibrate.Letters
	blank  = '?'
)

// CheckRequest is a cube in colours, with ? for a blank sticker.
type CheckRequest struct {
	Colors string `json:"colors"`
	// Moves on a solved cube of that Size take the place of Colors.
	Moves string `json:"moves"`
	Size  int    `json:"size"`
}

// CheckReply says how far a cube is painted and what is wrong with it.
type CheckReply struct {
	Colors   string         `json:"colors"`
	Blank    int            `json:"blank"`
	Solvable bool           `json:"solvable"`
	Solved   bool           `json:"solved"`
	Faults   []reply.Reason `json:"faults"`
}

// Check lists the faults of a cube that may be only partly painted.
func Check(request CheckRequest) (CheckReply, error) {
	if request.Colors == "" {
		moves, err := cube.ParseMoves(request.Moves, request.Size)
		if err != nil {
			return CheckReply{}, err
		}
		request.Colors = cube.Solved(request.Size).Apply(moves...).Spell(Scheme)
	}
	painted, err := newDraft(request.Colors)
	if err != nil {
		return CheckReply{}, err
	}
	result := CheckReply{Colors: request.Colors, Blank: strings.Count(request.Colors, string(blank)), Faults: painted.faults()}
	if result.Blank == 0 && len(result.Faults) == 0 {
		state, err := StateOf(request.Colors)
		if err != nil {
			result.Faults = append(result.Faults, pointOut(reply.Refuse(err).Error, painted.layout))
		}
		result.Solvable, result.Solved = err == nil, state.IsSolved()
	}
	return result, nil
}

// pointOut gives stickers to a fault that no one piece has: on a scrambled cube, any piece of
// the kind would mend it. A slip of the brush is the likelier cause, so that is said first.
func pointOut(cause reply.Reason, layout *geometry.Layout) reply.Reason {
	var stickers []int
	switch cause.Code {
	case "twisted_corner":
		stickers = layout.Corners[0][:]
	case "flipped_edge":
		if layout.Size != 3 { // there it can only be a slip, and the stickers are known
			return cause
		}
		stickers = layout.Edges[0][:]
	case "swapped_pieces":
		stickers = slices.Concat(layout.Edges[0][:], layout.Edges[1][:])
	default:
		return cause
	}
	if len(cause.Stickers) == 0 {
		cause.Stickers = stickers
	}
	cause.Message = "check the painting first. If it is right, " + strings.TrimSuffix(cause.Message, ", then try again") + ". What is outlined will do"
	return cause
}

// StateOf reads a cube that can be solved, keeping each colour's usual face.
// Unlike cube.Parse it never tries another order of faces, since the page knows
// where each sticker is.
func StateOf(colors string) (cube.State, error) {
	stickers := make([]cube.Face, len(colors))
	for i := range stickers {
		stickers[i] = cube.Face(strings.IndexByte(Scheme, colors[i]))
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

// CheckSize refuses a size of cube that there is no model for.
func CheckSize(size int) error {
	if size < geometry.MinSize || size > geometry.MaxSize {
		return fault.New("request", "size must be 2, 3 or 4")
	}
	return nil
}

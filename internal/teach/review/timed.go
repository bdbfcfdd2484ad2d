package review

import (
	"strconv"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/fault"
)

// Timed writes moves as smart cubes' timers keep them, each with its milliseconds: "U'@0 R@125".
func Timed(moves []Move) string {
	written := make([]string, len(moves))
	for i, m := range moves {
		written[i] = m.Move.String() + "@" + strconv.FormatInt(m.At.Milliseconds(), 10)
	}
	return strings.Join(written, " ")
}

// ParseTimed reads what Timed writes. It leaves After unset.
func ParseTimed(text string, size int) (moves []Move, err error) {
	var latest time.Duration
	for field := range strings.FieldsSeq(text) {
		name, stamp, _ := strings.Cut(field, "@")
		ms, badStamp := strconv.ParseInt(stamp, 10, 32)
		parsed, err := cube.ParseMoves(name, size)
		if err != nil {
			return nil, err
		}
		if badStamp != nil || len(parsed) != 1 {
			return nil, fault.New("notation", "%.20q is not one move with its time; write each like R'@1250", field)
		}
		latest = max(latest, time.Duration(ms)*time.Millisecond)
		moves = append(moves, Move{Move: parsed[0], At: latest})
	}
	return moves, nil
}

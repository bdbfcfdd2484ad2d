package api

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// CatalogReply is what never changes while the program runs.
type CatalogReply struct {
	Methods []Method          `json:"methods"`
	Words   map[string]string `json:"words"`
	Lessons
}

// Catalog lists the methods, the words for each move and the lessons.
func Catalog() CatalogReply { return CatalogReply{Methods(), moveWords(), lessons()} }

// moveWords describes every move as the coach does, but with no camera in the room.
func moveWords() map[string]string {
	phrases := map[string]string{}
	for face := cube.U; face <= cube.B; face++ {
		for _, layers := range [][2]int8{{1, 1}, {1, 2}, {1, 3}, {2, 2}, {2, -2}, {1, -1}} {
			for _, quarters := range []int8{1, 2, 3} {
				move := cube.Move{Face: face, First: layers[0], Last: layers[1], Quarters: quarters}
				if _, known := phrases[move.String()]; !known {
					phrases[move.String()] = words.Describe(cube.Moves{move}, viewpoint.Shared)
				}
			}
		}
	}
	return phrases
}

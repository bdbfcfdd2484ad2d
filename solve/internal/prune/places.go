package prune

import (
	"context"

	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

// Places says where every piece is, but not how it is turned.
type Places struct {
	coord.Layers
	Slice uint16
}

// Key hashes the places.
func (p Places) Key() uint32 {
	layers := uint64(p.UpCorners) | uint64(p.DownCorners)<<11 | uint64(p.UpEdges)<<22 | uint64(p.DownEdges)<<36
	return uint32((layers*goldenRatio + uint64(p.Slice)) * goldenRatio >> 32)
}

var placesSizes = filterSizes{2, 1 << 3, 1 << 7, 1 << 10, 1 << 14, 1 << 17}

// PlacesTable holds filters of the [Places] within five turns of solved. They prune
// where phase 1 cannot: on cubes, such as those of half turns alone, that are in or
// near the subgroup on every axis.
var PlacesTable = &tables.Table{
	Name: "places", Version: 1, Size: placesSizes.bytes(),
	Build: func(ctx context.Context, data []byte, _ func(float64)) error {
		moves, err := coord.Load(ctx, nil)
		if err == nil {
			placesSpace(moves).fill(NewPlaces(data))
		}
		return err
	},
}

// NewPlaces wraps the bytes of [PlacesTable]: a filter for each distance.
func NewPlaces(data []byte) []Filter { return placesSizes.over(data) }

func placesSpace(moves *coord.Tables) space[Places] {
	return space[Places]{
		goal: Places{coord.HomeLayers, coord.HomeCoset.Slice}, turns: coord.AllTurns,
		after: func(list []Places, p Places, turns coord.TurnSet) []Places {
			for ; turns != 0; turns = turns.Rest() {
				list = append(list, Places{moves.Layers(p.Layers, turns.First()), moves.Slice(p.Slice, turns.First())})
			}
			return list
		},
		keys: func(keys []uint32, places []Places) []uint32 {
			for _, p := range places {
				keys = append(keys, p.Key())
			}
			return keys
		},
	}
}

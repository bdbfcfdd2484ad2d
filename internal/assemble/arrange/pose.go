package arrange

import (
	"slices"
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Pose is one of the 24 ways to hold a cube, and also the rotation that leads
// there from the zero Pose.
type Pose uint8

// Poses is their number.
const Poses = 24

type poseTables struct {
	// sources lists, by size and pose, the sticker that lies at each position.
	sources [geometry.MaxSize + 1][Poses][]uint8
	then    [Poses][Poses]Pose
}

var poses = sync.OnceValue(func() *poseTables {
	var t poseTables
	for size := geometry.MinSize; size <= geometry.MaxSize; size++ {
		layout := geometry.Of(size)
		found := [][]uint8{layout.Sources(int(cube.U), 1, size, 0)}
		for i := 0; i < len(found); i++ {
			for _, axis := range []cube.Face{cube.U, cube.R} {
				if next := permuted(found[i], layout.Sources(int(axis), 1, size, 1)); indexOf(found, next) < 0 {
					found = append(found, next)
				}
			}
		}
		t.sources[size] = [Poses][]uint8(found)
	}
	small := t.sources[geometry.MinSize][:]
	for a := range Pose(Poses) {
		for b := range Pose(Poses) {
			t.then[a][b] = poseWith(small, permuted(small[a], small[b]))
		}
	}
	return &t
})

func permuted[T any](items []T, sources []uint8) []T {
	moved := make([]T, len(items))
	for i, source := range sources {
		moved[i] = items[source]
	}
	return moved
}

func indexOf(all [][]uint8, sources []uint8) int {
	return slices.IndexFunc(all, func(s []uint8) bool { return slices.Equal(s, sources) })
}

func poseWith(all [][]uint8, sources []uint8) (p Pose) {
	for !slices.Equal(all[p], sources) {
		p++
	}
	return p
}

// PoseOf returns the pose that a rotation of the whole cube leads to.
func PoseOf(rotation cube.Move) Pose {
	const size = geometry.MinSize
	return poseWith(poses().sources[size][:], geometry.Of(size).Sources(int(rotation.Face), 1, size, int(rotation.Quarters)))
}

// Then returns the pose after a further rotation, made in the holder's frame.
func (p Pose) Then(rotation Pose) Pose { return poses().then[p][rotation] }

// Inverse returns the rotation that undoes p.
func (p Pose) Inverse() (inverse Pose) {
	for p.Then(inverse) != 0 {
		inverse++
	}
	return inverse
}

// Sources returns the sticker of the cube at each position of the holder's frame.
func (p Pose) Sources(size int) []uint8 { return poses().sources[size][p] }

// Face returns the face of the cube that lies on a side of the holder's frame.
func (p Pose) Face(side cube.Face) cube.Face {
	const area = geometry.MinSize * geometry.MinSize
	return cube.Face(p.Sources(geometry.MinSize)[side*area] / area)
}

// Mirrored returns how a rotation looks in a mirror.
func (p Pose) Mirrored() Pose {
	return poseWith(poses().sources[geometry.MinSize][:],
		permuted(permuted(reflection(geometry.MinSize), p.Sources(geometry.MinSize)), reflection(geometry.MinSize)))
}

// Held returns a whole cube's stickers as they lie in a pose.
func Held[T any](stickers []T, p Pose) []T {
	return permuted(stickers, p.Sources(geometry.SizeOf(len(stickers))))
}

// Reflected returns a whole cube's stickers with left and right exchanged.
func Reflected[T any](stickers []T) []T {
	return permuted(stickers, reflection(geometry.SizeOf(len(stickers))))
}

func reflection(size int) []uint8 {
	layout := geometry.Of(size)
	sources := make([]uint8, len(layout.Points))
	for i, p := range layout.Points {
		sources[i] = uint8(layout.Sticker(geometry.Vector{-p[0], p[1], p[2]}))
	}
	return sources
}

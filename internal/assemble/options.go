package assemble

import (
	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

// Mirroring says whether the pictures are mirror images.
type Mirroring string

// The choices. The zero Mirroring is MirrorAuto.
const (
	MirrorAuto Mirroring = "auto"
	MirrorYes  Mirroring = "yes"
	MirrorNo   Mirroring = "no"
)

// Options says what is known before a scan. The zero Options knows nothing.
type Options struct {
	// Size is 2, 3 or 4, or 0 to find it from the pictures.
	Size     int
	Mirrored Mirroring
	// Viewpoint is where the camera of a guided scan stands.
	Viewpoint viewpoint.Viewpoint
	// Palette is a saved palette that names the colours, or nil.
	Palette *calibrate.Palette
	// Unguided says that nobody hears a Guide's instructions, as in a recorded video.
	Unguided bool
	// Mendable lets a guided scan end with a twisted corner, a flipped edge or swapped pieces.
	Mendable bool
}

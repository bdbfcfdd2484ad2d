package assemble

import (
	"time"

	"github.com/cubecoach/cubecoach/internal/assemble/keyframe"
	"github.com/cubecoach/cubecoach/internal/detect"
)

// inHand returns the frame without the faces of a cube that nobody is showing. One that has never moved
// can only begin a scan, and that scan is dropped if another cube is then shown beside it.
func (g *Guide) inHand(frame detect.Frame) detect.Frame {
	if frame.Superseding && g.provisional {
		g.restart()
	}
	// Nobody can be asked to pick up the cube in a recording.
	mayBegin := frame.Presence == detect.Prominent || g.options.Unguided
	begun := !g.provisional && len(g.evidence.captures) > 0
	if frame.Presence != detect.Handled && (begun || !mayBegin) {
		frame.Faces = nil
	}
	return frame
}

// otherSize is a run of frames that show a whole face of another size than the scan's.
type otherSize struct {
	size  int
	since time.Duration
}

// reconsiderSize starts again once a cube of another size has been shown for long enough.
func (g *Guide) reconsiderSize(frame detect.Frame) {
	size := g.evidence.Size
	if g.options.Size != 0 || size == 0 || len(frame.Faces) == 0 || !keyframe.Readable(frame.Faces[0]) {
		return
	}
	shown := frame.Faces[0].Size
	if shown != g.otherSize.size {
		g.otherSize = otherSize{shown, frame.Time}
	}
	patience := 1500 * time.Millisecond
	switch {
	case len(g.evidence.captures) == 1: // one capture may be of a mat or a keyboard, and is little to lose
		patience /= 5
	case shown < size: // fingers or a crooked layer leave a smaller grid in view
		patience *= 4
	}
	if shown != size && frame.Time-g.otherSize.since >= patience {
		g.restart()
	}
}

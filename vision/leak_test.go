//go:build cgo && matprofile

package vision

import (
	"testing"

	"github.com/cubecoach/cubecoach/internal/detect/detecttest"

	"gocv.io/x/gocv"
)

func TestNoMatIsLeaked(t *testing.T) {
	withAlpha := gocv.NewMat()
	defer withAlpha.Close()
	gocv.CvtColor(toMat(t, detecttest.Stickered(3, 50, 0, detecttest.Scrambled)), &withAlpha, gocv.ColorBGRToBGRA)

	before := gocv.MatProfile.Count()
	Find(withAlpha)
	Stages(withAlpha)
	Dark(withAlpha)
	NewTracker(0).Next(withAlpha)
	if leaked := gocv.MatProfile.Count() - before; leaked != 0 {
		t.Errorf("%d Mats were left open", leaked)
	}
}

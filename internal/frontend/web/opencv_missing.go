//go:build !cgo

package web

import (
	"net/http"

	"github.com/cubecoach/cubecoach/internal/fault"
)

// errNoVision says why the camera and photos cannot be used, and is nil if they can.
var errNoVision = fault.New("no_opencv", "the camera and photos need OpenCV, and this cubecoach was built without it; "+
	"run 'make install' in the source folder to get both")

func (s *server) scan(*http.Request) (any, error) { return nil, errNoVision }

func (s *server) camera(w http.ResponseWriter, _ *http.Request) { refuse(w, errNoVision) }

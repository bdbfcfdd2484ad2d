//go:build !cgo

package web

import (
	"net/http"
	"testing"
)

var cameraTests = map[string]func(tab){
	"WithoutOpenCV": func(p tab) {
		p.open("coach")
		p.expect("#coach-problem", "need OpenCV")
		p.click("#tab-timer")
		p.click("#timer-camera")
		p.expect("#toast", "need OpenCV")
	},
}

func TestCameraRoutesSayWhatIsMissing(t *testing.T) {
	s := newSite(t)
	s.request("POST", "/api/v1/scan", "").refuses(t, http.StatusNotImplemented, "no_opencv")
	s.request("GET", "/api/v1/camera", "").refuses(t, http.StatusNotImplemented, "no_opencv")
}

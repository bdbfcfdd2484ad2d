//go:build cgo

package opencv

import (
	"image"
	"runtime"

	"gocv.io/x/gocv"
)

// Windows belong to the main thread, and so the main goroutine must stay on it.
func init() { runtime.LockOSThread() }

type window struct {
	title       string
	bgr, scaled gocv.Mat
	size        image.Point // of the last picture, as shown
	closed      bool
}

// OpenWindow opens a window. The toolkits end the process if the display is dead.
func OpenWindow(title string) (Window, error) {
	if !createWindow(title) {
		return nil, ErrRefused
	}
	return &window{title: title, bgr: gocv.NewMat(), scaled: gocv.NewMat()}, nil
}

func (w *window) Show(picture *image.RGBA, box image.Point) {
	// Showing a picture in a closed window would open it again.
	if w.closed || !toBGR(picture, &w.bgr) {
		return
	}
	// The toolkits scale by dropping or doubling pixels, which makes text ragged.
	shown, size := w.bgr, fit(picture.Rect.Size(), box).Size()
	if size.X != picture.Rect.Dx() {
		gocv.Resize(w.bgr, &w.scaled, size, 0, 0, gocv.InterpolationLinear)
		shown = w.scaled
	}
	showInWindow(w.title, &shown, size != w.size)
	w.size = size
}

func (w *window) Poll() (key int, open bool) {
	if w.closed {
		return -1, false
	}
	key = waitKey()
	// Until it has shown something, a window may count as invisible.
	w.closed = w.size != image.Point{} && windowClosed(w.title)
	return key, !w.closed
}

func (w *window) Close() error {
	w.closed = true
	destroyWindow(w.title)
	w.bgr.Close()
	return w.scaled.Close()
}

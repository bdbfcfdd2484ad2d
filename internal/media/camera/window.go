//go:build cgo

package camera

import (
	"image"
	"unicode"

	"gocv.io/x/gocv"
)

// Key is a key that was pressed: a lower-case character or one of the constants.
type Key rune

// Keys that are not letters.
const (
	NoKey     Key = 0
	Backspace Key = '\b'
	Enter     Key = '\r'
	Escape    Key = 27
	Space     Key = ' '
	Left      Key = '←'
	Right     Key = '→'
	Up        Key = '↑'
	Down      Key = '↓'
)

// largestWindow fits a small laptop's screen.
var largestWindow = image.Pt(1280, 720)

// Window shows frames. All its methods must be called from the main goroutine.
type Window struct {
	title  string
	window *gocv.Window
	scaled gocv.Mat
	size   image.Point // of the last frame, as shown
	closed bool
}

// OpenWindow opens a window, or returns an error that wraps [ErrNoDisplay].
func OpenWindow(title string) (*Window, error) {
	if err := CheckDisplay(); err != nil {
		return nil, err
	}
	if !createWindow(title) {
		return nil, noDisplay("OpenCV could not open one")
	}
	return &Window{title: title, window: gocv.NewWindow(title), scaled: gocv.NewMat()}, nil
}

// Show puts a frame in the window. It appears at the next [Window.Poll].
func (w *Window) Show(frame gocv.Mat) {
	// Showing a frame in a closed window would open it again.
	if w.closed || frame.Empty() {
		return
	}
	// The toolkits scale by dropping or doubling pixels, which makes text ragged.
	size := fit(image.Pt(frame.Cols(), frame.Rows()), largestWindow).Size()
	if size.X != frame.Cols() {
		gocv.Resize(frame, &w.scaled, size, 0, 0, gocv.InterpolationLinear)
		frame = w.scaled
	}
	w.window.IMShow(frame)
	if size != w.size {
		w.size = size
		w.window.ResizeWindow(size.X, size.Y)
	}
}

// Poll draws the window, and returns any key that was pressed and whether the
// window is still open. Call it for every frame, skipped ones too.
func (w *Window) Poll() (key Key, open bool) {
	if w.closed {
		return NoKey, false
	}
	code := waitKey()
	// Until it has shown something, a window may count as invisible.
	w.closed = w.size != image.Point{} && windowClosed(w.title)
	return keyOf(code), !w.closed
}

// Close removes the window.
func (w *Window) Close() error {
	w.closed = true
	destroyWindow(w.title)
	return w.scaled.Close()
}

// keyOf reads the key codes of X11 and of Cocoa.
func keyOf(code int) Key {
	const withoutModifiers = 0xFFFF
	if code < 0 {
		return NoKey
	}
	switch code &= withoutModifiers; code {
	case 0xFF51, 0xF702:
		return Left
	case 0xFF53, 0xF703:
		return Right
	case 0xFF52, 0xF700:
		return Up
	case 0xFF54, 0xF701:
		return Down
	case 0xFF08, 0x7F:
		return Backspace
	case 0xFF0D, 0xFF8D, '\n':
		return Enter
	case 0xFF1B:
		return Escape
	}
	if code > unicode.MaxASCII {
		return NoKey
	}
	return Key(unicode.ToLower(rune(code)))
}

// fit returns the largest rectangle of that shape in the middle of a box.
func fit(shape, box image.Point) image.Rectangle {
	size := image.Pt(box.X, max(1, shape.Y*box.X/shape.X))
	if size.Y > box.Y {
		size = image.Pt(max(1, shape.X*box.Y/shape.Y), box.Y)
	}
	return image.Rectangle{Max: size}.Add(box.Sub(size).Div(2))
}

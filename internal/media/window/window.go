// Package window shows pictures on the desktop and reads its keys. It needs OpenCV.
package window

import (
	"image"
	"unicode"

	"github.com/cubecoach/cubecoach/internal/media/opencv"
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

// Box is what pictures are scaled to fit. It suits a small laptop's screen.
var Box = image.Pt(1280, 720)

// Window shows pictures. All its methods must be called from the main goroutine.
type Window struct{ native opencv.Window }

// Open opens a window, or says why there can be none.
func Open(title string) (*Window, error) {
	if err := CheckDisplay(); err != nil {
		return nil, err
	}
	native, err := opencv.OpenWindow(title)
	if err != nil {
		return nil, noDisplay(err.Error())
	}
	return &Window{native}, nil
}

// Show puts a picture in the window. It appears at the next [Window.Poll].
func (w *Window) Show(picture *image.RGBA) { w.native.Show(picture, Box) }

// Poll draws the window, and returns any key that was pressed and whether the
// window is still open. Call it for every frame, skipped ones too.
func (w *Window) Poll() (key Key, open bool) {
	code, open := w.native.Poll()
	return keyOf(code), open
}

// Close removes the window.
func (w *Window) Close() error { return w.native.Close() }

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

package window

import (
	"errors"
	"runtime"
	"testing"

	"github.com/cubecoach/cubecoach/internal/media/opencv"
)

func TestMissingOrDeadDisplayIsAnErrorNotAnAbort(t *testing.T) {
	if runtime.GOOS != "linux" || !opencv.Available {
		t.Skip("DISPLAY matters only on Linux, with OpenCV")
	}
	t.Setenv("WAYLAND_DISPLAY", "")
	t.Setenv("QT_QPA_PLATFORM", "xcb")
	for _, display := range []string{"", "no display"} {
		t.Setenv("DISPLAY", display)
		if _, err := Open("test"); !errors.Is(err, ErrNoDisplay) {
			t.Errorf("DISPLAY=%q: got %v", display, err)
		}
	}
}

func TestKeys(t *testing.T) {
	const numLock = 0x100000
	for code, want := range map[int]Key{-1: NoKey, 'Q': 'q', numLock | 'n': 'n', 27: Escape, 0xFF51: Left, 0xF703: Right, 0xFFE1: NoKey} {
		if got := keyOf(code); got != want {
			t.Errorf("%#x: got %q, want %q", code, got, want)
		}
	}
}

package window

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/opencv"
)

// ErrNoDisplay is wrapped by the error for a display that is missing or dead.
var ErrNoDisplay = errors.New("no display")

// trialVariable makes a copy of this program open a window and leave.
const trialVariable = "CUBECOACH_WINDOW_TRIAL"

func init() {
	if os.Getenv(trialVariable) != "" {
		if _, err := opencv.OpenWindow("cubecoach"); err != nil {
			os.Exit(1)
		}
		os.Exit(0)
	}
}

// CheckDisplay returns nil if a window can be opened.
func CheckDisplay() error {
	if err := opencv.Need("a window"); err != nil {
		return fmt.Errorf("%w; or use --headless or 'cubecoach serve'", err)
	}
	if runtime.GOOS != "darwin" && runtime.GOOS != "windows" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return noDisplay("DISPLAY is not set")
	}
	// The toolkits abort when a display is dead or refuses them, so another process tries first.
	program, err := os.Executable()
	if err != nil {
		return noDisplay(err.Error())
	}
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	trial := exec.CommandContext(ctx, program)
	trial.Env = append(os.Environ(), trialVariable+"=1")
	if trial.Run() != nil {
		return noDisplay("the display does not answer, or this OpenCV has no windows")
	}
	return nil
}

func noDisplay(cause string) error {
	return fault.New("no_display", "%w for a window (%s); use --headless (with --record FILE to keep the video) or 'cubecoach serve'",
		ErrNoDisplay, cause)
}

// Package store finds the user's folders and changes files in them so that
// neither a crash, a full disk nor a second process loses anything.
package store

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/cubecoach/cubecoach/internal/fault"
)

const program = "cubecoach"

// ConfigDir returns the folder of config.yaml. It may not exist yet.
func ConfigDir() (string, error) { return folder("XDG_CONFIG_HOME", os.UserConfigDir) }

// DataDir returns the folder of palettes and history. It may not exist yet.
func DataDir() (string, error) { return folder("XDG_DATA_HOME", userDataDir) }

// CacheDir returns the folder of what can be built again. It may not exist yet.
func CacheDir() (string, error) { return folder("XDG_CACHE_HOME", os.UserCacheDir) }

// folder honours the XDG variable on every system, which os does only on Linux.
func folder(variable string, usual func() (string, error)) (string, error) {
	if base := os.Getenv(variable); filepath.IsAbs(base) {
		return filepath.Join(base, program), nil
	}
	base, err := usual()
	if err != nil {
		return "", fault.New("file", "there is no home folder to keep files in: set HOME or %s", variable)
	}
	return filepath.Join(base, program), nil
}

func userDataDir() (string, error) {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

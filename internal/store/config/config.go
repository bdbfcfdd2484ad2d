// Package config gathers the settings: flags over environment variables over
// config.yaml over built-in defaults.
package config

import (
	"path/filepath"

	"github.com/cubecoach/cubecoach/internal/store"
)

// Config holds every setting, checked. config.yaml explains each.
type Config struct {
	// File is the config.yaml that was read, if any, and Overrides the one laid over it.
	File, Overrides string

	Source       string
	Mirrored     string // auto, yes or no: whether the pictures are already mirror images
	View         string // facing or shared: where the camera stands
	CameraWidth  int
	CameraHeight int
	Palette      string

	Size    int // 0 finds the size from the pictures
	Method  string
	Style   string
	Threads int // 0 uses every core
	Beam    int // 0 lets the method choose
	Cache   string

	Mirror bool // show the video like a mirror
	Voice  bool
	Sounds bool
	Port   int
}

// settings lists the keys of c. A key's flag and variable are named after it:
// camera_width is also --camera-width and CUBECOACH_CAMERA_WIDTH.
func (c *Config) settings() []setting {
	return []setting{
		{"source", "auto", "auto for the first colour camera, or a camera number, video file, stream URL, or - for JPEG frames on standard input", path{&c.Source}},
		{"mirrored", "auto", "whether the pictures are already mirror images", choice{&c.Mirrored, []string{"auto", "yes", "no"}}},
		{"view", "facing", "whether the camera faces you, or sees the side that you see", choice{&c.View, []string{"facing", "shared"}}},
		{"camera_width", "1280", "width in `pixels` to ask the camera for", number{&c.CameraWidth, 160, 7680}},
		{"camera_height", "720", "height in `pixels` to ask the camera for", number{&c.CameraHeight, 120, 4320}},
		{"palette", "", "`name` of a saved palette to start from", path{&c.Palette}},
		{"size", "0", "stickers along an edge: 2, 3 or 4", size{&c.Size}},
		{"method", "two-phase", "how to solve", choice{&c.Method, []string{"two-phase", "optimal", "beginner", "cfop", "blocks", "fmc"}}},
		{"style", "normal", "which turns to prefer", choice{&c.Style, []string{"normal", "one-hand", "two-hand"}}},
		{"threads", "0", "threads to search with (default: one for each core)", number{&c.Threads, 0, 1024}},
		{"beam", "0", "partial solutions that a staged method keeps at each step (default: 50, or 2 for cfop)", number{&c.Beam, 0, 10_000_000}},
		{"cache", "", "`folder` for the solver's tables", path{&c.Cache}},
		{"mirror", "true", "show the video like a mirror", toggle{&c.Mirror}},
		{"voice", "true", "speak each instruction", toggle{&c.Voice}},
		{"sounds", "true", "play a sound when a face or a turn is seen", toggle{&c.Sounds}},
		{"port", "8420", "port of the local page; 0 takes any free one", number{&c.Port, 0, 65535}},
	}
}

// Default returns the built-in settings.
func Default() Config {
	var c Config
	for _, s := range c.settings() {
		if err := s.value.Set(s.preset); err != nil {
			panic("config: bad default for " + s.key)
		}
	}
	return c
}

// TablesDir returns the folder of the solver's tables, or "" if there is no
// home folder to put it in.
func (c *Config) TablesDir() string {
	if c.Cache != "" {
		return filepath.Join(c.Cache, "tables")
	}
	dir, err := store.CacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "tables")
}

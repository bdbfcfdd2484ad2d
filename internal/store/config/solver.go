package config

import (
	"cmp"
	"path/filepath"
	"runtime"

	"github.com/cubecoach/cubecoach/internal/store"
	"github.com/cubecoach/cubecoach/solve"
)

// SolveOptions returns the settings that steer a search.
func (c *Config) SolveOptions() solve.Options {
	return solve.Options{
		Method:  solve.Method(c.Method),
		Style:   solve.Style(c.Style),
		Threads: cmp.Or(c.Threads, runtime.GOMAXPROCS(0)),
		Beam:    c.Beam,
	}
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

package main

import (
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/store/palettes"
)

// scanOptions returns the settings that steer a scan.
func (a *app) scanOptions() (assemble.Options, error) {
	options := a.bareScanOptions()
	if a.config.Palette == "" {
		return options, nil
	}
	palette, err := palettes.Load(a.config.Palette)
	options.Palette = &palette
	return options, err
}

// bareScanOptions leaves out the palette, which may not have been made yet.
func (a *app) bareScanOptions() assemble.Options {
	return assemble.Options{Size: a.config.Size, Mirrored: assemble.Mirroring(a.config.Mirrored)}
}

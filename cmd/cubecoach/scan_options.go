package main

import (
	"fmt"

	"github.com/cubecoach/cubecoach/internal/palettes"
	"github.com/cubecoach/cubecoach/internal/scan"
)

// scanOptions returns the settings that steer a scan.
func (a *app) scanOptions() (scan.Options, error) {
	options := a.bareScanOptions()
	if a.config.Palette == "" {
		return options, nil
	}
	palette, err := palettes.Load(a.config.Palette)
	options.Palette = &palette
	return options, err
}

// bareScanOptions leaves out the palette, which may not have been made yet.
func (a *app) bareScanOptions() scan.Options {
	return scan.Options{Size: a.config.Size, Mirrored: map[string]scan.Mirroring{"true": scan.MirrorYes, "yes": scan.MirrorYes, "no": scan.MirrorNo}[fmt.Sprint(a.config.Mirrored)]}
}

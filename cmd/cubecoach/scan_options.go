package main

import (
	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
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

func (a *app) viewpoint() viewpoint.Viewpoint {
	if a.config.View == "shared" {
		return viewpoint.Shared
	}
	return viewpoint.Facing
}

// readFrom reads the value of --from, which stands in for a scan.
func (a *app) readFrom(cmd *cobra.Command, text string) (cube.Reading, error) {
	reading, err := cube.Read(text)
	if size := reading.State.Size(); err == nil && cmd.Flags().Changed("size") && a.config.Size != 0 && a.config.Size != size {
		err = usageError("--from gives a %dx%[1]d, but --size says %d; leave --size out", size, a.config.Size)
	}
	return reading, err
}

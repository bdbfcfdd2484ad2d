//go:build cgo

package main

import "github.com/cubecoach/cubecoach/internal/scan"

// scanOptions returns the settings that steer a scan.
func (a *app) scanOptions() (scan.Options, error) {
	options := scan.Options{Size: a.config.Size}
	if a.config.Mirrored {
		options.Mirrored = scan.MirrorYes
	}
	return options, nil
}

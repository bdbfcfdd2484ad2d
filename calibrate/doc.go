// Package calibrate turns Lab samples of stickers into six named colours.
//
// A sticker looks like its colour's centre, times the exposure and white
// balance of its view, give or take shade, glare and noise. [Fit] estimates the
// centres and each view's light together, with no calibration beforehand, and
// [Name] does so for a lone picture. A [Meter] follows the light of a video once
// the palette is known. All of them answer in [Costs], so that the caller can
// choose labels late, with what it knows about cubes.
package calibrate

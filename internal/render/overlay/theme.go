package overlay

import "github.com/cubecoach/cubecoach/internal/render/paint"

var (
	dark        = paint.Hex(0x10141f)
	light       = paint.Hex(0xf6f8fc)
	muted       = paint.Hex(0xb4bdd0)
	panelColour = paint.Faded(dark, 0.86)

	// The diagram's card is lighter than the rest, so that the cube's black body shows on it.
	diagramColour = paint.Faded(paint.Hex(0x2c3448), 0.96)
	bodyColour    = paint.Hex(0x06070b)
	blankColour   = paint.Hex(0xc2c8d6)

	// No usual sticker has these colours.
	turnColour     = paint.Hex(0x4ff0f0)
	rotationColour = paint.Hex(0xe3a8ff)
	selectedColour = turnColour
	doubtColour    = rotationColour
	faultColour    = paint.Hex(0xff8fd8)

	goodColour    = paint.Hex(0x6be8a0)
	warningColour = paint.Hex(0xffc95c)
	badColour     = paint.Hex(0xff9482)
)

// Lengths in layout units.
const (
	margin       = 10
	padding      = 12
	cornerRadius = 12
)

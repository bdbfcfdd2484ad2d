package overlay

import (
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// keyHelp returns the strip along the bottom edge, if any, and the height of its top.
func (l layout) keyHelp(keys []KeyHelp) (list paint.List, top float64) {
	if len(keys) == 0 {
		return nil, l.height - 4*l.unit
	}
	strip := l.cached("keys", func() panel { return l.keyStrip(keys) }, keys)
	top = l.height - strip.height()
	return paint.List{strip.at(0, top)}, top
}

func (l layout) keyStrip(keys []KeyHelp) panel {
	u := l.unit
	name, action, gap := paint.Bold(11*u), paint.Regular(11*u), 14*u
	width := -gap
	for _, key := range keys {
		width += name.Width(key.Key+" ") + action.Width(key.Action) + gap
	}
	strip := newPanel(l.width, 20*u, 0, panelColour)
	pen := space.Pt(max(0, l.width-width)/2, 10*u)
	for _, key := range keys {
		strip.Shapes.Add(flushLeft(name, light, pen, key.Key))
		pen.X += name.Width(key.Key + " ")
		strip.Shapes.Add(flushLeft(action, muted, pen, key.Action))
		pen.X += action.Width(key.Action) + gap
	}
	return strip
}

// Package pipeline takes video one frame at a time, and gives back the coach's
// view, its JSON event and the annotated frame. The window, the demo and the page
// all run on it.
package pipeline

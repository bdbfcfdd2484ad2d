// Package picture loads photographs as people bring them, upright and in 8-bit
// BGR. Go's own decoders read them, so every build sees the same pixels.
package picture

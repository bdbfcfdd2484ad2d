// Package picture loads photographs as people bring them, upright and in 8-bit
// BGR. It checks each file in Go first, because OpenCV ends the process on input
// that it does not like.
package picture

// Package vision finds the faces of a twisty cube in a picture and samples the
// colours of their stickers.
//
// [Find] searches one picture. A [Tracker] follows a cube through a film for a
// small part of the cost. Both need OpenCV, through cgo; the types do not.
// Naming the colours is left to package calibrate.
package vision

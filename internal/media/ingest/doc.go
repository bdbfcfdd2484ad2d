// Package ingest feeds picture files and videos through the detector into a
// scan. It needs OpenCV, through cgo.
package ingest

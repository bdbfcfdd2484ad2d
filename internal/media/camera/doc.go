// Package camera brings frames in from cameras, video files, streams and pipes,
// and takes them out to a window or a recording.
package camera

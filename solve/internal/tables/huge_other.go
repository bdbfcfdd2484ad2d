//go:build (unix || windows) && !linux

package tables

func preferHugePages([]byte) {}

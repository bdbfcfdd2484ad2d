//go:build !linux

package tables

func preferHugePages([]byte) {}

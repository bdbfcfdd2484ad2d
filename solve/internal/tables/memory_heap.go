//go:build !unix && !windows

package tables

import (
	"io"
	"os"
	"unsafe"
)

// Allocate returns zeroed, aligned memory for a table. With no mmap, as in
// WebAssembly, it comes from Go's heap.
func Allocate(size int) (data []byte, free func(), err error) {
	const cacheLine = 64
	block := make([]byte, size+cacheLine)
	skip := int(-uintptr(unsafe.Pointer(&block[0])) & (cacheLine - 1))
	return block[skip : skip+size : skip+size], func() {}, nil
}

func mapFile(file *os.File) (data []byte, unmap func() error, err error) {
	info, err := file.Stat()
	if err == nil {
		data, _, err = Allocate(int(info.Size()))
	}
	if err == nil {
		_, err = io.ReadFull(file, data)
	}
	return data, func() error { return nil }, err
}

//go:build unix || windows

package tables

import (
	"fmt"
	"os"
	"unsafe"

	"github.com/edsrzf/mmap-go"
)

// Allocate returns zeroed, aligned memory for a table, on huge pages where the
// table is large and the system has them. It lies outside Go's heap, where it
// would let as much garbage pile up again, so it lasts until free is called.
func Allocate(size int) (data []byte, free func(), err error) {
	const hugePage = 2 << 20
	block, err := mmap.MapRegion(nil, size+hugePage, mmap.COPY, mmap.ANON, 0)
	if err != nil {
		return nil, nil, fmt.Errorf("there is not enough memory for a table of %d MB: %w", size/1e6, err)
	}
	skip := int(-uintptr(unsafe.Pointer(&block[0])) & (hugePage - 1))
	data = block[skip : skip+size : skip+size]
	preferHugePages(data)
	return data, func() { _ = block.Unmap() }, nil
}

func mapFile(file *os.File) (data []byte, unmap func() error, err error) {
	mapped, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, nil, err
	}
	preferHugePages(mapped)
	return mapped, mapped.Unmap, nil
}

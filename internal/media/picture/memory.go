package picture

import (
	"github.com/edsrzf/mmap-go"

	"github.com/cubecoach/cubecoach/internal/fault"
)

// checkMemory refuses a picture that the process has no room to decode, since Go
// ends the process when an allocation fails.
func checkMemory(h header) error {
	const worthAsking, heapArena = 16 << 20, 64 << 20
	need := h.width * h.height * h.pixelBytes
	if need < worthAsking {
		return nil
	}
	// The heap grows by whole arenas.
	room, err := mmap.MapRegion(nil, need+heapArena, mmap.COPY, mmap.ANON, 0)
	if err != nil {
		return fault.New("too_large", "the picture is %dx%d pixels and needs %d MB, more memory than is free; scale it down", h.width, h.height, need>>20)
	}
	return room.Unmap()
}

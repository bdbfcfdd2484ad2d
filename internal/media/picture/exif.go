package picture

import (
	"bytes"
	"encoding/binary"
)

// upright is the EXIF orientation of a picture that needs no turning.
const upright = 1

// orientation returns the EXIF orientation, 1 to 8. OpenCV's own handling of it
// differs by version and by format.
func orientation(exif []byte) int {
	const tag, entryBytes = 0x0112, 12
	if len(exif) < 8 {
		return upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(exif[4:]))
	if directory+2 > int64(len(exif)) {
		return upright
	}
	entries := exif[directory+2:]
	for count := order.Uint16(exif[directory:]); count > 0 && len(entries) >= entryBytes; count-- {
		if value := int(order.Uint16(entries[8:])); order.Uint16(entries) == tag && value >= 1 && value <= 8 {
			return value
		}
		entries = entries[entryBytes:]
	}
	return upright
}

// exifChunk returns the metadata of a PNG or WebP file, if it has any.
func exifChunk(data []byte, kind format) []byte {
	const chunkHead = 8
	at := map[format]int64{formatPNG: 8, formatWebP: 12}[kind]
	for at > 0 && at+chunkHead <= int64(len(data)) {
		name, size, trailer := data[at+4:at+8], int64(binary.BigEndian.Uint32(data[at:])), int64(4)
		if kind == formatWebP {
			name, size = data[at:at+4], int64(binary.LittleEndian.Uint32(data[at+4:]))
			trailer = size % 2
		}
		at += chunkHead
		if bytes.EqualFold(name, []byte("exif")) && at+size <= int64(len(data)) {
			return bytes.TrimPrefix(data[at:at+size], []byte("Exif\x00\x00"))
		}
		at += size + trailer
	}
	return nil
}

package camera

import (
	"encoding/binary"
	"io"
	"slices"
)

// isCutOff reports whether an MP4, MOV or AVI file ends before it says it does.
// A decoder would play what is there and stop without a word.
func isCutOff(file io.ReaderAt, size int64) bool {
	var head [16]byte
	if _, err := file.ReadAt(head[:], 0); err != nil {
		return false
	}
	switch {
	case string(head[:4]) == "RIFF":
		const unknownLength = 0xFFFFFFFF
		length := int64(binary.LittleEndian.Uint32(head[4:]))
		return length != unknownLength && length+8 > size
	case string(head[4:8]) == "ftyp":
		return boxesCutOff(file, size)
	}
	return false
}

// boxesCutOff walks the top-level boxes of an MP4 file, of which "moov" is its index.
func boxesCutOff(file io.ReaderAt, size int64) bool {
	const toEndOfFile, longForm, boxHead = 0, 1, 8
	indexed := false
	for at := int64(0); at+boxHead <= size; {
		var head [16]byte
		_, _ = file.ReadAt(head[:], at) // the last box may be shorter than head
		length, name := int64(binary.BigEndian.Uint32(head[:])), string(head[4:8])
		switch length {
		case toEndOfFile:
			length = size - at
		case longForm:
			length = int64(binary.BigEndian.Uint64(head[8:]))
		}
		if length < boxHead || length > size-at {
			// Some phones append notes of their own, which are not boxes.
			return !indexed || slices.Contains([]string{"mdat", "moov", "moof"}, name)
		}
		indexed = indexed || name == "moov" || name == "meta"
		at += length
	}
	return !indexed
}

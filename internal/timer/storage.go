package timer

import (
	"errors"
	"io/fs"
	"os"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/store"
)

// Storage keeps a history as one document, which is empty until it is first
// written. Tabs and processes may share it.
type Storage interface {
	// Read returns the document, never part of one.
	Read() ([]byte, error)
	// Update replaces the document with what change makes of it, with no other
	// update in between. If anything fails, the document is as it was. It may call
	// change again, on a newer document.
	Update(change func(old []byte) ([]byte, error)) error
	// String says where the document is, for a message.
	String() string
}

// File is the path of a [Storage] on disk, which is locked for an update and
// replaced whole, so that a crash leaves either the old file or the new.
type File string

// Read returns the file's contents.
func (f File) Read() ([]byte, error) {
	text, err := os.ReadFile(string(f))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fault.Reading(string(f), err)
	}
	return text, nil
}

// Update replaces the file's contents.
func (f File) Update(change func(old []byte) ([]byte, error)) error {
	return store.Update(string(f), change)
}

func (f File) String() string { return string(f) }

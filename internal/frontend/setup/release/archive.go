package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"io/fs"
	"strings"
	"time"
)

// stamp dates every file, so that the same source gives the same checksums.
var stamp = time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// pack puts the files in one folder, in the kind of archive that the system opens with a double click.
func (t target) pack(version string, files []file) (name string, archive []byte, err error) {
	folder := strings.Join([]string{"cubecoach", version, strings.Replace(t.system, "darwin", "macos", 1), t.architecture}, "-")
	extension, write := ".tar.gz", writeTar
	if t.system == "windows" {
		extension, write = ".zip", writeZip
	}
	var data bytes.Buffer
	err = write(&data, folder+"/", files)
	return folder + extension, data.Bytes(), err
}

func writeZip(w io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: folder + f.name, Method: zip.Deflate, Modified: stamp}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

func writeTar(w io.Writer, folder string, files []file) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		if err := archive.WriteHeader(&tar.Header{Name: folder + f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: stamp}); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return cmp.Or(archive.Close(), compressed.Close())
}

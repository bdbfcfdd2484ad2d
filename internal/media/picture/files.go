package picture

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"github.com/cubecoach/cubecoach/internal/fault"
)

var (
	pictureExtensions = []string{".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".bmp", ".tif", ".tiff"}
	// A phone's own formats are listed so that loading them says why they cannot be read.
	phoneExtensions = []string{".heic", ".heif", ".avif"}
	gifExtensions   = []string{".gif"}
	videoExtensions = []string{".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".ts", ".mts", ".wmv", ".flv", ".3gp", ".h264", ".y4m"}
	// A file of concatenated frames begins like a single JPEG picture.
	frameExtensions = []string{".mjpeg", ".mjpg"}
)

// Expand replaces each folder among paths by the pictures in it, in the order
// of their names (2 before 10). Hidden and other files in a folder are left out.
func Expand(paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, fault.Reading(path, err)
		}
		found := []string{path}
		if info.IsDir() {
			if found, err = picturesIn(path); err != nil {
				return nil, err
			}
		}
		files = append(files, found...)
	}
	return files, nil
}

func picturesIn(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fault.Reading(folder, err)
	}
	var pictures, originals, gifs []string
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name()); {
		case entry.IsDir() || strings.HasPrefix(entry.Name(), "."):
		case hasExtension(path, pictureExtensions):
			pictures = append(pictures, path)
		case hasExtension(path, phoneExtensions):
			originals = append(originals, path)
		case hasExtension(path, gifExtensions):
			gifs = append(gifs, path)
		}
	}
	for _, original := range originals {
		if !slices.ContainsFunc(pictures, func(export string) bool { return stem(export) == stem(original) }) {
			pictures = append(pictures, original)
		}
	}
	// Beside a whole set of photos, a GIF is more likely something else.
	if faces := 6; len(pictures) < faces {
		pictures = append(pictures, gifs...)
	}
	if len(pictures) == 0 {
		return nil, refuse("%s holds no pictures; put a JPEG, PNG or WebP photo of each face in it", folder)
	}
	slices.SortStableFunc(pictures, func(a, b string) int { return strings.Compare(sortKey(a), sortKey(b)) })
	return pictures, nil
}

func hasExtension(path string, among []string) bool {
	return slices.Contains(among, strings.ToLower(filepath.Ext(path)))
}

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

var digits = regexp.MustCompile(`\d+`)

func sortKey(path string) string {
	return digits.ReplaceAllStringFunc(strings.ToLower(stem(path)), func(number string) string { return fmt.Sprintf("%020s", number) })
}

// FindVideo returns the index of the first video among paths, or -1. An animated
// GIF counts as one only when it is alone; among others it is a photo.
func FindVideo(paths []string) int {
	if len(paths) == 1 && isAnimation(paths[0]) {
		return 0
	}
	return slices.IndexFunc(paths, IsVideo)
}

func isAnimation(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	if kind, _ := mimetype.DetectFile(path); !kind.Is("image/gif") {
		return false
	}
	// One that is cut off may have a whole first frame, and must not pass for a photo.
	animation, err := LoadAnimation(path)
	return err != nil || len(animation.frames) > 1
}

// IsVideo reports whether the file at path is a video, by its first bytes or,
// where they do not tell, by its name.
func IsVideo(path string) bool {
	if hasExtension(path, frameExtensions) {
		return true
	}
	// Reading from a pipe would take the bytes away.
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		if kind, _ := mimetype.DetectFile(path); isA(kind, "video/") || isA(kind, "image/") {
			return isA(kind, "video/")
		}
	}
	return hasExtension(path, videoExtensions)
}

// readFile reads a picture's file, giving up early on one that cannot be used.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fault.Reading(path, err)
	}
	defer file.Close()
	var data bytes.Buffer
	if _, err := io.CopyN(&data, file, headBytes); err != nil && !errors.Is(err, io.EOF) {
		return nil, fault.Reading(path, err)
	}
	if _, err := formatOf(data.Bytes()); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	tooLarge := fault.New("too_large", "%s: the file is over the limit of %d MB; scale the picture down", path, maxFileBytes>>20)
	if info, err := file.Stat(); err == nil {
		if info.Size() > maxFileBytes {
			return nil, tooLarge
		}
		data.Grow(int(info.Size()) + bytes.MinRead)
	}
	if _, err := data.ReadFrom(io.LimitReader(file, maxFileBytes)); err != nil {
		return nil, fault.Reading(path, err)
	}
	if data.Len() > maxFileBytes {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

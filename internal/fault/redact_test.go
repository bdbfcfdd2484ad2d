package fault

import (
	"fmt"
	"strings"
	"testing"
)

func TestRedacted(t *testing.T) {
	for address, want := range map[string]string{
		"0":                                  "0",
		`C:\videos\me@home.mp4`:              `C:\videos\me@home.mp4`,
		"solves/why?.mp4":                    "solves/why?.mp4",
		"http://phone:8080/video":            "http://phone:8080/video",
		"http://me:hush@phone/video":         "http://...@phone/video",
		"http://hush@phone/video":            "http://...@phone/video",
		"http://me:hu/s@h@phone/video":       "http://...@phone/video",
		"http://me:hu#sh@phone/video":        "http://...",
		"http://cam/v.cgi?user=me&pwd=hush":  "http://cam/v.cgi?...",
		"http://cam/v.cgi?pwd=hu@sh":         "http://...",
		"http://me:hush@cam/v.cgi?hush":      "http://...@cam/v.cgi?...",
		"rtsp://cam/user=me&password=hush/1": "rtsp://cam/...",
		"me:hush@phone:8080/video":           "...@phone:8080/video",
		"phone:8080/video?pwd=hush":          "phone:8080/video?...",
	} {
		if got := Redacted(address); got != want {
			t.Errorf("%s: got %s, want %s", address, got, want)
		}
	}
}

func FuzzRedact(f *testing.F) {
	f.Add(`a"b\`, "@ /?#")
	f.Fuzz(func(t *testing.T, before, after string) {
		password := before + "hush" + after
		for _, form := range []string{"http://me:%s@cam/video", "rtsp://cam/video?pwd=%s&size=2", "rtsp://cam/password=%s/1"} {
			address := fmt.Sprintf(form, password)
			if got := Redact(fmt.Sprintf("%s is not %[1]q", address), address); strings.Contains(got, "hush") {
				t.Errorf("%q gives %q", address, got)
			}
		}
	})
}

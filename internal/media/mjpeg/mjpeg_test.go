package mjpeg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/iotest"
)

// noise encodes random pixels, whose data is full of 0xFF bytes.
func noise(tb testing.TB, width, height int) []byte {
	tb.Helper()
	picture := image.NewGray(image.Rect(0, 0, width, height))
	rng := rand.New(rand.NewPCG(uint64(width), uint64(height)))
	for i := range picture.Pix {
		picture.Pix[i] = byte(rng.Uint32())
	}
	var data bytes.Buffer
	if err := jpeg.Encode(&data, picture, nil); err != nil {
		tb.Fatal(err)
	}
	return data.Bytes()
}

func withThumbnail(picture, thumbnail []byte) []byte {
	body := append([]byte("Exif\x00\x00"), thumbnail...)
	length := binary.BigEndian.AppendUint16(nil, uint16(len(body)+2))
	return slices.Concat(picture[:2], []byte{markerLead, metadata}, length, body, picture[2:])
}

func wantFrame(t *testing.T, r *Reader, want []byte) Frame {
	t.Helper()
	frame, err := r.Next()
	if err != nil || !bytes.Equal(frame.Data, want) {
		t.Fatalf("got %d bytes and %v, want the frame of %d bytes", len(frame.Data), err, len(want))
	}
	return frame
}

func wantError(t *testing.T, r *Reader, want error) {
	t.Helper()
	if _, err := r.Next(); !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func TestFramesSurviveAnyChunkingAndPadding(t *testing.T) {
	first, second := withThumbnail(noise(t, 64, 48), noise(t, 8, 8)), noise(t, 40, 56)
	stream := slices.Concat([]byte("--frame\r\n\r\n"), first, []byte("\x00\xff\xff\r\n"), second, []byte("\r\n"))
	for _, in := range []io.Reader{bytes.NewReader(stream), iotest.OneByteReader(bytes.NewReader(stream)), iotest.DataErrReader(bytes.NewReader(stream))} {
		r := NewReader(in)
		if frame := wantFrame(t, r, first); frame.Width != 64 || frame.Height != 48 || frame.Samples != 1 {
			t.Errorf("the thumbnail was taken for the picture: %dx%d", frame.Width, frame.Height)
		}
		wantFrame(t, r, second)
		wantError(t, r, io.EOF)
	}
}

type forbidden struct{ *testing.T }

func (f forbidden) Read([]byte) (int, error) {
	f.Error("read past the end of the frame, which would block on a pipe")
	return 0, io.EOF
}

func TestFrameIsDeliveredAtItsEndMarker(t *testing.T) {
	frame := noise(t, 32, 32)
	wantFrame(t, NewReader(io.MultiReader(iotest.OneByteReader(bytes.NewReader(frame)), forbidden{t})), frame)
}

func TestCutOffFrameCostsOnlyItself(t *testing.T) {
	cut, next := noise(t, 24, 24), noise(t, 32, 32)
	for end := len(Signature); end < len(cut)-1; end++ {
		r := NewReader(io.MultiReader(bytes.NewReader(slices.Concat(cut[:end], next)), forbidden{t}))
		if _, err := r.Next(); !IsBadFrame(err) {
			t.Fatalf("cut at %d: got %v", end, err)
		}
		if frame, _ := r.Next(); !bytes.Equal(frame.Data, next) {
			t.Fatalf("cut at %d: the next frame was lost", end)
		}
	}
}

func TestBadFramesAreNamed(t *testing.T) {
	good := noise(t, 16, 16)
	endless := append(slices.Clone(good[:len(good)-2]), make([]byte, 1<<20)...)
	r := NewReader(bytes.NewReader(slices.Concat([]byte("\xff\xd8\xff\xd9"), endless, good, good[:300])))
	r.limit = 100_000
	wantError(t, r, ErrDamaged)
	wantError(t, r, ErrTooLarge)
	wantFrame(t, r, good)
	wantError(t, r, ErrCutOff)
	wantError(t, r, io.EOF)
}

func FuzzReader(f *testing.F) {
	small := noise(f, 8, 8)
	f.Add(small)
	f.Add(slices.Concat(withThumbnail(small, small), small[:200], small))
	f.Add([]byte("\xff\xd8\xff\xe0\x00\x00\xff\xd8\xff"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		whole, trickled := NewReader(bytes.NewReader(stream)), NewReader(iotest.OneByteReader(bytes.NewReader(stream)))
		for range len(stream) + 1 {
			frame, err := whole.Next()
			if again, errAgain := trickled.Next(); !errors.Is(err, errAgain) || !bytes.Equal(frame.Data, again.Data) {
				t.Fatalf("the result depends on how the bytes arrive: %v, %v", err, errAgain)
			}
			if errors.Is(err, io.EOF) {
				return
			}
			if err == nil && (!bytes.HasPrefix(frame.Data, []byte(Signature)) || !bytes.HasSuffix(frame.Data, []byte{markerLead, endOfImage})) {
				t.Fatalf("not a whole frame: %x", frame.Data)
			}
		}
		t.Fatal("the reader does not advance")
	})
}

func BenchmarkReader(b *testing.B) {
	stream := bytes.Repeat(noise(b, 640, 480), 20)
	b.SetBytes(int64(len(stream)))
	for b.Loop() {
		for r, err := NewReader(bytes.NewReader(stream)), error(nil); err == nil; {
			_, err = r.Next()
		}
	}
}

func TestAFrameWithoutHuffmanTablesDecodes(t *testing.T) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewRGBA(image.Rect(0, 0, 40, 24)), nil); err != nil {
		t.Fatal(err)
	}
	bare := bytes.Replace(file.Bytes(), standardTables(), nil, 1)
	if _, err := jpeg.Decode(bytes.NewReader(bare)); err == nil {
		t.Fatal("it decodes without any tables")
	}
	for _, data := range [][]byte{bare, file.Bytes()} {
		if _, err := jpeg.Decode(WithHuffmanTables(bytes.NewReader(data))); err != nil {
			t.Error(err)
		}
	}
}

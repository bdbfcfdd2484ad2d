package batch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func echo(_ context.Context, text string) (string, error) { return text, nil }

func collect(tb testing.TB, list string) (got []string) {
	tb.Helper()
	err := Run(tb.Context(), strings.NewReader(list), 3, echo, func(r Result[string]) error {
		if r.Err != nil {
			r.Value = "too long"
		}
		got = append(got, fmt.Sprint(r.Line, ":", r.Value))
		return nil
	})
	if err != nil {
		tb.Fatal(err)
	}
	return got
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	for name, list := range map[string]string{
		"plain":       "ab\n\ncd\n",
		"no last end": "ab\n\ncd",
		"Windows":     "\ufeffab\r\n\r\ncd\r\n\x1a",
		"classic Mac": "ab\r\rcd\r",
		"UTF-16":      "\xff\xfea\x00b\x00\r\x00\n\x00\r\x00\n\x00c\x00d\x00",
		"spreadsheet": "\"ab\",\n,,\n\"cd\",\n",
		"comments":    " ab # first\n# a remark\n\tcd\t# second\n// another\n",
	} {
		if got := collect(t, list); !slices.Equal(got, []string{"1:ab", "3:cd"}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestLongLineIsRefusedAndTheRestGoOn(t *testing.T) {
	got := collect(t, "ab\n"+strings.Repeat("x", 3*MaxLineBytes)+"\ncd\n")
	if !slices.Equal(got, []string{"1:ab", "2:too long", "3:cd"}) {
		t.Errorf("got %q", got)
	}
}

func TestSlowLineKeepsItsPlaceAndBoundsTheBacklog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const workers, total = 2, 20 * lead
		var worked atomic.Int64
		release, emitted := make(chan struct{}), 0
		work := func(_ context.Context, text string) (string, error) {
			if text == "slow" {
				<-release
			}
			worked.Add(1)
			return text, nil
		}
		go func() {
			synctest.Wait()
			if ahead := worked.Load(); ahead < lead || ahead > workers*lead+1 {
				t.Errorf("%d lines were worked ahead of the slow one", ahead)
			}
			close(release)
		}()
		err := Run(t.Context(), strings.NewReader("slow\n"+strings.Repeat("quick\n", total)), workers, work, func(r Result[string]) error {
			if emitted++; r.Line != emitted {
				return fmt.Errorf("line %d came in place %d", r.Line, emitted)
			}
			return nil
		})
		if err != nil || emitted != total+1 {
			t.Errorf("emitted %d: %v", emitted, err)
		}
	})
}

func TestAnswersComeWhileInputStaysOpen(t *testing.T) {
	list, writer := io.Pipe()
	defer writer.Close()
	ctx, interrupt := context.WithCancel(t.Context())
	go fmt.Fprintln(writer, "first")
	err := Run(ctx, list, 2, echo, func(Result[string]) error {
		interrupt()
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzLines(f *testing.F) {
	f.Add("\ufeffab\r\n\r\n# c\rd")
	f.Add("\xfe\xff\x00a\x00")
	f.Fuzz(func(t *testing.T, list string) {
		for _, line := range collect(t, list) {
			if strings.ContainsAny(line, "\r\n") || strings.Index(line, ":") == len(line)-1 {
				t.Errorf("got the line %q", line)
			}
		}
	})
}

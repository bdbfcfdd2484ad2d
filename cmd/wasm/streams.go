//go:build js

package main

import (
	"context"
	"net/url"
	"syscall/js"
	"time"

	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// maxUnanswered is far more than the page sends ahead: one frame, and the keys pressed meanwhile.
const maxUnanswered = 256

// watch opens a stream whose answers go to send. It returns the function that takes
// each message: a frame of BGR pixels, a command as text, or null to close.
func watch(service api.Service, query string, send js.Value) js.Func {
	messages := make(chan js.Value, maxUnanswered)
	go func() {
		if err := follow(service, query, messages, send); err != nil {
			refusal, _ := encode(nil, err)
			send.Invoke(refusal)
		}
	}()
	var take js.Func
	take = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].IsNull() {
			close(messages)
			take.Release()
		} else {
			messages <- args[0]
		}
		return nil
	})
	return take
}

func follow(service api.Service, query string, messages <-chan js.Value, send js.Value) error {
	values, err := url.ParseQuery(query)
	if err != nil {
		return err
	}
	stream, err := service.Watch(values)
	if err != nil {
		return err
	}
	defer stream.Close()

	var frame raster.Image
	for message := range messages {
		var value any
		if message.Type() == js.TypeString {
			value, err = stream.Obey(context.Background(), []byte(message.String()))
		} else {
			frame.Reshape(message.Get("width").Int(), message.Get("height").Int())
			js.CopyBytesToGo(frame.Pix, message.Get("pixels"))
			value, err = stream.See(context.Background(), &frame, time.Duration(message.Get("ms").Int())*time.Millisecond)
		}
		if err != nil {
			return err
		}
		text, _ := encode(value, nil)
		send.Invoke(text)
	}
	return nil
}

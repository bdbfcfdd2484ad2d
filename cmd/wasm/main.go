//go:build js

// Command wasm is package api as WebAssembly, for the static site's workers.
// Its other half is internal/frontend/web/site/files/worker.js, which sets "host".
package main

import (
	"encoding/json"
	"syscall/js"
	"time"
	_ "time/tzdata" // without it, Go in a browser knows only today's offset, and exported dates would be an hour out

	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/timer"
)

func main() {
	host := js.Global().Get("host")
	if zone, err := time.LoadLocation(host.Get("timeZone").String()); err == nil {
		time.Local = zone
	}
	service := api.Service{History: timer.History{Storage: database{host.Get("history")}}, Mirror: true}
	routes := service.Routes()
	host.Call("started", map[string]any{
		"answer": js.FuncOf(func(_ js.Value, args []js.Value) any {
			go answer(routes, args[0], args[1]) // a callback must not block
			return nil
		}),
		"watch": js.FuncOf(func(_ js.Value, args []js.Value) any { return watch(service, args[0].String(), args[1]) }),
	})
	select {}
}

// encode returns a reply, or else the refusal, as JSON.
func encode(value any, err error) (text string, ok bool) {
	var data []byte
	if err == nil {
		data, err = json.Marshal(value)
	}
	if err != nil {
		data, _ = json.Marshal(reply.Refuse(err)) // it holds only text and whole numbers
	}
	return string(data), err == nil
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

//go:build js

package main

import (
	"bytes"
	"context"
	"net/url"
	"syscall/js"

	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/fault"
)

// answer calls send with the reply to a request. The page stops a search by ending its worker.
func answer(routes api.Routes, request, send js.Value) {
	value, err := call(routes, request)
	if file, isFile := value.(api.File); isFile && err == nil {
		send.Invoke(map[string]any{"ok": true, "text": file.Text, "name": file.Name})
		return
	}
	text, ok := encode(value, err)
	send.Invoke(map[string]any{"ok": ok, "text": text})
}

func call(routes api.Routes, request js.Value) (any, error) {
	address, err := url.Parse(request.Get("route").String())
	if err != nil {
		return nil, fault.New("request", "%w", err)
	}
	route, id, err := routes.Find(request.Get("method").String(), address.EscapedPath())
	if err != nil {
		return nil, err
	}
	return route.Answer(context.Background(), api.Request{
		ID: id, Query: address.Query(), ContentType: request.Get("type").String(), Body: bytes.NewReader(bytesOf(request.Get("body"))),
	})
}

//go:build js

package main

import (
	"cmp"
	"syscall/js"

	"github.com/cubecoach/cubecoach/internal/fault"
)

// database is a [timer.Storage] in IndexedDB, by way of history.js.
type database struct{ history js.Value }

func (d database) Read() ([]byte, error) {
	document, err := await(d.history.Call("read"))
	if err != nil {
		return nil, err
	}
	return bytesOf(document), nil
}

// Update runs change inside a transaction, so it must not block.
func (d database) Update(change func(old []byte) ([]byte, error)) error {
	var refusal error
	edit := js.FuncOf(func(_ js.Value, args []js.Value) any {
		var changed []byte
		if changed, refusal = change(bytesOf(args[0])); refusal != nil {
			return nil
		}
		array := js.Global().Get("Uint8Array").New(len(changed))
		js.CopyBytesToJS(array, changed)
		return array
	})
	defer edit.Release()
	_, err := await(d.history.Call("update", edit))
	return cmp.Or(refusal, err)
}

func (database) String() string { return "this browser's storage" }

// await blocks until a promise of the database's has settled.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	fulfil := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer fulfil.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = fault.New("file", "this browser will not keep the times (%s); free some space, or allow this site to store data",
			js.Global().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	<-settled
	return value, err
}

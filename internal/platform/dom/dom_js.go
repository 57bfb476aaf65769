// Package dom holds the few ways of calling the browser that every package with
// a browser side needs.
package dom

import (
	"syscall/js"

	"twenty48/internal/problem"
)

// Page returns the object through which the page's own script serves the game.
func Page() js.Value { return js.Global().Get("twenty48page") }

// Try returns as an error what JavaScript throws during call.
func Try(call func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = Error(thrown.Value)
		default:
			panic(thrown)
		}
	}()
	call()
	return nil
}

// Error converts a JavaScript error.
func Error(value js.Value) error {
	if value.Type() == js.TypeObject && value.Get("message").Truthy() {
		value = value.Get("message")
	}
	return problem.Verbatim(js.Global().Call("String", value).String())
}

// Listen calls handle for every such event, for as long as the page lives.
// Handle must not block. It may cancel the event.
func Listen(target js.Value, event string, handle func(event js.Value)) {
	options := js.Global().Get("Object").New()
	options.Set("passive", false)
	target.Call("addEventListener", event, Func(handle), options)
}

// Func wraps a handler of one value for JavaScript.
func Func(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(append(args, js.Undefined())[0])
		return nil
	})
}

// Wait blocks until JavaScript calls one of the two functions that start is
// given, and returns what it passed. Do not call it inside a handler.
func Wait(start func(succeed, fail js.Func)) (value js.Value, err error) {
	done := make(chan struct{}, 2)
	succeed := Func(func(v js.Value) { value = v; done <- struct{}{} })
	defer succeed.Release()
	fail := Func(func(v js.Value) { err = Error(v); done <- struct{}{} })
	defer fail.Release()
	if err := Try(func() { start(succeed, fail) }); err != nil {
		return js.Undefined(), err
	}
	<-done
	return value, err
}

// Await blocks until the promise that start returns has settled.
func Await(start func() js.Value) (js.Value, error) {
	return Wait(func(succeed, fail js.Func) { start().Call("then", succeed, fail) })
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// Array copies data into a Uint8Array.
func Array(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

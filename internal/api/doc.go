// Package api is what the page can ask for: a table of routes, and streams of frames,
// whose replies marshal to the JSON of docs/page.md. It knows nothing of HTTP, so the
// same code answers from a server and from WebAssembly.
package api

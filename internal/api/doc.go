// Package api is what the page can ask for, as plain functions on types that
// marshal to the JSON of docs/page.md. It knows nothing of HTTP, so the same code
// can answer from a server or from WebAssembly.
package api

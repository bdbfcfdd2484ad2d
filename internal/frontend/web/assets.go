package web

import (
	"bytes"
	"embed"
	"html/template"
	"net/http"
	"path"
)

//go:embed static templates
var assets embed.FS

// pageHandler serves the one page, joined from a template for each part.
func pageHandler() http.Handler {
	var page bytes.Buffer
	parts := template.Must(template.ParseFS(assets, "templates/*.html"))
	if err := parts.ExecuteTemplate(&page, "index.html", nil); err != nil {
		panic(err) // the templates are embedded and take no data, so any test finds this
	}
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = w.Write(page.Bytes()) // it fails only if the client has left
	})
}

// contentTypes does not trust the system's table: a browser will not run a
// module that is served as anything else.
var contentTypes = map[string]string{
	".js":  "text/javascript; charset=utf-8",
	".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml",
}

func staticHandler() http.Handler {
	files := http.FileServerFS(assets)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		contentType, known := contentTypes[path.Ext(r.URL.Path)]
		if !known {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", contentType)
		files.ServeHTTP(w, r)
	})
}

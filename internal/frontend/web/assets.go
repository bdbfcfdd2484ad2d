package web

import (
	"bytes"
	"embed"
	"html/template"
	"net/http"
	"path"
)

// Static holds the folder "static": the page's scripts, style sheets and logo.
//
//go:embed static
var Static embed.FS

//go:embed templates
var templates embed.FS

// Site is what the page's head needs on a static host, where no server sends headers or answers routes.
type Site struct {
	Policy string
	// Modules are fetched all at once, and not import by import.
	Modules []string
}

// Page joins the one page from a template for each part. site is nil for the server's own.
func Page(site *Site) []byte {
	var page bytes.Buffer
	parts := template.Must(template.ParseFS(templates, "templates/*.html"))
	if err := parts.ExecuteTemplate(&page, "index.html", site); err != nil {
		panic(err) // the templates are embedded, so any test finds this
	}
	return page.Bytes()
}

func pageHandler() http.Handler {
	page := Page(nil)
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = w.Write(page) // it fails only if the client has left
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
	files := http.FileServerFS(Static)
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

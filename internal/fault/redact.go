package fault

import (
	"regexp"
	"strconv"
	"strings"
)

const hidden = "..."

var (
	scheme = regexp.MustCompile(`^[\w+.-]+://`)
	// secretive matches the parts in which cameras take a password, also where the scheme was forgotten.
	secretive = regexp.MustCompile(`(?s)^[^:]{2,}:.*@|\?.*=|://.*[?#=;]`)
)

// Redacted returns a URL without its user, its query, or any part of its path that
// sets a value. Other text comes back unchanged. The URL need not be well formed,
// since people paste passwords without escaping them.
func Redacted(address string) string {
	if !secretive.MatchString(address) {
		return address
	}
	shown := scheme.FindString(address)
	rest := address[len(shown):]
	at, values := strings.LastIndex(rest, "@"), strings.IndexAny(rest, "?#=;")
	switch {
	case values < 0:
		return shown + hidden + rest[max(at, 0):]
	case values < at: // either side of the @ may be the password
		return shown + hidden
	case at >= 0:
		shown, rest, values = shown+hidden, rest[at:], values-at
	}
	if rest[values] != '?' {
		values = strings.LastIndex(rest[:values], "/")
	}
	return shown + rest[:values+1] + hidden
}

// Redact replaces each of the addresses in a message, quoted or not, by its [Redacted] form.
func Redact(message string, addresses ...string) string {
	for _, address := range addresses {
		if safe := Redacted(address); safe != address {
			message = strings.NewReplacer(address, safe, strconv.Quote(address), strconv.Quote(safe)).Replace(message)
		}
	}
	return message
}

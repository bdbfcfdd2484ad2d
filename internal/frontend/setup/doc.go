// Package setup holds the shell scripts behind the Makefile, and their tests.
package setup
